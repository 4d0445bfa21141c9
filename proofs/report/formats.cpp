#include "proofs/report/formats.h"

#include "proofs/report/json.h"
#include "proofs/report/text.h"

namespace verifold {

namespace {

std::string renderJson(const Report& report) { return dumpJson(report, 2) + '\n'; }

constexpr std::pair<const char*, std::string (*)(const Report&)> formats[] = {
    {"text", [](const Report& report) { return renderText(report); }},
    {"json", renderJson},
    {"markdown", renderMarkdown},
    {"sarif", renderSarif},
    {"junit", renderJunit},
};

} // namespace

std::vector<std::string> formatNames() {
  std::vector<std::string> names;
  for (const auto& [name, renderer] : formats) names.emplace_back(name);
  return names;
}

std::string render(const Report& report, std::string_view format) {
  for (const auto& [name, renderer] : formats)
    if (name == format) return renderer(report);
  throw Error("bad_option", "there is no format named " + std::string(format));
}

} // namespace verifold
