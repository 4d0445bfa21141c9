// Each type lists its fields once, in `fields`; a Writer or a Reader then walks that list.

#include "proofs/report/json.h"

#include <llvm/ADT/STLExtras.h>

#include <cmath>

namespace verifold {

namespace {

template <class Self, class Type>
concept Is = std::same_as<std::remove_const_t<Self>, Type>;

void fields(Is<NamedValue> auto& value, auto& visit) {
  visit.always("name", value.name);
  visit.always("type", value.type);
  visit.always("value", value.value);
  visit("iteration", value.iteration);
  visit("dead", value.dead);
  visit("irrelevant", value.irrelevant);
}

void fields(Is<Divergence> auto& divergence, auto& visit) {
  visit.always("side", divergence.side);
  visit.always("instruction", divergence.instruction);
  visit("name", divergence.name);
  visit.always("block", divergence.block);
  visit("position", divergence.position);
  visit("iteration", divergence.iteration);
  visit.always("detail", divergence.detail);
  visit("cause", divergence.cause);
}

void fields(Is<Execution> auto& execution, auto& visit) {
  visit.always("result", execution.result);
  visit.always("trace", execution.trace);
  visit("path", execution.path);
  visit("calls", execution.calls);
}

void fields(Is<Counterexample> auto& counterexample, auto& visit) {
  visit.always("needs", counterexample.needs);
  visit("summary", counterexample.summary);
  visit("divergence", counterexample.divergence);
  visit("repairs", counterexample.repairs);
  visit.always("inputs", counterexample.inputs);
  visit("memory", counterexample.memory);
  visit.always("source", counterexample.source);
  visit.always("target", counterexample.target);
  visit("repro", counterexample.repro);
  visit("no_repro", counterexample.noRepro);
}

void fields(Is<Outcome> auto& outcome, auto& visit) {
  visit.always("verdict", outcome.verdict);
  visit("reason", outcome.reason);
  visit("method", outcome.method);
  visit("bound", outcome.bound);
  visit("vscale_bound", outcome.vscaleBound);
  visit("assumes", outcome.assumes);
  visit("source_always_ub", outcome.sourceAlwaysUb);
  visit("counterexample", outcome.counterexample);
  visit("suggested_flags", outcome.suggestedFlags);
  visit("cut_short", outcome.cutShort);
}

void fields(Is<Step> auto& step, auto& visit) {
  visit.always("name", step.name);
  fields(step.outcome, visit);
  visit.always("seconds", step.seconds);
  visit("cached", step.cached);
  visit("interprocedural", step.interprocedural);
  visit("source_ir", step.sourceIr);
  visit("target_ir", step.targetIr);
}

void fields(Is<WidthRange> auto& range, auto& visit) {
  visit.always("from", range.from);
  visit.always("to", range.to);
  visit("verdict", range.verdict);
  visit("reason", range.reason);
}

void fields(Is<WidthSurvey> auto& survey, auto& visit) {
  visit.always("types", survey.types);
  visit.always("ranges", survey.ranges);
}

void fields(Is<Result> auto& result, auto& visit) {
  visit.always("function", result.function);
  visit("target_function", result.targetFunction);
  visit("file", result.file);
  visit("line", result.line);
  fields(result.outcome, visit);
  visit.always("seconds", result.seconds);
  visit.always("cached", result.cached);
  visit("folds", result.folds);
  visit("blame", result.blame);
  visit("steps", result.steps);
  visit("widths", result.widths);
}

void fields(Is<Report> auto& report, auto& visit) {
  visit.always("schema", report.schema);
  visit("id", report.id);
  visit("created", report.created);
  visit.always("kind", report.kind);
  visit.always("verdict", report.verdict);
  visit.always("versions", report.versions);
  visit.always("options", report.options);
  visit("labels", report.labels);
  visit("ir", report.ir);
  visit("stats", report.stats);
  visit.always("results", report.results);
}

template <class Type>
concept Plain = std::is_arithmetic_v<Type> || std::same_as<Type, std::string>;

struct Writer {
  Json object = Json::object();

  void always(const char* key, const auto& value) { object[key] = write(value); }

  void operator()(const char* key, const auto& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) always(key, value);
    } else if (value) {
      always(key, value);
    }
  }

  static Json write(const Plain auto& value) { return value; }
  static Json write(double seconds) { return std::round(seconds * 1e6) / 1e6; }
  static Json write(Verdict verdict) { return nameOf(verdict); }
  static Json write(Needs needs) { return nameOf(needs); }
  static Json write(const OptionValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
  }
  template <class Type>
  static Json write(const std::optional<Type>& value) {
    return write(*value);
  }
  template <class Type>
  static Json write(const std::vector<Type>& values) {
    Json array = Json::array();
    for (const Type& value : values) array.push_back(write(value));
    return array;
  }
  template <class Type>
  static Json write(const std::map<std::string, Type>& values) {
    Writer writer;
    for (const auto& [key, value] : values) writer.object[key] = write(value);
    return std::move(writer.object);
  }
  template <class Record>
    requires(!Plain<Record>)
  static Json write(const Record& record) {
    Writer writer;
    // An ordered object copies its members whenever it grows.
    writer.object.get_ref<Json::object_t&>().reserve(std::same_as<Record, NamedValue> ? 5 : 16);
    fields(record, writer);
    return std::move(writer.object);
  }
};

struct Reader {
  const Json& object;

  void always(const char* key, auto& value) { read(object.at(key), value); }

  void operator()(const char* key, auto& value) {
    if (auto found = object.find(key); found != object.end()) read(*found, value);
  }

  static size_t indexIn(const auto& names, const Json& name) {
    auto found = llvm::find(names, name.get<std::string>());
    if (found == names.end()) throw Error(codes::internal, "a report holds the unknown name " + name.dump());
    return found - names.begin();
  }

  static void read(const Json& json, Plain auto& value) { json.get_to(value); }
  static void read(const Json& json, Verdict& value) { value = Verdict(indexIn(verdictNames, json)); }
  static void read(const Json& json, Needs& value) { value = Needs(indexIn(needsNames, json)); }
  static void read(const Json& json, OptionValue& value) {
    if (json.is_boolean()) value = json.get<bool>();
    if (json.is_number_integer()) value = json.get<unsigned>();
    if (json.is_number_float()) value = json.get<double>();
    if (json.is_string()) value = json.get<std::string>();
    if (json.is_array()) value = json.get<std::vector<std::string>>();
  }
  template <class Type>
  static void read(const Json& json, std::optional<Type>& value) {
    read(json, value.emplace());
  }
  template <class Type>
  static void read(const Json& json, std::vector<Type>& values) {
    values.clear();
    for (const Json& element : json) read(element, values.emplace_back());
  }
  template <class Type>
  static void read(const Json& json, std::map<std::string, Type>& values) {
    for (const auto& item : json.items()) read(item.value(), values[item.key()]);
  }
  template <class Record>
    requires(!Plain<Record>)
  static void read(const Json& json, Record& record) {
    Reader reader{json};
    fields(record, reader);
  }
};

} // namespace

void to_json(Json& json, const Outcome& outcome) { json = Writer::write(outcome); }
void to_json(Json& json, const Step& step) { json = Writer::write(step); }
void to_json(Json& json, const Result& result) { json = Writer::write(result); }
void to_json(Json& json, const Report& report) { json = Writer::write(report); }
void from_json(const Json& json, Outcome& outcome) { Reader::read(json, outcome); }
void from_json(const Json& json, Step& step) { Reader::read(json, step); }
void from_json(const Json& json, Result& result) { Reader::read(json, result); }
void from_json(const Json& json, Report& report) { Reader::read(json, report); }

Json errorToJson(const Error& error) {
  Writer writer;
  writer.always("code", error.code);
  writer.always("message", std::string(error.what()));
  writer("file", error.place.file);
  writer("line", error.place.line);
  writer("column", error.place.column);
  return {{"error", std::move(writer.object)}};
}

Error errorFromJson(const Json& json) {
  const Json& error = json.at("error");
  return {error.at("code").get<std::string>(),
          error.at("message").get<std::string>(),
          {error.value("file", ""), error.value("line", 0U), error.value("column", 0U)}};
}

std::string dumpJson(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

} // namespace verifold
