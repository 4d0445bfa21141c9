#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

using testing::AnyOf;
using testing::EndsWith;
using testing::UnorderedElementsAre;

std::string pairOf(const std::string& type, const std::string& parameters, const std::string& source,
                   const std::string& target) {
  const auto define = [&](const char* name, const std::string& body) {
    return "define " + type + " @" + name + "(" + parameters + ") {\n" + body + "\n}\n";
  };
  return define("src", source) + define("tgt", target);
}

/// A pair whose target differs in one place.
std::string mutant(const std::string& type, const std::string& parameters, const std::string& body,
                   const std::string& from, const std::string& to) {
  return pairOf(type, parameters, body, replaced(body, from, to));
}

std::string addsNsw() {
  return mutant("i8", "i8 %x, i8 %y", "%dead = mul i8 %y, 3\n%r = add i8 %x, 1\nret i8 %r", "add", "add nsw");
}

constexpr const char* summingLoop = R"(entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 50
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i8 %more)";

struct Explanation : InScratch {
  Json exampleOf(const std::string& ir, Words flags = {}) const {
    flags.emplace_back("--no-cache");
    return check(ir, flags).result().at("counterexample");
  }

  std::string summaryOf(const std::string& ir) const { return exampleOf(ir).at("summary"); }

  Ran reproduce(const std::string& ir) const {
    EXPECT_THAT(check(ir, {"--emit-repro", "repro.ll"}).err, HasSubstr("run: lli repro.ll"));
    return run({LLVM_TOOLS "/lli", "repro.ll"});
  }
};

TEST_F(Explanation, ReadsWhole) {
  EXPECT_EQ(verifold({"check", write("pair.ll", addsNsw()), "--no-cache"}).out, R"(pair.ll:1: @src: refuted
  For %x = 127, the source returns -128, but the target returns poison.

  the sides part at this instruction of the target:
    %r = add nsw i8 %x, 1
    With %x = 127, it gives poison, where the source has -128.
    The nsw on %r makes poison: the result does not fit as a signed number.

  proved repair:
    drop nsw from %r

  inputs:
    i8 %x = 127
    i8 %y = 0  (does not matter)

  source: -128
    i8 %r = -128

  target: poison
    i8 %r = poison  <- the sides part here

1 function: 1 refuted
)");
}

TEST_F(Explanation, IsInColourOnATerminalUnlessNoColorIsSet) {
  const Words onTerminal{"python3",        "-c",    "import pty, sys; pty.spawn(sys.argv[1:])",
                         VERIFOLD_PROGRAM, "check", write("pair.ll", addsNsw())};
  EXPECT_THAT(run(onTerminal, "", {"TERM=xterm", "NO_COLOR="}).out, HasSubstr("\033[31mrefuted\033[0m"));
  EXPECT_THAT(run(onTerminal, "", {"TERM=xterm", "NO_COLOR=1"}).out,
              AllOf(HasSubstr("refuted"), Not(HasSubstr("\033[3"))));
}

TEST_F(Explanation, UsesTheSimplestValues) {
  EXPECT_EQ(exampleOf(mutant("i64", "i64 %x, i64 %y", "%r = udiv i64 %x, %y\nret i64 %r", "udiv",
                             "sdiv"))["inputs"][1]["value"],
            "-1");
  EXPECT_THAT(column(exampleOf(mutant("double", "double %x", "%r = fmul double %x, 3.0\nret double %r", "3.0",
                                      "5.0"))["inputs"],
                     "value"),
              ElementsAre("1.0"));
}

TEST_F(Explanation, SaysThatAnInputDoesNotMatterOnlyIfNoValueOfItDoes) {
  EXPECT_THAT(exampleOf(mutant("i8", "i8 %x", "%r = add i8 %x, 1\nret i8 %r", ", 1", ", 2"))["summary"]
                  .get<std::string>(),
              StartsWith("For any %x (say 0), the source returns 1"));
  const Json example =
      exampleOf(pairOf("i1", "i32 %x", "%r = icmp eq i32 %x, 12345\nret i1 %r", "ret i1 true"));
  EXPECT_FALSE(example["inputs"][0].contains("irrelevant"));
}

TEST_F(Explanation, CountsAnUnusedInputThatTheSourceRestricts) {
  EXPECT_FALSE(
      exampleOf(
          "define i8 @src(ptr dereferenceable(4) %p) {\nret i8 0\n}\ndefine i8 @tgt(ptr %p) {\nret i8 1\n}")
          ["inputs"][0]
              .contains("irrelevant"));
}

TEST_F(Explanation, SaysWhenOnlyUndefShowsTheFault) {
  const Json example =
      exampleOf(pairOf("i8", "i8 %x", "%r = mul i8 %x, 2\nret i8 %r", "%r = add i8 %x, %x\nret i8 %r"));
  EXPECT_THAT(example["summary"].get<std::string>(),
              AllOf(HasSubstr("the source never returns 1, but the target may"),
                    EndsWith("wrong only for undef inputs.")));
  EXPECT_THAT(example["repairs"].get<Words>(),
              ElementsAre("freeze %x before its uses", "require %x to be noundef"));
}

TEST_F(Explanation, BlamesTheFlagThatIsBrokenAmongSeveral) {
  const Json example = exampleOf(mutant("i8", "i8 %x", "%r = add nuw i8 %x, 1\nret i8 %r", "nuw", "nuw nsw"));
  EXPECT_THAT(example["divergence"]["cause"].get<std::string>(),
              AllOf(HasSubstr("nsw"), Not(HasSubstr("nuw"))));
}

TEST_F(Explanation, NamesTheRuleWhereNoFlagIsToBlame) {
  EXPECT_THAT(
      exampleOf(pairOf("i8", "i8 %x", "ret i8 0", "%r = shl i8 0, %x\nret i8 %r"))["divergence"]["cause"]
          .get<std::string>(),
      HasSubstr("the shift amount is not less than the width"));
}

TEST_F(Explanation, TracesUndefinedBehaviourBackToItsPoison) {
  const Json example = exampleOf(mutant(
      "i8", "i8 %x",
      "%a = add i8 %x, 1\n%c = icmp eq i8 %a, 7\nbr i1 %c, label %y, label %n\ny:\nret i8 1\nn:\nret i8 0",
      "add", "add nuw"));
  EXPECT_EQ(example["divergence"]["name"], "%a");
  EXPECT_THAT(example["summary"].get<std::string>(), HasSubstr("it branches on poison"));
  EXPECT_EQ(example["target"]["path"].size(), 1);
}

TEST_F(Explanation, CallsAnOverlapUndefined) {
  const std::string body = "(ptr %p, ptr %q) {\nstore i8 1, ptr %p\nstore i8 1, ptr %q\nret void\n}\n";
  const Json example = exampleOf("define void @src" + body + "define void @tgt" +
                                 replaced(body, "ptr %p,", "ptr noalias %p,"));
  EXPECT_EQ(example["target"]["result"], "undefined behaviour");
  EXPECT_THAT(example["divergence"]["detail"].get<std::string>(), EndsWith("has undefined behaviour."));
}

TEST_F(Explanation, FindsTheTestAtWhichThePathsFork) {
  const Json example = exampleOf(mutant(
      "i8", "i8 %x", "%c = icmp ult i8 %x, 9\nbr i1 %c, label %y, label %n\ny:\nret i8 1\nn:\nret i8 0",
      "ult", "ule"));
  EXPECT_EQ(example["divergence"]["instruction"], "%c = icmp ule i8 %x, 9");
  EXPECT_EQ(example["source"]["path"].back(), "%n");
  EXPECT_EQ(example["target"]["path"].back(), "%y");
}

TEST_F(Explanation, PassesOverAValueThatDiffersHarmlessly) {
  const Json example =
      exampleOf(pairOf("i8", "i8 %x", "%a = or i8 %x, 48\n%b = and i8 %a, 15\n%r = add i8 %b, 1\nret i8 %r",
                       "%a = or i8 %x, 16\n%b = and i8 %a, 15\n%r = add i8 %b, 2\nret i8 %r"));
  EXPECT_EQ(example["divergence"]["name"], "%r");
}

TEST_F(Explanation, GivesTheIteration) {
  const Json at =
      exampleOf(mutant("i8", "i8 %n", summingLoop, "add i8 %sum", "add nsw i8 %sum"))["divergence"];
  EXPECT_EQ(at["name"], "%more");
  EXPECT_EQ(at["block"], "%loop");
  EXPECT_EQ(at["iteration"], 3);
}

TEST_F(Explanation, ShowsMemoryAsObjectsAndCallsAsAList) {
  const Json example = exampleOf("declare i8 @g(i32)\n" +
                                 mutant("void", "ptr %p",
                                        "%q = getelementptr i8, ptr %p, i64 4\n%v = load i32, ptr %q\n%w = "
                                        "and i32 %v, 1\n%n = call i8 @g(i32 7)\ncall i8 @g(i32 %w)\nret void",
                                        "%v, 1", "%v, 2"));
  EXPECT_EQ(example["summary"],
            "For %p = object1, when object1+4 holds 1, the source calls @g(1), but the target calls @g(0).");
  EXPECT_EQ(example["memory"], Json::parse(R"([{"name": "object1+4", "type": "i32", "value": "1"}])"));
  EXPECT_THAT(example["source"]["calls"].get<Words>(), ElementsAre("@g(7) returns 0", StartsWith("@g(1)")));
}

TEST_F(Explanation, PointsAtTheSourceForAStoreThatIsLost) {
  const Json at =
      exampleOf(pairOf("void", "ptr %p", "store i8 1, ptr %p\nret void", "ret void"))["divergence"];
  EXPECT_EQ(at["side"], "source");
  EXPECT_THAT(at["instruction"].get<std::string>(), StartsWith("store i8 1"));
}

TEST_F(Explanation, NamesTheOneByteThatIsPoison) {
  const Json example =
      exampleOf(pairOf("void", "ptr %to, ptr %from",
                       "call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 2, i1 false)\nret void",
                       "%v = load i16, ptr %from, align 1\nstore i16 %v, ptr %to, align 1\nret void"));
  EXPECT_THAT(
      example["summary"].get<std::string>(),
      AnyOf(HasSubstr("the byte at object2 is poison, the source leaves 0 in the byte at object1+1,"),
            HasSubstr("the byte at object2+1 is poison, the source leaves 0 in the byte at object1,")));
  EXPECT_THAT(example["divergence"]["cause"].get<std::string>(),
              StartsWith("%v is poison because the byte at object2"));
  EXPECT_THAT(column(example["memory"], "type"), Not(testing::Contains("i16")));
}

TEST_F(Explanation, PutsPointersInOneObjectOnlyIfTheFaultNeedsThat) {
  const std::string body = "store i8 1, ptr %p\nstore i8 2, ptr %q\n%v = load i8, ptr %p\nret i8 %v";
  EXPECT_THAT(summaryOf(mutant("i8", "ptr %p, ptr %q", body, "ret i8 %v", "ret i8 7")),
              StartsWith("For %p = object1 and %q = object2,"));
  EXPECT_THAT(summaryOf(mutant("i8", "ptr %p, ptr %q", body, "ret i8 %v", "ret i8 1")),
              StartsWith("For %p = object1 and %q = object1,"));
}

TEST_F(Explanation, DoesNotCallANarrowedStoreLost) {
  const Json example =
      exampleOf(mutant("void", "ptr %p", "store i16 0, ptr %p, align 1\nret void", "i16", "i8"));
  EXPECT_THAT(example["summary"].get<std::string>(),
              HasSubstr("the source leaves 0 in the byte at object1+1, but"));
  EXPECT_THAT(example["divergence"]["detail"].get<std::string>(),
              EndsWith("not the same bytes as the source."));
}

TEST_F(Explanation, MentionsTheBytesThatAreCopied) {
  EXPECT_THAT(
      summaryOf(pairOf("void", "ptr %to, ptr %from",
                       "call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 1, i1 false)\nret void",
                       "store i8 0, ptr %to\nret void")),
      HasSubstr("when the bytes at object2 are 01,"));
}

TEST_F(Explanation, SaysPlainlyThatAByteIsUndef) {
  EXPECT_EQ(summaryOf(pairOf(
                "void", "ptr %p",
                "%a = alloca i8\ncall void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 1, i1 false)\nret void",
                "ret void")),
            "For %p = object1, the source leaves undef in the byte at object1, but the target leaves the "
            "poison that was there.");
}

TEST_F(Explanation, DoesNotBlameMemoryForPoisonThatMetadataMakes) {
  const Json example = exampleOf(
      mutant("i8", "ptr %p", "%v = load i8, ptr %p\nret i8 %v", "%p\n", "%p, !range !{i8 0, i8 2}\n"));
  EXPECT_THAT(column(example["memory"], "value"), ElementsAre("-1"));
  EXPECT_THAT(example["summary"].get<std::string>(), HasSubstr("when object1 holds -1, the source"));
}

TEST_F(Explanation, MentionsMemoryThatOnlyDecidesABranch) {
  EXPECT_THAT(summaryOf(mutant("i8", "ptr %p",
                               "%v = load i8, ptr %p\n%c = icmp eq i8 %v, 9\nbr i1 %c, label %y, label "
                               "%n\ny:\nret i8 1\nn:\nret i8 0",
                               "ret i8 1", "ret i8 2")),
              HasSubstr("when object1 holds 9,"));
}

TEST_F(Explanation, TellsCallsOfOneFunctionApart) {
  EXPECT_THAT(summaryOf("declare i8 @g()\n" +
                        mutant("i8", "", "%a = call i8 @g()\n%b = call i8 @g()\n%r = or i8 %a, %b\nret i8 %r",
                               "or i8", "xor i8")),
              StartsWith("When call 1 of @g returns 1 and call 2 of @g returns 1,"));
}

TEST_F(Explanation, ShowsBoundsOnlyWhereTheyMatter) {
  const auto layoutOf = [&](const char* from, const char* to) {
    return exampleOf(mutant(
        "i16", "ptr %p", "%q = getelementptr i8, ptr %p, i64 2\n%v = load i16, ptr %q, align 1\nret i16 %v",
        from, to))["memory"]
        .back()["value"]
        .get<std::string>();
  };
  EXPECT_THAT(layoutOf("align 1", "align 2"), testing::MatchesRegex("0x[0-9a-f]+"));
  EXPECT_THAT(layoutOf("getelementptr", "getelementptr inbounds"), HasSubstr("in an object from"));
}

TEST_F(Explanation, ClosesAValueThatItShortens) {
  EXPECT_THAT(summaryOf(mutant("<40 x i8>", "<40 x i8> %x",
                               "%r = lshr <40 x i8> %x, splat (i8 1)\nret <40 x i8> %r", "lshr", "ashr")),
              HasSubstr(", ...>, the source"));
}

TEST_F(Explanation, PointsOutALicenceThatPartOfTheSourceLacks) {
  const std::string pair = pairOf("float", "float %x, float %y",
                                  "%a = fadd float %x, %y\n%r = fsub fast float %y, %a\nret float %r",
                                  "%r = fneg fast float %x\nret float %r");
  EXPECT_THAT(summaryOf(pair),
              EndsWith("; reassoc would allow this if the source's %a had the flags of %r."));
  EXPECT_THAT(summaryOf(replaced(pair, "fneg fast float %x", "fneg fast float %y")),
              Not(HasSubstr("reassoc")));
}

TEST_F(Explanation, GivesTheResultOfACallThatDiffersInNothingElse) {
  EXPECT_EQ(exampleOf("declare i8 @g()\n" + mutant("i8", "", "%v = call i8 @g()\nret i8 %v", "call",
                                                   "call range(i8 0, 4)"))["divergence"]["detail"],
            "It calls @g() and gives poison, where the source has -1.");
}

TEST_F(Explanation, ListsNoCallThatPoisonPrevents) {
  const Json example =
      exampleOf("declare void @g(i8 noundef)\n" +
                pairOf("void", "", "call void @g(i8 1)\nret void", "call void @g(i8 poison)\nret void"));
  EXPECT_EQ(example["target"]["result"], "undefined behaviour");
  EXPECT_FALSE(example["target"].contains("calls"));
}

TEST_F(Explanation, SaysThatAnUndefinedCallIsNew) {
  EXPECT_THAT(exampleOf("declare void @g()\n" +
                        pairOf("void", "", "ret void", "call void @g()\nret void"))["divergence"]["cause"]
                  .get<std::string>(),
              HasSubstr("The source does not make this call."));
}

TEST_F(Explanation, BlamesNoInstructionForWhatIsUndefinedOnEntry) {
  const std::string body = "(ptr %p) {\n%v = load i8, ptr %p\nret i8 %v\n}\n";
  const Json at = exampleOf("define i8 @src" + body + "define i8 @tgt" +
                            replaced(body, "(ptr", "(ptr dereferenceable(2)"))["divergence"];
  EXPECT_THAT(at["detail"].get<std::string>(), HasSubstr("before this, its first instruction"));
  EXPECT_FALSE(at.contains("name"));
}

TEST_F(Explanation, MarksTheRightTurnOfAnInnerLoop) {
  const std::string nest = R"(entry:
  br label %outer
outer:
  %base = phi i8 [ 0, %entry ], [ %more, %latch ]
  %isLast = phi i1 [ false, %entry ], [ true, %latch ]
  br label %inner
inner:
  %sum = phi i8 [ %base, %outer ], [ %more, %inner ]
  %again = phi i1 [ true, %outer ], [ false, %inner ]
  %more = add i8 %sum, 50
  br i1 %again, label %inner, label %latch
latch:
  br i1 %isLast, label %done, label %outer
done:
  ret i8 %more)";
  EXPECT_THAT(verifold({"check", write("pair.ll", mutant("i8", "", nest, "add", "add nsw"))}).out,
              HasSubstr("%more = poison  (iteration 1)  <- the sides part here"));
}

TEST_F(Explanation, ComesFromTheCacheWithEachSidesNewNames) {
  check(addsNsw());
  const std::string renamed =
      pairOf("i8", "i8 %a, i8 %b", "%u = mul i8 %b, 3\n%old = add i8 %a, 1\nret i8 %old",
             "%u = mul i8 %b, 3\n%new = add nsw i8 %a, 1\nret i8 %new");
  const Json hit = check(renamed).result();
  EXPECT_TRUE(hit["cached"]);
  EXPECT_EQ(hit["counterexample"], exampleOf(renamed));
}

using Repairs = Explanation;

TEST_F(Repairs, OfferTheSelectForm) {
  EXPECT_THAT(exampleOf(pairOf("i1", "i1 %a, i1 %b", "%r = select i1 %a, i1 %b, i1 false\nret i1 %r",
                               "%r = and i1 %b, %a\nret i1 %r"))["repairs"]
                  .get<Words>(),
              UnorderedElementsAre("write %r as select %a, %b, false", "freeze %b before its uses",
                                   "require %b to be noundef"));
}

TEST_F(Repairs, DropAttributesAndMetadata) {
  EXPECT_THAT(exampleOf(mutant("i8", "ptr %p", "%v = load i8, ptr %p\nret i8 %v", "%p\n",
                               "%p, !range !{i8 0, i8 2}\n"))["repairs"]
                  .get<Words>(),
              ElementsAre("drop !range from %v"));
  EXPECT_THAT(
      exampleOf("define ptr @src(ptr %p) {\nret ptr %p\n}\ndefine nonnull ptr @tgt(ptr %p) {\nret ptr %p\n}")
          ["repairs"]
              .get<Words>(),
      ElementsAre("drop nonnull from the result of the function"));
}

TEST_F(Repairs, CombineEditsWhereNoneIsEnough) {
  EXPECT_THAT(exampleOf(pairOf("i8", "i8 %x, i8 %y", "%a = add i8 %x, 1\n%r = mul i8 %a, %y\nret i8 %r",
                               "%a = add nsw i8 %x, 1\n%r = mul nuw i8 %a, %y\nret i8 %r"))["repairs"]
                  .get<Words>(),
              ElementsAre(AllOf(HasSubstr("drop nsw from %a"), HasSubstr("drop nuw from %r"))));
}

TEST_F(Repairs, LeaveOutAnEditThatCuresOnlyOneInput) {
  EXPECT_FALSE(
      exampleOf(pairOf("i8", "i8 %x", "%r = add i8 %x, %x\nret i8 %r", "%r = mul nuw i8 %x, -126\nret i8 %r"))
          .contains("repairs"));
}

TEST_F(Repairs, CanBeTurnedOff) { EXPECT_FALSE(exampleOf(addsNsw(), {"--no-repairs"}).contains("repairs")); }

using SuggestedFlags = Explanation;

TEST_F(SuggestedFlags, AreThoseThatAreProved) {
  const std::string pair = pairOf("i8", "i8 %x", "%a = mul nsw i8 %x, 4\n%r = add i8 %a, 1\nret i8 %r",
                                  "%a = shl i8 %x, 2\n%r = or i8 %a, 1\nret i8 %r");
  EXPECT_FALSE(check(pair).result().contains("suggested_flags"));
  EXPECT_THAT(check(pair, {"--suggest-flags"}).result()["suggested_flags"].get<Words>(),
              ElementsAre("nsw on %a", "disjoint on %r"));
}

using Repro = Explanation;

TEST_F(Repro, ShowsAWrongResult) {
  const Ran ran = reproduce(mutant("<2 x i8>", "<2 x i8> %x",
                                   "%r = add <2 x i8> %x, <i8 1, i8 2>\nret <2 x i8> %r", "i8 2>", "i8 3>"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "The source\n  returns <1, 2>\n\nThe target\n  returns <1, 3>\n\n");
}

TEST_F(Repro, SetsUpMemoryAndStandsInForCallees) {
  const Ran ran = reproduce("declare i8 @main(i8)\n" + mutant("void", "ptr %p", R"(%q = load ptr, ptr %p
    %v = load i8, ptr %q
    %w = call i8 @main(i8 %v)
    %both = and i8 %v, %w
    %r = icmp eq i8 %both, -1
    %z = zext i1 %r to i8
    store i8 %z, ptr %q
    ret void)",
                                                              "zext", "sext"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("calls @main(-1)"), HasSubstr(" = 1\n\nThe target"), EndsWith(" = -1\n\n")));
}

TEST_F(Repro, CanCallTheLibraryFunctionLog) {
  EXPECT_EQ(
      reproduce(mutant("double", "double %x",
                       "%l = call double @llvm.log.f64(double %x)\n%r = fadd double %l, 1.0\nret double %r",
                       "1.0", "2.0"))
          .status,
      1);
}

TEST_F(Repro, GivesEachSideItsOwnVersionOfAConstant) {
  const std::string ir = "@t = constant i8 1\ndefine i8 @f() {\n%r = load i8, ptr @t\nret i8 %r\n}\n";
  verifold({"check", write("a.ll", ir), write("b.ll", replaced(ir, "i8 1", "i8 2")), "--emit-repro", "r.ll"});
  EXPECT_EQ(run({LLVM_TOOLS "/lli", "r.ll"}).out, "The source\n  returns 1\n\nThe target\n  returns 2\n\n");
}

TEST_F(Repro, IsNotOfferedWhereAWeakGlobalMustBeAbsent) {
  EXPECT_THAT(check("@w = extern_weak global i8\n" +
                        pairOf("i1", "", "%c = icmp eq ptr @w, null\nret i1 %c", "ret i1 false"),
                    {"--emit-repro", "repro.ll"})
                  .err,
              HasSubstr("no program can show this fault"));
}

TEST_F(Repro, SaysWhyPoisonCannotBeShown) {
  EXPECT_THAT(check(addsNsw(), {"--emit-repro", "repro.ll"}).err,
              HasSubstr("no program can show this fault: poison"));
  EXPECT_FALSE(std::filesystem::exists(path / "repro.ll"));
}

TEST_F(Repro, GivesEachFunctionAFile) {
  check(wrongPair("1") + wrongPair("2", 2), {"--emit-repro", "r.ll"});
  EXPECT_EQ(run({LLVM_TOOLS "/lli", "r.ll"}).status, 1);
  EXPECT_EQ(run({LLVM_TOOLS "/lli", "r.2.ll"}).status, 1);
}

} // namespace
} // namespace verifold::tests
