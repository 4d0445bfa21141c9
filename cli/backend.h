#pragma once

#include "cli/store_flag.h"
#include "cli/workers.h"
#include "server/http/client.h"

namespace verifold {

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
