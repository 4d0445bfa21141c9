#include "proofs/reduce/edits.h"
#include "proofs/retype/widths.h"

#include <llvm/IR/AttributeMask.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace verifold::reduce {
namespace {

/// One edit for each attribute that all of the functions or calls have.
template <typename Holder>
void dropCommonAttributes(const Row<Holder>& holders, Edits& edits) {
  const AttributeList written = holders[0]->getAttributes();
  for (const unsigned index : written.indexes())
    for (const Attribute attribute : written.getAttributes(index))
      if (is_contained(holders.back()->getAttributes().getAttributes(index), attribute))
        edits.emplace_back([=] {
          for (Holder* holder : holders)
            holder->setAttributes(holder->getAttributes().removeAttributesAtIndex(
                holder->getContext(), index, AttributeMask().addAttribute(attribute)));
        });
}

void dropLinkingDetails(GlobalObject& global) {
  if (global.hasLocalLinkage()) return;
  global.setVisibility(GlobalValue::DefaultVisibility);
  global.setDSOLocal(false);
  global.setSection("");
  if (auto* function = dyn_cast<Function>(&global)) {
    function->setUnnamedAddr(GlobalValue::UnnamedAddr::None);
    function->setAlignment(std::nullopt);
    function->clearMetadata();
  }
}

} // namespace

Edits dropArguments(Draft& draft, const Evidence&) {
  Edits edits;
  for (const Argument& argument : draft.sides[0]->args())
    if (all_of(draft.twinsOf(&argument), std::mem_fn(&Value::use_empty)))
      edits.emplace_back([&draft, index = argument.getArgNo()] { draft.dropArgument(index); });
  return edits;
}

Edits dropAttributes(Draft& draft, const Evidence&) {
  Edits edits;
  dropCommonAttributes(draft.sides, edits);
  for (const Row<CallBase>& calls : draft.twins<CallBase>()) dropCommonAttributes(calls, edits);
  for (Function& callee : draft.module())
    if (callee.isDeclaration() && !callee.isIntrinsic()) dropCommonAttributes(Row<Function>{&callee}, edits);
  return edits;
}

Edits trimModule(Draft& draft, const Evidence&) {
  Module& module = draft.module();
  Edits edits;
  if (!module.getDataLayoutStr().empty()) edits.emplace_back([&] { module.setDataLayout(""); });
  if (!module.getTargetTriple().empty()) edits.emplace_back([&] { module.setTargetTriple({}); });
  if (draft.sides[0]->hasPersonalityFn())
    edits.emplace_back([&] {
      for (Function* side : draft.sides) side->setPersonalityFn(nullptr);
    });
  for (GlobalVariable& global : module.globals())
    if (global.hasInitializer() && !global.isConstant())
      edits.emplace_back([&] {
        global.setInitializer(nullptr);
        global.setLinkage(GlobalValue::ExternalLinkage);
      });
  // A table of pointers keeps other globals alive.
  for (GlobalVariable& global : module.globals())
    if (global.hasInitializer() && global.isConstant() && global.getInitializer()->needsRelocation())
      edits.emplace_back([&] { global.setInitializer(Constant::getNullValue(global.getValueType())); });
  edits.emplace_back([&] { for_each(module.global_objects(), dropLinkingDetails); });
  return edits;
}

Edits narrowTypes(Draft& draft, const Evidence&) {
  const auto family = [&] { return WidthFamily(draft.sides); };
  Edits edits{[&draft, family] { draft.retype(family().compacted()); }};
  for (const unsigned width : {8, 16, 32})
    if (all_of(draft.sides, [&](const Function* side) { return writtenWidth(*side) > width; }))
      edits.emplace_back([&draft, family, width] { draft.retype(family().at(width)); });
  return edits;
}

} // namespace verifold::reduce
