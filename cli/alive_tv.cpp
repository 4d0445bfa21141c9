// `alive-tv`: the flags, and the lines of output that bots match, of Alive2's program of that name.

#include "cli/backend.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "proofs/report/printable.h"
#include "proofs/report/text.h"
#include "server/jobs/check.h"

#include <llvm/ADT/StringExtras.h>

#include <iostream>

namespace verifold {

namespace {

constexpr const char* alwaysUbWarning = "\n****************************************\n"
                                        "WARNING: Source function is always UB.\n"
                                        "It can be refined by any target function.\n"
                                        "Please make sure this is what you wanted.\n"
                                        "****************************************\n\n";

/// The closest of Alive2's names for a fault.
const char* faultOf(const Outcome& outcome) {
  if (!outcome.counterexample) return "Value mismatch";
  llvm::StringRef reason = outcome.reason, source = outcome.counterexample->source.result,
                  target = outcome.counterexample->target.result;
  if (target.starts_with("undefined behaviour") || reason.contains("call"))
    return "Source is more defined than target";
  if (reason.contains("memory")) return "Mismatch in memory";
  if (reason.contains("returns where") || reason.contains("unwinds"))
    return "Source and target don't have the same return domain";
  if (target.count("poison") > source.count("poison") || reason.contains("poison"))
    return "Target is more poisonous than source";
  if (outcome.counterexample->needs == Needs::Undef || reason.contains("undef"))
    return "Target's return value is more undefined";
  return "Value mismatch";
}

bool holds(const Result& result) { return result.outcome.verdict >= Verdict::Bounded; }

class AliveTvCommand final : public Command {
public:
  Usage usage() const override { return {aliveTvName, "Stand in for Alive2's alive-tv", "FILE", 1, 2}; }

  std::vector<Option> flags() override {
    std::vector<Option> flags = {
        {"func", &options.functions, "NAME", "Only this function; repeatable"},
        {"src-fn", &options.sourcePrefix, "NAME", "In one file, the source function"},
        {"tgt-fn", &options.targetPrefix, "NAME", "In one file, the target function"},
        {"passes", &passes, "PIPELINE", "For one file with no pair, the passes to run"},
        {"smt-to", &milliseconds, "MS", "Wall time for one function"},
        {"smt-max-mem", &options.memoryLimit, "MB", "Memory for one worker"},
        {"src-unroll", &unroll, "N", "Accepted; loops are proved, or unrolled as far as time allows"},
        {"tgt-unroll", &unroll, "N", "The same"},
        {"disable-undef-input", &options.noUndefInputs, "", "Assume that no input is undef"},
        {"disable-poison-input", &options.noPoisonInputs, "", "Assume that no input is poison"},
        {"bidirectional", &bidirectional, "", "Check the other direction too"},
        {"fail-src-ub", &failSourceUb, "", "Fail if the source always has undefined behaviour"},
        {"exit-on-error", &exitOnError, "", "Stop at the first wrong rewrite or error"},
        {"quiet", &quiet, "", "Print verdicts only"},
        {"no-cache", &options.noCache, "", "Neither read nor write the store"},
    };
    llvm::append_range(flags, backend.flags());
    return flags;
  }

  int run(const std::vector<std::string>& paths) override {
    try {
      compare(readInputs(paths));
    } catch (const Error& error) {
      std::cerr << error.describe() << '\n';
      fail(error.code == "signature_mismatch" ? failed : errors,
           error.code == "signature_mismatch" ? signatureMismatch : error.what());
    }
    text += "Summary:\n  " + std::to_string(correct) + " correct transformations\n  " +
            std::to_string(incorrect) + " incorrect transformations\n  " + std::to_string(failed) +
            " failed-to-prove transformations\n  " + std::to_string(errors) + " Alive2 errors\n";
    writeOutput("-", text);
    return errors > 0;
  }

private:
  static constexpr const char* signatureMismatch = "Signature mismatch between src and tgt";

  /// Nothing if the files have no pair. As in alive-tv, a `-func` that names nothing leaves the others in
  /// force.
  std::optional<Report> tryToCheck(Request request) {
    try {
      return backend.run(request);
    } catch (const Error& error) {
      if (error.code != "nothing_to_compare" && error.code != "no_such_function") throw;
      const llvm::StringRef message = error.what();
      if (request.files.size() == 2 || error.code == "no_such_function" || message.contains(noPartner))
        std::cerr << error.describe("warning") << '\n';
      std::vector<std::string>& names = request.options.functions;
      const size_t missing =
          std::erase_if(names, [&](const std::string& name) { return message == noSuchFunction(name); });
      return missing && !names.empty() ? tryToCheck(std::move(request)) : std::nullopt;
    }
  }

  /// -src-fn=f -tgt-fn=g pairs @f2 with @g2 and @f_a with @g_a, but not @foo with @goo.
  bool isChosen(llvm::StringRef name) const {
    if (options.sourcePrefix == Options().sourcePrefix && options.targetPrefix == Options().targetPrefix)
      return true;
    return llvm::any_of(
        std::array{options.sourcePrefix, options.targetPrefix}, [&](const std::string& prefix) {
          llvm::StringRef rest = name;
          return rest.consume_front(prefix) && (rest.starts_with("_") || llvm::all_of(rest, llvm::isDigit));
        });
  }

  void compare(std::vector<InputFile> files) {
    options.timeout = milliseconds / 1000.0;
    Request request{"check", std::move(files), options};
    std::optional<Report> report = tryToCheck(request);
    const bool isOneFile = request.files.size() == 1;
    if (report && isOneFile)
      std::erase_if(report->results, [&](const Result& result) { return !isChosen(result.function); });
    if ((!report || report->results.empty()) && isOneFile) {
      request.kind = "opt";
      request.options.passes = passes.size() == 2 && passes[0] == 'O' ? "default<" + passes + ">" : passes;
      report = tryToCheck(request);
    }
    if (!report) return;
    std::optional<Report> reverse = bidirectional ? tryToCheck(reversed(request, *report)) : std::nullopt;
    for (const Result& result : report->results) {
      print(result);
      if (reverse && holds(result)) printReverse(result, *reverse);
      if (exitOnError && (incorrect || errors)) break;
    }
  }

  static Request reversed(Request request, const Report& forward) {
    if (std::exchange(request.kind, "check") == "opt") request.files.push_back({"the output", forward.ir});
    std::reverse(request.files.begin(), request.files.end());
    std::swap(request.options.sourcePrefix, request.options.targetPrefix);
    return request;
  }

  void fail(unsigned& count, std::string_view why) {
    ++count;
    text += "ERROR: " + printable(why) + "\n\n";
  }

  void print(const Result& result) {
    const Outcome& outcome = result.outcome;
    llvm::StringRef reason = outcome.reason;
    // alive-tv passes over these in silence.
    if (reason.contains(noPartner)) {
      std::cerr << Error("", outcome.reason).describe("warning") << '\n';
      return;
    }
    if (!quiet)
      text += "\n----------------------------------------\n@" + printable(result.function) + " => @" +
              printable(result.targetFunction.empty() ? result.function : result.targetFunction) + '\n';
    if (outcome.sourceAlwaysUb && failSourceUb) return fail(failed, "Source function is always UB");
    if (outcome.sourceAlwaysUb) text += alwaysUbWarning;
    if (holds(result)) {
      ++correct;
      text += "Transformation seems to be correct!";
      if (outcome.method == "unchanged") text += " (syntactically equal)";
      if (outcome.verdict == Verdict::Bounded) text += "\nNOTE: bounded: " + explainVerdict(result);
      text += "\n\n";
    } else if (outcome.verdict == Verdict::Refuted) {
      ++incorrect;
      text += "Transformation doesn't verify!\n\n" + evidence(result);
    } else if (reason.starts_with(signatureDiffers)) {
      fail(failed, signatureMismatch);
    } else if (outcome.verdict == Verdict::Unknown || reason.starts_with("interprocedural")) {
      fail(failed, reason.contains("timeout")
                       ? "Timeout"
                       : "Couldn't prove the correctness of the transformation: " + explainVerdict(result));
    } else {
      text += "ERROR: Unsupported: " + explainVerdict(result) + '\n';
      fail(errors, "Could not translate '" + result.function + "' to Alive IR");
    }
  }

  std::string evidence(const Result& result) const {
    if (quiet) return "";
    std::string lines =
        std::string("ERROR: ") + faultOf(result.outcome) + "\n\nNOTE: " + explainVerdict(result) + "\n\n";
    if (result.outcome.counterexample)
      lines += "Example:\n" + renderCounterexample(*result.outcome.counterexample) + '\n';
    return lines;
  }

  void printReverse(const Result& forward, const Report& reverse) {
    const std::string& name = forward.targetFunction.empty() ? forward.function : forward.targetFunction;
    auto back = llvm::find_if(reverse.results, [&](const Result& result) { return result.function == name; });
    if (back != reverse.results.end() && holds(*back))
      text += "These functions seem to be equivalent!\n\n";
    else if (back != reverse.results.end() && back->outcome.verdict == Verdict::Refuted)
      text += "Reverse transformation doesn't verify!\n\n" + evidence(*back);
    else
      text += "Failed to verify the reverse transformation\n\n";
  }

  Options options;
  Backend backend;
  std::string passes = "O2";
  unsigned milliseconds = 10000;
  unsigned unroll = 0;
  bool bidirectional = false, failSourceUb = false, exitOnError = false, quiet = false;
  unsigned correct = 0, incorrect = 0, failed = 0, errors = 0;
  std::string text;
};

} // namespace

std::unique_ptr<Command> makeAliveTvCommand() { return std::make_unique<AliveTvCommand>(); }

} // namespace verifold
