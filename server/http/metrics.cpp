#include "server/http/metrics.h"

#include <sstream>

namespace verifold {

void Metrics::countRequest(const std::string& route, int status, double seconds) {
  std::scoped_lock lock(mutex);
  ++requests[{route, status}];
  Histogram& histogram = durations[route];
  ++histogram.count;
  histogram.sum += seconds;
  for (size_t i = 0; i < bucketSeconds.size(); ++i) histogram.atMost[i] += seconds <= bucketSeconds[i];
}

void Metrics::countReport(const Report& report) {
  std::scoped_lock lock(mutex);
  for (const Result& result : report.results)
    ++functions[{report.kind, result.outcome.verdict, result.cached}];
}

std::string Metrics::render(size_t requestsInFlight, size_t queuedJobs) {
  std::scoped_lock lock(mutex);
  std::ostringstream out;
  out.precision(12);
  auto declare = [&](const char* name, const char* type, const char* help) {
    out << "# HELP " << name << ' ' << help << "\n# TYPE " << name << ' ' << type << '\n';
    return name;
  };

  const char* name = declare("verifold_requests_total", "counter", "Requests answered.");
  for (const auto& [key, count] : requests)
    out << name << "{route=\"" << key.first << "\",status=\"" << key.second << "\"} " << count << '\n';

  name = declare("verifold_request_seconds", "histogram", "Time to answer a request.");
  for (const auto& [route, histogram] : durations) {
    std::string labels = "{route=\"" + route + '"';
    for (size_t i = 0; i < bucketSeconds.size(); ++i)
      out << name << "_bucket" << labels << ",le=\"" << bucketSeconds[i] << "\"} " << histogram.atMost[i]
          << '\n';
    out << name << "_bucket" << labels << ",le=\"+Inf\"} " << histogram.count << '\n'
        << name << "_sum" << labels << "} " << histogram.sum << '\n'
        << name << "_count" << labels << "} " << histogram.count << '\n';
  }

  name = declare("verifold_functions_total", "counter", "Functions given a verdict.");
  for (const auto& [key, count] : functions) {
    const auto& [kind, verdict, cached] = key;
    out << name << "{kind=\"" << kind << "\",verdict=\"" << nameOf(verdict) << "\",cached=\""
        << std::boolalpha << cached << "\"} " << count << '\n';
  }

  name = declare("verifold_requests_in_flight", "gauge", "Requests with IR that are running or waiting.");
  out << name << ' ' << requestsInFlight << '\n';
  name = declare("verifold_jobs_queued", "gauge", "Asynchronous jobs that are waiting.");
  out << name << ' ' << queuedJobs << '\n';
  return out.str();
}

} // namespace verifold
