#include "encoder/semantics/licence/licence.h"

#include "encoder/semantics/licence/expression.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/NoFolder.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace verifold {
namespace {

using llvm::Instruction;
using llvm::Value;
using namespace llvm::PatternMatch;
namespace Intrinsic = llvm::Intrinsic;

using Licences = std::set<std::string>;

/// A guess at whether a value of the source and one of the target are the same. A wrong guess costs a proof.
bool looksAlike(const Value* a, const Value* b, unsigned depth = 5) {
  if (a->getType() != b->getType() || a->getValueID() != b->getValueID()) return false;
  if (const auto* argument = llvm::dyn_cast<llvm::Argument>(a))
    return argument->getArgNo() == llvm::cast<llvm::Argument>(b)->getArgNo();
  const auto* instruction = llvm::dyn_cast<Instruction>(a);
  if (!instruction)
    return a == b || (a->hasName() && a->getName() == b->getName()) || a->getType()->isLabelTy();
  if (!isAlgebraic(*a) && a->hasName() && b->hasName()) return a->getName() == b->getName();
  const auto* other = llvm::cast<Instruction>(b);
  const auto alike = [&](auto* x, auto* y) { return looksAlike(x, y, depth - 1); };
  if (depth == 0 || std::ranges::equal(instruction->operand_values(), other->operand_values(), alike))
    return true;
  return llvm::isa<llvm::BinaryOperator>(a) && instruction->isCommutative() &&
         alike(instruction->getOperand(0), other->getOperand(1)) &&
         alike(instruction->getOperand(1), other->getOperand(0));
}

/// Whether an instruction may take part in a larger rewrite.
bool reassociates(const Value* value) {
  if (!isAlgebraic(*value)) return false;
  const auto& instruction = llvm::cast<Instruction>(*value);
  return isPower(instruction) ? instruction.isFast() : instruction.hasAllowReassoc();
}

bool dividesByReciprocal(const Instruction& instruction) {
  return instruction.getOpcode() == Instruction::FDiv && instruction.hasAllowReciprocal();
}

/// Whether it is a * b or a * (1 / b). With other constants, equal algebra can overflow on the way.
bool multipliesByReciprocal(const Expression& expression) {
  const llvm::ArrayRef<const Instruction*> parts = expression.instructions;
  return !parts.empty() && parts[0]->getOpcode() == Instruction::FMul &&
         (parts.size() == 1 || (parts.size() == 2 && match(parts[1], m_FDiv(m_FPOne(), m_Value()))));
}

/// The flags under which one of two equal expressions may become the other.
std::optional<Licences> licencesFor(const Expression& from, const Expression& to) {
  if (!std::ranges::includes(from.divisors, to.divisors) ||
      !std::ranges::includes(from.radicands, to.radicands))
    return std::nullopt;
  const llvm::FastMathFlags flags = from.flags;
  if (!flags.allowReassoc())
    return multipliesByReciprocal(to) && !from.erasesLeaves ? std::optional(Licences{"arcp"}) : std::nullopt;
  const bool takesPowers = from.takesPowers || to.takesPowers;
  const bool erases = from.erasesLeaves || to.erasesLeaves;
  if (((from.adds || to.adds || erases) && !flags.noSignedZeros()) || (erases && !flags.noNaNs()) ||
      (takesPowers && !flags.isFast()))
    return std::nullopt;
  Licences licences{"reassoc"};
  if (takesPowers) licences.insert("afn");
  return licences;
}

/// The ways to replace one instruction of the source, and the tree below it.
class Rewrite {
public:
  explicit Rewrite(Instruction& root) : root(root) {
    from = readExpression(root, [&](const Value* value) -> const Value* {
      if (value == &root || (root.hasAllowReassoc() && reassociates(value))) return nullptr;
      leaves.push_back(value);
      return value;
    });
  }

  /// `model` is a value of the target.
  bool imitate(const Value& model, Licences& used) {
    if (!from || model.getType() != root.getType()) return false;
    const auto to = readExpression(model, [&](const Value* value) { return leafLike(value); });
    if (!to || !areEqual(*from, *to, root.getType()->getScalarType()->getFltSemantics())) return false;
    const std::optional<Licences> licences = licencesFor(*from, *to);
    if (!licences) return false;
    used.insert(licences->begin(), licences->end());
    root.replaceAllUsesWith(copy(model));
    return true;
  }

private:
  const Value* leafLike(const Value* value) const {
    const auto leaf = llvm::find_if(leaves, [&](const Value* own) { return looksAlike(own, value); });
    return leaf == leaves.end() ? nullptr : *leaf;
  }

  /// The new instructions have the flags that all of the old ones had, and no attribute.
  Value* copy(const Value& model) {
    if (llvm::isa<llvm::Constant>(model)) return const_cast<Value*>(&model);
    if (const Value* leaf = leafLike(&model)) return const_cast<Value*>(leaf);
    if (Value* known = copies.lookup(&model)) return known;
    const auto& instruction = llvm::cast<Instruction>(model);
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&model);
    llvm::SmallVector<Value*, 2> operands;
    for (const Value* operand : call ? call->args() : instruction.operands())
      operands.push_back(copy(*operand));
    llvm::IRBuilder<llvm::NoFolder> builder(&root);
    builder.setFastMathFlags(from->flags);
    return copies[&model] = call ? builder.CreateIntrinsic(model.getType(), call->getIntrinsicID(), operands)
                                 : builder.CreateNAryOp(instruction.getOpcode(), operands);
  }

  Instruction& root;
  std::optional<Expression> from;
  std::vector<const Value*> leaves;
  llvm::DenseMap<const Value*, Value*> copies;
};

/// The floating-point values that the target uses, last first.
std::vector<const Value*> modelsIn(const llvm::Function& target) {
  llvm::SetVector<const Value*> models;
  for (const Instruction& instruction : llvm::reverse(llvm::instructions(target)))
    for (const Value* operand : instruction.operand_values())
      if (operand->getType()->isFPOrFPVectorTy()) models.insert(operand);
  return {models.begin(), models.end()};
}

bool reassociate(Instruction& root, llvm::ArrayRef<const Value*> models, Licences& used) {
  if (!reassociates(&root) && !dividesByReciprocal(root)) return false;
  if (llvm::any_of(models, [&](const Value* model) { return looksAlike(&root, model); })) return false;
  Rewrite rewrite(root);
  return llvm::any_of(models, [&](const Value* model) { return rewrite.imitate(*model, used); });
}

/// Under afn, a power with an integer exponent may be computed by powi, or for base 2 by ldexp.
bool useIntegerExponent(Instruction& root, llvm::ArrayRef<const Value*> models, Licences& used) {
  Value* base = nullptr;
  Instruction* exponent = nullptr;
  if (!match(&root, m_Intrinsic<Intrinsic::pow>(m_Value(base), m_Instruction(exponent))) ||
      !root.hasApproxFunc() || !llvm::isa<llvm::SIToFPInst, llvm::UIToFPInst>(exponent))
    return false;
  Value* integer = exponent->getOperand(0);
  const bool isSigned = llvm::isa<llvm::SIToFPInst>(exponent);
  for (const Value* model : models) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(model);
    if (!call || call->getType() != root.getType()) continue;
    const bool scales = call->getIntrinsicID() == Intrinsic::ldexp && match(base, m_SpecificFP(2));
    if (!scales && call->getIntrinsicID() != Intrinsic::powi) continue;
    llvm::Type* wide = call->getArgOperand(1)->getType();
    if (wide->isVectorTy() != integer->getType()->isVectorTy() ||
        wide->getScalarSizeInBits() < integer->getType()->getScalarSizeInBits() + !isSigned)
      continue;
    llvm::IRBuilder<> builder(&root);
    Value* operands[] = {scales ? llvm::ConstantFP::get(root.getType(), 1) : base,
                         builder.CreateIntCast(integer, wide, isSigned)};
    root.replaceAllUsesWith(builder.CreateIntrinsic(root.getType(), call->getIntrinsicID(), operands, &root));
    used.insert("afn");
    return true;
  }
  return false;
}

bool hasLicence(const Instruction& instruction) {
  return llvm::isa<llvm::FPMathOperator>(instruction) &&
         (instruction.hasAllowReassoc() || instruction.hasAllowReciprocal() || instruction.hasApproxFunc());
}

/// Leftovers would only give the prover choices to guess.
void eraseUnusedAlgebra(llvm::Function& function) {
  for (llvm::BasicBlock& block : llvm::reverse(function))
    for (Instruction& instruction : llvm::make_early_inc_range(llvm::reverse(block)))
      if (instruction.use_empty() && isAlgebraic(instruction) && !llvm::isa<llvm::CallBase>(instruction))
        instruction.eraseFromParent();
}

/// Whether a rewrite of the instruction can change a value.
bool mayRound(const Instruction& instruction) {
  constexpr Intrinsic::ID exact[] = {Intrinsic::fabs,       Intrinsic::copysign,  Intrinsic::minnum,
                                     Intrinsic::maxnum,     Intrinsic::minimum,   Intrinsic::maximum,
                                     Intrinsic::minimumnum, Intrinsic::maximumnum};
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const bool rounds = call ? !llvm::is_contained(exact, call->getIntrinsicID())
                           : llvm::isa<llvm::BinaryOperator, llvm::FPTruncInst>(instruction);
  return rounds && llvm::isa<llvm::FPMathOperator>(instruction) && !match(&instruction, m_FNeg(m_Value()));
}

} // namespace

unsigned licencesOf(const Instruction& instruction) {
  if (!mayRound(instruction)) return 0;
  return instruction.hasAllowReassoc() | instruction.hasAllowReciprocal() << 1 |
         instruction.hasAllowContract() << 2 | instruction.hasApproxFunc() << 3;
}

bool mayGainLicence(const llvm::Function& source, const llvm::Function& target) {
  unsigned taken = 0;
  for (const Instruction& instruction : llvm::instructions(target)) taken |= licencesOf(instruction);
  std::optional<unsigned> everywhere;
  for (const Instruction& instruction : llvm::instructions(source))
    if (mayRound(instruction)) everywhere = everywhere.value_or(~0U) & licencesOf(instruction);
  return (taken & ~everywhere.value_or(0)) != 0;
}

std::optional<LicensedSource> rewriteUnderLicence(const llvm::Function& source,
                                                  const llvm::Function& target) {
  if (llvm::none_of(llvm::instructions(source), hasLicence)) return std::nullopt;
  llvm::ValueToValueMapTy copies;
  std::unique_ptr<llvm::Module> module = llvm::CloneModule(*source.getParent(), copies);
  auto* function = llvm::cast<llvm::Function>(copies[&source]);

  const std::vector<const Value*> models = modelsIn(target);
  Licences used;
  for (Instruction& root : llvm::instructions(*function))
    if (hasLicence(root) && !reassociate(root, models, used)) useIntegerExponent(root, models, used);
  if (used.empty()) return std::nullopt;
  eraseUnusedAlgebra(*function);
  return LicensedSource{std::move(module), function, {used.begin(), used.end()}};
}

} // namespace verifold
