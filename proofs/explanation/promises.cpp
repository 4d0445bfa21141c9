#include "proofs/explanation/promises.h"

#include "encoder/semantics/attributes.h"
#include "proofs/flags/flags.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace verifold {
namespace {

bool canBeBroken(Consequence consequence) {
  return consequence == Consequence::Poison || consequence == Consequence::Undefined;
}

const char* breachOf(StringRef name) {
  return StringSwitch<const char*>(name)
      .Case("range", "the value is outside the range")
      .Case("nonnull", "the pointer is null")
      .Case("align", "the pointer is less aligned")
      .Case("nofpclass", "the value is of an excluded class")
      .Default("");
}

/// `Holder` is a call or a function.
template <typename Holder>
void addAttributes(const Holder& holder, const AttributeList& known, std::vector<Promise>& promises) {
  const AttributeList attributes = holder.getAttributes();
  for (const unsigned index : attributes.indexes())
    for (const Attribute& attribute : attributes.getAttributes(index)) {
      if (attribute.isStringAttribute() || is_contained(known.getAttributes(index), attribute)) continue;
      const Attribute::AttrKind kind = attribute.getKindAsEnum();
      if (none_of(attributeTable(),
                  [&](const AttributeRow& row) { return row.kind == kind && canBeBroken(row.consequence); }))
        continue;
      const std::string part = index == AttributeList::FunctionIndex ? ""
                               : index == AttributeList::ReturnIndex ? "the result"
                                                                     : "argument " + std::to_string(index);
      promises.push_back(
          {&holder, attribute.getAsString(), part, breachOf(Attribute::getNameFromAttrKind(kind)),
           [=](llvm::Value& copy) { cast<Holder>(copy).removeAttributeAtIndex(index, kind); }});
    }
}

void addCallPromises(const CallBase& call, std::vector<Promise>& promises) {
  addAttributes(call, {}, promises);
  const Intrinsic::ID id = call.getIntrinsicID();
  if (is_contained({Intrinsic::abs, Intrinsic::ctlz, Intrinsic::cttz}, id) &&
      cast<Constant>(call.getArgOperand(1))->isOneValue())
    promises.push_back({&call, id == Intrinsic::abs ? "is_int_min_poison" : "is_zero_poison", "",
                        id == Intrinsic::abs ? "the operand is the least integer" : "the operand is zero",
                        [](llvm::Value& copy) {
                          cast<CallBase>(copy).setArgOperand(1, ConstantInt::getFalse(copy.getContext()));
                        },
                        "false"});
  if (const auto* plain = dyn_cast<CallInst>(&call); plain && plain->getTailCallKind() == CallInst::TCK_Tail)
    promises.push_back(
        {&call, "tail", "", "", [](llvm::Value& copy) { cast<CallInst>(copy).setTailCall(false); }});
}

void addMetadata(const Instruction& instruction, std::vector<Promise>& promises) {
  if (!instruction.hasMetadataOtherThanDebugLoc()) return;
  for (const MetadataRow& row : metadataTable())
    if ((canBeBroken(row.consequence) || row.name == "llvm.loop") && instruction.getMetadata(row.name))
      promises.push_back(
          {&instruction, "!" + std::string(row.name), "", breachOf(row.name),
           [=](llvm::Value& copy) { cast<Instruction>(copy).setMetadata(row.name, nullptr); }});
}

} // namespace

std::vector<Promise> promisesOf(const Instruction& instruction, const llvm::Value* original) {
  std::vector<Promise> promises;
  for (const InstructionFlag& one : instructionFlags()) {
    if (!one.fits(instruction) || !one.isSet(instruction)) continue;
    // inbounds implies nusw, and IR then leaves that out.
    if (one.name == StringRef("nusw") && cast<GetElementPtrInst>(instruction).isInBounds()) continue;
    promises.push_back({&instruction, one.name, "", one.breach,
                        [&one](llvm::Value& copy) { one.set(cast<Instruction>(copy), false); }});
  }
  if (const auto* call = dyn_cast<CallBase>(&instruction)) addCallPromises(*call, promises);
  addMetadata(instruction, promises);
  if (!isa<LoadInst, StoreInst>(instruction) || instruction.isAtomic()) return promises;
  const Align now = getLoadStoreAlignment(&instruction);
  Align before = isa_and_present<LoadInst, StoreInst>(original) ? getLoadStoreAlignment(original) : now;
  if (before >= now) before = Align(1);
  const auto spell = [](Align alignment) { return "align " + std::to_string(alignment.value()); };
  if (before < now)
    promises.push_back({&instruction, spell(now), "", "",
                        [=](llvm::Value& copy) { setLoadStoreAlignment(&copy, before); }, spell(before)});
  return promises;
}

std::vector<Promise> promisesOf(const Function& function) {
  std::vector<Promise> promises;
  addAttributes(function, {}, promises);
  return promises;
}

std::vector<Promise> promisesGained(const Function& source, const Function& target) {
  std::vector<Promise> promises;
  addAttributes(target, source.getAttributes(), promises);
  return promises;
}

} // namespace verifold
