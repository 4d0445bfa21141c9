// `fold`, `folds` and `opt`.

#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

using Fold = InScratch;

TEST_F(Fold, RewritesProvesAndPrintsAValidModule) {
  write("a.ll", foldable() + define("g", "add i32 %x, 1") + replaced(foldable(), "@f", "@h"));
  Ran ran = verifold({"fold", "a.ll", "--json", "--stats", "--jobs", "2", "-o", "out.ll"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.result()["folds"], Json::array({"binop.select-zext-cond"}));
  EXPECT_EQ(ran.json()["results"][1]["method"], "unchanged");
  EXPECT_EQ(ran.json()["stats"], Json({{"binop.select-zext-cond", 2}}));
  EXPECT_EQ(ran.json()["ir"], read("out.ll"));
  EXPECT_THAT(read("out.ll"), AllOf(HasSubstr("select i1 %c, i32 65, i32 1"), Not(HasSubstr("zext"))));
  EXPECT_EQ(verifold({"check", "a.ll", "-"}, verifold({"fold", "a.ll"}).out).status, 0);
}

TEST_F(Fold, RollsBackAStepThatIsNotProved) {
  Ran ran = verifold({"fold", write("a.ll", foldable()), "--json", "--timeout", "0.000000001"});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(column(ran.result()["steps"], "verdict"), ElementsAre("unknown"));
  EXPECT_FALSE(ran.result().contains("folds"));
  EXPECT_THAT(ran.json().value("ir", ""), HasSubstr(foldable()));
}

TEST_F(Fold, ChoosesFoldsAndFunctions) {
  write("a.ll", foldable() + replaced(foldable(), "@f", "@g"));
  for (const Words& choice : {Words{"--fold", "loop"}, {"--skip", "binop"}, {"--function", "g"}})
    EXPECT_THAT(verifold({"fold", "a.ll", choice[0], choice[1]}).out, HasSubstr(foldable())) << choice[0];
  Ran ran = verifold({"fold", "a.ll", "--fold", "binop.typo"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("binop.typo"));
}

TEST_F(Fold, SaysWhenItCannotWrite) {
  Ran ran = verifold({"fold", write("a.ll", foldable()), "-o", "absent/out.ll"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("absent/out.ll"));
  Ran asJson = verifold({"fold", "a.ll", "-o", "absent/out.ll", "--json"});
  EXPECT_EQ(asJson.status, 2);
  EXPECT_EQ(asJson.json()["verdict"], "proved");
}

TEST_F(Fold, ListsTheFolds) {
  EXPECT_THAT(verifold({"folds"}).out, HasSubstr("binop.select-zext-cond"));
  EXPECT_THAT(column(verifold({"folds", "--json"}).json()["folds"], "name"),
              Contains("binop.select-zext-cond"));
}

struct Opt : InScratch {
  Ran opt(const std::string& ir, const std::string& passes, Words flags = {}) const {
    flags.insert(flags.begin(), {"opt", write("a.ll", ir), "--passes", passes, "--json"});
    return verifold(flags);
  }

  /// LLVM's opt, with a sed script applied to all that it prints.
  std::string patchedOpt(const std::string& edit) const {
    return writeScript("opt", LLVM_TOOLS "/opt \"$@\" >out 2>err; sed '" + edit + "' out; sed '" + edit +
                                  "' err >&2\n");
  }

  const std::string twoSteps = R"(define i32 @f(i32 %x) {
  %dead = add i32 %x, 1
  %r = mul i32 %x, 2
  ret i32 %r
}
)";
};

TEST_F(Opt, ProvesEachPassSeparately) {
  for (const Words& flags : {Words{}, {"--opt", LLVM_TOOLS "/opt"}}) {
    Ran ran = opt(twoSteps + define("g", "add i32 %x, 1"), "dce,sroa,instcombine", flags);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(column(ran.result()["steps"], "name"), ElementsAre("dce", "instcombine"));
    EXPECT_EQ(ran.json()["results"][1]["method"], "unchanged");
    EXPECT_THAT(ran.json().value("ir", ""), HasSubstr("shl i32 %x, 1"));
  }
  EXPECT_THAT(verifold({"opt", "a.ll", "--passes", "dce,instcombine"}).out,
              testing::ContainsRegex("pass +proved.*\ndce +1 +0"));
}

TEST_F(Opt, GivesWhatOptGivesWithTheModulesTarget) {
  std::string ir = R"(target triple = "x86_64-unknown-linux-gnu"
define void @f(ptr %p) {
  %q = getelementptr i64, ptr %p, i64 1
  %a = load i64, ptr %p
  %b = load i64, ptr %q
  %c = xor i64 %a, 5
  %d = xor i64 %b, 9
  store i64 %c, ptr %p
  store i64 %d, ptr %q
  ret void
}
)";
  std::string output = opt(ir, "default<O2>").json()["ir"];
  EXPECT_THAT(output, HasSubstr("<2 x i64>"));
  EXPECT_EQ(output, run({LLVM_TOOLS "/opt", "-S", "-passes=default<O2>", "a.ll"}).out);
}

TEST_F(Opt, BlamesTheFirstWrongPassAndGivesAReproducer) {
  Ran ran = opt(twoSteps, "dce,instcombine,instnamer", {"--opt", patchedOpt("s/shl i32/shl nuw i32/")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.result()["blame"], "instcombine");
  Json step = ran.result()["steps"][1];
  EXPECT_EQ(verifold({"check", write("s.ll", step["source_ir"]), write("t.ll", step["target_ir"])}).status,
            1);
  EXPECT_THAT(column(verifold({"lookup", "--fold", "instcombine", "--json"}).json()["items"], "function"),
              ElementsAre("f"));
}

TEST_F(Opt, AChangeThatNoPassOwnsUpToIsNotProved) {
  std::string silent = writeScript("opt", "sed 's/mul i32 %x, 2/mul i32 %x, 3/'\n");
  EXPECT_EQ(opt(twoSteps, "dce", {"--opt", silent}).status, 3);
}

TEST_F(Opt, IrFromALaterLlvmIsUnsupportedWithBothVersions) {
  Ran ran =
      opt(twoSteps, "instcombine",
          {"--opt", patchedOpt("s/shl i32/shl newflag i32/; s/LLVM version .*/LLVM version 99.0.0git/")});
  EXPECT_EQ(ran.result()["verdict"], "unsupported");
  EXPECT_THAT(ran.result().value("reason", ""), AllOf(HasSubstr("LLVM 22."), HasSubstr("LLVM 99.0.0git")));
}

TEST_F(Opt, InterproceduralStepsAreNeverRefuted) {
  std::string ir =
      replaced(define("g", "add i32 %x, 1"), "define", "define internal") + define("f", "call i32 @g(i32 7)");
  for (const char* passes :
       {"inline", "ipsccp", "function-attrs,function(dce)", "deadargelim", "default<O2>"})
    EXPECT_THAT(verdictsOf(opt(ir, passes).json()), Not(Contains("refuted"))) << passes;
  Json step = opt(ir, "inline").json()["results"][1]["steps"][0];
  EXPECT_EQ(step["verdict"], "unsupported");
  EXPECT_EQ(step["interprocedural"], true);
}

TEST_F(Opt, SnapshotsKeepWhatAFunctionRefersTo) {
  std::string ir = R"(@0 = private constant i32 7
@table = constant ptr @0
@alias = alias ptr, ptr @table
define i32 @f() {
  %p = load ptr, ptr @table
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @g() {
  %p = load ptr, ptr @alias
  %r = load i32, ptr %p
  ret i32 %r
}
)";
  EXPECT_THAT(verdictsOf(opt(ir, "instsimplify").json()), ElementsAre("proved", "proved"));
  EXPECT_THAT(verdictsOf(opt(ir, "instsimplify", {"--opt", patchedOpt("s/ret i32 7/ret i32 8/")}).json()),
              Not(Contains("proved")));
}

TEST_F(Opt, AModulesOwnFunctionIsNotTakenForTheLibrarys) {
  std::string ir =
      "define internal i32 @abs(i32 %x) {\n  ret i32 7\n}\n" + define("f", "call i32 @abs(i32 1)");
  std::string folding = patchedOpt("/%r = call/d; s/ret i32 %r/ret i32 1/");
  Ran ran = opt(replaced(ir, "  %r", "  %dead = add i32 %x, 1\n  %r"), "dce",
                {"--opt", folding, "--function", "f"});
  EXPECT_THAT(ran.result().value("verdict", ""), testing::AnyOf("refuted", "unknown"));
}

TEST_F(Opt, AStepGetsTheVerdictThatCheckGivesOnTheModules) {
  const std::string ir = define("f", "call i32 @alias(i32 %x)\n  %dead = add i32 %x, 1") +
                         define("g", "add i32 %x, 1") + define("h", "add i32 %x, 2") +
                         "@alias = alias i32 (i32), ptr @g\n";
  for (const auto& [input, edit, isRight] :
       {std::tuple{ir, "s/call i32 @alias/call i32 @g/", true},
        {ir, "s/(i32), ptr @g/(i32), ptr @h/", false},
        {replaced(ir, "= alias", "= weak alias"), "s/call i32 @alias/call i32 @g/", false},
        {replaced(ir, "i32 @alias", "i32 @g"), "s/call i32 @g(i32 %x)/add i32 %x, 1/", false}}) {
    const Json step =
        opt(input, "dce", {"--opt", patchedOpt(edit), "--function", "f", "-o", "b.ll"}).result();
    EXPECT_EQ(step["verdict"] == "proved", isRight) << edit;
    EXPECT_EQ(step["verdict"],
              verifold({"check", "a.ll", "b.ll", "--json", "--no-cache"}).result()["verdict"])
        << edit;
  }
}

TEST_F(Opt, WhatRestsOnAnAnalysisOfTheModuleIsNotRefuted) {
  const std::string ir = R"(@own = internal global i32 0
@shared = global i32 0
define i32 @f(ptr %p) {
  store i32 1, ptr @own
  store i32 2, ptr %p
  %r = load i32, ptr @own
  ret i32 %r
}
define i32 @g() {
  store i32 1, ptr @shared
  call void @idle()
  %r = load i32, ptr @shared
  ret i32 %r
}
define void @idle() {
  ret void
}
)";
  EXPECT_THAT(verdictsOf(opt(ir, "require<globals-aa>,function(gvn)").json()),
              ElementsAre("unsupported", "unsupported", "proved"));
  const Words wrong{"--opt", patchedOpt("s/store i32 2/store i32 3/")};
  EXPECT_EQ(opt(replaced(ir, "  store i32 2", "  %dead = add i32 1, 1\n  store i32 2"), "dce", wrong).status,
            1);
}

TEST_F(Opt, APassThatAsksNothingOfAliasesIsStillRefuted) {
  // The two tests become a switch, which a partly undef value that fails both makes undefined.
  const std::string ir = R"(@count = internal global i8 0
define void @f(i8 %x) {
  %one = icmp eq i8 %x, 1
  br i1 %one, label %hit, label %next
next:
  %two = icmp eq i8 %x, 5
  br i1 %two, label %other, label %done
hit:
  store i8 1, ptr @count
  ret void
other:
  store volatile i8 2, ptr @count
  ret void
done:
  ret void
}
)";
  EXPECT_THAT(verdictsOf(opt(ir, "require<globals-aa>,function(simplifycfg)").json()),
              ElementsAre("refuted"));
}

TEST_F(Opt, AChangeToAGlobalItselfIsNotProved) {
  const std::string ir =
      "@used = internal global i32 1\n@unused = constant i32 5\n" + define("f", "load i32, ptr @used");
  EXPECT_EQ(opt(ir, "dce", {"--opt", patchedOpt("")}).status, 0);
  for (const char* edit : {"s/global i32 1/global i32 2/", "s/constant i32 5/constant i32 6/", "/^@unused/d",
                           "s/^define/define internal/"})
    EXPECT_EQ(opt(ir, "dce", {"--opt", patchedOpt(edit)}).status, 3) << edit;
  EXPECT_THAT(column(opt(ir, "internalize").json()["results"], "function"), ElementsAre("f", "unused"));
}

TEST_F(Opt, AChosenFunctionThatIsRenamedIsNotUnchanged) {
  const std::string ir = replaced(twoSteps, "define", "define internal") + define("g", "call i32 @f(i32 %x)");
  EXPECT_EQ(opt(ir, "strip,function(instcombine)", {"--function", "f"}).result()["verdict"], "unsupported");
}

TEST_F(Opt, FollowsAPassWithSpacesInItsName) {
  const std::string program = patchedOpt("s/After DCEPass/After (anonymous namespace)::Mine/");
  EXPECT_THAT(column(opt(twoSteps, "dce,instcombine", {"--opt", program}).result()["steps"], "name"),
              ElementsAre("(anonymous namespace)::Mine", "instcombine"));
}

TEST_F(Opt, BadPipelinesAndProgramsAreBadInput) {
  for (const Ran& ran : {opt(twoSteps, "typo"), opt(twoSteps, "typo", {"--opt", LLVM_TOOLS "/opt"}),
                         opt(twoSteps, "dce", {"--opt", "./typo"})}) {
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("typo"));
  }
}

} // namespace
} // namespace verifold::tests
