#pragma once

#include "proofs/report/json.h"

namespace verifold::tests {

/// Holds JSON to an OpenAPI document, more strictly than JSON Schema does: an undocumented field is a fault.
class OpenApi {
public:
  explicit OpenApi(Json document) : document(std::move(document)) {}

  /// Throws unless the document describes this answer, and the request too if it was accepted.
  void require(const std::string& method, const std::string& target, const std::string& request, int status,
               const std::string& contentType, const std::string& body) const;

private:
  const Json& resolve(const Json& node) const;
  /// Null if there is no such call.
  const Json* operation(const std::string& method, const std::string& path) const;
  /// Empty if there is none.
  std::string fault(const Json& value, const Json& schema, const std::string& where) const;
  Json merged(const Json& schema) const;

  Json document;
};

} // namespace verifold::tests
