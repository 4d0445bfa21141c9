#include "server/jobs/job.h"

#include "server/ir/identity.h"
#include "server/jobs/versions.h"

#include <llvm/ADT/StringExtras.h>

#include <atomic>
#include <cmath>
#include <thread>

namespace verifold {

namespace {

std::shared_ptr<const Workload> makeWorkload(const Request& request) {
  std::string bytes = encodeRequest(request);
  return std::make_shared<Workload>(Workload{digest(bytes), std::move(bytes)});
}

} // namespace

Job::Job(const Request& request, const Resources& resources)
    : request(request), resources(resources), workload(makeWorkload(request)),
      giveUp(request.options.totalTimeout ? secondsFromNow(request.options.totalTimeout) : never) {
  if (resources.cache)
    keyPrefix = dumpJson({versions(), optionsToJson(request.kind, request.options, Option::Neutral)});
}

Task Job::task(Json body) const {
  return {.workload = workload,
          .body = std::move(body),
          .seconds = request.options.timeout,
          .giveUp = giveUp,
          .memoryMiB = request.options.memoryLimit};
}

Task Job::moduleTask(Json body) const {
  Task whole = task(std::move(body));
  whole.giveUp = never;
  whole.seconds = readingSeconds;
  return whole;
}

void Job::requireFewEnough(size_t count, const char* what) const {
  if (count > resources.mostFunctions)
    throw Error("too_large", "the request has " + std::to_string(count) + " " + what + ", and the limit is " +
                                 std::to_string(resources.mostFunctions));
}

std::vector<Result> Job::plan() const {
  try {
    Json results = resources.workers.run(moduleTask({{"do", "plan"}}));
    requireFewEnough(results.size(), "functions");
    return results;
  } catch (const TaskLost& lost) {
    auto names = llvm::map_range(request.files, [](const InputFile& file) { return file.name; });
    throw Error("unreadable_ir", "LLVM could not read " + llvm::join(names, " or ") + ": " + lost.what());
  }
}

void Job::forEach(size_t count, const std::function<void(size_t)>& work) const {
  std::atomic<size_t> next = 0;
  std::mutex progress;
  size_t done = 0;
  std::exception_ptr failure;
  auto drain = [&] {
    try {
      for (size_t index = 0; (index = next++) < count;) {
        work(index);
        std::scoped_lock lock(progress);
        if (resources.onProgress) resources.onProgress("proving", ++done, count);
      }
    } catch (...) {
      next = count;
      std::scoped_lock lock(progress);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::jthread> helpers;
  Executor& busiest = resources.provers ? *resources.provers : resources.workers;
  for (unsigned threads = busiest.prepare(count); threads > 1; --threads) helpers.emplace_back(drain);
  drain();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

Step Job::decide(Task pair) {
  auto start = Clock::now();
  try {
    return decideOrThrow(pair);
  } catch (const TaskLost& lost) {
    return {.outcome = outcomeOf(lost), .seconds = secondsSince(start)};
  }
}

Step Job::decideModules(std::string source, std::string target, double seconds, const std::string& subject) {
  Request pair{.kind = "check",
               .files = {{"the source", std::move(source)}, {"the target", std::move(target)}},
               .options = request.options};
  pair.options.functions.clear();
  Task proof = task({{"index", 0}, {"subject", subject}});
  proof.workload = makeWorkload(pair);
  proof.seconds = seconds;
  Step step = decide(std::move(proof));
  if (step.outcome.verdict == Verdict::Refuted) {
    step.sourceIr = std::move(pair.files[0].bytes);
    step.targetIr = std::move(pair.files[1].bytes);
  }
  return step;
}

Step Job::decideOrThrow(Task& pair) {
  KnownVerdict fresh{.goodForSeconds = pair.seconds};
  if (resources.cache) {
    auto start = Clock::now();
    pair.body["do"] = "identify";
    Json identity = resources.workers.run(pair);
    fresh.key = digest(keyPrefix + identity["digest"].get<std::string>());
    fresh.names = std::move(identity["names"]);
    if (std::optional<KnownVerdict> known =
            resources.cache->findVerdict(fresh.key, resources.provers ? pair.seconds : 0)) {
      Outcome outcome = renameLocals(known->outcome, known->names, fresh.names);
      std::scoped_lock lock(mutex);
      if (finished.firstCachedReport.empty() || outcome.verdict < worstCached) {
        finished.firstCachedReport = known->reportId;
        worstCached = outcome.verdict;
      }
      return {.outcome = std::move(outcome), .seconds = secondsSince(start), .cached = true};
    }
    pair.seconds = std::max(0.0, pair.seconds - identity["seconds"].get<double>());
  }
  if (!resources.provers) throw Error("not_found", "no stored report covers this IR");

  pair.body["do"] = "prove";
  Step step = resources.provers->run(pair);
  if (wasCutShort(step.outcome)) {
    if (step.outcome.verdict == Verdict::Unknown) step.outcome.reason = pastTotalTimeout;
  } else if (resources.cache) {
    if (!isOpen(step.outcome.verdict) && !step.outcome.cutShort) fresh.goodForSeconds = INFINITY;
    fresh.outcome = step.outcome;
    if (dumpJson(fresh.outcome).find('%') == std::string::npos) fresh.names = nullptr;
    std::scoped_lock lock(mutex);
    finished.verdicts.push_back(std::move(fresh));
  }
  return step;
}

bool Job::wasCutShort(const Outcome& outcome) const {
  // The prover may stop a little early, when what is left is not worth a query.
  constexpr double slackSeconds = 0.05;
  return isOpen(outcome.verdict) && secondsUntil(giveUp) < slackSeconds;
}

Outcome Job::outcomeOf(const TaskLost& lost) {
  std::scoped_lock lock(mutex);
  finished.repeatable = false;
  return {.verdict = Verdict::Unknown, .reason = lost.what()};
}

Finished Job::finish(Report report) {
  if (llvm::any_of(report.results, [&](const Result& result) { return wasCutShort(result.outcome); }))
    finished.repeatable = false;
  finished.report = std::move(report);
  return std::move(finished);
}

} // namespace verifold
