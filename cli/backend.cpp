#include "cli/backend.h"

#include "cli/files.h"
#include "cli/progress.h"
#include "cli/token.h"
#include "server/http/body.h"
#include "server/store/stored_runs.h"

#include <llvm/ADT/StringExtras.h>

#include <csignal>
#include <iostream>

namespace verifold {

namespace {

std::string reportPath(const std::string& id) {
  if (id.empty() || !llvm::all_of(id, llvm::isHexDigit)) throw Error("not_found", "there is no report " + id);
  return "/v1/reports/" + id;
}

} // namespace

Client& Backend::client() {
  // cpp-httplib's writes raise it when the server hangs up.
  std::signal(SIGPIPE, SIG_IGN);
  return connected ? *connected : connected.emplace(server, takeToken());
}

std::unique_ptr<Store> Backend::openForRun(const Options& options) const {
  try {
    return options.noCache ? nullptr : store.open();
  } catch (const Error& error) {
    // A read-only home folder is no reason to withhold a verdict.
    if (!store.path.empty()) throw;
    std::cerr << error.describe("warning") << "; going on as with --no-cache\n";
    return nullptr;
  }
}

Report Backend::run(const Request& request) {
  validate(request.kind, request.options);
  if (!server.empty()) return client().post("/v1/" + request.kind, bodyFromRequest(request));
  if (!request.options.emitSmt.empty()) makeOutputFolder(request.options.emitSmt);
  WorkerPool pool = workers.makePool();
  ProgressLine progress;
  return runStored(request, {.workers = pool, .onProgress = std::bind_front(&ProgressLine::show, &progress)},
                   openForRun(request.options).get());
}

Report Backend::lookUp(const Request& request) {
  if (!server.empty()) return client().post("/v1/lookup", bodyFromRequest(request));
  WorkerPool pool = workers.makePool();
  return verifold::lookUp(request, {pool}, *store.openExisting());
}

Report Backend::report(const std::string& id) {
  return server.empty() ? store.openExisting()->report(id) : client().get(reportPath(id)).get<Report>();
}

std::vector<InputFile> Backend::filesOf(const std::string& id) {
  if (server.empty()) return store.openExisting()->filesOf(id);
  std::vector<InputFile> files;
  Json answer = client().get(reportPath(id) + "/files");
  for (Json& file : answer.at("files")) files.push_back(fileFromJson("file", file));
  return files;
}

Json Backend::counterexamples(const Search& search) {
  if (server.empty()) return store.openExisting()->counterexamples(search);
  std::multimap<std::string, std::string> query{{"function", search.function},
                                                {"fold", search.step},
                                                {"cursor", search.cursor},
                                                {"limit", std::to_string(search.limit)}};
  std::erase_if(query, [](const auto& parameter) { return parameter.second.empty(); });
  for (const auto& [key, value] : search.labels) query.emplace("label", llvm::join_items('=', key, value));
  return client().get("/v1/counterexamples", query);
}

} // namespace verifold
