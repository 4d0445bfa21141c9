#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

struct Cache : InScratch {
  bool isCached(const std::string& ir, const Words& flags = {}) const {
    return check(ir, flags).result().at("cached");
  }
};

TEST_F(Cache, IgnoresNamesCommentsAndUnrelatedGlobals) {
  EXPECT_FALSE(isCached(rightPair()));
  EXPECT_TRUE(isCached(rightPair()));
  EXPECT_TRUE(isCached(replaced(replaced(rightPair("_renamed"), "%x", "%0"), "%r", "%sum")));
  EXPECT_TRUE(isCached("; why\n@g = global i8 1\n" + define("other", "add i32 %x, 1") + rightPair(),
                       {"--timeout", "99"}));
}

TEST_F(Cache, CoversAllThatCanChangeAVerdict) {
  std::string ir = R"(target datalayout = "e"
%pair = type { i32, i32 }
@inner = constant i32 1
@outer = constant ptr @inner
@0 = constant i32 2
declare void @callee() nounwind
define i32 @src(i32 noundef %x, ptr %p) willreturn {
  call void @callee() nofree
  %a = load ptr, ptr @outer, align 8
  %b = getelementptr %pair, ptr %p, i32 1
  %r = load i32, ptr @0, !range !0
  ret i32 %r
}
define i32 @tgt(i32 %x, ptr %p) {
  ret i32 2
}
!0 = !{i32 0, i32 9}
)";
  ASSERT_FALSE(isCached(ir));
  const std::pair<const char*, const char*> edits[] = {
      {"\"e\"", "\"E\""},
      {"{ i32, i32 }", "{ i32, i64 }"},
      {"constant i32 1", "constant i32 3"},
      {"constant i32 2", "constant i32 3"},
      {"constant ptr", "global ptr"},
      {"() nounwind", "()"},
      {"() nofree", "()"},
      {"i32 noundef", "i32"},
      {"willreturn", ""},
      {"align 8", "align 4"},
      {"i32 0, i32 9", "i32 3, i32 9"},
      {"getelementptr", "getelementptr nuw"},
      {"@callee", "@abort"},
      {"declare void @callee() nounwind", "define void @callee() nounwind { ret void }"},
      {"%pair =", "target triple = \"x86_64\"\n%pair ="}};
  for (auto [from, to] : edits) EXPECT_FALSE(isCached(replaced(ir, from, to))) << from << " => " << to;
  for (const Words& flags :
       {Words{"--no-undef-inputs"}, {"--no-poison-inputs"}, {"--engine", "z3"}, {"--memory-limit", "999"}})
    EXPECT_FALSE(isCached(ir, flags)) << flags[0];
  EXPECT_TRUE(isCached(ir + "; again\n"));
}

TEST_F(Cache, CoversTheModuleFlagsThatBearOnMeaning) {
  const std::string wide = R"(target triple = "x86_64-unknown-linux-gnu"
@s = constant [3 x i32] [i32 65, i32 66, i32 0]
declare i64 @wcslen(ptr)
define i64 @src() {
  %r = call i64 @wcslen(ptr @s)
  ret i64 %r
}
define i64 @tgt() {
  ret i64 2
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"wchar_size", i32 4}
)";
  EXPECT_EQ(check(wide).status, 0);
  EXPECT_EQ(verifold({"opt", "pair.ll", "--passes", "instcombine"}).status, 0);
  EXPECT_EQ(check(replaced(wide, "i32 4}", "i32 2}")).status, 1);

  const std::string constant = "@g = constant i32 1\n" + define("src", "load i32, ptr @g") +
                               define("tgt", "add i32 0, 1") +
                               "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"SemanticInterposition\", i32 ";
  EXPECT_EQ(check(constant + "0}\n").status, 0);
  EXPECT_NE(check(constant + "1}\n").status, 0);
}

TEST_F(Cache, CoversWhichMetadataTheSidesShare) {
  const std::string body = R"((ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !TAG
  store i32 2, ptr %q, !tbaa !4
  %r = load i32, ptr %p, !tbaa !TAG
  ret i32 %r
}
)";
  // The types !1 and !2 are written alike.
  const auto pair = [&](const char* source, const char* target) {
    return "define i32 @src" + replaced(body, "TAG", source) + "define i32 @tgt" +
           replaced(body, "TAG", target) + R"(
!0 = !{!"root"}
!1 = distinct !{!"a", !0, i64 0}
!2 = distinct !{!"a", !0, i64 0}
!3 = !{!"b", !0, i64 0}
!4 = !{!3, !3, i64 0}
!5 = !{!1, !1, i64 0}
!6 = !{!2, !2, i64 0}
)";
  };
  EXPECT_FALSE(isCached(pair("5", "5")));
  EXPECT_TRUE(isCached(pair("6", "6")));
  EXPECT_FALSE(isCached(pair("5", "6")));
}

TEST_F(Cache, CoversAGlobalThatOnlyTheOtherSideUses) {
  auto isPairCached = [&](const std::string& global) {
    write("a.ll", global + "\ndefine i32 @f() {\n  ret i32 1\n}\n");
    write("b.ll", "@g = constant i32 1\ndefine i32 @f() {\n  %r = load i32, ptr @g\n  ret i32 %r\n}\n");
    return verifold({"check", "a.ll", "b.ll", "--json"}).result().at("cached").get<bool>();
  };
  EXPECT_FALSE(isPairCached("@g = constant i32 1"));
  EXPECT_FALSE(isPairCached("@g = global i32 1"));
}

TEST_F(Cache, UnrelatedGlobalsDoNotChangeHowUnnamedOnesPair) {
  std::string ir = "@0 = global i32 1\n" + define("f", "load i32, ptr @0");
  EXPECT_EQ(verifold({"check", write("a.ll", ir), write("b.ll", "@other = global i8 0\n" + ir)}).status, 0);
}

TEST_F(Cache, AHitSpeaksInTheCallersNames) {
  check(wrongPair());
  // The two old names trade places in the source, and the target gets names of its own.
  std::string renamed =
      "define i32 @src(i32 %r) {\n  %x = add i32 %r, 1\n  ret i32 %x\n}\n"
      "define i32 @tgt(i32 %r) {\n  %\"a sum\" = add nsw i32 %r, 1\n  ret i32 %\"a sum\"\n}\n";
  Json hit = check(renamed).result(), fresh = check(renamed, {"--no-cache"}).result();
  EXPECT_EQ(hit["cached"], true);
  EXPECT_EQ(hit["counterexample"]["inputs"][0]["name"], "%r");
  EXPECT_EQ(hit["counterexample"], fresh["counterexample"]);
}

TEST_F(Cache, UnknownIsNotReusedForALongerTimeout) {
  EXPECT_EQ(check(endlessPair(), {"--timeout", "0.2"}).result()["verdict"], "unknown");
  EXPECT_FALSE(isCached(endlessPair(), {"--timeout", "0.3"}));
}

TEST_F(Cache, WhatTheTotalTimeoutCutShortIsNotKept) {
  Words flags{"--timeout", "1", "--total-timeout", "0.2"};
  check(endlessPair(), flags);
  EXPECT_FALSE(isCached(endlessPair(), flags));
  EXPECT_FALSE(isCached(endlessPair(), {"--timeout", "0.3"}));
}

TEST_F(Cache, NoCacheNeitherReadsNorWrites) {
  EXPECT_FALSE(check(rightPair(), {"--no-cache"}).json().contains("id"));
  EXPECT_FALSE(std::filesystem::exists(path / "verifold"));
  check(rightPair());
  EXPECT_FALSE(isCached(rightPair(), {"--no-cache"}));
}

} // namespace
} // namespace verifold::tests
