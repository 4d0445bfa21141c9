#include "proofs/report/formats.h"
#include "tests/service/support/fixture.h"

namespace verifold::tests {
namespace {

Report hostileReport() {
  Counterexample counterexample{.needs = Needs::Undef, .inputs = {{"%\"```\n# <b>\"", "i8", "1"}}};
  Result wrong{.function = "f`<&\"]]>@team",
               .file = "a b#.ll",
               .line = 3,
               .outcome = {.verdict = Verdict::Refuted,
                           .reason = "see [x](y) \x1B",
                           .counterexample = counterexample}};
  Result bounded{.function = "g", .file = "a.bc", .outcome = {.verdict = Verdict::Bounded, .bound = 16}};
  Result fine{.function = "h", .outcome = {.verdict = Verdict::Proved}};
  return {.kind = "check",
          .verdict = Verdict::Refuted,
          .versions = {{"verifold", "1"}},
          .results = {fine, bounded, wrong}};
}

TEST(Formats, JsonReadsBackWhole) {
  Json json = hostileReport();
  EXPECT_EQ(Json(json.get<Report>()), json);
  EXPECT_EQ(json["results"][1]["bound"], 16);
  EXPECT_FALSE(json["results"][1].contains("line"));
}

TEST(Formats, MarkdownKeepsUsersTextInCode) {
  EXPECT_THAT(renderMarkdown(hostileReport()),
              AllOf(HasSubstr("**refuted** `` @f`<&\"]]>@team `` in `a b#.ll:3`: `see [x](y) \\1B`"),
                    HasSubstr("\n````text\n"), Not(HasSubstr("\n# <b>")), Not(HasSubstr("@h"))));
}

TEST(Formats, MarkdownFitsInACommentWithRefutationsFirst) {
  Report report = hostileReport();
  report.results.insert(report.results.begin(), 5000, report.results[1]);
  std::string text = renderMarkdown(report);
  EXPECT_LT(text.size(), 65536);
  EXPECT_THAT(text, AllOf(HasSubstr("**refuted**"), HasSubstr("more did not fit")));
}

TEST(Formats, MarkdownNamesARefutationWhoseCounterexampleDoesNotFit) {
  Report report = hostileReport();
  report.results.back().outcome.counterexample->inputs.resize(10000, {"%x", "i8", "1"});
  EXPECT_THAT(renderMarkdown(report), AllOf(HasSubstr("**refuted**"), HasSubstr("is in the JSON report")));
}

TEST(Formats, MarkdownClosesAnEmptySpan) {
  Report report = hostileReport();
  report.results.back().file.clear();
  report.results.back().line = 0;
  EXPECT_THAT(renderMarkdown(report), HasSubstr(" in `  `: "));
}

TEST(Formats, SarifPlacesEachFinding) {
  Json findings = Json::parse(renderSarif(hostileReport()))["runs"][0]["results"];
  EXPECT_THAT(column(findings, "level"), ElementsAre("warning", "error"));
  EXPECT_EQ(findings[1]["locations"][0]["physicalLocation"],
            Json({{"artifactLocation", {{"uri", "a%20b%23.ll"}}}, {"region", {{"startLine", 3}}}}));
  EXPECT_THAT(findings[1]["message"].value("text", ""), HasSubstr("see \\[x\\](y)"));
}

TEST(Formats, JunitEscapesAndCounts) {
  EXPECT_THAT(renderJunit(hostileReport()),
              AllOf(HasSubstr(R"(tests="3" failures="1" errors="0" skipped="1")"),
                    HasSubstr("f`&lt;&amp;&quot;]]&gt;@team"), Not(HasSubstr("<b>")),
                    Not(HasSubstr("\x1B"))));
}

TEST(Formats, AChainOfStepsIsAsWeakAsItsWeakest) {
  Result result{.steps = {{.name = "a", .outcome = {.verdict = Verdict::Bounded, .bound = 8}},
                          {.name = "b", .outcome = {.verdict = Verdict::Proved, .assumes = {"reassoc"}}},
                          {.name = "c", .outcome = {.verdict = Verdict::Bounded, .bound = 4}}}};
  concludeFromSteps(result);
  EXPECT_EQ(result.outcome.verdict, Verdict::Bounded);
  EXPECT_EQ(result.outcome.bound, 4);
  EXPECT_THAT(result.outcome.assumes, ElementsAre("reassoc"));
}

} // namespace
} // namespace verifold::tests
