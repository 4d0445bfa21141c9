#pragma once

#include "proofs/report/error.h"
#include "proofs/report/report.h"

#include <nlohmann/json.hpp>

namespace verifold {

using Json = nlohmann::ordered_json;

// nlohmann_json finds these by name. A field that does not apply is left out.
void to_json(Json& json, const Outcome& outcome);
void to_json(Json& json, const Step& step);
void to_json(Json& json, const Result& result);
void to_json(Json& json, const Report& report);
void from_json(const Json& json, Outcome& outcome);
void from_json(const Json& json, Step& step);
void from_json(const Json& json, Result& result);
void from_json(const Json& json, Report& report);

Json errorToJson(const Error& error);
Error errorFromJson(const Json& json);

/// Always valid JSON, whatever bytes the strings hold. `indent` is as for `Json::dump`.
std::string dumpJson(const Json& json, int indent = -1);

} // namespace verifold
