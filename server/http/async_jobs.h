#pragma once

#include "server/store/job_table.h"
#include "server/store/store.h"

#include <condition_variable>
#include <thread>

namespace verifold {

/// Runs the jobs in the store, those left by an earlier server included. Destroying it puts the running ones
/// back in the queue, as soon as their current functions end.
class AsyncJobs {
public:
  /// Turns a job's kind and body into a stored report. It should give up, by throwing, on a stop request.
  using Runner =
      std::function<Report(const std::string& kind, const std::string& body, const std::stop_token&)>;

  AsyncJobs(Store& store, unsigned threads, Runner runner);
  ~AsyncJobs();

  /// Returns the id, once the job is on disk.
  std::string submit(const std::string& kind, std::string_view body);
  /// {"id", "state", "report"?, "error"?}
  Json describe(const std::string& id);
  size_t countQueued() { return table.countQueued(); }

private:
  void work(const std::stop_token& stop);
  void perform(const JobTable::Claimed& job, const std::stop_token& stop);

  Store& store;
  JobTable table;
  Runner runner;
  std::mutex mutex;
  std::condition_variable_any submitted;
  size_t submissions = 0;
  std::vector<std::jthread> threads;
};

} // namespace verifold
