#pragma once

#include "server/jobs/request.h"

namespace verifold {

/// The Request in a POST's body. Throws an Error that names what is wrong with it.
Request requestFromBody(const std::string& kind, std::string_view body);

std::string bodyFromRequest(const Request& request);

/// A file is its text, or {"name"?, "text" or "base64"}. This gives the second form.
Json fileToJson(const InputFile& file);
/// `key` names a file that has no name of its own.
InputFile fileFromJson(const std::string& key, Json& json);

/// From "KEY=VALUE" strings.
Labels parseLabels(const std::vector<std::string>& pairs);

} // namespace verifold
