#pragma once

// A queue of tasks in Valkey or Redis. All keys start with "verifold:BUILD:", so that a server is only ever
// answered by workers that have the same prover.
//   tasks        a stream, read by the consumer group "workers"; a task is deleted when it is answered
//   workload:ID  the bytes that a request's tasks share
//   reply:ID     a list that gets a task's one answer
//   alive        kept from expiring by any worker

#include "proofs/report/json.h"

#include <memory>

struct redisContext;

namespace verifold {

struct BrokerAddress {
  /// From redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or the same with valkey://. Throws an Error.
  explicit BrokerAddress(const std::string& url);

  std::string host;
  uint16_t port = 6379;
  std::string user;
  std::string password;
  std::string database;
};

/// A connection, made on first need and again after a failure. For one thread at a time.
class Broker {
public:
  static constexpr std::string_view group = "workers";
  /// How long unused workloads and uncollected replies stay.
  static constexpr std::string_view expirySeconds = "7200";

  explicit Broker(BrokerAddress address);

  /// The reply, as null, an integer, a string or an array. Any failure is an Error with the code unavailable.
  Json call(const std::vector<std::string_view>& command);

  std::string key(std::string_view name, std::string_view id = "") const;

private:
  void connect();
  [[noreturn]] void fail(const std::string& why) const;

  BrokerAddress address;
  std::string prefix;
  std::unique_ptr<redisContext, void (*)(redisContext*)> context;
};

} // namespace verifold
