#include "server/queue/queue_worker.h"

#include "server/pool/channel.h"
#include "server/pool/fair_semaphore.h"
#include "server/pool/new_id.h"
#include "server/pool/sleep.h"
#include "server/queue/broker.h"

#include <llvm/ADT/ScopeExit.h>

#include <iostream>
#include <list>
#include <thread>

namespace verifold {

namespace {

/// A worker renews its claims every second, so one that has been silent this long is dead.
constexpr std::string_view abandonedMilliseconds = "5000";
constexpr std::string_view aliveSeconds = "5";
/// A task that takes its machine down must not take them all.
constexpr int mostDeliveries = 3;
constexpr size_t mostWorkloadsHeld = 4;

/// A task turned out to be slow, and this worker has enough of those.
struct NoSlowSlot {};

/// Has the pool's two lanes. A new task starts in a quick slot. A slow one that finds no slow slot goes back
/// as if its worker had died, so it waits in the broker, where any worker with a free slow slot can rescue
/// it.
class QueueWorker {
public:
  QueueWorker(const std::string& url, Executor& workers, unsigned slots)
      : address(url), workers(workers), quickSlots(slots), slowSlots(slots), heartbeats(address),
        stream(heartbeats.key("tasks")) {
    joinGroup(heartbeats);
  }

  void consume(const std::stop_token& stop) {
    Broker broker(address);
    Deadline nextRescue;
    for (bool isHealthy = true; !stop.stop_requested();) try {
        if (!isHealthy) joinGroup(broker);
        isHealthy = true;
        if (Clock::now() >= nextRescue && rescue(broker)) continue;
        if (Clock::now() >= nextRescue) nextRescue = secondsFromNow(1);
        Slot slot{quickSlots.acquireBy(nextRescue)};
        if (!slot.permit || stop.stop_requested()) continue;
        Json read = broker.call({"XREADGROUP", "GROUP", Broker::group, name, "COUNT", "1", "BLOCK", "500",
                                 "STREAMS", stream, ">"});
        if (!read.is_null()) serve(broker, read[0][1][0], 1, slot);
        if (slot.isSlow) nextRescue = {};
      } catch (const std::exception& exception) {
        if (std::exchange(isHealthy, false))
          std::cerr << Error::from(exception).describe() + "; trying again\n";
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
      }
  }

  /// JUSTID renews a claim without counting as a delivery.
  void beat() {
    heartbeats.call({"SET", heartbeats.key("alive"), "1", "EX", aliveSeconds});
    // Under the lock, so as not to renew a claim that has just been handed back.
    std::scoped_lock lock(mutex);
    for (const std::string& entry : claimed)
      heartbeats.call({"XCLAIM", stream, Broker::group, name, "0", entry, "JUSTID"});
  }

private:
  struct Slot {
    FairSemaphore::Permit permit;
    bool isSlow = false;
  };

  void joinGroup(Broker& broker) const {
    try {
      broker.call({"XGROUP", "CREATE", stream, Broker::group, "0", "MKSTREAM"});
    } catch (const Error& error) {
      if (!llvm::StringRef(error.what()).contains("BUSYGROUP")) throw;
    }
  }

  /// Serves one task that was handed back or whose worker died, if there is one and a slot for it.
  bool rescue(Broker& broker) {
    Json pending =
        broker.call({"XPENDING", stream, Broker::group, "IDLE", abandonedMilliseconds, "-", "+", "1"});
    Slot slot{pending.empty() ? nullptr : slowSlots.acquireBy(Clock::now()), /*isSlow=*/true};
    if (!slot.permit) return false;
    // Empty if another worker was quicker, or the server has withdrawn the task.
    Json taken = broker.call(
        {"XCLAIM", stream, Broker::group, name, abandonedMilliseconds, pending[0][0].get<std::string>()});
    if (!taken.empty()) serve(broker, taken[0], pending[0][3].get<int>() + 1, slot);
    return true;
  }

  /// `record` is the stream's [entry, ["task", message]].
  void serve(Broker& broker, const Json& record, int delivery, Slot& slot) try {
    answer(broker, record, delivery, slot);
  } catch (const NoSlowSlot&) {
    broker.call({"XCLAIM", stream, Broker::group, name, "0", record.at(0).get<std::string>(), "IDLE",
                 abandonedMilliseconds, "RETRYCOUNT", std::to_string(delivery - 1), "JUSTID"});
  }

  void answer(Broker& broker, const Json& record, int delivery, Slot& slot) {
    std::string entry = record.at(0);
    std::unique_lock lock(mutex);
    auto claim = claimed.insert(claimed.end(), entry);
    lock.unlock();
    llvm::scope_exit dropClaim([&] {
      lock.lock();
      claimed.erase(claim);
    });
    Json message = decode(record.at(1).at(1).get<std::string>());
    Json reply = delivery <= mostDeliveries
                     ? perform(broker, message, slot)
                     : Json{{"lost", std::to_string(mostDeliveries) + " workers in a row died on this task"}};
    std::string replies = broker.key("reply", message.at("id").get<std::string>());
    broker.call({"RPUSH", replies, encode(reply)});
    broker.call({"EXPIRE", replies, Broker::expirySeconds});
    broker.call({"XDEL", stream, entry});
    broker.call({"XACK", stream, Broker::group, entry});
  }

  Json perform(Broker& broker, const Json& message, Slot& slot) {
    Task task{.workload = fetch(broker, message.at("workload")),
              .body = message.at("body"),
              .seconds = message.at("seconds"),
              .memoryMiB = message.at("memory"),
              .onSlow = [&] {
                if (!slot.isSlow) slot = {slowSlots.acquireBy(Clock::now()), /*isSlow=*/true};
                if (!slot.permit) throw NoSlowSlot();
              }};
    if (!task.workload) return {{"resend", true}};
    try {
      return {{"reply", workers.run(task)}};
    } catch (const TaskLost& lost) {
      return {{"lost", lost.what()}};
    } catch (const Error& error) {
      return errorToJson(error);
    }
  }

  /// Null if the broker has lost it. Keeping the last few is what lets the pool keep them parsed.
  std::shared_ptr<const Workload> fetch(Broker& broker, const std::string& id) {
    std::scoped_lock lock(fetching);
    auto held = llvm::find_if(workloads, [&](const auto& workload) { return workload->id == id; });
    if (held != workloads.end()) {
      workloads.splice(workloads.begin(), workloads, held);
      return workloads.front();
    }
    Json bytes = broker.call({"GET", broker.key("workload", id)});
    if (bytes.is_null()) return nullptr;
    if (workloads.size() == mostWorkloadsHeld) workloads.pop_back();
    return workloads.emplace_front(
        std::make_shared<Workload>(Workload{id, std::move(bytes.get_ref<std::string&>())}));
  }

  const BrokerAddress address;
  Executor& workers;
  FairSemaphore quickSlots, slowSlots;
  Broker heartbeats;
  const std::string stream;
  const std::string name = newId();
  std::mutex mutex;
  std::list<std::string> claimed;
  std::mutex fetching;
  std::list<std::shared_ptr<const Workload>> workloads; ///< Most recently used first.
};

} // namespace

void runQueueWorker(const std::string& url, Executor& workers, unsigned slots, const std::stop_token& stop) {
  QueueWorker worker(url, workers, slots);
  std::jthread heart([&](const std::stop_token& done) {
    do try {
        worker.beat();
      } catch (const Error&) { // NOLINT(bugprone-empty-catch): the consumers report an outage.
      }
    while (sleepUnlessStopped(1, done));
  });
  std::vector<std::jthread> consumers;
  while (consumers.size() < size_t{2} * slots) consumers.emplace_back([&] { worker.consume(stop); });
}

} // namespace verifold
