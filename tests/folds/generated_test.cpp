// Folds on seeded random functions, which combine the patterns in ways that no example does.

#include "folds/driver.h"
#include "proofs/refinement/prover.h"

#include <gtest/gtest.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/NoFolder.h>
#include <llvm/IR/Verifier.h>

#include <random>

using namespace llvm;

namespace verifold {
namespace {

/// Straight-line code over a few narrow types. It mostly uses recent values, so that patterns form.
class Generator {
public:
  Generator(Module& module, unsigned seed) : module(module), build(module.getContext()), random(seed) {}

  Function& generate() {
    SmallVector<Type*> parameters;
    for (unsigned lanes : {0, 2, 4})
      for (unsigned width : {1, 2, 4, 4}) parameters.push_back(shaped(width, lanes));
    Type* result = parameters[below(parameters.size())];
    Function* function = Function::Create(FunctionType::get(result, parameters, false),
                                          Function::ExternalLinkage, "f", module);
    build.SetInsertPoint(BasicBlock::Create(module.getContext(), "", function));
    append_range(arguments, make_pointer_range(function->args()));
    build.CreateRet(operation(result, 2 + below(3)));
    return *function;
  }

private:
  unsigned below(size_t bound) { return random() % bound; }

  Type* shaped(unsigned width, unsigned lanes) {
    Type* scalar = build.getIntNTy(width);
    return lanes ? FixedVectorType::get(scalar, lanes) : scalar;
  }

  static unsigned lanesOf(Type* type) {
    return type->isVectorTy() ? cast<FixedVectorType>(type)->getNumElements() : 0;
  }

  Constant* constant(Type* type) {
    if (below(16) == 0) return below(2) ? UndefValue::get(type) : PoisonValue::get(type);
    if (lanesOf(type) && below(3) == 0) {
      SmallVector<Constant*> lanes(lanesOf(type));
      for (Constant*& lane : lanes) lane = constant(type->getScalarType());
      return ConstantVector::get(lanes);
    }
    const uint64_t bits = below(2) ? uint64_t{below(3)} - 1 : random();
    return ConstantInt::get(type, APInt(64, bits).trunc(type->getScalarSizeInBits()));
  }

  Value* pick(ArrayRef<Value*> values, Type* type) {
    const auto fitting =
        to_vector(make_filter_range(values, [&](Value* value) { return value->getType() == type; }));
    return fitting.empty() ? constant(type) : fitting[below(fitting.size())];
  }

  Value* value(Type* type, unsigned depth) {
    const unsigned choice = below(8);
    if (choice == 0) return constant(type);
    if (choice < 3 && !made.empty()) return pick(made, type);
    return depth == 0 ? pick(arguments, type) : made.emplace_back(operation(type, depth - 1));
  }

  Value* operation(Type* type, unsigned depth) {
    Value* result = unflagged(type, depth);
    auto* instruction = dyn_cast<Instruction>(result);
    if (!instruction || below(3) != 0) return result;
    if (isa<OverflowingBinaryOperator, TruncInst>(instruction)) {
      instruction->setHasNoUnsignedWrap(below(2));
      instruction->setHasNoSignedWrap(below(2));
    }
    if (isa<PossiblyExactOperator>(instruction)) instruction->setIsExact();
    if (isa<PossiblyNonNegInst>(instruction)) instruction->setNonNeg();
    if (auto* either = dyn_cast<PossiblyDisjointInst>(instruction)) either->setIsDisjoint(true);
    if (auto* compare = dyn_cast<ICmpInst>(instruction)) compare->setSameSign();
    return result;
  }

  /// Operands are listed in braces, which fixes the order of their random draws.
  Value* unflagged(Type* type, unsigned depth) {
    using enum Instruction::BinaryOps;
    constexpr std::array operators{Add, Add, Sub,  Mul,  And,  And,  Or,  Xor,
                                   Xor, Shl, LShr, AShr, UDiv, SDiv, URem};
    const unsigned width = type->getScalarSizeInBits(), lanes = lanesOf(type), choice = below(10);
    Type* other = shaped(1 << below(3), lanes);
    if (choice < 2 && other != type) {
      Value* source = value(other, depth);
      return build.CreateIntCast(source, type, below(2));
    }
    if (choice < 4 && width == 1) {
      const std::array sides{value(other, depth), value(other, depth)};
      const unsigned offset = below(2) ? below(2) : below(10);
      return build.CreateICmp(CmpInst::Predicate(CmpInst::FIRST_ICMP_PREDICATE + offset), sides[0], sides[1]);
    }
    if (choice == 4) {
      const std::array parts{value(shaped(1, below(4) ? lanes : 0), depth), value(type, depth),
                             value(type, depth)};
      return build.CreateSelect(parts[0], parts[1], parts[2]);
    }
    if (choice > 6) return acrossLanes(type, depth);
    const std::array sides{value(type, depth), value(type, depth)};
    return build.CreateBinOp(operators[below(operators.size())], sides[0], sides[1]);
  }

  Value* acrossLanes(Type* type, unsigned depth) {
    constexpr std::array reductions{Intrinsic::vector_reduce_add, Intrinsic::vector_reduce_or,
                                    Intrinsic::vector_reduce_umax};
    const unsigned width = type->getScalarSizeInBits(), lanes = lanesOf(type), count = 2 << below(2),
                   choice = below(4);
    if (choice == 0 && width * lanes >= count && width * lanes <= 4 * count)
      return build.CreateBitCast(value(shaped(width * lanes / count, count), depth), type);
    if (choice == 1 && lanes) {
      const std::array parts{value(type, depth), value(type->getScalarType(), depth)};
      return build.CreateInsertElement(parts[0], parts[1], below(lanes));
    }
    Value* source = value(shaped(width, count), depth);
    if (!lanes && choice == 0)
      return build.CreateUnaryIntrinsic(reductions[below(reductions.size())], source);
    if (!lanes) return build.CreateExtractElement(source, below(count));
    Value* second = below(2) ? value(source->getType(), depth) : source;
    SmallVector<int> mask(lanes);
    const unsigned start = below(2 * count);
    for (auto [lane, entry] : enumerate(mask))
      entry = below(4) ? int((start ^ lane) % (2 * count)) : int(below(2 * count + 1)) - 1;
    return build.CreateShuffleVector(source, second, mask);
  }

  Module& module;
  IRBuilder<NoFolder> build;
  std::mt19937 random;
  SmallVector<Value*> arguments, made;
};

template <typename Printable>
std::string printed(const Printable& subject) {
  std::string text;
  raw_string_ostream(text) << subject;
  return text;
}

/// Folds one function for each seed, and returns the names of the folds that applied.
std::set<std::string_view> foldSeeds(unsigned count, const StepJudge& judge) {
  std::set<std::string_view> applied;
  // --gtest_random_seed moves to other functions.
  for (unsigned seed : seq(count)) {
    seed += count * GTEST_FLAG_GET(random_seed);
    SCOPED_TRACE("seed " + std::to_string(seed));
    LLVMContext context;
    Module module("generated", context);
    Function& function = Generator(module, seed).generate();
    const FoldSummary summary = foldFunction(function, {.ignoreCost = seed % 4 != 0}, judge);
    EXPECT_TRUE(summary.settled) << printed(function);
    EXPECT_FALSE(verifyModule(module, &errs()));
    for (std::string_view fold : make_first_range(summary.kept)) applied.insert(fold);
  }
  return applied;
}

TEST(GeneratedFunctions, SettleAndStayValid) { EXPECT_GE(foldSeeds(20000, {}).size(), 30U); }

TEST(GeneratedFunctions, HaveNoStepThatIsRefuted) {
  Prover prover;
  unsigned steps = 0, proved = 0;
  foldSeeds(1000, [&](std::string_view fold, const Function& before, const Function& after) {
    const Outcome outcome =
        prover.prove(before, after, {.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2)});
    EXPECT_NE(outcome.verdict, Verdict::Refuted)
        << fold << ": " << outcome.reason << printed(before) << printed(after);
    ++steps;
    proved += outcome.verdict == Verdict::Proved;
    return true;
  });
  EXPECT_GT(proved, steps * 0.95);
}

} // namespace
} // namespace verifold
