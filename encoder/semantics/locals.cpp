#include "encoder/semantics/locals.h"

#include "encoder/semantics/pair.h"
#include "encoder/semantics/provenance.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace verifold {

using llvm::dyn_cast;
using llvm::isa;

namespace {

std::optional<HeapEffect> declaredEffectOf(const Pair& pair, const llvm::CallBase& call) {
  if (const std::optional<llvm::LibFunc> which = pair.libraryFunction(call)) {
    switch (*which) {
    case llvm::LibFunc_malloc: return HeapEffect{.allocates = true, .size = 0};
    case llvm::LibFunc_calloc: return HeapEffect{.allocates = true, .zeroes = true, .size = 1, .count = 0};
    case llvm::LibFunc_realloc: return HeapEffect{.allocates = true, .size = 1, .freed = 0};
    case llvm::LibFunc_aligned_alloc:
    case llvm::LibFunc_memalign: return HeapEffect{.allocates = true, .size = 1, .alignment = 0};
    case llvm::LibFunc_free: return HeapEffect{.freed = 0};
    default: break;
    }
  }
  if (!pair.isKnownToBe(llvm::Attribute::AllocKind, call) || !isa<llvm::CallInst>(call) ||
      !call.doesNotThrow())
    return std::nullopt;
  const auto is = [kind = call.getFnAttr(llvm::Attribute::AllocKind).getAllocKind()](
                      llvm::AllocFnKind wanted) { return (kind & wanted) != llvm::AllocFnKind::Unknown; };
  HeapEffect effect{.allocates = !is(llvm::AllocFnKind::Free), .zeroes = is(llvm::AllocFnKind::Zeroed)};
  for (unsigned index = 0; index < call.arg_size(); ++index) {
    if (call.paramHasAttr(index, llvm::Attribute::AllocatedPointer)) effect.freed = index;
    if (call.paramHasAttr(index, llvm::Attribute::AllocAlign)) effect.alignment = index;
  }
  if (call.hasFnAttr(llvm::Attribute::AllocSize))
    std::tie(effect.size, effect.count) = call.getFnAttr(llvm::Attribute::AllocSize).getAllocSizeArgs();
  const bool contentsKnown = effect.zeroes || is(llvm::AllocFnKind::Uninitialized) || effect.freed;
  if (effect.allocates ? !effect.size || !contentsKnown : !effect.freed) return std::nullopt;
  const llvm::Attribute family = call.getFnAttr("alloc-family");
  effect.family = family.isValid() ? family.getValueAsString() : call.getCalledOperand()->getName();
  return effect;
}

bool isOnlyAccessedDirectly(const llvm::Value& pointer) {
  return llvm::all_of(pointer.uses(), [](const llvm::Use& use) {
    const llvm::User* user = use.getUser();
    if (isa<llvm::GetElementPtrInst>(user))
      return user->getType()->isPointerTy() && isOnlyAccessedDirectly(*user);
    if (const auto* load = dyn_cast<llvm::LoadInst>(user)) return load->isSimple();
    if (const auto* store = dyn_cast<llvm::StoreInst>(user))
      return store->isSimple() && use.getOperandNo() == 1;
    if (const auto* block = dyn_cast<llvm::MemIntrinsic>(user)) return !block->isVolatile();
    return isa<llvm::LifetimeIntrinsic>(user);
  });
}

struct Allocation {
  const llvm::Value* value;
  bool isPrivate;
  bool onHeap;
  std::optional<uint64_t> size;
  llvm::Align alignment;
  bool taken = false;
  bool takenByName = false;
};

std::vector<Allocation> allocationsOf(const Pair& pair, const llvm::Function& function) {
  std::vector<Allocation> found;
  for (const llvm::Argument& argument : function.args())
    if (argument.hasByValAttr())
      found.push_back({&argument, false, false, argument.getPassPointeeByValueCopySize(pair.layout)});
  llvm::SmallPtrSet<const llvm::BasicBlock*, 16> repeated;
  for (auto component = llvm::scc_begin(&function); !component.isAtEnd(); ++component)
    if (component.hasCycle()) repeated.insert_range(*component);
  const bool restoresStack =
      llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
        const auto* intrinsic = dyn_cast<llvm::IntrinsicInst>(&instruction);
        return intrinsic && intrinsic->getIntrinsicID() == llvm::Intrinsic::stackrestore;
      });
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    if (repeated.contains(instruction.getParent())) continue;
    if (const auto* alloca = dyn_cast<llvm::AllocaInst>(&instruction)) {
      if (restoresStack && !alloca->isStaticAlloca()) continue;
      const std::optional<llvm::TypeSize> size = alloca->getAllocationSize(pair.layout);
      found.push_back({alloca, isOnlyAccessedDirectly(*alloca), false,
                       size && size->isFixed() ? std::optional(size->getFixedValue()) : std::nullopt,
                       alloca->getAlign()});
    } else if (const auto* call = dyn_cast<llvm::CallBase>(&instruction);
               call && heapEffectOf(pair, *call).value_or(HeapEffect()).allocates) {
      found.push_back({call, false, true});
    }
  }
  return found;
}

bool hasLifetime(const Allocation& allocation) {
  return llvm::any_of(allocation.value->users(), llvm::IsaPred<llvm::LifetimeIntrinsic>);
}

bool canPair(const Allocation& source, const Allocation& target) {
  return source.isPrivate == target.isPrivate && source.onHeap == target.onHeap &&
         source.size == target.size && source.alignment <= target.alignment &&
         isa<llvm::Argument>(source.value) == isa<llvm::Argument>(target.value);
}

} // namespace

std::optional<HeapEffect> heapEffectOf(const Pair& pair, const llvm::CallBase& call) {
  const std::optional<HeapEffect> effect = declaredEffectOf(pair, call);
  return effect && effect->family == pair.heapFamily.value_or(effect->family) ? effect : std::nullopt;
}

Locals::Locals(const Pair& pair) {
  std::vector<Allocation> before = allocationsOf(pair, pair.source), after = allocationsOf(pair, pair.target);
  bool gainsLifetime = false;
  const auto add = [&](Allocation* source, Allocation* target) {
    const Allocation& either = source ? *source : *target;
    Local local{unsigned(locals.size()), source ? source->value : nullptr, target ? target->value : nullptr};
    local.privateMemory = either.isPrivate ? memories++ : 0;
    local.onHeap = either.onHeap;
    if (source && target && !either.isPrivate && !hasLifetime(*source) && hasLifetime(*target))
      gainsLifetime = true;
    local.mayShareRoom = either.onHeap ? pair.frees : hasLifetime(either);
    for (Allocation* allocation : {source, target}) {
      if (!allocation) continue;
      allocation->taken = true;
      indices[allocation->value] = local.index;
    }
    locals.push_back(local);
  };
  for (const bool byName : {true, false})
    for (Allocation& source : before)
      for (Allocation& target : after) {
        if (source.taken || target.taken || !canPair(source, target)) continue;
        if (byName && (!source.value->hasName() || source.value->getName() != target.value->getName()))
          continue;
        add(&source, &target);
        target.takenByName = byName;
      }
  const auto rivals = [&](const Allocation& target) {
    return target.isPrivate || target.takenByName || isa<llvm::Argument>(target.value)
               ? 0
               : llvm::count_if(before, [&](const Allocation& source) { return canPair(source, target); });
  };
  const auto isLeftOver = [](const Allocation& allocation) {
    return !allocation.taken && !allocation.isPrivate;
  };
  ambiguous = llvm::any_of(after, [&](const Allocation& target) { return rivals(target) > 1; }) ||
              (llvm::any_of(before, isLeftOver) && llvm::any_of(after, isLeftOver));
  for (Allocation& source : before)
    if (!source.taken) add(&source, nullptr);
  for (Allocation& target : after)
    if (!target.taken) add(nullptr, &target);
  for (const llvm::Function* function : {&pair.source, &pair.target})
    misses |= llvm::any_of(llvm::instructions(*function), [&](const llvm::Instruction& one) {
      return isa<llvm::AllocaInst>(one) && !of(&one);
    });
  // Two locals that could not share an address before then might.
  if (gainsLifetime &&
      llvm::count_if(after, [](const Allocation& one) { return !one.isPrivate && hasLifetime(one); }) > 1)
    throw Unsupported("a target that gains lifetime markers on locals whose addresses are used");
  if (locals.size() >= AnyObject - FirstLocal)
    throw Unsupported("more than 16,000 allocations in one function");
}

llvm::APInt Locals::mask(llvm::function_ref<bool(const Local&)> isIn) const {
  llvm::APInt bits(maskWidth(), 0);
  for (const Local& local : locals) bits.setBitVal(local.index, isIn(local));
  return bits;
}

const Local* Locals::of(const llvm::Value* allocation) const {
  const auto entry = indices.find(allocation);
  return entry == indices.end() ? nullptr : &locals[entry->second];
}

const Local* Locals::withNumber(unsigned object) const {
  return object >= FirstLocal && object - FirstLocal < locals.size() ? &locals[object - FirstLocal] : nullptr;
}

bool Locals::neverMeet(unsigned a, unsigned b) const {
  const Local *first = withNumber(a), *second = withNumber(b);
  return first && second && !(first->inSource && second->inSource) && !(first->inTarget && second->inTarget);
}

const Local* privateLocalOf(const Locals& locals, const llvm::Value* pointer) {
  while (const auto* step = dyn_cast<llvm::GetElementPtrInst>(pointer)) pointer = step->getPointerOperand();
  const Local* local = locals.of(pointer);
  return local && local->privateMemory ? local : nullptr;
}

} // namespace verifold
