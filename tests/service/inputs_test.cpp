// Files as people bring them give the right verdict, or a message that names the cause.

#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

struct Inputs : InScratch {
  std::string complaintAbout(const std::string& bytes) const {
    Ran ran = check(bytes);
    EXPECT_EQ(ran.status, 2) << ran.out;
    return ran.err;
  }

  /// `verifold check` on two files of the folder `inputs`.
  Json checkBrought(const std::string& source, const std::string& target) const {
    return verifold({"check", brought + source, brought + target, "--json", "--no-cache"}).json();
  }

  static std::string pairOf(const std::string& type, const std::string& source, const std::string& target) {
    return "define " + type + " @src(" + type + " %x) {\n" + source + "\n}\ndefine " + type + " @tgt(" +
           type + " %x) {\n" + target + "\n}\n";
  }

  const std::string brought = VERIFOLD_SOURCE_DIR "/tests/service/inputs/";
};

TEST_F(Inputs, EveryFormGivesTheSameVerdict) {
  std::string pair = wrongPair();
  std::string withDebugInfo = replaced(replaced(pair, "@src(i32 %x)", "@src(i32 %x) !dbg !3"),
                                       "add i32 %x, 1", "add i32 %x, 1, !dbg !4") +
                              R"(
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "src", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 1, scope: !3)
)";
  std::string withFileCheck =
      "; RUN: opt < %s | FileCheck %s\n" + replaced(pair, "{\n", "{\n; CHECK-NEXT: [[R:%.*]] = \"add\n");
  std::string bitcode = run({LLVM_TOOLS "/llvm-as", "-o", "-"}, pair).out;
  for (const std::string& ir :
       {replaced(pair, "\n", "\r\n"), "\xEF\xBB\xBF" + pair, withDebugInfo, bitcode, withFileCheck}) {
    EXPECT_EQ(check(ir, {"--no-cache"}).status, 1) << ir;
    EXPECT_EQ(verifold({"check", "-", "--no-cache"}, ir).status, 1) << ir;
  }
  EXPECT_EQ(
      check(define("src", "call i32 @llvm.umax.i32(i32 %x, i32 0)") + define("tgt", "add i32 %x, 0")).status,
      0);
}

TEST_F(Inputs, OddNamesStayText) {
  std::string ir = define(R"("f\FF\1B[2Jé")", "add i32 %x, 1");
  write("a.ll", ir);
  EXPECT_EQ(verifold({"check", "a.ll", "a.ll", "--json"}).result()["function"], R"(f\FF\1B[2Jé)");
  Ran ran = verifold({"check", "a.ll", "a.ll", "--function", "f\xFF\x1B[2Jé"});
  EXPECT_THAT(ran.out, AllOf(HasSubstr(R"(@f\FF\1B[2Jé: proved)"), Not(HasSubstr("\x1B"))));
}

TEST_F(Inputs, FunctionsWhoseNamesLookAlikeAreEachChecked) {
  auto functions = [](const std::string& firstOfEach) {
    return define("0", firstOfEach) + define(R"("0")", "add i32 %x, 1") +
           define(R"("\220\22")", "add i32 %x, 1") + define(R"("f\FF")", firstOfEach) +
           define(R"("f\5CFF")", "add i32 %x, 1");
  };
  Json report = verifold({"check", write("a.ll", functions("add i32 %x, 1")),
                          write("b.ll", functions("add i32 %x, 2")), "--json"})
                    .json();
  EXPECT_THAT(column(report["results"], "function"),
              ElementsAre("0", R"("0")", R"(\220\22)", R"(f\FF)", R"(f\5CFF)"));
  EXPECT_THAT(verdictsOf(report), ElementsAre("refuted", "proved", "proved", "refuted", "proved"));
}

TEST_F(Inputs, TypedPointersAndOldDebugIntrinsicsAreUpgraded) {
  for (const char* source : {"llvm14_before.ll", "llvm14_before.bc"})
    for (const char* target : {"llvm14_after.ll", "llvm14_after.bc"})
      // @offset holds only under LLVM 14's layout, in which an i128 is aligned to 8 bytes.
      EXPECT_THAT(verdictsOf(checkBrought(source, target)), ElementsAre("proved", "proved"))
          << source << target;
}

TEST_F(Inputs, OldBitcodeMatchesWhatThisLlvmMakesOfIt) {
  const char* opt = LLVM_TOOLS "/opt";
  run({opt, brought + "llvm14_before.bc", "-passes=instsimplify", "-S", "-o", "new.ll"});
  EXPECT_EQ(verifold({"check", brought + "llvm14_before.bc", "new.ll"}).status, 0);
}

TEST_F(Inputs, SyntaxOfAnotherReleaseNamesThatRelease) {
  auto signedBy = [](const std::string& release) {
    return "!llvm.ident = !{!0}\n!0 = !{!\"clang version " + release + ".0.6\"}\n";
  };
  EXPECT_THAT(complaintAbout(define("src", "add i32 %x, and (i32 1, i32 3)") + signedBy("14")),
              AllOf(HasSubstr("no longer supported"), HasSubstr("LLVM 14, whose llvm-as")));
  EXPECT_THAT(complaintAbout(define("src", "bitcast b32 0 to i32") + signedBy("23")),
              AllOf(HasSubstr("pair.ll:2:16"), HasSubstr("LLVM 22 found 'b32'"),
                    HasSubstr("LLVM 23, which is newer")));
  for (const char* newer : {"llvm23_type.bc", "llvm23_debug.bc"})
    EXPECT_THAT(verifold({"check", brought + newer}).err, HasSubstr("Producer: 'LLVM23"));
  Ran ran = check("declare i32 @llvm.future.i32(i32)\n" + define("src", "call i32 @llvm.future.i32(i32 %x)") +
                  define("tgt", "add i32 %x, 0"));
  EXPECT_EQ(ran.result()["verdict"], "unsupported");
  EXPECT_THAT(ran.result().value("reason", ""), HasSubstr("llvm.future"));
}

TEST_F(Inputs, WhatIsNotIrIsNamed) {
  std::string wide;
  for (char c : "; a comment\n" + rightPair()) wide += {c, '\0'};
  EXPECT_THAT(complaintAbout("\xFF\xFE" + wide), HasSubstr("UTF-16"));
  EXPECT_THAT(complaintAbout(wide), HasSubstr("UTF-16"));
  EXPECT_THAT(complaintAbout(" \r\n"), HasSubstr("the file is empty"));
  EXPECT_THAT(complaintAbout("#define ONE 1\nint f(int x) { return x + ONE; }\n"),
              HasSubstr("clang -S -emit-llvm"));
  EXPECT_THAT(complaintAbout("%r = add %x, 0\n  =>\n%r = %x\n"), HasSubstr("Alive's own language"));
  EXPECT_THAT(complaintAbout(run({"gzip"}, rightPair()).out), HasSubstr("compressed"));
  EXPECT_THAT(complaintAbout("BC\xC0\xDE junk"), HasSubstr("bitcode"));
}

TEST_F(Inputs, WhatComesWithPastingIsShown) {
  EXPECT_THAT(complaintAbout("```llvm\n" + rightPair()), HasSubstr("found '```llvm'"));
  EXPECT_THAT(complaintAbout(replaced(rightPair(), "  ret", "\u00A0ret")), HasSubstr(R"(found '\C2\A0ret')"));
}

TEST_F(Inputs, TheAddressOfAnotherFunctionsBlockIsUnsupported) {
  std::string ir = "define void @jump() {\nbr label %a\na:\nbr label %b\nb:\nret void\n}\n" +
                   pairOf("ptr", "ret ptr blockaddress(@jump, %a)", "ret ptr blockaddress(@jump, %b)");
  EXPECT_EQ(check(ir).result()["verdict"], "unsupported");
  write("a.ll", replaced(ir, "ret ptr b", "%idle = add i8 0, 0\nret ptr b"));
  EXPECT_EQ(verifold({"opt", "a.ll", "--passes", "dce", "--function", "src", "--json"}).result()["verdict"],
            "unsupported");
}

TEST_F(Inputs, HugeValuesAreRefusedByName) {
  std::string doubling = "%t0 = type {i8}\n";
  for (int level = 1; level <= 60; ++level)
    doubling +=
        replaced("%t" + std::to_string(level) + " = type {%u, %u}\n", "u", "t" + std::to_string(level - 1));
  for (const char* type :
       {"<1000000000 x i8>", "[4294967297 x i8]", "[4294967296 x [4294967296 x i8]]", "%t60"}) {
    Json result =
        check(doubling + replaced(pairOf("T", "ret T %x", "ret T zeroinitializer"), "T", type)).result();
    EXPECT_EQ(result["verdict"], "unsupported") << type;
    EXPECT_THAT(result.value("reason", ""), HasSubstr("more than 65,536 elements")) << type;
  }
}

TEST_F(Inputs, TheWidestIntegerCostsOnlyItsOwnTimeout) {
  std::string widest =
      replaced(define("src", "udiv i32 %x, 3") + define("tgt", "udiv i32 %x, 5"), "i32", "i8388608");
  Ran ran = check(widest + rightPair("2"), {"--timeout", "1", "--jobs", "1"});
  EXPECT_THAT(verdictsOf(ran.json()),
              ElementsAre(testing::AnyOf("unknown", "unsupported", "refuted"), "proved"));
}

TEST_F(Inputs, ConstantsMayNestUpToTheLimit) {
  auto nested = [](int depth) {
    std::string constant = "ptrtoint (ptr @g to i64)";
    for (int level = 1; level <= depth; ++level)
      constant.insert(0, "xor (i64 ").append(", i64 ").append(std::to_string(level)).append(")");
    return "@g = global i8 0\n" + pairOf("i64", "ret i64 " + constant, "ret i64 0");
  };
  EXPECT_EQ(check(nested(990)).status, 1);
  EXPECT_THAT(complaintAbout(nested(1000)), HasSubstr("nested more than 1000 deep"));
}

TEST_F(Inputs, BracketsInCommentsDoNotCount) {
  std::string brackets(2000, '(');
  EXPECT_EQ(check("/* " + brackets + " */ ; " + brackets + "\n" + rightPair()).status, 0);
  EXPECT_THAT(complaintAbout("/* \" " + std::string(2000, ')') + " */ @g = global " + std::string(1001, '{')),
              HasSubstr("nested more than 1000 deep"));
}

TEST_F(Inputs, NamedTypesMayNestUpToTheLimit) {
  // In `body`, N stands for the number of the type below.
  auto chain = [](int length, const std::string& body, bool outermostFirst = false) {
    std::string ir = "%t1 = type {i8}\n";
    for (int step = 2; step <= length; ++step) {
      int level = outermostFirst ? length + 2 - step : step;
      ir += "%t" + std::to_string(level) + " = type " + replaced(body, "N", std::to_string(level - 1)) + "\n";
    }
    return ir + "@g = external global %t" + std::to_string(length) + "\n" + rightPair();
  };
  auto assembled = [&](const std::string& ir) { return run({LLVM_TOOLS "/llvm-as", "-o", "-"}, ir).out; };
  for (const std::string& ir :
       {chain(1000, "{%tN}"), chain(1000, "{%tN}", true), assembled(chain(1000, "{%tN}")),
        chain(2000, "{%tN*, [2 x %tN] addrspace(1)*, %tN (%tN)*}")})
    EXPECT_EQ(check(ir).status, 0);
  for (const std::string& ir :
       {chain(1001, "{%tN}"), chain(1001, "{%tN, i8*}", true), assembled(chain(1001, "{%tN}")),
        chain(501, "{i8, [1 x %\"tN\"]}"), chain(1001, "[1 x %tN]"), chain(100000, "{%tN}"),
        chain(100000, "{%tN}", true)})
    EXPECT_THAT(complaintAbout(ir), HasSubstr("types are nested more than 1000 deep"));
  EXPECT_THAT(complaintAbout(chain(1001, "{%tN}")), HasSubstr("pair.ll:1001"));
  EXPECT_THAT(complaintAbout("%a = type {%b}\n%b = type {%a}\n" + rightPair()), HasSubstr("recursive"));
}

TEST_F(Inputs, LongChainsOfGlobalsAndMetadataDoNotOverflowTheStack) {
  std::string chains = "@g0 = constant i8 0\n!0 = !{}\n";
  for (int link = 1; link <= 30000; ++link)
    chains += replaced(replaced("@gN = constant ptr @gM\n!N = !{!M}\n", "N", std::to_string(link)), "M",
                       std::to_string(link - 1));
  Words patient{"--timeout", "60"};
  EXPECT_EQ(check(chains + pairOf("i8", "%r = load i8, ptr @g30000\nret i8 %r", "ret i8 0"), patient).status,
            1);
  EXPECT_THAT(check(chains + pairOf("i8", "ret i8 %x, !odd !30000", "ret i8 0"), patient)
                  .result()
                  .value("reason", ""),
              HasSubstr("!odd"));
}

TEST_F(Inputs, AFileOfTenTimesTheUsualSizeFitsInLittleMemory) {
  std::string ir, comment = ";" + std::string(200, '-') + "\n";
  for (unsigned i = 1; i < 5000; ++i) ir += comment + rightPair(std::to_string(i), i);
  Words verdicts = verdictsOf(check(ir + wrongPair(), {"--memory-limit", "128"}).json());
  EXPECT_EQ(std::ranges::count(verdicts, "proved"), 4999);
  EXPECT_EQ(verdicts.back(), "refuted");
}

TEST_F(Inputs, AReplacedOutputKeepsItsPermissions) {
  using std::filesystem::perms;
  permissions(path / write("private.ll", foldable()), perms::owner_read | perms::owner_write);
  EXPECT_EQ(verifold({"fold", "private.ll", "-o", "private.ll"}).status, 0);
  EXPECT_THAT(read("private.ll"), HasSubstr("i32 65"));
  EXPECT_EQ(status(path / "private.ll").permissions(), perms::owner_read | perms::owner_write);
}

} // namespace
} // namespace verifold::tests
