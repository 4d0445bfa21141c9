// Each mutant is one task, so a worker that dies costs just that one. A mutant depends only on the seed and
// its number, and results are taken in order, so the number of workers changes nothing.

#include "server/ir/identity.h"
#include "server/jobs/fuzz.h"

#include <atomic>
#include <random>

namespace verifold {
namespace {

struct SeedFunction {
  size_t file;
  size_t index;
  std::string name;
};

/// What became of one mutant.
struct Fate {
  std::optional<Verdict> verdict; ///< None if there was nothing to prove.
  std::optional<Find> find;
  std::string ir; ///< On request.
};

class FuzzJob {
public:
  FuzzJob(Job& job, const Campaign& campaign, const FuzzListener& listener)
      : job(job), campaign(campaign), listener(listener), workers(job.resources.workers) {}

  FuzzCounts run() {
    const double seconds = job.request.options.totalTimeout;
    const Deadline end = seconds ? secondsFromNow(seconds) : never;
    const size_t count = campaign.count ? campaign.count : SIZE_MAX;
    const unsigned lanes = workers.prepare(count);
    readSeeds();
    std::atomic<size_t> next = 0;
    std::atomic<bool> hasFailed = false;
    job.forEach(lanes, [&](size_t) {
      try {
        for (size_t number = 0; !hasFailed && Clock::now() < end && (number = next++) < count;)
          record(number, attempt(number));
      } catch (...) {
        hasFailed = true;
        throw;
      }
    });
    return std::move(counts);
  }

private:
  void readSeeds() {
    for (auto [file, input] : llvm::enumerate(job.request.files)) try {
        for (const Json& function : workers.run(job.moduleTask({{"do", "plan"}, {"file", file}})))
          seeds.push_back({file, function[0], function[1]});
      } catch (const TaskLost& lost) {
        throw Error("unreadable_ir", "LLVM could not read " + input.name + ": " + lost.what());
      }
    if (seeds.empty())
      throw Error("nothing_to_compare", job.request.options.functions.empty()
                                            ? "no function is defined"
                                            : "no function that --function names is defined");
  }

  Fate attempt(size_t number) {
    std::seed_seq numbers{campaign.seed, unsigned(number), unsigned(number >> 32)};
    std::array<uint32_t, 3> random{};
    numbers.generate(random.begin(), random.end());
    const SeedFunction& seed = seeds[random[0] % seeds.size()];
    Task task = job.moduleTask({{"do", "try"},
                                {"file", seed.file},
                                {"index", seed.index},
                                {"seed", uint64_t(random[1]) << 32 | random[2]}});
    task.seconds = fuzzStageSeconds;
    // What the worker has said so far, in case it says no more.
    Json known = Json::object();
    task.onNote = [&](Json& note) {
      known.update(note);
      task.seconds = std::max(job.request.options.timeout, fuzzStageSeconds);
    };
    Find find{.mutant = number, .file = job.request.files[seed.file].name, .function = seed.name};
    try {
      known.update(workers.run(task));
    } catch (const TaskLost& lost) {
      if (!known.contains("verdict")) find.failure = lost.what();
    }
    Fate fate;
    if (known.contains("verdict")) fate.verdict = known["verdict"].get<Verdict>();
    if (!find.failure.empty() || (fate.verdict && listener.onMutant)) fate.ir = print(task, find);
    if (find.failure.empty() && fate.verdict != Verdict::Refuted) return fate;
    constexpr size_t keyLength = 12;
    find.ir = known.value("ir", fate.ir);
    find.key =
        digest(job.request.options.passes + known.value("shape", find.failure + find.file + find.function))
            .substr(0, keyLength);
    fate.find = std::move(find);
    return fate;
  }

  std::string print(Task task, const Find& find) const {
    task.body["do"] = "print";
    try {
      return workers.run(task);
    } catch (const TaskLost& lost) {
      throw Error(codes::internal,
                  "could not mutate @" + find.function + " of " + find.file + ": " + lost.what());
    }
  }

  void record(size_t number, Fate fate) {
    std::scoped_lock lock(mutex);
    waiting.emplace(number, std::move(fate));
    while (auto due = waiting.extract(counts.mutants)) {
      ++counts.mutants;
      const auto& [verdict, find, ir] = due.mapped();
      if (verdict)
        counts.checks.add(*verdict);
      else
        ++(find ? counts.passFailures : counts.unchanged);
      if (verdict && listener.onMutant) listener.onMutant(due.key(), ir);
      if (find && counts.hits[find->key]++ == 0) listener.onNewFind(*find);
    }
    listener.onProgress(counts);
  }

  Job& job;
  const Campaign& campaign;
  const FuzzListener& listener;
  Executor& workers;
  std::vector<SeedFunction> seeds;
  std::mutex mutex;
  std::map<size_t, Fate> waiting;
  FuzzCounts counts;
};

} // namespace

FuzzCounts runFuzz(const Request& request, const Campaign& campaign, Executor& workers,
                   const FuzzListener& listener) {
  validate(request.kind, request.options);
  const Resources resources{workers};
  Job job(request, resources);
  return FuzzJob(job, campaign, listener).run();
}

} // namespace verifold
