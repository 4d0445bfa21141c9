// openapi.json has the fixed part of the document. The calls that take IR come from the kinds of job and
// the options table, so they cannot fall out of step with the server.

#include "proofs/report/formats.h"
#include "server/http/api.h"
#include "server/jobs/kinds.h"
#include "server/jobs/versions.h"

namespace verifold {

namespace {

constexpr const char* fixedPart =
#include "openapi.inc"
    ;

Json reference(const std::string& name) { return {{"$ref", "#/components/" + name}}; }

Json schemaOf(const Option& option) {
  Json byDefault = std::visit([](const auto* held) { return Json(*held); }, option.variable);
  Json schema = {{"type", byDefault.is_number_integer() ? "integer" : byDefault.type_name()},
                 {"description", option.help}};
  if (byDefault.is_array()) schema["items"] = {{"type", "string"}};
  if (byDefault.is_number()) schema["minimum"] = 0;
  if (!option.choices.empty()) schema["enum"] = option.choices;
  if (!(option.traits & Option::Required)) schema["default"] = std::move(byDefault);
  return schema;
}

Json objectOf(Json properties) {
  return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

Json bodyOf(const JobKind& kind) {
  Json fields, choices, required = Json::array({kind.files.front()});
  for (const std::string& file : kind.files) fields[file] = reference("schemas/File");
  Options defaults;
  for (const Option& option : optionTable(kind.name, defaults)) {
    if (option.traits & Option::Local) continue;
    choices[option.key()] = schemaOf(option);
    if (!option.bodyField.empty()) fields[option.bodyField] = schemaOf(option);
    if (option.traits & Option::Required) required.push_back(option.bodyField);
  }
  fields["options"] = objectOf(std::move(choices));
  fields["labels"] = reference("schemas/Labels");
  Json schema = objectOf(std::move(fields));
  schema["required"] = std::move(required);
  return {{"required", true}, {"content", {{"application/json", {{"schema", std::move(schema)}}}}}};
}

} // namespace

Json describeApi() {
  Json document = Json::parse(fixedPart);
  document["info"]["version"] = versions()["verifold"];
  document["components"]["parameters"]["format"]["schema"]["enum"] = formatNames();
  for (const JobKind& kind : jobKinds()) {
    document["components"]["requestBodies"][kind.name] = bodyOf(kind);
    document["paths"][std::string("/v1/") + kind.name]["post"] = {
        {"operationId", kind.name},
        {"summary", kind.summary},
        {"parameters", {reference("parameters/prefer"), reference("parameters/format")}},
        {"requestBody", reference(std::string("requestBodies/") + kind.name)},
        {"responses",
         {{"200", reference("responses/Report")},
          {"202", reference("responses/Accepted")},
          {"default", reference("responses/Error")}}}};
  }
  return document;
}

} // namespace verifold
