#include "server/http/async_jobs.h"

#include "server/pool/sleep.h"

#include <iostream>

namespace verifold {

namespace {

/// A job that kills the server must not do so for ever.
constexpr int64_t mostAttempts = 5;
constexpr double retrySeconds = 2;

/// A full disk or a missing broker is no fault of the job's, and may pass.
bool mayPass(const Error& error) { return !error.isBadInput() && error.code != codes::internal; }

/// Returns false if a stop came first.
bool persist(const std::stop_token& stop, const std::function<void()>& action) {
  do try {
      action();
      return true;
    } catch (const Error& error) {
      if (!stop.stop_requested()) std::cerr << dumpJson(errorToJson(error)) + '\n';
    }
  while (sleepUnlessStopped(retrySeconds, stop));
  return false;
}

} // namespace

AsyncJobs::AsyncJobs(Store& store, unsigned count, Runner runner)
    : store(store), table(store.database), runner(std::move(runner)) {
  table.recover();
  threads.reserve(count);
  while (threads.size() < count) threads.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

AsyncJobs::~AsyncJobs() {
  for (std::jthread& thread : threads) thread.request_stop();
}

std::string AsyncJobs::submit(const std::string& kind, std::string_view body) {
  std::string id = table.add(kind, body);
  std::scoped_lock lock(mutex);
  ++submissions;
  submitted.notify_one();
  return id;
}

Json AsyncJobs::describe(const std::string& id) {
  JobTable::Status status = table.status(id);
  Json answer = {{"id", id}, {"state", status.state}};
  if (!status.reportId.empty()) answer["report"] = store.report(status.reportId);
  if (!status.error.empty()) answer.update(Json::parse(status.error));
  return answer;
}

void AsyncJobs::work(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex);
    size_t seen = submissions;
    lock.unlock();
    std::optional<JobTable::Claimed> job;
    persist(stop, [&] { job = table.claim(); });
    if (job) {
      if (!persist(stop, [&] { perform(*job, stop); })) persist(stop, [&] { table.release(*job); });
      continue;
    }
    lock.lock();
    submitted.wait(lock, stop, [&] { return submissions != seen; });
  }
}

void AsyncJobs::perform(const JobTable::Claimed& job, const std::stop_token& stop) {
  try {
    if (job.attempts > mostAttempts)
      throw Error(codes::internal,
                  "the server died " + std::to_string(mostAttempts) + " times while it ran this job");
    table.complete(job, runner(job.kind, job.body, stop).id);
  } catch (const std::exception& exception) {
    Error error = Error::from(exception);
    if (mayPass(error)) throw;
    table.fail(job, error);
  }
}

} // namespace verifold
