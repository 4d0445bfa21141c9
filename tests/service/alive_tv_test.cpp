// The expected lines are those that Alive2's alive-tv prints for the same input.

#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

struct AliveTv : InScratch {
  Ran aliveTv(const std::string& ir, Words flags = {}) const {
    flags.insert(flags.begin(), {"alive-tv", write("a.ll", ir)});
    return verifold(flags);
  }

  static std::string summary(int correct, int incorrect, int failed, int errors) {
    return "Summary:\n  " + std::to_string(correct) + " correct transformations\n  " +
           std::to_string(incorrect) + " incorrect transformations\n  " + std::to_string(failed) +
           " failed-to-prove transformations\n  " + std::to_string(errors) + " Alive2 errors\n";
  }

  const std::string correct = "Transformation seems to be correct!\n\n";
  const std::string wrong = "Transformation doesn't verify!\n\n";
};

TEST_F(AliveTv, ARefutationExitsWithZero) {
  Ran ran = aliveTv(wrongPair() + rightPair("2"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr(wrong + "ERROR: Target is more poisonous than source\n"),
                             HasSubstr(correct + summary(1, 1, 0, 0))));
}

TEST_F(AliveTv, WorksThroughALinkWithOneDashOrTwo) {
  std::filesystem::create_symlink(VERIFOLD_PROGRAM, path / "alive-tv");
  write("a.ll",
        define("f", "mul i32 %x, 2") + define("g", "add i32 %x, 1") + define("alone", "add i32 %x, 1"));
  write("b.ll", define("f", "add i32 %x, %x") + define("g", "add i32 %x, 2"));
  EXPECT_EQ(run({"./alive-tv", "a.ll", "b.ll", "-quiet"}).out, wrong + wrong + summary(0, 2, 0, 0));
  EXPECT_EQ(run({"./alive-tv", "--quiet", "-disable-undef-input", "--disable-poison-input", "-func=f",
                 "-smt-to", "5000", "-smt-max-mem=1024", "-src-unroll=4", "--tgt-unroll=4", "a.ll", "b.ll"})
                .out,
            correct + summary(1, 0, 0, 0));
}

TEST_F(AliveTv, AValueOrAFileMayStartWithADash) {
  write("-a.ll", define("-f", "mul i32 %x, 2") + define("g", "add i32 %x, 1"));
  write("-b.ll", define("-f", "shl i32 %x, 1") + define("g", "add i32 %x, 2"));
  EXPECT_EQ(verifold({"alive-tv", "-quiet", "-func", "-f", "--", "-a.ll", "-b.ll"}).out,
            correct + summary(1, 0, 0, 0));
}

TEST_F(AliveTv, ChoosesThePair) {
  EXPECT_EQ(aliveTv(wrongPair(), {"-quiet", "-src-fn=tgt", "-tgt-fn=src"}).out,
            correct + summary(1, 0, 0, 0));
  EXPECT_EQ(aliveTv(wrongPair() + rightPair("2"), {"-quiet", "-exit-on-error"}).out,
            wrong + summary(0, 1, 0, 0));
}

TEST_F(AliveTv, ChosenNamesPairOnlyNumbersAndSuffixes) {
  std::string ir = define("foo", "add i32 %x, 1") + define("goo", "add i32 %x, 2");
  for (const char* name : {"f", "g", "f2", "g2", "f_a", "g_a"}) ir += define(name, "add i32 %x, 1");
  EXPECT_THAT(aliveTv(ir, {"-src-fn=f", "-tgt-fn=g"}).out, HasSubstr(summary(3, 0, 0, 0)));
}

TEST_F(AliveTv, AMisspeltNameIsNotPassedOver) {
  Ran ran = aliveTv(wrongPair(), {"-quiet", "-func=typo", "-func=src"});
  EXPECT_EQ(ran.out, wrong + summary(0, 1, 0, 0));
  EXPECT_THAT(ran.err, HasSubstr("typo"));
  EXPECT_THAT(aliveTv(replaced(wrongPair(), "@tgt", "@tg"), {"-passes=dce"}).err,
              HasSubstr("@tgt is not defined"));
}

TEST_F(AliveTv, ChecksBothDirections) {
  std::string weakening = define("src2", "add nsw i32 %x, 1") + define("tgt2", "add i32 %x, 1");
  EXPECT_EQ(aliveTv(rightPair() + weakening, {"-quiet", "-bidirectional"}).out,
            correct + "These functions seem to be equivalent!\n\n" + correct +
                "Reverse transformation doesn't verify!\n\n" + summary(2, 0, 0, 0));
}

TEST_F(AliveTv, RunsPassesOnAFileWithNoPair) {
  EXPECT_EQ(aliveTv(define("f", "mul i32 %x, 2"), {"-quiet", "-passes=instcombine"}).out,
            correct + summary(1, 0, 0, 0));
}

TEST_F(AliveTv, NamesEachKindOfFailure) {
  std::string alwaysUb = define("src", "udiv i32 %x, 0") + define("tgt", "add i32 %x, 1");
  EXPECT_THAT(aliveTv(alwaysUb).out, HasSubstr("WARNING: Source function is always UB."));
  EXPECT_EQ(aliveTv(alwaysUb, {"-quiet", "-fail-src-ub"}).out,
            "ERROR: Source function is always UB\n\n" + summary(0, 0, 1, 0));
  EXPECT_EQ(aliveTv(endlessPair(), {"-quiet", "-smt-to=100"}).out,
            "ERROR: Timeout\n\n" + summary(0, 0, 1, 0));
  EXPECT_EQ(aliveTv(define("src", "add i32 %x, 1") + "define i8 @tgt() {\n ret i8 0\n}\n", {"-quiet"}).out,
            "ERROR: Signature mismatch between src and tgt\n\n" + summary(0, 0, 1, 0));
  Ran broken = aliveTv("define oops");
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr(summary(0, 0, 0, 1)));
}

} // namespace
} // namespace verifold::tests
