#pragma once

#include "proofs/report/report.h"

#include <mutex>

namespace verifold {

/// Counters for Prometheus. No label holds a client's text, so their number is bounded.
class Metrics {
public:
  void countRequest(const std::string& route, int status, double seconds);
  void countReport(const Report& report);

  std::string render(size_t requestsInFlight, size_t queuedJobs);

private:
  static constexpr std::array bucketSeconds{0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0, 60.0, 600.0};

  struct Histogram {
    std::array<size_t, bucketSeconds.size()> atMost{};
    size_t count = 0;
    double sum = 0;
  };

  std::mutex mutex;
  std::map<std::pair<std::string, int>, size_t> requests;
  std::map<std::string, Histogram> durations;
  std::map<std::tuple<std::string, Verdict, bool>, size_t> functions;
};

} // namespace verifold
