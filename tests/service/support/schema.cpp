#include "tests/service/support/schema.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace verifold::tests {

const Json& OpenApi::resolve(const Json& node) const {
  return node.contains("$ref") ? document.at(Json::json_pointer(node["$ref"].get<std::string>().substr(1)))
                               : node;
}

const Json* OpenApi::operation(const std::string& method, const std::string& path) const {
  for (const auto& entry : document["paths"].items()) {
    std::string pattern = llvm::Regex("\\{id}").sub("[^/]+", entry.key());
    if (llvm::Regex("^" + pattern + "$").match(path) && entry.value().contains(method))
      return &entry.value()[method];
  }
  return nullptr;
}

Json OpenApi::merged(const Json& schema) const {
  if (!resolve(schema).contains("allOf")) return resolve(schema);
  Json whole = {{"type", "object"}, {"required", Json::array()}};
  for (const Json& written : resolve(schema)["allOf"]) {
    Json part = merged(written);
    whole["properties"].update(part["properties"]);
    for (const Json& name : part["required"]) whole["required"].push_back(name);
  }
  return whole;
}

std::string OpenApi::fault(const Json& value, const Json& written, const std::string& where) const {
  Json schema = merged(written);
  if (schema.contains("oneOf"))
    return llvm::count_if(schema["oneOf"],
                          [&](const Json& choice) { return fault(value, choice, where).empty(); }) == 1
               ? ""
               : where + " does not fit one form";
  if (!schema.contains("type")) return "";
  if (schema["type"] == "integer" ? !value.is_number_integer() : schema["type"] != value.type_name())
    return where + " has the wrong type";
  if (schema.contains("enum") && llvm::count(schema["enum"], value) == 0)
    return where + " has an unlisted value";
  for (const Json& name : schema["required"])
    if (!value.contains(name.get<std::string>())) return where + " lacks " + name.dump();
  if (!value.is_structured()) return "";
  for (const auto& item : value.items()) {
    Json inner = value.is_array()                            ? schema["items"]
                 : schema["properties"].contains(item.key()) ? schema["properties"][item.key()]
                                                             : schema["additionalProperties"];
    if (!inner.is_object()) return where + " has the undocumented field " + item.key();
    if (std::string found = fault(item.value(), inner, where + "/" + item.key()); !found.empty())
      return found;
  }
  return "";
}

void OpenApi::require(const std::string& method, const std::string& target, const std::string& request,
                      int status, const std::string& contentType, const std::string& body) const {
  auto fail = [&](const std::string& why) {
    throw std::runtime_error(method + " " + target + " departs from OpenAPI: " + why);
  };
  auto hold = [&](const Json& holder, const std::string& type, const std::string& text, const char* where) {
    const Json& content = resolve(holder).at("content");
    if (!content.contains(type)) fail("it answers with " + type);
    if (content[type].contains("schema"))
      if (std::string found = fault(Json::parse(text), content[type]["schema"], where); !found.empty())
        fail(found);
  };
  const Json* call = operation(method, target.substr(0, target.find('?')));
  std::string type = contentType.substr(0, contentType.find(';'));
  if (status >= 400)
    return hold(call ? call->at("responses").at("default") : document["components"]["responses"]["Error"],
                type, body, "the error");
  if (!call || !call->at("responses").contains(std::to_string(status)))
    fail("it answers " + std::to_string(status));
  hold(call->at("responses")[std::to_string(status)], type, body, "the answer");
  if (!request.empty()) hold(call->at("requestBody"), "application/json", request, "the request");
}

} // namespace verifold::tests
