#include "server/http/server_limits.h"

#include "server/passes/pipeline.h"

namespace verifold {

namespace {

/// A value that the client did not choose is lowered in silence.
template <class Number>
void cap(Number& value, Number unchosen, Number most, const char* key) {
  if (value == 0 || value == unchosen) value = value ? std::min(value, most) : most;
  if (value > most)
    throw Error("over_limit",
                std::string("this server allows a ") + key + " of at most " + Json(most).dump());
}

} // namespace

std::vector<Option> Limits::flags() {
  return {
      {"max-body", &bodyMiB, "MIB", "The largest body of a request"},
      {"max-functions", &functions, "N", "The most functions in a request"},
      {"max-timeout", &timeout, "SECONDS", "The longest timeout that a client may ask for"},
      {"max-total-timeout", &totalTimeout, "SECONDS", "The longest that a request may run"},
      {"max-memory", &memoryMiB, "MIB", "The highest memory limit that a client may ask for"},
      {"max-requests", &requests, "N", "The most requests that may run or wait at once"},
      {"max-queued-jobs", &queuedJobs, "N", "The most asynchronous jobs that may wait"},
  };
}

void Limits::validate() {
  for (const Option& limit : flags())
    if (limit.value() == OptionValue(0U) || limit.value() == OptionValue(0.0))
      throw Error("bad_option", "the option " + limit.name + " must be more than 0");
  verifold::validate("check", {.timeout = timeout, .totalTimeout = totalTimeout, .memoryLimit = memoryMiB});
}

void Limits::impose(Request& request) const {
  Options& options = request.options;
  verifold::validate(request.kind, options);
  const Options defaults;
  cap(options.timeout, defaults.timeout, timeout, "timeout");
  cap(options.totalTimeout, defaults.totalTimeout, totalTimeout, "total_timeout");
  cap(options.memoryLimit, defaults.memoryLimit, memoryMiB, "memory_limit");
  requireAllowedPasses(options.passes);
}

} // namespace verifold
