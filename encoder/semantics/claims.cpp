#include "encoder/semantics/claims.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

namespace verifold {

using llvm::Attribute, llvm::AttributeList, llvm::CallBase;

namespace {

using Calls = std::vector<const CallBase*>;

Calls callsIn(const llvm::Function& function) {
  Calls calls;
  for (const llvm::Instruction& instruction : llvm::instructions(function))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction)) calls.push_back(call);
  return calls;
}

llvm::StringRef calleeOf(const CallBase& call) {
  return call.getCalledFunction() ? call.getCalledFunction()->getName() : "";
}

bool isClaim(const Attribute& attribute) {
  if (attribute.isStringAttribute()) return attribute.getKindAsString().starts_with("alloc-");
  return llvm::is_contained({Attribute::AllocKind, Attribute::AllocSize, Attribute::AllocAlign,
                             Attribute::AllocatedPointer, Attribute::Speculatable},
                            attribute.getKindAsEnum());
}

/// A claim of the list for which `isFounded` fails, given a test of whether another list has it too.
std::string findUnfounded(const AttributeList& list, const auto& isFounded) {
  for (const unsigned index : list.indexes())
    for (const Attribute& claim : list.getAttributes(index))
      if (isClaim(claim) && !isFounded([&](const AttributeList& other) {
            return llvm::is_contained(other.getAttributes(index), claim);
          }))
        return claim.getAsString();
  return "";
}

std::string gainedByCall(const Pair& pair, const CallBase& call, const Calls& sourceCalls) {
  const llvm::Function* callee = call.getCalledFunction();
  const llvm::Function* declared = callee ? pair.source.getParent()->getFunction(callee->getName()) : nullptr;
  // Of a function that only the target knows, its declaration is all that there is.
  if (!declared) declared = callee;
  const auto isFounded = [&](const auto& isIn) {
    return (declared && isIn(declared->getAttributes())) ||
           llvm::any_of(sourceCalls,
                        [&](const CallBase* other) {
                          return calleeOf(*other) == calleeOf(call) && isIn(other->getAttributes());
                        }) ||
           (pair.libraryFunction(call) && isIn(pair.specifiedAttributes(*callee)));
  };
  const std::string claim = findUnfounded(call.getAttributes(), isFounded);
  return claim.empty() && callee ? findUnfounded(callee->getAttributes(), isFounded) : claim;
}

/// Whether the target takes a function for the C library's where the source must not, or calls the very
/// function that it defines.
bool gainsBuiltin(const Pair& pair, const CallBase& call, const Calls& before, const Calls& after) {
  const llvm::Function* callee = call.getCalledFunction();
  if (!pair.libraryFunction(call)) return false;
  const llvm::Function* declared = pair.source.getParent()->getFunction(callee->getName());
  const auto isAlike = [&](const CallBase* other) { return calleeOf(*other) == callee->getName(); };
  const auto isBarred = [&](const CallBase* other) { return other->isNoBuiltin() && isAlike(other); };
  const auto isBuiltin = [&](const CallBase* other) { return !other->isNoBuiltin() && isAlike(other); };
  const bool isDoubtful =
      callee == &pair.target || llvm::any_of(before, isBarred) ||
      (declared && (declared->hasFnAttribute(Attribute::NoBuiltin) || declared->hasLocalLinkage()) &&
       llvm::none_of(before, isAlike));
  return isDoubtful && llvm::count_if(after, isBuiltin) > llvm::count_if(before, isBuiltin);
}

bool losesConvergence(const Pair& pair, const Calls& before, const Calls& after) {
  const auto isConvergent = [](const CallBase* call) { return call->isConvergent(); };
  const auto countIndirect = [](const Calls& calls, bool convergent) {
    return llvm::count_if(calls, [&](const CallBase* call) {
      return !call->getCalledFunction() && call->isConvergent() == convergent;
    });
  };
  return (pair.source.isConvergent() && !pair.target.isConvergent() && llvm::any_of(after, isConvergent)) ||
         (countIndirect(after, true) < countIndirect(before, true) &&
          countIndirect(after, false) > countIndirect(before, false));
}

std::string gainedByDefinition(const llvm::Function& source, const llvm::Function& target) {
  for (const Attribute& attribute : source.getAttributes().getFnAttrs())
    if (attribute.isStringAttribute() && attribute.getKindAsString().starts_with("no-builtin") &&
        !target.hasFnAttribute(attribute.getKindAsString()) && !target.hasFnAttribute("no-builtins"))
      return "a target that loses " + attribute.getAsString();
  for (const llvm::fltSemantics* format : {&llvm::APFloat::IEEEsingle(), &llvm::APFloat::IEEEdouble()})
    if (const llvm::DenormalMode mode = target.getDenormalMode(*format);
        mode != source.getDenormalMode(*format) && mode != llvm::DenormalMode::getDynamic())
      return "a change of denormal mode";
  const std::string claim =
      findUnfounded(target.getAttributes(), [&](const auto& isIn) { return isIn(source.getAttributes()); });
  return claim.empty() ? claim : "a target that gains " + claim;
}

} // namespace

std::string unfoundedClaim(const Pair& pair) {
  if (std::string claim = gainedByDefinition(pair.source, pair.target); !claim.empty()) return claim;
  const Calls before = callsIn(pair.source), after = callsIn(pair.target);
  if (losesConvergence(pair, before, after)) return "a target that loses convergent";
  llvm::SmallPtrSet<const llvm::Value*, 16> seen;
  for (const CallBase* call : after) {
    if (const std::string claim = gainedByCall(pair, *call, before); !claim.empty())
      return "a call that gains " + claim;
    if (!call->isNoBuiltin() && seen.insert(call->getCalledOperand()).second &&
        gainsBuiltin(pair, *call, before, after))
      return "a new call of @" + calleeOf(*call).str() + " as the C library's";
  }
  return "";
}

} // namespace verifold
