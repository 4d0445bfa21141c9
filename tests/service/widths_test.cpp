#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

std::string pairOf(const std::string& signature, const std::string& source, const std::string& target) {
  return "define " + replaced(signature, "@", "@src") + " {\n" + source + "\n}\ndefine " +
         replaced(signature, "@", "@tgt") + " {\n" + target + "\n}\n";
}

/// Right only where the width is a power of two.
const std::string rotation =
    pairOf("i8 @(i8 %x, i8 %n)", "%r = call i8 @llvm.fshl(i8 %x, i8 %x, i8 %n)\nret i8 %r",
           "%m = and i8 %n, 7\n%r = call i8 @llvm.fshl(i8 %x, i8 %x, i8 %m)\nret i8 %r");

struct Widths : InScratch {
  std::string said(const std::string& ir, const std::string& widths, const char* format = "text") const {
    return verifold(
               {"check", write("pair.ll", ir), "--widths", widths, "--format", format, "--no-undef-inputs"})
        .out;
  }
};

TEST_F(Widths, GivesRangesAndTheNarrowestCounterexample) {
  const Ran ran = check(rotation, {"--widths", "16,1-8", "--no-undef-inputs"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.result()["widths"]["types"], Json::array({"i8"}));
  EXPECT_THAT(column(ran.result()["widths"]["ranges"], "verdict"),
              ElementsAre("proved", "refuted", "proved", "refuted", "proved", "proved"));
  EXPECT_EQ(ran.result()["counterexample"]["inputs"][0]["type"], "i3");
  const Json step = ran.result()["steps"].at(0);
  EXPECT_EQ(verifold({"check", write("a.ll", step["source_ir"]), write("b.ll", step["target_ir"])}).status,
            1);
  for (const char* format : {"text", "markdown", "sarif", "junit"})
    EXPECT_THAT(said(rotation, "16,1-8", format),
                HasSubstr("varying i8: proved at 1-2, 4, 8, 16; refuted at 3, 5-7"));
}

TEST_F(Widths, ACalleeWithABodyIsNotTakenForUnknownCode) {
  const std::string ir = "define i8 @same(i8 %x) {\nret i8 %x\n}\n" +
                         pairOf("i8 @(i8 %x)", "%r = call i8 @same(i8 %x)\nret i8 %r", "ret i8 %x");
  EXPECT_THAT(said(ir, "8,16"), HasSubstr("unknown at 8, 16"));
}

TEST_F(Widths, AFloatConstantMustFit) {
  EXPECT_THAT(said(pairOf("float @(float %x)", "%r = fdiv float %x, 1048576.0\nret float %r",
                          "%r = fmul float %x, 0x3EB0000000000000\nret float %r"),
                   "16"),
              HasSubstr("does not apply at 16"));
}

TEST_F(Widths, ConstantsFollowTheWidth) {
  EXPECT_THAT(said(pairOf("i32 @(i32 %x)", "%s = lshr i32 %x, 31\n%r = shl i32 %s, 31\nret i32 %r",
                          "%r = and i32 %x, -2147483648\nret i32 %r"),
                   "1-70"),
              HasSubstr("proved at 1-70\n"));
  EXPECT_THAT(
      said(pairOf("i1 @(i32 %x)",
                  "%n = call range(i32 0, 33) i32 @llvm.ctpop(i32 %x)\n%r = icmp eq i32 %n, 32\nret i1 %r",
                  "%r = icmp eq i32 %x, -1\nret i1 %r"),
           "1-12"),
      HasSubstr("proved at 1-12\n"));
  // Here 8 is a number, and not the width.
  EXPECT_THAT(
      said(pairOf("i8 @(i8 %x)", "%r = mul i8 %x, 8\nret i8 %r", "%r = shl i8 %x, 3\nret i8 %r"), "3-40"),
      HasSubstr("does not apply at 3-4 (the constant 8 does not fit); proved at 5-40\n"));
}

TEST_F(Widths, OtherTypesKeepTheirProportion) {
  const std::string use = "call void @use(i8 %t)\n";
  EXPECT_THAT(said("declare void @use(i8)\n" +
                       pairOf("i32 @(i32 %x)",
                              "%t = trunc i32 %x to i8\n" + use + "%r = zext i8 %t to i32\nret i32 %r",
                              "%t = trunc i32 %x to i8\n" + use + "%r = and i32 %x, 255\nret i32 %r"),
                   "2-16"),
              HasSubstr("varying i8, with i32 in proportion: proved at 2-16\n"));
}

TEST_F(Widths, RetypesAggregatesSwitchesAndFloats) {
  EXPECT_THAT(
      said(pairOf("i1 @(i8 %x)",
                  "%p = call {i8, i1} @llvm.sadd.with.overflow(i8 %x, i8 1)\n%r = extractvalue {i8, i1} %p, "
                  "1\nret i1 %r",
                  "switch i8 %x, label %no [i8 127, label %yes]\nyes:\nret i1 true\nno:\nret i1 false"),
           "2-9", "junit"),
      HasSubstr("refuted at 2-9"))
      << "the switch is undefined on poison";
  EXPECT_THAT(said(pairOf("float @(float %x)", "%n = fneg float %x\n%r = fneg float %n\nret float %r",
                          "ret float %x"),
                   "16-17,64", "markdown"),
              HasSubstr("varying float: proved at 16, 64; does not apply at 17"));
}

TEST_F(Widths, APairWithNoOtherFormIsNotProved) {
  const std::string load = "%q = getelementptr i8, ptr %p, i64 4\n%r = load i32, ptr %q\nret i32 %r";
  const Ran ran = check(pairOf("i32 @(ptr %p)", load, load), {"--widths", "8-16"});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.result()["widths"]["ranges"][0]["reason"].get<std::string>(), HasSubstr("sizes in memory"));
}

TEST_F(Widths, RefusesABadList) {
  for (const char* list : {"0-8", "8-4", "8,", "i8", "1-2000", "-3"}) {
    const Ran ran = check(rotation, {std::string("--widths=") + list});
    EXPECT_EQ(ran.status, 2) << list;
    EXPECT_EQ(ran.json()["error"]["code"], "bad_option");
  }
}

TEST_F(Widths, ARefutationAtAnotherWidthIsNotTheAnswerToALookup) {
  EXPECT_EQ(check(rotation, {"--widths", "3"}).status, 1);
  EXPECT_EQ(verifold({"lookup", "pair.ll"}).status, 2);
}

TEST_F(Widths, WorksOverHttp) {
  const Server server(*this);
  const Json report =
      server.post("/v1/check", {{"source", rotation}, {"options", {{"widths", "3-4"}}}}).json();
  EXPECT_THAT(column(report["results"][0]["widths"]["ranges"], "verdict"), ElementsAre("refuted", "proved"));
  EXPECT_EQ(server.get("/v1/reports/" + report["id"].get<std::string>()).json(), report);
}

} // namespace
} // namespace verifold::tests
