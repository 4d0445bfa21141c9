#include "proofs/refinement/scalable.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

namespace verifold {
namespace {

using llvm::isa;

constexpr unsigned largestTried = 16;

/// Whether the instruction treats every lane alike and apart from the others. Then a counterexample at any
/// vscale has a wrong lane, and all lanes can be given that lane's inputs at any other.
bool isLaneWise(const llvm::Instruction& instruction) {
  using namespace llvm::PatternMatch;
  const auto isScalable = [](const llvm::Value* value) { return value->getType()->isScalableTy(); };
  if (const auto* gep = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction))
    return !gep->getSourceElementType()->isScalableTy();
  if (const auto* alloca = llvm::dyn_cast<llvm::AllocaInst>(&instruction))
    return !alloca->getAllocatedType()->isScalableTy();
  const auto* intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  if (intrinsic && intrinsic->getIntrinsicID() == llvm::Intrinsic::vscale) return false;
  if (!isScalable(&instruction) && llvm::none_of(instruction.operand_values(), isScalable)) return true;
  if (intrinsic) return llvm::isTriviallyVectorizable(intrinsic->getIntrinsicID());
  if (isa<llvm::BitCastInst>(instruction))
    return instruction.getType()->getScalarSizeInBits() ==
           instruction.getOperand(0)->getType()->getScalarSizeInBits();
  // A splat is the only shuffle that a scalable vector has.
  const auto isSplat = [](const llvm::Value* value) {
    return match(value, m_Shuffle(m_InsertElt(m_Value(), m_Value(), m_Zero()), m_Value(), m_ZeroMask()));
  };
  if (isa<llvm::InsertElementInst>(instruction)) return llvm::all_of(instruction.users(), isSplat);
  return isSplat(&instruction) ||
         isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CastInst, llvm::CmpInst, llvm::SelectInst,
             llvm::PHINode, llvm::FreezeInst, llvm::ReturnInst>(instruction);
}

/// An expression can single out a lane, as an instruction can. A splat is written as one, and does not.
bool hasExpression(const llvm::Value* value) {
  const auto* constant = llvm::dyn_cast<llvm::Constant>(value);
  if (!constant || isa<llvm::GlobalValue, llvm::ConstantData>(constant)) return false;
  if (const llvm::Constant* each = constant->getType()->isVectorTy() ? constant->getSplatValue() : nullptr)
    return hasExpression(each);
  return isa<llvm::ConstantExpr>(constant) || llvm::any_of(constant->operand_values(), hasExpression);
}

bool isLaneWise(const llvm::Function& function) {
  return llvm::all_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
    return isLaneWise(instruction) && llvm::none_of(instruction.operand_values(), hasExpression);
  });
}

} // namespace

Outcome proveScalable(const Pair& pair, llvm::function_ref<Outcome(unsigned)> atVscale) {
  const llvm::Attribute range = pair.source.getFnAttribute(llvm::Attribute::VScaleRange);
  const unsigned least = range.isValid() ? range.getVScaleRangeMin() : 1;
  std::optional<unsigned> most = range.isValid() ? range.getVScaleRangeMax() : std::nullopt;
  // Two lanes are needed to show that a choice made once, for a scalar, cannot suit each lane.
  if (isLaneWise(pair.source) && isLaneWise(pair.target)) {
    const bool chooses =
        llvm::any_of(llvm::instructions(pair.source), [](const llvm::Instruction& instruction) {
          return !instruction.getType()->isScalableTy() &&
                 isa<llvm::FreezeInst, llvm::FPMathOperator, llvm::CallBase>(instruction);
        });
    if (!chooses) most = least;
  }
  Outcome last;
  for (unsigned vscale = least;
       vscale <= std::min(most.value_or(largestTried), std::max(least, largestTried)); vscale *= 2) {
    Outcome outcome;
    try {
      outcome = atVscale(vscale);
    } catch (const LimitReached&) {
      if (vscale == least) throw;
    }
    if (outcome.verdict == Verdict::Unknown && vscale != least) break;
    if (outcome.verdict != Verdict::Proved || vscale == most) return outcome;
    last = {.verdict = Verdict::Bounded,
            .reason = "it is proved only up to some vscale",
            .method = outcome.method,
            .vscaleBound = vscale};
  }
  return last;
}

} // namespace verifold
