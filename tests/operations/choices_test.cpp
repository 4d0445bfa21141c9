// The whole set of results that the LangRef allows, where an oracle could show only one of them.

#include "tests/operations/catalogue.h"

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

namespace verifold::testing {
namespace {

/// Sorted, in hexadecimal.
std::string outcomes(const std::string& text, const Texts& constants, const std::string& extra = "") {
  llvm::LLVMContext context;
  const Specimen specimen(context, text, extra);
  Lanes halfFractions;
  for (const unsigned fraction : llvm::seq(1024)) halfFractions.emplace_back(llvm::APInt(10, fraction));
  const Behaviour ours = specimen.run(specimen.parseInputs(constants), ~0U, halfFractions);
  if (ours.undefined) return "undefined";
  if (ours.approximate) return "approximate";
  Texts shown;
  for (const Lanes& result : ours.results) shown.push_back(show(result));
  llvm::sort(shown);
  return llvm::join(shown, ", ");
}

TEST(Poison, InADivisionIsUndefinedWhereSomeValueWouldBe) {
  EXPECT_EQ(outcomes("udiv [i8] %a, [i8]%b", {"1", "poison"}), "undefined");
  EXPECT_EQ(outcomes("srem [i8] %a, [i8]%b", {"poison", "-1"}), "undefined");
  EXPECT_EQ(outcomes("srem [i8] %a, [i8]%b", {"poison", "2"}), "poison");
  EXPECT_EQ(outcomes("urem [<2 x i8>] %a, <i8 1, i8 0>", {"poison"}), "undefined");
}

TEST(Poison, SpreadsOnlyToTheLanesThatUseIt) {
  EXPECT_EQ(outcomes("and [i8] %a, 0", {"poison"}), "poison");
  EXPECT_EQ(outcomes("select [i1] %a, i8 1, [i8] %b", {"true", "poison"}), "1");
  EXPECT_EQ(outcomes("select [i1] %a, i8 1, i8 1", {"poison"}), "poison");
  EXPECT_EQ(outcomes("insertelement <2 x i8> <i8 1, i8 2>, i8 3, [i8] %a", {"2"}), "poison poison");
  const std::string regroup = "bitcast [<3 x i8>] %a to <2 x i12>";
  EXPECT_EQ(outcomes(regroup, {"<i8 poison, i8 u0x43, i8 u0x65>"}), "poison 654");
  EXPECT_EQ(outcomes(regroup, {"<i8 poison, i8 u0x43, i8 u0x65>"}, "target datalayout = \"E\""),
            "poison 365");
  EXPECT_EQ(outcomes(regroup, {"<i8 1, i8 poison, i8 2>"}), "poison poison");
}

TEST(Aggregates, NestedFieldsAreFound) {
  const std::string nested = "[{i8, [2 x {i8, <2 x i8>}]}] %a";
  const Texts value{"{i8 1, [2 x {i8, <2 x i8>}] [{i8, <2 x i8>} {i8 2, <2 x i8> <i8 3, i8 4>}, "
                    "{i8, <2 x i8>} {i8 5, <2 x i8> <i8 6, i8 7>}]}"};
  EXPECT_EQ(outcomes("extractvalue " + nested + ", 1, 1, 1", value), "6 7");
  EXPECT_EQ(outcomes("insertvalue " + nested + ", i8 9, 1, 1, 0", value), "1 2 3 4 9 6 7");
}

TEST(NaNs, HaveAnySignAndAPayloadFromTheOperands) {
  const std::string add = "fadd [half] %a, [half]%b";
  EXPECT_EQ(outcomes(add, {"0xH7C00", "0xHFC00"}), "7E00, FE00");
  EXPECT_EQ(outcomes(add, {"0xH7E05", "1.0"}), "7E00, 7E05, FE00, FE05");
  EXPECT_EQ(outcomes(add, {"0xH7C05", "1.0"}), "7C05, 7E00, 7E05, FC05, FE00, FE05");
  EXPECT_EQ(outcomes(add, {"0xH7C00", "0xHFC00"}, "target triple = \"sparc\""), "7E00, 7FFF, FE00, FFFF");
  EXPECT_EQ(outcomes("fptrunc [double] %a to half", {"0x7FF0000000000001"}), "7E00, FE00");
  EXPECT_EQ(outcomes("call half @llvm.canonicalize([half] %a)", {"0xH7C05"}), "7E00, 7E05, FE00, FE05");
  EXPECT_EQ(outcomes("fneg [half] %a", {"0xH7C05"}), "FC05");
}

TEST(NaNs, SeparateTheFamiliesOfMinima) {
  const auto minimum = [](const std::string& name, const char* nan) {
    return outcomes("call half @llvm." + name + "([half] %a, half 1.0)", {nan});
  };
  EXPECT_EQ(minimum("minnum", "0xH7E00"), "3C00");
  EXPECT_EQ(minimum("minnum", "0xH7C01"), "3C00, 7C01, 7E00, 7E01, FC01, FE00, FE01");
  EXPECT_EQ(minimum("minimumnum", "0xH7C01"), "3C00");
  EXPECT_EQ(minimum("minimum", "0xH7E00"), "7E00, FE00");
}

TEST(FastMath, ExcludedValuesArePoison) {
  EXPECT_EQ(outcomes("fmul nnan [half] %a, 0.0", {"0xH7C00"}), "poison");
  EXPECT_EQ(outcomes("fmul ninf [half] %a, 2.0", {"0xH7BFF"}), "poison");
  EXPECT_EQ(outcomes("fdiv ninf half 1.0, [half]%a", {"0xH7C00"}), "poison");
  EXPECT_EQ(outcomes("fcmp nnan true [half] %a, 1.0", {"0xH7E00"}), "poison");
  EXPECT_EQ(outcomes("select nnan [i1] %a, half 1.0, half 0xH7E00", {"true"}), "3C00");
  EXPECT_EQ(outcomes("select nnan [i1] %a, half 1.0, half 0xH7E00", {"false"}), "poison");
}

TEST(FastMath, AZeroHasEitherSignUnderNsz) {
  EXPECT_EQ(outcomes("fsub nsz [half] %a, 1.0", {"1.0"}), "0, 8000");
  EXPECT_EQ(outcomes("fsub nsz [half] %a, 1.0", {"2.0"}), "3C00");
  EXPECT_EQ(outcomes("fdiv nsz half 1.0, [half]%a", {"0.0"}), "7C00, FC00");
  EXPECT_EQ(outcomes("call nsz half @llvm.copysign(half 1.0, [half] %a)", {"0.0"}), "3C00, BC00");
}

TEST(FastMath, RewriteFlagsAreExactOnlyWhereNothingRounds) {
  EXPECT_EQ(outcomes("fadd reassoc [half] %a, 1.0", {"2.0"}), "4200");
  EXPECT_EQ(outcomes("fadd reassoc [half] %a, 1.0", {"0xH0001"}), "approximate");
  EXPECT_EQ(outcomes("fdiv arcp [half] %a, 3.0", {"6.0"}), "approximate");
}

TEST(MultiplyAdd, MayOrMayNotFuse) {
  EXPECT_EQ(outcomes("call half @llvm.fmuladd([half] %a, half 0xH3C01, half 0xHBC02)", {"0xH3C01"}), "0, 10");
}

TEST(Denormals, OperandsMustBeFlushedAndResultsMayBe) {
  const auto mode = [](const std::string& name) {
    return "attributes #0 = {\"denormal-fp-math\"=\"" + name + "\"}";
  };
  const std::string same = "fmul [half] %a, 1.0";
  EXPECT_EQ(outcomes(same, {"0xH8001"}, mode("ieee,preserve-sign")), "8000");
  EXPECT_EQ(outcomes(same, {"0xH8001"}, mode("ieee,positive-zero")), "0");
  EXPECT_EQ(outcomes(same, {"0xH8001"}, mode("preserve-sign,ieee")), "8000, 8001");
  EXPECT_EQ(outcomes("fcmp oeq [half] %a, 0.0", {"0xH8001"}, mode("preserve-sign")), "1");
  EXPECT_EQ(outcomes("fneg [half] %a", {"0xH8001"}, mode("preserve-sign")), "1");
}

} // namespace
} // namespace verifold::testing
