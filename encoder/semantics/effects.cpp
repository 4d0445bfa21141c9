#include "encoder/semantics/effects.h"

#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/table.h"

#include <llvm/IR/InstIterator.h>

namespace verifold {

using llvm::Instruction, llvm::IntrinsicInst;
namespace Intrinsic = llvm::Intrinsic;

struct Effects {
  static auto countVolatile(const llvm::Function& function) {
    return llvm::count_if(llvm::instructions(function), [](const llvm::Instruction& access) {
      return llvm::isa<llvm::LoadInst, llvm::StoreInst>(access) && access.isVolatile();
    });
  }

  /// The operands of !tbaa.struct come in threes: an offset, a size and a tag.
  static uint64_t bytesListedIn(const llvm::MDNode& fields) {
    uint64_t bytes = 0;
    for (unsigned index = 1; index < fields.getNumOperands(); index += 3)
      if (const auto* size = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(fields.getOperand(index)))
        bytes += size->getLimitedValue();
    return bytes;
  }

  static Value nothing(Machine&, const IntrinsicInst&) { return {}; }
  static Value firstOperand(Machine& run, const IntrinsicInst&) { return run.operand(0); }
  static Value asUnknownCall(Machine& run, const IntrinsicInst& call) { return run.callUnknown(call, true); }
  static Value asEvent(Machine& run, const IntrinsicInst& call) { return run.callUnknown(call, false); }

  static Value lifetime(Machine& run, const IntrinsicInst& call) {
    run.markLifetime(call);
    return {};
  }

  /// Its attributes let it write memory, only so that passes keep it in its place.
  static Value marker(Machine& run, const IntrinsicInst& call) {
    run.approximateIf(run.graph().truth(true), "what an intrinsic says of memory that it does not write");
    return run.callUnknown(call, true);
  }

  static Value restoreStack(Machine& run, const IntrinsicInst& call) {
    marker(run, call);
    run.releaseStack();
    return {};
  }

  static Value typeId(Machine& run, const IntrinsicInst& call) {
    return {makeLane(run.typeId(call.getArgOperand(0)))};
  }

  static Value declareScope(Machine& run, const IntrinsicInst& call) {
    const auto* scope =
        llvm::cast<llvm::MDNode>(llvm::cast<llvm::NoAliasScopeDeclInst>(call).getScopeList()->getOperand(0));
    Term& epoch = run.state.scopeEpochs[run.setting.pair.scopes.numberOf(scope)];
    epoch = epoch + 1;
    return {};
  }

  static Value block(Machine& run, const IntrinsicInst& call) {
    const auto& block = llvm::cast<llvm::MemIntrinsic>(call);
    const Term length =
        run.setting.length(run.requireDefined(run.operand(2)[0], "a length is poison or undef").bits);
    if (block.isVolatile()) {
      run.approximateIf(eq(length, 0), "whether a volatile operation on no bytes is an access");
      if (run.side == Side::Source && countVolatile(run.setting.pair.target) > countVolatile(run.function()))
        run.approximateIf(run.graph().truth(true), "which accesses a volatile block operation makes");
      Value operands;
      for (const unsigned index : {0U, 1U, 2U}) operands.append(run.operand(index));
      Scope read{number(run.state.dead, 0), run.graph().truth(false)};
      if (isPointerLane(operands[1])) {
        const Term provenance = fixed(operands[1]).provenance;
        read.locals = run.masksOf(provenance).first & ~run.state.dead;
        read.outside = run.graph().truth(!run.setting.normal(isLocal(objectOf(provenance))).isOnes());
      }
      run.synchronise(call, llvm::AtomicOrdering::NotAtomic, operands, read);
    }
    if (const llvm::MDNode* fields = call.getMetadata(llvm::LLVMContext::MD_tbaa_struct)) {
      run.undefinedMaybe(run.graph().truth(true),
                         "tbaa.struct" + std::to_string(run.setting.numberOf(fields)),
                         "!tbaa.struct may be wrong", false);
      if (run.side == Side::Source)
        run.approximateIf(ult(run.setting.length(bytesListedIn(*fields)), length),
                          "whether the gaps of !tbaa.struct are copied");
    }
    run.when(ne(length, 0), [&] {
      const Pointer to = run.pointer(run.operand(0)[0], block.getRawDest());
      if (llvm::isa<llvm::MemSetInst>(call)) return run.fill(to, length, run.operand(1)[0]);
      run.copy(to, run.pointer(run.operand(1)[0], call.getArgOperand(1)), length,
               llvm::isa<llvm::MemMoveInst>(call) &&
                   !call.getAttributes().hasAttrSomewhere(llvm::Attribute::NoAlias));
    });
    return {};
  }

  /// In the default environment, a constrained intrinsic is the operation that it is named after.
  template <auto Find, auto Plain>
  static Value constrained(Machine& run, const IntrinsicInst& call) {
    const auto& operation = llvm::cast<llvm::ConstrainedFPIntrinsic>(call);
    if (!operation.isDefaultFPEnvironment())
      throw Unsupported("intrinsic " + call.getCalledOperand()->getName().str() +
                        " outside the default environment");
    if (operation.getRoundingMode())
      run.undefinedMaybe(typicalInput(run.graph(), "rounds otherwise", 1, 0, run.state.clock), "rounding",
                         "the rounding mode may not be the one that it names", false);
    run.touch(llvm::IRMemLocation::InaccessibleMem);
    return Find(Plain)(run, call);
  }

  static Value maskPointer(Machine& run, const IntrinsicInst&) {
    Value result;
    for (auto [pointer, mask] : llvm::zip_equal(run.operand(0), run.operand(1))) {
      const Scalar base = read(pointer), kept = read(mask);
      result.push_back(makeLane(
          {base.bits & ~zext(~kept.bits, base.bits.width()), base.poison | kept.poison, base.provenance}));
    }
    return result;
  }

  /// An entry of a table that holds offsets from its own start.
  static Value loadRelative(Machine& run, const IntrinsicInst& call) {
    const Pointer table = run.pointer(run.operand(0)[0], call.getArgOperand(0));
    const Pointer entry =
        run.advance(table, run.requireDefined(run.operand(1)[0], "an offset is poison or undef").bits);
    llvm::Type* type = llvm::Type::getInt32Ty(call.getContext());
    run.access(entry, run.sizeOf(type), llvm::Align(), AccessKind::Read);
    run.approximateIf(run.graph().truth(true), "that the offsets in a relative table fit");
    const Scalar offset = read(run.load(entry, type)[0]);
    return {makeLane({run.advance(table, offset.bits).bits, offset.poison,
                      run.graph().constant(provenanceWidth, AnyObject)})};
  }

  /// Any answer that errs on the safe side is allowed.
  static Value objectSize(Machine& run, const IntrinsicInst& call) {
    const bool isMinimum = llvm::cast<llvm::ConstantInt>(call.getArgOperand(1))->isOne();
    const Term lane = run.operand(0)[0],
               any = run.choose(ChoiceKind::Other, call.getType()->getIntegerBitWidth(), lane);
    const Scalar value = fixed(lane);
    const unsigned space = call.getArgOperand(0)->getType()->getPointerAddressSpace();
    const Location at = run.locationOf({value.bits, value.provenance, space});
    const Term end = run.byObject(
        at.object,
        [&](const KnownObject& known) {
          return known.base + run.localSizes.lookup_or(known.number, known.size);
        },
        [&] { return ite(eq(at.object, NullObject), at.key, run.setting.unknownEnd(at.object)); });
    const unsigned width = std::max(any.width(), at.key.width());
    const Term size = zext(ite(run.isInside(at.object, at.key, space), end - at.key, number(end, 0)), width);
    const bool isUnknown = llvm::isa<llvm::ConstantPointerNull>(call.getArgOperand(0)) &&
                           (space != 0 || llvm::cast<llvm::ConstantInt>(call.getArgOperand(2))->isOne());
    const Term isSafe = run.graph().truth(!isUnknown) &
                        (isMinimum ? ule(zext(any, width), size) : ule(size, zext(any, width)));
    run.approximateIf(run.graph().truth(true), "llvm.objectsize");
    return {makeLane({ite(isSafe, any, isMinimum ? number(any, 0) : ~number(any, 0)), read(lane).poison})};
  }

  static void assumeBundle(Machine& run, const llvm::OperandBundleUse& bundle) {
    Graph& graph = run.graph();
    const llvm::StringRef tag = bundle.getTagName();
    if (tag == "ignore" || tag == "cold") return;
    const char* why = "an assumption is false";
    if (!llvm::is_contained(
            {"noundef", "nonnull", "align", "dereferenceable", "dereferenceable_or_null", "separate_storage"},
            tag) ||
        bundle.Inputs.empty())
      throw Unsupported("assume bundle \"" + tag.str() + "\"");
    llvm::SmallVector<Scalar, 3> inputs;
    for (const llvm::Use& input : bundle.Inputs)
      for (Term lane : run.valueOf(input)) inputs.push_back(run.requireDefined(lane, why));
    if (tag == "noundef") return;
    if (!bundle.Inputs[0]->getType()->isPointerTy())
      throw Unsupported("assume bundle \"" + tag.str() + "\" on what is not a pointer");
    const Pointer pointer{inputs[0].bits, inputs[0].provenance,
                          bundle.Inputs[0]->getType()->getPointerAddressSpace()};
    const Term isNull = run.isNull(pointer.bits, pointer.space);
    if (tag == "nonnull") return run.undefinedIf(isNull, why);
    if (tag == "separate_storage")
      return run.undefinedIf(eq(objectOf(inputs[0].provenance), objectOf(inputs[1].provenance)), why);
    const Term amount = run.setting.length(inputs[1].bits);
    if (tag != "align")
      return run.undefinedIf(ne(amount, 0) & ~run.isDereferenceable(pointer, amount) &
                                 ~(isNull & graph.truth(tag != "dereferenceable")),
                             why);
    Term address = zext(pointer.bits, amount.width());
    if (inputs.size() > 2) address = address - sext(inputs[2].bits, amount.width());
    const Term low = amount - number(amount, 1);
    run.undefinedIf(ite(ne(amount, 0) & eq(amount & low, 0), ne(address & low, 0), ne(address, 0)), why);
  }

  static Value assume(Machine& run, const IntrinsicInst& call) {
    const Scalar holds = read(run.operand(0)[0]);
    run.undefinedIf(holds.poison | ~holds.bits, "an assumption is false");
    for (unsigned index = 0; index < call.getNumOperandBundles(); ++index)
      assumeBundle(run, call.getOperandBundleAt(index));
    return {};
  }
};

namespace {

struct EffectRow {
  Intrinsic::ID id;
  Value (*run)(Machine&, const IntrinsicInst&);
};

constexpr EffectRow effects[] = {
    {Intrinsic::assume, Effects::assume},
    {Intrinsic::lifetime_start, Effects::lifetime},
    {Intrinsic::lifetime_end, Effects::lifetime},
    {Intrinsic::memcpy, Effects::block},
    {Intrinsic::memcpy_inline, Effects::block},
    {Intrinsic::memmove, Effects::block},
    {Intrinsic::memset, Effects::block},
    {Intrinsic::memset_inline, Effects::block},
    {Intrinsic::ptrmask, Effects::maskPointer},
    {Intrinsic::load_relative, Effects::loadRelative},
    {Intrinsic::objectsize, Effects::objectSize},
    {Intrinsic::threadlocal_address, Effects::firstOperand},
    {Intrinsic::experimental_noalias_scope_decl, Effects::declareScope},
    {Intrinsic::eh_typeid_for, Effects::typeId},
    {Intrinsic::donothing, Effects::nothing},
    {Intrinsic::prefetch, Effects::nothing},
    {Intrinsic::trap, Effects::asEvent},
    {Intrinsic::ubsantrap, Effects::asEvent},
    {Intrinsic::debugtrap, Effects::asEvent},
    {Intrinsic::sideeffect, Effects::asEvent},
    {Intrinsic::readcyclecounter, Effects::asEvent},
    {Intrinsic::returnaddress, Effects::asUnknownCall},
    {Intrinsic::frameaddress, Effects::asUnknownCall},
    {Intrinsic::invariant_start, Effects::marker},
    {Intrinsic::invariant_end, Effects::marker},
    {Intrinsic::vastart, Effects::asUnknownCall},
    {Intrinsic::vaend, Effects::asUnknownCall},
    {Intrinsic::vacopy, Effects::asUnknownCall},
    {Intrinsic::stacksave, Effects::marker},
    {Intrinsic::stackrestore, Effects::restoreStack},
    {Intrinsic::experimental_constrained_fadd, Effects::constrained<findInstruction, Instruction::FAdd>},
    {Intrinsic::experimental_constrained_fsub, Effects::constrained<findInstruction, Instruction::FSub>},
    {Intrinsic::experimental_constrained_fmul, Effects::constrained<findInstruction, Instruction::FMul>},
    {Intrinsic::experimental_constrained_fdiv, Effects::constrained<findInstruction, Instruction::FDiv>},
    {Intrinsic::experimental_constrained_frem, Effects::constrained<findInstruction, Instruction::FRem>},
    {Intrinsic::experimental_constrained_fptrunc,
     Effects::constrained<findInstruction, Instruction::FPTrunc>},
    {Intrinsic::experimental_constrained_fpext, Effects::constrained<findInstruction, Instruction::FPExt>},
    {Intrinsic::experimental_constrained_fptosi, Effects::constrained<findInstruction, Instruction::FPToSI>},
    {Intrinsic::experimental_constrained_fptoui, Effects::constrained<findInstruction, Instruction::FPToUI>},
    {Intrinsic::experimental_constrained_sitofp, Effects::constrained<findInstruction, Instruction::SIToFP>},
    {Intrinsic::experimental_constrained_uitofp, Effects::constrained<findInstruction, Instruction::UIToFP>},
    {Intrinsic::experimental_constrained_fma, Effects::constrained<findIntrinsic, Intrinsic::fma>},
    {Intrinsic::experimental_constrained_fmuladd, Effects::constrained<findIntrinsic, Intrinsic::fmuladd>},
    {Intrinsic::experimental_constrained_sqrt, Effects::constrained<findIntrinsic, Intrinsic::sqrt>},
};

} // namespace

std::vector<Intrinsic::ID> effectIntrinsics() {
  std::vector<Intrinsic::ID> ids;
  for (const EffectRow& row : effects) ids.push_back(row.id);
  return ids;
}

std::optional<Value> Machine::executeEffect(const IntrinsicInst& call) {
  for (const EffectRow& row : effects)
    if (row.id == call.getIntrinsicID()) return row.run(*this, call);
  return std::nullopt;
}

} // namespace verifold
