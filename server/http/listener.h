#pragma once

#include "server/http/api.h"

namespace verifold {

struct Endpoint {
  std::string host = "127.0.0.1";
  unsigned port = 8080; ///< Zero takes any free one.
  std::string certificateFile;
  std::string keyFile;
};

/// The socket and its threads. It writes one line of JSON a request to standard error.
class Listener {
public:
  /// Binds the address, or throws an Error.
  explicit Listener(const Endpoint& endpoint);
  ~Listener();

  const std::string& url() const;

  /// On a stop request, takes no more connections, and returns when those that it has are answered.
  void serve(Api& api, const std::stop_token& stop);

private:
  struct Socket;
  std::unique_ptr<Socket> socket;
};

} // namespace verifold
