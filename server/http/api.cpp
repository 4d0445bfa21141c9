#include "server/http/api.h"

#include "proofs/report/formats.h"
#include "server/http/access.h"
#include "server/http/body.h"
#include "server/http/pages.h"
#include "server/jobs/fold_list.h"
#include "server/jobs/kinds.h"
#include "server/jobs/listing.h"
#include "server/jobs/versions.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace verifold {

namespace {

/// Enough that a few long jobs leave room for short ones. The pool decides how many really run.
constexpr unsigned jobThreads = 16;

/// The text that stands for {id}, which is empty if the pattern has none; nothing if the path does not fit.
std::optional<std::string> match(llvm::StringRef pattern, llvm::StringRef path) {
  if (!pattern.contains("{id}")) return pattern == path ? std::optional<std::string>("") : std::nullopt;
  auto [before, after] = pattern.split("{id}");
  if (!path.consume_front(before) || !path.consume_back(after) || path.empty() || path.contains('/'))
    return std::nullopt;
  return path.str();
}

void requireOnce(const HttpRequest& request, const std::string& key) {
  if (request.query.count(key) > 1) throw Error("bad_request", "the parameter " + key + " is given twice");
}

std::string formatOf(const HttpRequest& request) {
  auto found = request.query.find("format");
  if (found == request.query.end()) return "json";
  if (!llvm::is_contained(formatNames(), found->second))
    throw Error("bad_request", "the format must be one of " + llvm::join(formatNames(), ", "));
  return found->second;
}

HttpResponse reportResponse(const std::string& format, const Report& report) {
  HttpResponse response =
      format == "json" ? jsonResponse(report) : HttpResponse{.body = render(report, format)};
  response.contentType = llvm::StringSwitch<const char*>(format)
                             .Case("json", "application/json")
                             .Case("sarif", "application/sarif+json")
                             .Case("junit", "application/xml")
                             .Case("markdown", "text/markdown; charset=utf-8")
                             .Default("text/plain; charset=utf-8");
  response.subject = report.id;
  return response;
}

} // namespace

HttpResponse errorResponse(const Error& error) {
  int status = llvm::StringSwitch<int>(error.code)
                   .Case("unauthorized", 401)
                   .Case("forbidden", 403)
                   .Case("not_found", 404)
                   .Case("method_not_allowed", 405)
                   .Case("too_slow", 408)
                   .Case("too_large", 413)
                   .Case(codes::busy, 429)
                   .Case(codes::unavailable, 503)
                   .Case(codes::storeFull, 507)
                   .Default(error.isBadInput() ? 400 : 500);
  // The place of any other error is one of the server's own files.
  HttpResponse response =
      jsonResponse(errorToJson(error.isBadInput() ? error : Error(error.code, error.what())), status);
  response.subject = error.code;
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == 429 || status == 503) response.headers["Retry-After"] = "1";
  return response;
}

Api::Api(Resources resources, Store* store, Limits limits, std::string token)
    : limits(limits), resources(std::move(resources)), store(store), token(std::move(token)) {
  this->resources.mostFunctions = limits.functions;
  addRoutes();
  if (!store) return;
  jobs.emplace(*store, jobThreads,
               [this](const std::string& kind, const std::string& body, const std::stop_token& stop) {
                 Resources stoppable = this->resources;
                 stoppable.onProgress = [&](const char*, size_t done, size_t total) {
                   if (stop.stop_requested() && (!total || done < total))
                     throw Error(codes::unavailable, "the server is stopping");
                 };
                 return run(parse(kind, body), stoppable, Keep::Always);
               });
}

void Api::addRoutes() {
  using Id = const std::string&;
  using Call = const HttpRequest&;
  routes = {
      {"GET", "/healthz", [](Call, Id) { return jsonResponse({{"status", "ok"}, {"versions", versions()}}); },
       true},
      {"GET", "/openapi.json", [](Call, Id) { return jsonResponse(describeApi()); }, true},
      {"GET", "/metrics",
       [this](Call, Id) {
         return HttpResponse{200, metrics.render(inFlight, jobs ? jobs->countQueued() : 0),
                             "text/plain; version=0.0.4"};
       }},
      {"GET", "/v1/folds", [](Call, Id) { return jsonResponse(listFolds()); }},
      {"GET", "/v1/reports/{id}",
       [this](Call call, Id id) { return reportResponse(formatOf(call), requireStore().report(id)); }},
      {"GET", "/v1/reports/{id}/files",
       [this](Call, Id id) {
         Json files = Json::array();
         for (const InputFile& file : requireStore().filesOf(id)) files.push_back(fileToJson(file));
         return jsonResponse({{"files", std::move(files)}});
       }},
      {"GET", "/v1/reports/{id}/listing",
       [this](Call call, Id id) { return admit([&] { return listing(id, call); }); }},
      {"GET", "/v1/jobs/{id}",
       [this](Call, Id id) {
         requireStore();
         return jsonResponse(jobs->describe(id));
       }},
      {"GET", "/v1/counterexamples", [this](Call call, Id) { return search(call); }},
      {"POST", "/v1/lookup",
       [this](Call call, Id) {
         return admit([&] {
           return reportResponse(formatOf(call),
                                 lookUp(parse("check", call.readBody()), resources, requireStore()));
         });
       }},
      {"GET", "/assets/{id}", [](Call, Id name) { return assetResponse(name); }, true},
  };
  for (const char* page : {"/", "/r/{id}", "/search"})
    routes.push_back({"GET", page, [](Call, Id) { return pageResponse(); }, true});
  for (const JobKind& kind : jobKinds())
    routes.push_back({"POST", std::string("/v1/") + kind.name, [this, name = kind.name](Call call, Id) {
                        return admit([&] { return post(name, call); });
                      }});
}

HttpResponse Api::answer(const HttpRequest& request) {
  HttpResponse response;
  std::string routeName = response.route;
  try {
    response = dispatch(request, routeName);
  } catch (const std::exception& exception) {
    response = errorResponse(Error::from(exception));
  }
  response.route = routeName;
  return response;
}

HttpResponse Api::dispatch(const HttpRequest& request, std::string& routeName) {
  requireOwnOrigin(request, !token.empty());
  for (const Route& route : routes) {
    std::optional<std::string> id = match(route.pattern, request.path);
    if (!id) continue;
    routeName = route.pattern;
    if (!route.isPublic) requireToken(request, token);
    if (route.method == (request.method == "HEAD" ? "GET" : request.method))
      return route.handle(request, *id);
    HttpResponse refusal = errorResponse({"method_not_allowed", route.pattern + " takes " + route.method});
    refusal.headers["Allow"] = route.method;
    return refusal;
  }
  throw Error("not_found", "there is no such call; /openapi.json lists them");
}

HttpResponse Api::admit(const std::function<HttpResponse()>& work) {
  llvm::scope_exit leave([&] { --inFlight; });
  if (++inFlight > limits.requests)
    throw Error(codes::busy, "the server has its limit of " + std::to_string(limits.requests) +
                                 " requests; try again soon");
  return work();
}

Request Api::parse(const std::string& kind, std::string_view body) const {
  Request request = requestFromBody(kind, body);
  limits.impose(request);
  return request;
}

Report Api::run(const Request& request, const Resources& on, Keep keep) {
  Report report = runStored(request, on, store, keep);
  metrics.countReport(report);
  return report;
}

HttpResponse Api::post(const std::string& kind, const HttpRequest& call) {
  std::string format = formatOf(call), body = call.readBody();
  Request request = parse(kind, body);
  // It is only a preference, and a job needs a store.
  if (!jobs || !llvm::StringRef(call.header("Prefer")).contains_insensitive("respond-async")) {
    std::string().swap(body);
    return reportResponse(format, run(request, resources, Keep::UnlessNoCache));
  }
  if (jobs->countQueued() >= limits.queuedJobs)
    throw Error(codes::busy, "the server has its limit of " + std::to_string(limits.queuedJobs) +
                                 " queued jobs; try again soon");
  std::string id = jobs->submit(kind, body);
  HttpResponse response = jsonResponse({{"id", id}, {"state", "queued"}}, 202);
  response.headers = {{"Location", "/v1/jobs/" + id}, {"Preference-Applied", "respond-async"}};
  response.subject = id;
  return response;
}

HttpResponse Api::search(const HttpRequest& request) {
  Search search;
  std::vector<std::string> labels;
  for (const auto& [key, value] : request.query) {
    if (key != "label") requireOnce(request, key);
    if (key == "label")
      labels.push_back(value);
    else if (key == "fold" || key == "pass")
      search.step = value;
    else if (key == "function")
      search.function = value;
    else if (key == "cursor")
      search.cursor = value;
    else if (key != "limit")
      throw Error("bad_request", "there is no parameter " + key);
    else if (!llvm::to_integer(value, search.limit, 10))
      throw Error("bad_request", "the limit must be a number");
  }
  search.labels = parseLabels(labels);
  return jsonResponse(requireStore().counterexamples(search));
}

HttpResponse Api::listing(const std::string& id, const HttpRequest& request) {
  std::string function;
  std::optional<size_t> step;
  for (const auto& [key, value] : request.query) {
    requireOnce(request, key);
    if (key == "function")
      function = value;
    else if (key != "step")
      throw Error("bad_request", "there is no parameter " + key);
    else if (!llvm::to_integer(value, step.emplace(), 10))
      throw Error("bad_request", "the step must be a number, from 0");
  }
  if (function.empty()) throw Error("bad_request", "the parameter function is needed");
  Request inputs{.kind = listingKind, .files = requireStore().filesOf(id)};
  inputs.options.memoryLimit = limits.memoryMiB;
  return jsonResponse(listFunction(store->report(id), std::move(inputs), function, step, resources));
}

Store& Api::requireStore() const {
  if (!store) throw Error("not_found", "this server keeps nothing: it was started with --no-cache");
  return *store;
}

} // namespace verifold
