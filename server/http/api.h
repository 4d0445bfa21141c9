#pragma once

#include "server/http/async_jobs.h"
#include "server/http/exchange.h"
#include "server/http/metrics.h"
#include "server/http/server_limits.h"
#include "server/store/stored_runs.h"

#include <atomic>

namespace verifold {

/// Every HTTP call. Safe to share between threads.
class Api {
public:
  /// The store may be null. An empty token lets anyone in.
  Api(Resources resources, Store* store, Limits limits, std::string token);

  /// Never throws: a failure is a response too.
  HttpResponse answer(const HttpRequest& request);

  const Limits limits;
  Metrics metrics;

private:
  struct Route {
    std::string method;
    std::string pattern; ///< May hold "{id}".
    std::function<HttpResponse(const HttpRequest&, const std::string& id)> handle;
    bool isPublic = false;
  };

  void addRoutes();
  HttpResponse dispatch(const HttpRequest& request, std::string& routeName);
  /// Holds one of the places for requests with IR while `work` runs.
  HttpResponse admit(const std::function<HttpResponse()>& work);
  HttpResponse post(const std::string& kind, const HttpRequest& request);
  HttpResponse search(const HttpRequest& request);
  HttpResponse listing(const std::string& id, const HttpRequest& request);
  Request parse(const std::string& kind, std::string_view body) const;
  Report run(const Request& request, const Resources& on, Keep keep);
  Store& requireStore() const;

  Resources resources;
  Store* store;
  const std::string token;
  std::vector<Route> routes;
  std::atomic<size_t> inFlight = 0;
  std::optional<AsyncJobs> jobs;
};

/// The OpenAPI document.
Json describeApi();

} // namespace verifold
