#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

struct Check : InScratch {
  /// The error of a run that must fail as bad input.
  static Json errorOf(const Ran& ran) {
    EXPECT_EQ(ran.status, 2) << ran.out;
    return ran.json().at("error");
  }
};

TEST_F(Check, ReportsAProofWithItsPlaceVersionsAndOptions) {
  Ran ran = check("; a comment\n" + rightPair(), {"--no-undef-inputs", "--timeout", "7.5"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  Json report = ran.json();
  EXPECT_EQ(report["verdict"], "proved");
  EXPECT_EQ(report["schema"], 1);
  EXPECT_THAT(report["versions"]["llvm"].get<std::string>(), StartsWith("22."));
  EXPECT_EQ(report["options"]["no_undef_inputs"], true);
  EXPECT_EQ(report["options"]["timeout"], 7.5);
  EXPECT_EQ(ran.result()["file"], "pair.ll");
  EXPECT_EQ(ran.result()["line"], 2);
  EXPECT_FALSE(ran.result().contains("counterexample"));
}

TEST_F(Check, ShowsACounterexample) {
  Ran ran = check(wrongPair());
  EXPECT_EQ(ran.status, 1);
  Json counterexample = ran.result()["counterexample"];
  EXPECT_EQ(counterexample["inputs"][0], Json({{"name", "%x"}, {"type", "i32"}, {"value", "2147483647"}}));
  EXPECT_EQ(counterexample["target"]["result"], "poison");
  EXPECT_THAT(verifold({"check", "pair.ll"}).out,
              AllOf(HasSubstr("pair.ll:1: @src: refuted"), HasSubstr("2147483647")));
}

TEST_F(Check, NarrowedInputsReachTheProver) {
  std::string pair = define("src", "mul i32 %x, 2") + define("tgt", "add i32 %x, %x");
  EXPECT_EQ(check(pair).status, 1);
  EXPECT_EQ(check(pair, {"--no-undef-inputs"}).status, 0);
}

TEST_F(Check, PairsBySuffixInOneFileAndReportsWhatIsAlone) {
  Ran ran = check(rightPair() + wrongPair("2") + define("helper", "add i32 %x, 1") + rightPair("_x") +
                  define("src_alone", "add i32 %x, 1") + define("tgt9", "add i32 %x, 1"));
  EXPECT_THAT(column(ran.json()["results"], "function"),
              ElementsAre("src", "src2", "src_x", "src_alone", "tgt9"));
  EXPECT_THAT(verdictsOf(ran.json()),
              ElementsAre("proved", "refuted", "proved", "unsupported", "unsupported"));
  EXPECT_THAT(column(ran.json()["results"], "reason")[3], HasSubstr("@tgt_alone is not defined"));
  EXPECT_EQ(ran.json()["verdict"], "refuted");
}

TEST_F(Check, PairsByNameInTwoFiles) {
  write("a.ll",
        define("f", "mul i32 %x, 2") + define("gone", "add i32 %x, 1") + define("0", "add i32 %x, 1"));
  write("b.ll",
        define("new", "add i32 %x, 1") + define("0", "sub i32 %x, -1") + define("f", "shl i32 %x, 1"));
  Ran ran = verifold({"check", "a.ll", "b.ll", "--json"});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(column(ran.json()["results"], "function"), ElementsAre("f", "gone", "0", "new"));
  EXPECT_THAT(verdictsOf(ran.json()), ElementsAre("proved", "unsupported", "proved", "unsupported"));
  EXPECT_EQ(ran.json()["results"][3]["file"], "b.ll");
}

TEST_F(Check, SelectsFunctions) {
  std::string pairs = rightPair() + wrongPair("2") + rightPair("3");
  EXPECT_THAT(verdictsOf(check(pairs, {"--function", "@src", "--function", "tgt3"}).json()),
              ElementsAre("proved", "proved"));
  EXPECT_THAT(errorOf(check(pairs, {"--function", "src", "--function", "typo"})).value("message", ""),
              HasSubstr("typo"));
}

TEST_F(Check, FailOnChoosesTheStatus) {
  std::string alone = define("src_alone", "add i32 %x, 1");
  EXPECT_EQ(check(rightPair() + alone, {"--fail-on", "refuted"}).status, 0);
  EXPECT_EQ(check(wrongPair() + alone, {"--fail-on", "refuted"}).status, 1);
  EXPECT_EQ(check(wrongPair() + alone, {"--fail-on", "unknown,unsupported"}).status, 3);
  EXPECT_EQ(check(wrongPair(), {"--fail-on", "none"}).status, 0);
  EXPECT_EQ(errorOf(check(wrongPair(), {"--fail-on", "refutd"}))["code"], "bad_option");
}

TEST_F(Check, NothingToCompareIsBadInput) {
  for (const std::string& ir : {std::string(), define("f", "add i32 %x, 1"), define("src", "add i32 %x, 1")})
    EXPECT_EQ(errorOf(check(ir))["code"], "nothing_to_compare") << ir;
}

TEST_F(Check, MismatchedSignaturesAreBadInputUnlessOtherPairsCanBeCompared) {
  std::string mismatched = define("src", "add i32 %x, 1") + "define i8 @tgt(i32 %x) {\n  ret i8 0\n}\n";
  Json error = errorOf(check(mismatched));
  EXPECT_EQ(error["code"], "signature_mismatch");
  EXPECT_EQ(error["line"], 5);
  EXPECT_THAT(verdictsOf(check(mismatched + rightPair("2")).json()), ElementsAre("unsupported", "proved"));
}

TEST_F(Check, InvalidIrHasItsPlaceAndCause) {
  Ran ran = check(replaced(rightPair(), "add nsw i32 %x", "add nsw i32 %y"));
  EXPECT_EQ(errorOf(ran), Json({{"code", "invalid_ir"},
                                {"message", "use of undefined value '%y'"},
                                {"file", "pair.ll"},
                                {"line", 6},
                                {"column", 20}}));
  EXPECT_EQ(ran.err, "pair.ll:6:20: error: use of undefined value '%y'\n");

  Json error =
      errorOf(check("define i8 @src() {\n  %a = add i8 %b, 1\n  %b = add i8 1, 1\n  ret i8 %a\n}\n"));
  EXPECT_THAT(error.value("message", ""), HasSubstr("does not dominate"));
  EXPECT_EQ(error["line"], 2);
}

TEST_F(Check, BadUsageNamesItsCause) {
  EXPECT_EQ(errorOf(verifold({"check", "absent.ll", "--json"}))["file"], "absent.ll");
  for (const char* timeout : {"0", "-1", "nan", "soon", "1e99"})
    EXPECT_THAT(errorOf(check(rightPair(), {"--timeout", timeout})).value("message", ""),
                HasSubstr("timeout"));
  EXPECT_EQ(errorOf(check(rightPair(), {"--no-such-flag"}))["code"], "usage");
  EXPECT_EQ(verifold({}).status, 2);
}

TEST_F(Check, EmitsQueriesInsideTheFolderEvenOnARepeat) {
  std::string ir = replaced(replaced(wrongPair(), "@src", "@\"src/../../x\""), "@tgt", "@\"tgt/../../x\"");
  check(ir, {"--engine", "z3"});
  EXPECT_EQ(check(ir, {"--engine", "z3", "--emit-smt", "smt/queries"}).status, 1);
  EXPECT_FALSE(std::filesystem::is_empty(path / "smt/queries"));
}

TEST_F(Check, ManyFunctionsKeepTheirOrderAcrossWorkers) {
  std::string ir;
  Words expected;
  for (unsigned i = 1; i <= 300; ++i) {
    ir += (i % 7 ? rightPair : wrongPair)(std::to_string(i), i);
    expected.emplace_back(i % 7 ? "proved" : "refuted");
  }
  EXPECT_EQ(verdictsOf(check(ir, {"--jobs", "3"}).json()), expected);
}

} // namespace
} // namespace verifold::tests
