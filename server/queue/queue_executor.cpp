#include "server/queue/queue_executor.h"

#include "server/jobs/versions.h"
#include "server/pool/channel.h"
#include "server/pool/new_id.h"

#include <thread>

namespace verifold {

namespace {

constexpr unsigned mostOutstanding = 256;
constexpr size_t mostTasksOfOneRequest = 64;
/// How long a task waits for a broker that is down, or for a first worker.
constexpr double outageSeconds = 30;

/// One task's way through the queue.
class Errand {
public:
  Errand(const Task& task, Broker& broker) : task(task), broker(broker), stream(broker.key("tasks")) {}

  Json await() {
    for (Deadline outageEnds = secondsFromNow(outageSeconds);;) {
      try {
        if (Clock::now() >= task.giveUp) abandon();
        if (std::optional<Json> answer = poll()) return std::move(*answer);
        if (broker.call({"EXISTS", broker.key("alive")}) == 0)
          throw Error(codes::unavailable,
                      "no worker of build " + versions()["build"] + " is reading the queue");
        outageEnds = secondsFromNow(outageSeconds);
      } catch (const Error&) {
        if (Clock::now() >= task.giveUp) throw TaskLost(pastTotalTimeout);
        if (Clock::now() >= outageEnds) throw;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
      }
    }
  }

private:
  [[noreturn]] void abandon() {
    if (!entry.empty()) broker.call({"XDEL", stream, entry});
    throw TaskLost(pastTotalTimeout);
  }

  void submit() {
    std::string workload = broker.key("workload", task.workload->id);
    if (broker.call({"EXPIRE", workload, Broker::expirySeconds}) == 0)
      broker.call({"SET", workload, task.workload->bytes, "EX", Broker::expirySeconds});
    Json message = {{"id", id},
                    {"workload", task.workload->id},
                    {"seconds", std::min(task.seconds, secondsUntil(task.giveUp))},
                    {"memory", task.memoryMiB},
                    {"body", task.body}};
    entry = broker.call({"XADD", stream, "*", "task", encode(message)});
  }

  /// Waits up to a second.
  std::optional<Json> poll() {
    std::string replies = broker.key("reply", id);
    // A worker replies before it deletes the task, so a task with neither has been lost.
    if (entry.empty() ||
        (broker.call({"XRANGE", stream, entry, entry}).empty() && broker.call({"EXISTS", replies}) == 0))
      submit();
    Json popped = broker.call({"BLPOP", replies, "1"});
    if (popped.is_null()) return std::nullopt;
    Json answer = decode(popped[1].get_ref<std::string&>());
    if (!answer.contains("resend")) return answer;
    entry.clear();
    return std::nullopt;
  }

  const Task& task;
  Broker& broker;
  const std::string stream;
  const std::string id = newId();
  std::string entry; ///< The task's place in the stream.
};

} // namespace

QueueExecutor::QueueExecutor(const std::string& url)
    : places(mostOutstanding),
      brokers(mostOutstanding, [address = BrokerAddress(url)] { return std::make_unique<Broker>(address); }) {
  brokers.with([](Broker& broker) { broker.call({"PING"}); });
}

unsigned QueueExecutor::prepare(size_t wanted) { return std::min(wanted, mostTasksOfOneRequest); }

Json QueueExecutor::run(const Task& task) {
  FairSemaphore::Permit place = places.acquireBy(task.giveUp);
  if (!place) throw TaskLost(pastTotalTimeout);
  Json answer = brokers.with([&](Broker& broker) { return Errand(task, broker).await(); });
  if (answer.contains("lost")) throw TaskLost(answer["lost"].get<std::string>());
  if (answer.contains("error")) throw errorFromJson(answer);
  return std::move(answer.at("reply"));
}

} // namespace verifold
