#include "server/jobs/request.h"

#include "server/pool/channel.h"

#include <llvm/ADT/STLExtras.h>

namespace verifold {

namespace {

struct ValueReader {
  const Json& json;
  const std::string& key;

  void require(bool holds, const char* what) const {
    if (!holds) throw Error("bad_option", "the option " + key + " must be " + what);
  }
  void operator()(bool* variable) const {
    require(json.is_boolean(), "true or false");
    json.get_to(*variable);
  }
  void operator()(unsigned* variable) const {
    require(json.is_number_unsigned() && json.get<uint64_t>() <= UINT_MAX, "a whole number, 0 or more");
    json.get_to(*variable);
  }
  void operator()(double* variable) const {
    require(json.is_number(), "a number");
    json.get_to(*variable);
  }
  void operator()(std::string* variable) const {
    require(json.is_string(), "a string");
    json.get_to(*variable);
  }
  void operator()(std::vector<std::string>* variable) const {
    variable->clear();
    // A lone value iterates as a list of one.
    for (const Json& element : json) {
      require(element.is_string() && !json.is_object(), "a list of strings");
      variable->push_back(element);
    }
  }
};

} // namespace

Json optionsToJson(std::string_view kind, const Options& options, unsigned omit) {
  Json object = Json::object();
  for (const auto& [key, value] : optionValues(kind, options, omit))
    object[key] = std::visit([](const auto& held) { return Json(held); }, value);
  return object;
}

void readOptions(const Json& object, std::string_view kind, Options& options, unsigned refuse) {
  if (!object.is_object()) throw Error("bad_request", "options must be an object");
  std::vector<Option> table = optionTable(kind, options);
  for (const auto& item : object.items()) {
    auto option = llvm::find_if(table, [&](const Option& row) { return row.key() == item.key(); });
    if (option == table.end()) throw Error("bad_option", std::string(kind) + " has no option " + item.key());
    if (option->traits & refuse)
      throw Error("bad_option",
                  "the option " + item.key() + " works only on the command line, without a server");
    std::visit(ValueReader{item.value(), item.key()}, option->variable);
  }
}

std::string encodeRequest(const Request& request) {
  Json files = Json::array();
  for (const InputFile& file : request.files) files.push_back(Json::array({file.name, file.bytes}));
  return encode({{"kind", request.kind},
                 {"options", optionsToJson(request.kind, request.options)},
                 {"labels", request.labels},
                 {"files", std::move(files)}});
}

Request decodeRequest(std::string_view bytes) {
  Json json = decode(bytes);
  Request request{.kind = json.at("kind"), .labels = json.at("labels")};
  readOptions(json.at("options"), request.kind, request.options);
  for (Json& file : json.at("files"))
    request.files.push_back({file.at(0), std::move(file.at(1).get_ref<std::string&>())});
  return request;
}

} // namespace verifold
