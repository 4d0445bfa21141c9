#pragma once

#include "proofs/report/palette.h"
#include "proofs/report/report.h"

#include <string>

namespace verifold {

/// For a terminal. The rewritten module is not part of it.
std::string renderText(const Report& report, Palette paint = {});

/// A line with the place and the verdict, and then any counterexample.
std::string renderResult(const Result& result, Palette paint = {});

/// A table of the steps' verdicts, one row a fold or pass, under the given heading.
std::string renderStepTable(const Report& report, std::string_view heading);

/// Whole lines, each indented by two spaces.
std::string renderCounterexample(const Counterexample& counterexample, Palette paint = {});

/// One line that follows the verdict: the step that decided, the reason, and what a proof rests on.
std::string explainVerdict(const Result& result);

/// Such as "3 functions: 1 refuted, 2 proved".
std::string summarize(const Report& report);

} // namespace verifold
