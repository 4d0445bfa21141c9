#include "tests/operations/rewrites.h"

#include <gtest/gtest.h>

namespace verifold::testing {
namespace {

/// Each body computes %r.
std::string checkFloats(const std::string& source, const std::string& target) {
  return check({"float @f(float noundef %x, float noundef %y, float noundef %z, i16 noundef %n)",
                source + " ret float %r", target + " ret float %r"});
}

std::string leftSum(const std::string& inner, const std::string& outer) {
  return "%s = fadd " + inner + " float %x, %y  %r = fadd " + outer + " float %s, %z";
}

std::string rightSum(const std::string& flags) {
  return "%s = fadd " + flags + " float %y, %z  %r = fadd " + flags + " float %x, %s";
}

TEST(Licence, IsNamedWhenAProofRestsOnIt) {
  EXPECT_EQ(checkFloats(leftSum("fast", "fast"), rightSum("fast")), "proved assuming reassoc");
  EXPECT_EQ(checkFloats("%a = fmul reassoc nsz float %x, 5.0  %r = fadd reassoc nsz float %a, %x",
                        "%r = fmul reassoc nsz float %x, 6.0"),
            "proved assuming reassoc");
  EXPECT_EQ(checkFloats("%r = fdiv arcp float %x, 3.0", "%r = fmul arcp float %x, 0x3FD5555560000000"),
            "proved assuming arcp");
  EXPECT_EQ(checkFloats("%e = sitofp i16 %n to float  %r = call afn float @llvm.pow(float %x, float %e)",
                        "%e = sext i16 %n to i32  %r = call afn float @llvm.powi(float %x, i32 %e)"),
            "proved assuming afn");
}

TEST(Licence, CoversQuotientsAndSurvivesCommuting) {
  EXPECT_EQ(checkFloats("%a = fdiv reassoc nsz float %x, %z  %b = fdiv reassoc nsz float %y, %z"
                        "  %r = fadd reassoc nsz float %a, %b",
                        "%s = fadd reassoc nsz float %x, %y  %r = fdiv reassoc nsz float %s, %z"),
            "proved assuming reassoc");
  EXPECT_EQ(checkFloats(leftSum("reassoc", ""), "%s = fadd reassoc float %y, %x  %r = fadd float %s, %z"),
            "proved");
}

TEST(StrictFloats, AllowOnlyWhatIgnoresTheEnvironment) {
  const std::string signature = "float @f(float noundef %x) strictfp", same = "ret float %x";
  EXPECT_EQ(check({signature, "%m = fneg float %x  %r = fneg float %m  ret float %r", same}), "proved");
  EXPECT_EQ(check({signature, "%r = fadd float %x, -0.0  ret float %r", same}), "unsupported");
}

TEST(Licence, IsNotNamedWhenTheRewriteIsExact) {
  EXPECT_EQ(
      checkFloats("%m = fneg fast float %y  %r = fadd fast float %x, %m", "%r = fsub fast float %x, %y"),
      "proved");
}

TEST(Licence, CoversOnlyInstructionsThatCarryIt) {
  EXPECT_EQ(checkFloats(leftSum("", ""), rightSum("")), "refuted");
  EXPECT_EQ(checkFloats(leftSum("nsz", "reassoc nsz"), rightSum("nsz")), "refuted");
  EXPECT_EQ(checkFloats(leftSum("reassoc nsz", "nsz"), rightSum("nsz")), "refuted");
}

TEST(Licence, GivesTheTargetNoFlagThatTheSourceLacks) {
  const std::string twice = "%a = fmul reassoc float %x, 0.5  %r = fmul reassoc float %a, 8.0";
  EXPECT_EQ(checkFloats(twice, "%r = fmul reassoc float %x, 4.0"), "proved assuming reassoc");
  EXPECT_EQ(checkFloats(twice, "%r = fmul reassoc nnan float %x, 4.0"), "unknown");
  EXPECT_EQ(checkFloats(leftSum("", ""), leftSum("reassoc", "reassoc")), "unknown");
  EXPECT_EQ(checkFloats(leftSum("reassoc", "reassoc"), leftSum("", "")), "proved");
}

TEST(Licence, ForAReciprocalBringsInNoOtherConstant) {
  EXPECT_EQ(
      checkFloats("%r = fdiv arcp float %x, %y", "%i = fdiv arcp float 1.0, %y  %r = fmul arcp float %i, %x"),
      "proved assuming arcp");
  EXPECT_EQ(checkFloats("%r = fdiv arcp float %x, 3.0", "%a = fmul arcp float %x, 0x4630000000000000"
                                                        "  %r = fdiv arcp float %a, 0x4648000000000000"),
            "unknown");
}

TEST(Licence, DoesNotExcuseWrongAlgebra) {
  EXPECT_EQ(checkFloats("%a = fmul fast float %x, 5.0  %r = fadd fast float %a, %x",
                        "%r = fmul fast float %x, 7.0"),
            "refuted");
  EXPECT_EQ(checkFloats("%r = fmul fast float %x, %y", "%r = fadd fast float %x, %y"), "refuted");
  EXPECT_EQ(checkFloats("%r = fmul fast float %x, 1.0", "%q = call fast float @llvm.sqrt(float %x)"
                                                        "%r = fmul fast float %q, %q"),
            "unknown");
}

} // namespace
} // namespace verifold::testing
