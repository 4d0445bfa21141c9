// The constant folder ignores flags, so these are checked against APInt's own tests.

#include "tests/operations/catalogue.h"

#include <gtest/gtest.h>

namespace verifold::testing {
namespace {

using llvm::APInt;
using Predicate = std::function<bool(const APInt& a, const APInt& b)>;

Predicate overflowOf(APInt (APInt::*operation)(const APInt&, bool&) const) {
  return [=](const APInt& a, const APInt& b) {
    bool overflows = false;
    std::ignore = (a.*operation)(b, overflows);
    return overflows;
  };
}

void expectPoisonExactlyIf(const std::string& pattern, const Predicate& isPoison) {
  llvm::LLVMContext context;
  std::mt19937_64 random(3);
  for (const std::string& text : expand({pattern}, 'T', {"i1", "i2", "i3", "i4"})) {
    const Specimen specimen(context, text);
    for (const Inputs& inputs : inputsFor(specimen, 256, random))
      for (const unsigned variables : {0, 1, 2, 3}) {
        const Behaviour ours = specimen.run(inputs, variables);
        if (ours.undefined) continue;
        ASSERT_EQ(!ours.results[0][0], isPoison(*lanesOf(inputs.front())[0], *lanesOf(inputs.back())[0]))
            << specimen.describe(inputs);
      }
  }
}

TEST(Flags, WrappingIsPoison) {
  expectPoisonExactlyIf("add nuw [T] %a, [T]%b", overflowOf(&APInt::uadd_ov));
  expectPoisonExactlyIf("add nsw [T] %a, [T]%b", overflowOf(&APInt::sadd_ov));
  expectPoisonExactlyIf("sub nuw [T] %a, [T]%b", overflowOf(&APInt::usub_ov));
  expectPoisonExactlyIf("sub nsw [T] %a, [T]%b", overflowOf(&APInt::ssub_ov));
  expectPoisonExactlyIf("mul nuw [T] %a, [T]%b", overflowOf(&APInt::umul_ov));
  expectPoisonExactlyIf("mul nsw [T] %a, [T]%b", overflowOf(&APInt::smul_ov));
  expectPoisonExactlyIf("shl nuw [T] %a, [T]%b", overflowOf(&APInt::ushl_ov));
  expectPoisonExactlyIf("shl nsw [T] %a, [T]%b", overflowOf(&APInt::sshl_ov));
}

TEST(Flags, LosingBitsIsPoison) {
  const auto shiftsOutOnes = [](const APInt& a, const APInt& b) {
    return b.uge(a.getBitWidth()) || b.ugt(a.countr_zero());
  };
  expectPoisonExactlyIf("lshr exact [T] %a, [T]%b", shiftsOutOnes);
  expectPoisonExactlyIf("ashr exact [T] %a, [T]%b", shiftsOutOnes);
  expectPoisonExactlyIf("udiv exact [T] %a, [T]%b", [](auto& a, auto& b) { return !a.urem(b).isZero(); });
  expectPoisonExactlyIf("sdiv exact [T] %a, [T]%b", [](auto& a, auto& b) { return !a.srem(b).isZero(); });
  expectPoisonExactlyIf("trunc nuw [i5] %a to i2", [](auto& a, auto&) { return !a.isIntN(2); });
  expectPoisonExactlyIf("trunc nsw [i5] %a to i2", [](auto& a, auto&) { return !a.isSignedIntN(2); });
}

TEST(Flags, ABrokenPromiseAboutOperandsIsPoison) {
  expectPoisonExactlyIf("or disjoint [T] %a, [T]%b", [](auto& a, auto& b) { return a.intersects(b); });
  expectPoisonExactlyIf("zext nneg [T] %a to i8", [](auto& a, auto&) { return a.isNegative(); });
  expectPoisonExactlyIf("uitofp nneg [T] %a to half", [](auto& a, auto&) { return a.isNegative(); });
  expectPoisonExactlyIf("icmp samesign ult [T] %a, [T]%b",
                        [](auto& a, auto& b) { return a.isNegative() != b.isNegative(); });
}

} // namespace
} // namespace verifold::testing
