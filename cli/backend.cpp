#include "cli/backend.h"

#include "cli/progress.h"
#include "server/http/body.h"
#include "server/store/stored_runs.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <csignal>
#include <filesystem>
#include <iostream>

namespace verifold {

namespace {

void makeFolder(const std::string& folder, const char* code, llvm::sys::fs::perms permissions) {
  if (std::error_code problem = llvm::sys::fs::create_directories(folder, true, permissions))
    throw Error(code, "cannot make the folder: " + problem.message(), {folder});
}

/// An absolute path, because SQLite gives some relative names a meaning of their own.
std::filesystem::path locate(const std::string& path) {
  if (!path.empty()) return std::filesystem::absolute(path);
  llvm::SmallString<128> cache;
  if (!llvm::sys::path::cache_directory(cache))
    throw Error(codes::storeFailed, "there is no cache folder; give --store");
  return std::filesystem::absolute(std::filesystem::path(cache.c_str()) / "verifold" / "store.db");
}

std::string reportPath(const std::string& id) {
  if (id.empty() || !llvm::all_of(id, llvm::isHexDigit)) throw Error("not_found", "there is no report " + id);
  return "/v1/reports/" + id;
}

} // namespace

std::unique_ptr<Store> StoreFlag::open() const {
  std::filesystem::path file = locate(path);
  // The store holds users' IR.
  makeFolder(file.parent_path(), codes::storeFailed, llvm::sys::fs::owner_all);
  // Past a limit on file size, a write should fail as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return std::make_unique<Store>(file);
}

std::unique_ptr<Store> StoreFlag::openExisting() const {
  if (!llvm::sys::fs::exists(locate(path).string()))
    throw Error("not_found", "there is no store here", {locate(path)});
  return open();
}

void makeOutputFolder(const std::string& folder) {
  makeFolder(folder, "unwritable_file", llvm::sys::fs::all_all);
}

std::string takeToken() {
  const char* variable = std::getenv("VERIFOLD_TOKEN");
  std::string token = llvm::StringRef(variable).trim().str();
  unsetenv("VERIFOLD_TOKEN");
  if (!llvm::all_of(token, llvm::isPrint))
    throw Error("bad_option", "VERIFOLD_TOKEN must be printable ASCII");
  // cpp-httplib decodes these in every header, so such a token would never match.
  if (token.find('%') != std::string::npos && llvm::Regex("%([0-9a-fA-F]{2}|u[0-9a-fA-F]{4})").match(token))
    throw Error("bad_option", "VERIFOLD_TOKEN must not hold an escape such as %2F");
  return token;
}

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
