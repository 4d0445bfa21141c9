#pragma once

#include "proofs/report/json.h"

#include <map>

namespace verifold {

/// Calls a running server. Its errors are thrown as they would be locally.
class Client {
public:
  /// Throws an Error for a URL that is not http or https.
  Client(const std::string& url, std::string token);

  Json get(const std::string& path, const std::multimap<std::string, std::string>& query = {}) const;
  Json post(const std::string& path, const std::string& body) const;

private:
  /// An empty body makes a GET.
  Json call(const std::string& path, const std::multimap<std::string, std::string>& query,
            const std::string& body) const;

  std::string origin;
  std::string prefix;
  std::string token;
};

} // namespace verifold
