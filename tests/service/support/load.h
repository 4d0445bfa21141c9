#pragma once

#include "tests/service/support/samples.h"
#include "tests/service/support/server.h"

#include <atomic>
#include <thread>

namespace verifold::tests {

/// A check whose verdict is known. Each number from 1 up makes a different one.
struct NumberedCheck {
  unsigned number;

  bool isRight() const { return number % 4; }
  std::string body() const { return dumpJson({{"source", (isRight() ? rightPair : wrongPair)("", number)}}); }
  const char* verdict() const { return isRight() ? "proved" : "refuted"; }
};

/// Clients that each call `act` again and again on their own connection, until this is destroyed.
class Load {
public:
  Load(const std::string& url, unsigned clients, const std::function<void(Caller&, unsigned number)>& act) {
    while (threads.size() < clients)
      threads.emplace_back([this, url, act] {
        for (Caller caller(url); !stopping;) act(caller, ++started);
      });
  }

  ~Load() { stopping = true; }

private:
  std::atomic<unsigned> started = 0;
  std::atomic<bool> stopping = false;
  std::vector<std::jthread> threads;
};

} // namespace verifold::tests
