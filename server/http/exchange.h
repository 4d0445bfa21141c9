#pragma once

// The API in its own terms, so that only the listener and the client include cpp-httplib.

#include "proofs/report/json.h"

#include <functional>
#include <map>

namespace verifold {

struct HttpRequest {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> query;
  /// Empty if the header is absent.
  std::function<std::string(const char* name)> header;
  /// Reads the body, once. Throws an Error if it is too large or too slow.
  std::function<std::string()> readBody;
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string contentType = "application/json";
  std::map<std::string, std::string> headers;
  std::string route = "other"; ///< For the metrics.
  std::string subject;         ///< For the log: the id of a report or job, or the code of an error.
};

inline HttpResponse jsonResponse(const Json& json, int status = 200) {
  return {status, dumpJson(json) + '\n'};
}

HttpResponse errorResponse(const Error& error);

} // namespace verifold
