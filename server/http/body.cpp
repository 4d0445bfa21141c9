#include "server/http/body.h"

#include "server/jobs/kinds.h"

#include <llvm/Support/Base64.h>
#include <llvm/Support/JSON.h>

namespace verifold {

namespace {

constexpr int deepestJson = 8;
constexpr size_t mostJsonValues = 10000;
constexpr size_t mostLabels = 64;
constexpr size_t longestLabel = 1024;
constexpr size_t longestFileName = 4096;

void require(bool holds, const std::string& message) {
  if (!holds) throw Error("bad_request", message);
}

Json parseBounded(std::string_view body) {
  size_t values = 0;
  auto watch = [&](int depth, Json::parse_event_t event, Json&) {
    if (depth > deepestJson)
      throw Error("too_deep", "the JSON is nested more than " + std::to_string(deepestJson) + " deep");
    if (event != Json::parse_event_t::key && ++values > mostJsonValues)
      throw Error("too_large", "the JSON has more than " + std::to_string(mostJsonValues) + " values");
    return true;
  };
  try {
    return Json::parse(body, watch);
  } catch (const Json::exception& problem) {
    // The message goes on to quote the token, which may be the whole body.
    llvm::StringRef cause = llvm::StringRef(problem.what()).split("] ").second.split("; last read").first;
    throw Error("bad_json", "the body is not JSON: " + cause.take_front(300).str());
  }
}

void addLabel(Labels& labels, const std::string& key, const std::string& value) {
  require(!key.empty() && key.find('=') == std::string::npos, "a label's key must not be empty or hold an =");
  require(key.size() + value.size() <= longestLabel,
          "a label is longer than " + std::to_string(longestLabel) + " bytes");
  require(llvm::json::isUTF8(key) && llvm::json::isUTF8(value), "a label must be UTF-8");
  require(labels.emplace(key, value).first->second == value, "the label " + key + " has two values");
  require(labels.size() <= mostLabels, "there are more than " + std::to_string(mostLabels) + " labels");
}

} // namespace

InputFile fileFromJson(const std::string& key, Json& json) {
  if (json.is_string()) return {key, std::move(json.get_ref<std::string&>())};
  std::string rule = key + " must be IR as a string, or an object with a name and either text or base64";
  require(json.is_object() && json.contains("text") != json.contains("base64") &&
              json.size() == 1 + json.count("name") &&
              llvm::all_of(json, [](const Json& value) { return value.is_string(); }),
          rule);
  InputFile file{json.value("name", key), json.value("text", "")};
  require(file.name.size() <= longestFileName,
          "the name of " + key + " is longer than " + std::to_string(longestFileName) + " bytes");
  if (json.contains("base64")) {
    std::vector<char> bytes;
    if (llvm::Error problem = llvm::decodeBase64(json["base64"].get_ref<std::string&>(), bytes))
      throw Error("bad_request", key + ": " + llvm::toString(std::move(problem)));
    file.bytes.assign(bytes.begin(), bytes.end());
  }
  return file;
}

Labels parseLabels(const std::vector<std::string>& pairs) {
  Labels labels;
  for (llvm::StringRef pair : pairs) {
    require(pair.contains('='), "a label must be KEY=VALUE, not " + pair.str());
    addLabel(labels, pair.split('=').first.str(), pair.split('=').second.str());
  }
  return labels;
}

Request requestFromBody(const std::string& kind, std::string_view body) {
  Json json = parseBounded(body);
  require(json.is_object(), "the body must be a JSON object");
  // Clients often write an absent field as null.
  auto take = [&](const std::string& key) {
    Json value = std::move(json[key]);
    json.erase(key);
    return value;
  };
  Request request{.kind = kind};
  JobKind description = jobKind(kind);
  for (const std::string& key : description.files) {
    Json file = take(key);
    require(!file.is_null() || !request.files.empty(), "the body needs the field " + key);
    if (!file.is_null()) request.files.push_back(fileFromJson(key, file));
  }
  if (Json options = take("options"); !options.is_null())
    readOptions(options, kind, request.options, Option::Local);
  for (const Option& option : optionTable(kind, request.options))
    if (Json value = option.bodyField.empty() ? Json() : take(option.bodyField); !value.is_null())
      readOptions({{option.key(), std::move(value)}}, kind, request.options);
  Json labels = take("labels");
  require(labels.is_null() || labels.is_object(), "labels must be an object of strings");
  for (const auto& label : labels.items()) {
    require(label.value().is_string(), "the label " + label.key() + " must be a string");
    addLabel(request.labels, label.key(), label.value());
  }
  if (!json.empty()) throw Error("bad_request", "the body has the unknown field " + json.begin().key());
  return request;
}

Json fileToJson(const InputFile& file) {
  if (llvm::json::isUTF8(file.bytes)) return {{"name", file.name}, {"text", file.bytes}};
  return {{"name", file.name}, {"base64", llvm::encodeBase64(file.bytes)}};
}

std::string bodyFromRequest(const Request& request) {
  Json body = {{"options", optionsToJson(request.kind, request.options)}, {"labels", request.labels}};
  JobKind kind = jobKind(request.kind);
  for (auto [key, file] : llvm::zip(kind.files, request.files)) body[key] = fileToJson(file);
  return dumpJson(body);
}

} // namespace verifold
