// `serve` and `worker`, which run until they are told to stop.

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/store_flag.h"
#include "cli/token.h"
#include "cli/workers.h"
#include "server/http/access.h"
#include "server/http/listener.h"
#include "server/queue/queue_executor.h"
#include "server/queue/queue_worker.h"

#include <csignal>
#include <malloc.h>

namespace verifold {

namespace {

/// The first SIGTERM or SIGINT requests a stop, and a second ends the process. Call before any thread starts.
std::stop_token stopOnSignal() {
  std::signal(SIGPIPE, SIG_IGN);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::stop_source source;
  std::thread([signals, source]() mutable {
    int received = 0;
    sigwait(&signals, &received);
    source.request_stop();
    sigwait(&signals, &received);
    std::_Exit(128 + received);
  }).detach();
  return source.get_token();
}

Option queueFlag(std::string& url, unsigned traits) {
  return {"queue", &url, "URL", "The Valkey or Redis server that carries proofs, as redis://HOST:PORT",
          traits};
}

class ServeCommand final : public Command {
public:
  Usage usage() const override { return {"serve", "Run the HTTP service"}; }

  std::vector<Option> flags() override {
    std::vector<Option> flags = {
        {"host", &endpoint.host, "HOST", "The address to listen on; any but loopback needs VERIFOLD_TOKEN"},
        {"port", &endpoint.port, "N", "The port, or 0 for any free one"},
        {"tls-cert", &endpoint.certificateFile, "FILE", "Serve HTTPS with this PEM certificate chain"},
        {"tls-key", &endpoint.keyFile, "FILE", "The certificate's PEM key"},
        queueFlag(queueUrl, 0),
        workers.flag(),
        store.flag(),
        {"no-cache", &noCache, "", "Keep nothing: no cache, no stored reports, no asynchronous jobs"},
    };
    llvm::append_range(flags, limits.flags());
    return flags;
  }

  int run(const std::vector<std::string>&) override {
    std::string token = takeToken();
    if (token.empty() && !isLoopback(endpoint.host))
      throw Error("bad_option", "to listen on " + endpoint.host +
                                    ", which is not loopback, set VERIFOLD_TOKEN to a long random secret");
    limits.validate();
    // Otherwise glibc raises this as large bodies come and go, and then keeps their memory.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    std::stop_token stop = stopOnSignal();
    Listener listener(endpoint);
    WorkerPool pool = workers.makePool(/*silent=*/true);
    pool.prepare(workers.count());
    std::unique_ptr<Executor> queue = queueUrl.empty() ? nullptr : std::make_unique<QueueExecutor>(queueUrl);
    std::unique_ptr<Store> opened = noCache ? nullptr : store.open();
    Api api({pool, queue ? queue.get() : &pool}, opened.get(), limits, token);
    writeOutput("-", "listening on " + listener.url() + '\n');
    listener.serve(api, stop);
    return status::success;
  }

private:
  Endpoint endpoint;
  Limits limits;
  WorkerFlags workers;
  StoreFlag store;
  std::string queueUrl;
  bool noCache = false;
};

class WorkerCommand final : public Command {
public:
  Usage usage() const override { return {"worker", "Prove functions for a server that has a queue"}; }
  std::vector<Option> flags() override { return {queueFlag(queueUrl, Option::Required), workers.flag()}; }

  int run(const std::vector<std::string>&) override {
    std::stop_token stop = stopOnSignal();
    WorkerPool pool = workers.makePool(/*silent=*/true);
    runQueueWorker(queueUrl, pool, pool.prepare(workers.count()), stop);
    return status::success;
  }

private:
  std::string queueUrl;
  WorkerFlags workers;
};

} // namespace

std::unique_ptr<Command> makeServeCommand() { return std::make_unique<ServeCommand>(); }
std::unique_ptr<Command> makeWorkerCommand() { return std::make_unique<WorkerCommand>(); }

} // namespace verifold
