#include "encoder/semantics/pair.h"

#include "encoder/semantics/attributes.h"
#include "encoder/semantics/provenance.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>
#include <llvm/Transforms/Utils/BuildLibCalls.h>

namespace verifold {

using llvm::Attribute;
using llvm::dyn_cast;

namespace {

/// The attributes that speak of every pointer that is based on an argument.
constexpr Attribute::AttrKind followedKinds[] = {
    Attribute::NoAlias,     Attribute::ReadOnly,     Attribute::ReadNone,
    Attribute::WriteOnly,   Attribute::Captures,     Attribute::NoFree,
    Attribute::Initializes, Attribute::DeadOnUnwind, Attribute::DeadOnReturn};

bool needsTag(const llvm::Argument& argument) {
  if (!argument.getType()->isPtrOrPtrVectorTy()) return false;
  const llvm::MemoryEffects effects = argument.getParent()->getMemoryEffects();
  return effects.getModRef(llvm::IRMemLocation::ArgMem) != effects.getModRef(llvm::IRMemLocation::Other) ||
         llvm::any_of(followedKinds, [&](Attribute::AttrKind kind) { return argument.hasAttribute(kind); });
}

bool gainsPromise(const llvm::Argument& before, const llvm::Argument& after) {
  const llvm::MemoryEffects effects = after.getParent()->getMemoryEffects();
  const llvm::ModRefInfo other = effects.getModRef(llvm::IRMemLocation::Other);
  return (effects != before.getParent()->getMemoryEffects() &&
          (effects.getModRef(llvm::IRMemLocation::ArgMem) & other) != other) ||
         llvm::any_of(followedKinds, [&](Attribute::AttrKind kind) {
           return kind != Attribute::Initializes && after.hasAttribute(kind) &&
                  after.getAttribute(kind) != before.getAttribute(kind);
         });
}

/// The types that a value lays out in memory, other than its own.
llvm::SmallVector<llvm::Type*, 1> pointeesOf(const llvm::Value& value) {
  llvm::SmallVector<llvm::Type*, 1> types;
  if (const auto* gep = dyn_cast<llvm::GEPOperator>(&value)) types.push_back(gep->getSourceElementType());
  if (const auto* alloca = dyn_cast<llvm::AllocaInst>(&value)) types.push_back(alloca->getAllocatedType());
  if (const auto* global = dyn_cast<llvm::GlobalVariable>(&value)) types.push_back(global->getValueType());
  if (const auto* argument = dyn_cast<llvm::Argument>(&value);
      argument && argument->hasPointeeInMemoryValueAttr())
    types.push_back(argument->getPointeeInMemoryValueType());
  if (const auto* call = dyn_cast<llvm::CallBase>(&value))
    for (const llvm::AttributeSet attributes : call->getAttributes())
      for (const Attribute& attribute : attributes)
        if (attribute.isTypeAttribute()) types.push_back(attribute.getValueAsType());
  return types;
}

} // namespace

/// Notes what the two functions, and the constants that they use, have in them.
class Survey {
public:
  explicit Survey(Pair& pair) : pair(pair) {}

  void add(Side side) {
    for (const llvm::Argument& argument : pair.function(side).args()) addValue(argument, side);
    for (const llvm::Instruction& instruction : llvm::instructions(pair.function(side))) {
      addValue(instruction, side);
      const auto* call = dyn_cast<llvm::CallBase>(&instruction);
      pair.othersMayFree |= call ? !call->hasFnAttr(Attribute::NoFree) : instruction.isAtomic();
      if (call) addCall(*call, side);
      if (instruction.mayReadOrWriteMemory()) addAccess(instruction);
    }
    seen.clear();
  }

private:
  void addValue(const llvm::Value& value, Side side) {
    const unsigned opcode = llvm::Operator::getOpcode(&value);
    pair.castsIntegersToPointers |=
        opcode == llvm::Instruction::IntToPtr || value.getName().starts_with("llvm.load.relative");
    pair.castsAddressSpaces |= opcode == llvm::Instruction::AddrSpaceCast;
    pair.sourceExposes |= opcode == llvm::Instruction::PtrToInt && side == Side::Source;
    pair.targetTakesAddresses |= opcode == llvm::Instruction::PtrToAddr && side == Side::Target;
    pair.hasScalableVectors |= value.getType()->isScalableTy() || value.getName().starts_with("llvm.vscale");
    for (llvm::Type* type : pointeesOf(value)) {
      pair.hasScalableVectors |= type->isScalableTy();
      // LLVM counts a type's bits in 64 of them, and lets the count wrap.
      if (type->isSized() && roughSize(type) >= 0x1p60) throw Unsupported("a type of 2^60 bytes or more");
    }
    if (llvm::Type* type = value.getType(); type->isPtrOrPtrVectorTy()) {
      pair.keyWidth = std::max(pair.keyWidth, pair.layout.getIndexTypeSizeInBits(type));
      pair.mayAccessNull |= llvm::NullPointerIsDefined(&pair.source, type->getPointerAddressSpace());
    }
    const auto* variable = dyn_cast<llvm::GlobalVariable>(&value);
    if (llvm::isa<llvm::Function, llvm::Argument>(value) || (variable && !variable->isConstant())) return;
    for (const llvm::Value* operand : llvm::cast<llvm::User>(value).operands())
      if (llvm::isa<llvm::Constant>(operand) && seen.insert(operand).second) addValue(*operand, side);
  }

  void addCall(const llvm::CallBase& call, Side side) {
    if (const std::optional<HeapEffect> effect = heapEffectOf(pair, call)) {
      pair.heapFamily = effect->family;
      pair.frees |= effect->freed.has_value();
    }
    const llvm::Function* callee = call.getCalledFunction();
    (side == Side::Source ? pair.sourceCalls : pair.targetCalls)[callee ? callee->getName() : ""].push_back(
        &call);
  }

  void addAccess(const llvm::Instruction& access) {
    const auto* call = dyn_cast<llvm::CallBase>(&access);
    const auto* store = dyn_cast<llvm::StoreInst>(&access);
    for (const llvm::Use& operand : call ? call->args() : access.operands())
      if (operand->getType()->isPtrOrPtrVectorTy() && (!store || operand == store->getPointerOperand()))
        spaces.insert(operand->getType()->getPointerAddressSpace());
    pair.accessesSeveralSpaces = spaces.size() > 1;
  }

  /// At least the size that an aggregate would have if nothing wrapped.
  double roughSize(llvm::Type* type) {
    if (!type->isAggregateType()) return double(pair.layout.getTypeAllocSize(type).getKnownMinValue());
    if (const auto known = sizes.find(type); known != sizes.end()) return known->second;
    double size = 0;
    for (llvm::Type* part : type->subtypes()) size += roughSize(part);
    if (type->isArrayTy()) size *= double(type->getArrayNumElements());
    return sizes[type] = std::max(size, double(pair.layout.getTypeAllocSize(type).getKnownMinValue()));
  }

  Pair& pair;
  llvm::SmallPtrSet<const llvm::Value*, 32> seen;
  llvm::SmallDenseSet<unsigned> spaces;
  llvm::SmallDenseMap<llvm::Type*, double> sizes;
};

Pair::Pair(const llvm::Function& source, const llvm::Function& target)
    : source(source), target(target), layout(source.getDataLayout()), keyWidth(layout.getIndexSizeInBits(0)) {
  if (target.getDataLayout() != layout) throw Unsupported("the two data layouts differ");
  if (const llvm::Triple &before = source.getParent()->getTargetTriple(),
      &after = target.getParent()->getTargetTriple();
      !before.empty() && !after.empty() && !before.isCompatibleWith(after))
    throw Unsupported("the two target triples differ");
  checkDefinitions(source, target);
  for (const auto [before, after] : llvm::zip_equal(source.args(), target.args())) {
    tags.push_back(needsTag(before) || needsTag(after) ? tagCount++ : 0);
    changesCaptures |= before.getAttribute(Attribute::Captures) != after.getAttribute(Attribute::Captures);
  }
  if (tagCount >> tagWidth) throw Unsupported("more than 255 pointer arguments with attributes");
  tagsWithNewPromises = llvm::APInt(tagCount, 0);
  for (const auto [tag, before, after] : llvm::zip_equal(tags, source.args(), target.args()))
    tagsWithNewPromises.setBitVal(tag, tag != 0 && gainsPromise(before, after));
  Survey survey(*this);
  for (const Side side : {Side::Source, Side::Target}) {
    survey.add(side);
    scopes.add(function(side));
    cycleInfos[size_t(side)].compute(const_cast<llvm::Function&>(function(side)));
  }
  locals = Locals(*this);
}

llvm::ArrayRef<const llvm::CallBase*> Pair::sourceCallsOf(llvm::StringRef callee) const {
  // An indirect call may be to any function, so then nothing is known of all calls to one.
  const auto calls = sourceCalls.find(callee);
  if (calls == sourceCalls.end() || callsIndirectly()) return {};
  return calls->second;
}

llvm::ArrayRef<const llvm::CallBase*> Pair::targetCallsOf(llvm::StringRef callee) const {
  const auto calls = targetCalls.find(callee);
  if (calls == targetCalls.end()) return {};
  return calls->second;
}

bool Pair::isKnownToBe(Attribute::AttrKind kind, const llvm::CallBase& call) const {
  const llvm::Function* callee = call.getCalledFunction();
  const llvm::Function* declared = callee ? source.getParent()->getFunction(callee->getName()) : nullptr;
  return call.hasFnAttr(kind) &&
         (!declared || declared->hasFnAttribute(kind) || !callee->hasFnAttribute(kind));
}

const llvm::TargetLibraryInfo& Pair::library() const {
  if (!libraryInfo)
    libraryInfo.emplace(libraryTables.emplace(source.getParent()->getTargetTriple()), &source);
  return *libraryInfo;
}

llvm::AttributeList Pair::specifiedAttributes(const llvm::Function& callee) const {
  llvm::Module scratch("", callee.getContext());
  scratch.setDataLayout(layout);
  scratch.setTargetTriple(callee.getParent()->getTargetTriple());
  auto* declaration = llvm::Function::Create(callee.getFunctionType(), llvm::Function::ExternalLinkage,
                                             callee.getName(), scratch);
  llvm::inferNonMandatoryLibFuncAttrs(*declaration, library());
  return declaration->getAttributes();
}

std::optional<llvm::LibFunc> Pair::libraryFunction(const llvm::CallBase& call) const {
  const llvm::Function* callee = call.getCalledFunction();
  llvm::LibFunc which{};
  if (!callee || callee->isIntrinsic() || callee->hasLocalLinkage() || !library().getLibFunc(call, which) ||
      !library().has(which))
    return std::nullopt;
  return which;
}

} // namespace verifold
