#pragma once

#include "cli/workers.h"
#include "server/http/client.h"
#include "server/store/store.h"

namespace verifold {

/// The flag --store.
struct StoreFlag {
  std::string path;

  Option flag() {
    return {"store", &path, "FILE", "The SQLite store; by default verifold/store.db in the cache folder"};
  }
  /// Makes the store if need be.
  std::unique_ptr<Store> open() const;
  /// Throws an Error if there is no store, because the path is then probably mistyped.
  std::unique_ptr<Store> openExisting() const;
};

/// Makes it if need be. Throws an Error that gives the cause.
void makeOutputFolder(const std::string& folder);

/// VERIFOLD_TOKEN. It is taken out of the environment, which worker processes inherit.
std::string takeToken();

/// Where a command's requests go: to this machine's workers and store, or with --server to a running service.
class Backend {
public:
  std::vector<Option> flags() {
    return {
        workers.flag(), store.flag(), {"server", &server, "URL", "Send the request to a running service"}};
  }

  const WorkerFlags& workerFlags() const { return workers; }

  Report run(const Request& request);
  Report lookUp(const Request& request);
  Report report(const std::string& id);
  std::vector<InputFile> filesOf(const std::string& id);
  Json counterexamples(const Search& search);

private:
  Client& client();
  std::unique_ptr<Store> openForRun(const Options& options) const;

  WorkerFlags workers;
  StoreFlag store;
  std::string server;
  std::optional<Client> connected;
};

} // namespace verifold
