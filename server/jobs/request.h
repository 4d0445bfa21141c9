#pragma once

#include "proofs/report/json.h"
#include "server/ir/parsed_module.h"
#include "server/jobs/options.h"

namespace verifold {

/// What the command line and the HTTP API both build.
struct Request {
  std::string kind; ///< The name of a JobKind.
  std::vector<InputFile> files;
  Options options;
  Labels labels;
};

Json optionsToJson(std::string_view kind, const Options& options, unsigned omit = 0);

/// Sets the options that the object names. Throws an Error for an unknown key, a wrong type, or an option
/// that has any of the traits `refuse`.
void readOptions(const Json& object, std::string_view kind, Options& options, unsigned refuse = 0);

/// The form in which a request goes to workers and into the store. Equal requests give equal bytes.
std::string encodeRequest(const Request& request);
Request decodeRequest(std::string_view bytes);

} // namespace verifold
