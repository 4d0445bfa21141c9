#include "proofs/refinement/attempt.h"

#include "encoder/semantics/claims.h"
#include "proofs/refinement/counterexample.h"
#include "proofs/refinement/induction.h"
#include "proofs/refinement/matcher.h"

namespace verifold {
namespace {

using namespace std::chrono_literals;

constexpr unsigned maxBound = 256, boundBeforeLongRuns = 4;
constexpr Clock::duration turns[] = {8ms, 200ms, 1500ms}, patienceWithMatching = 300ms;

const char* nameOf(Method method) {
  constexpr const char* names[] = {"same-terms",  "concrete", "exhaustive", "sat",
                                   "abstraction", "z3",       "quantifiers"};
  return names[size_t(method)];
}

class UnrollingMatcher final : public Matcher {
public:
  UnrollingMatcher(Setting& setting, Decider& decider, const Encoding& source, Clock::time_point until,
                   unsigned bound, llvm::function_ref<bool()> isRefuted)
      : Matcher(setting, decider, source, until), bound(bound), isRefuted(isRefuted) {}
  LoopPlan plan(const llvm::Cycle&) override { return {bound}; }

  /// No value that follows a fault has a match, and each takes its time to show that.
  Term value(Term lane, Term guard, const llvm::Instruction& by) override {
    if (isRefuted && Clock::now() > doubtFrom) isHopeless = std::exchange(isRefuted, nullptr)();
    return isHopeless ? lane : Matcher::value(lane, guard, by);
  }
  bool isHopeless = false;

private:
  unsigned bound;
  llvm::function_ref<bool()> isRefuted;
  const Clock::time_point doubtFrom = Clock::now() + patienceWithMatching;
};

/// A limit on size stops one rung, and only the deadline stops them all.
template <typename Rung>
auto unlessTooLarge(Graph& graph, std::string& obstacle, Rung rung) -> decltype(rung()) {
  try {
    return rung();
  } catch (const LimitReached& limit) {
    if (Clock::now() < graph.options().deadline) obstacle = limit.what();
    return {};
  }
}

} // namespace

Attempt::Attempt(const Pair& pair, Solver& solver, const ProofOptions& options, unsigned vscale)
    : pair(pair), solver(solver), options(options), onlyZ3(options.engine == Engine::Z3),
      graph({.rewrite = !onlyZ3, .deadline = options.deadline}),
      decider(solver, graph, {onlyZ3, options.smtPrefix}),
      setting(pair, graph, {options.undefInputs, options.poisonInputs}, vscale) {}

Clock::time_point Attempt::share(double ofTimeLeft) const {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>((options.deadline - Clock::now()) * ofTimeLeft);
}

Encoding Attempt::unrolled(Setting& in, Side side, unsigned bound) {
  Unroller unroller(bound);
  return encode(in, side, unroller);
}

Outcome Attempt::proved(const Encoding* source, const char* method) {
  // Concrete inputs prove nothing: they only turned a guess down, before the goals vanished.
  const Method highest =
      decider.highestMethod() == Method::Concrete ? Method::SameTerms : decider.highestMethod();
  Outcome outcome{.verdict = Verdict::Proved, .method = method ? method : nameOf(highest)};
  if (!source || source->undefined.empty()) return outcome;
  outcome.sourceAlwaysUb = unlessTooLarge(graph, obstacle, [&] {
    // Loads are cut, which can only miss a source that is always undefined.
    const bool isLarge = source->undefined.size() > 40;
    Question question(
        setting, {.undefInputs = false, .isCut = [&](Term term) { return isLarge && term.is(Op::Load); }},
        source->choices);
    Game isDefined{graph.truth(true)};
    question.exclude(isDefined, llvm::ArrayRef(source->undefined).take_front(200));
    question.addChoices(isDefined);
    if (isLarge) return isDefined.fails.isZero();
    return play(decider, isDefined, std::min(share(0.5), Clock::now() + std::chrono::milliseconds(30)), 4)
               .status == Answer::Unsat;
  });
  return outcome;
}

std::optional<Outcome> Attempt::replay(const Model& inputs, unsigned bound, bool isEndless) {
  const char* method = nameOf(decider.highestMethod());
  return unlessTooLarge(graph, obstacle, [&]() -> std::optional<Outcome> {
    Replay run(pair, solver, {inputs, setting.kinds, setting.vscale, bound, isEndless}, options.deadline);
    if (!run.fault) return std::nullopt;
    if (options.witness) *options.witness = run.witness;
    Outcome outcome = describeFailure(run);
    outcome.method = method;
    return outcome;
  });
}

std::optional<Outcome> Attempt::refutation(const Finding& finding, unsigned bound) {
  if (!finding.obstacle.empty()) obstacle = "an approximation is in the way: " + finding.obstacle;
  if (finding.status != Answer::Sat) return std::nullopt;
  std::optional<Outcome> outcome = replay(finding.model, bound);
  if (!outcome && obstacle.empty()) obstacle = "a candidate counterexample did not replay";
  return outcome;
}

bool Attempt::proveByMatching(const Encoding& source, unsigned bound, Clock::time_point until,
                              llvm::function_ref<bool()> isRefuted) {
  return unlessTooLarge(graph, obstacle, [&] {
    UnrollingMatcher matcher(setting, decider, source, until, bound, isRefuted);
    const Encoding target = encode(setting, Side::Target, matcher);
    return !matcher.isHopeless && matcher.prove(target);
  });
}

Outcome Attempt::withoutLoops() {
  const Encoding source = unrolled(setting, Side::Source, 1);
  const bool isSmall = source.steps.size() <= 40 && source.accesses.size() <= 6;
  // A large function is nearly always right, and matching is the only way that scales.
  std::optional<Outcome> early;
  const auto isRefuted = [&] { return (early = refuteApart(1, patienceWithMatching)).has_value(); };
  if (!onlyZ3 && !isSmall && proveByMatching(source, 1, share(0.5), isRefuted))
    return proved(&source, "matching");
  if (early) return *early;

  const Encoding target = unrolled(setting, Side::Target, 1);
  ExactSearch search(setting, decider, source, target, onlyZ3);
  const auto attempt = [&](auto rung) -> std::optional<Outcome> {
    const Finding finding = unlessTooLarge(graph, obstacle, rung);
    return finding.status == Answer::Unsat ? proved(&source) : refutation(finding, 1);
  };
  if (!onlyZ3 && !isSmall) {
    if (auto outcome = attempt([&] { return search.sample(); })) return *outcome;
    obstacle.clear();
  }
  if (!onlyZ3 && isSmall) {
    // Either way may take far longer than the other, so they take turns.
    for (const Clock::duration turn : turns) {
      if (turn != turns[0] && Clock::now() + turn > share(0.25)) break;
      obstacle.clear();
      if (auto outcome = attempt([&] { return search.decide(std::min(share(0.2), Clock::now() + turn)); }))
        return *outcome;
      const Clock::time_point start = Clock::now(), soon = std::min(share(0.25), start + turn);
      if (proveByMatching(source, 1, soon)) return proved(&source, "matching");
      // Matching gives each goal only a share of its time, so only an early end shows that more would not
      // help.
      if (Clock::now() - start < (soon - start) / 2) break;
    }
    obstacle.clear();
  }
  if (auto outcome = attempt([&] { return search.decide(options.deadline); })) return *outcome;
  return {.reason = obstacle};
}

std::optional<Outcome> Attempt::refuteApart(unsigned bound, Clock::duration solving) {
  std::string ignored;
  // In a graph of its own, since a proof that is under way has placed the locals of this one.
  Graph own({.deadline = share(0.05)});
  return unlessTooLarge(own, ignored, [&] {
    Setting within(pair, own, setting.kinds, setting.vscale);
    Decider checker(solver, own, {});
    const Encoding source = unrolled(within, Side::Source, bound),
                   target = unrolled(within, Side::Target, bound);
    ExactSearch search(within, checker, source, target, false);
    Finding finding = search.sample();
    if (finding.status != Answer::Sat && solving > 0ms)
      finding = search.decide(false, std::min(Clock::now() + solving, own.options().deadline));
    std::optional<Outcome> outcome = refutation(finding, bound);
    if (outcome) outcome->method = nameOf(std::max(checker.highestMethod(), Method::Concrete));
    return outcome;
  });
}

Outcome Attempt::upTo(unsigned bound) {
  const Encoding source = unrolled(setting, Side::Source, bound),
                 target = unrolled(setting, Side::Target, bound);
  ExactSearch search(setting, decider, source, target, onlyZ3);
  if (!onlyZ3) {
    if (auto outcome = refutation(search.sample(), bound)) return *outcome;
    if (source.beyondBound.empty() && target.beyondBound.empty() &&
        proveByMatching(source, bound, share(0.5)))
      return proved(&source, "unrolling");
    if (auto outcome = bound == boundBeforeLongRuns ? runLongInputs(share(0.25)) : std::nullopt)
      return *outcome;
  }
  obstacle.clear();
  const Finding finding = search.decide(share(0.5));
  if (finding.status != Answer::Unsat) return refutation(finding, bound).value_or(Outcome());
  return search.isComplete(share(0.1)) ? proved(&source, "unrolling") : Outcome{.verdict = Verdict::Bounded};
}

Outcome Attempt::withLoops() {
  std::optional<unsigned> reached;
  std::optional<Outcome> early;
  bool hasSampled = onlyZ3;
  const auto isRefuted = [&] {
    if (!std::exchange(hasSampled, true)) early = refuteApart(2, 0ms);
    return early.has_value();
  };
  if (unlessTooLarge(graph, obstacle,
                     [&] { return proveByInduction(setting, decider, isRefuted, share(0.8)); }))
    return proved(nullptr, "induction");
  if (early) return *early;
  for (unsigned bound = 1; bound <= maxBound && Clock::now() < options.deadline; bound *= 2) {
    Outcome outcome = unlessTooLarge(graph, obstacle, [&] { return upTo(bound); });
    if (outcome.verdict == Verdict::Bounded)
      reached = bound;
    else if (outcome.verdict != Verdict::Unknown)
      return outcome;
    else if (bound >= boundBeforeLongRuns)
      break;
  }
  if (!reached) return {.reason = obstacle};
  return {.verdict = Verdict::Bounded,
          .reason = "no invariant was found that proves the loops for every trip count",
          .method = "unrolling",
          .bound = reached};
}

Outcome Attempt::run() {
  Outcome outcome = pair.hasLoops() ? withLoops() : withoutLoops();
  if (outcome.verdict == Verdict::Proved) {
    if (!setting.unmodelledChange.empty()) throw Unsupported(setting.unmodelledChange);
    if (const std::string claim = unfoundedClaim(pair); !claim.empty()) throw Unsupported(claim);
  }
  if (outcome.verdict == Verdict::Unknown && outcome.reason.empty()) outcome.reason = "timeout";
  return outcome;
}

} // namespace verifold
