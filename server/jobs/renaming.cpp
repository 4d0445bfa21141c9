#include "server/jobs/verdict_cache.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace verifold {

namespace {

using Renaming = llvm::StringMap<std::string>;

/// The length of the local name, such as %x or %"a b", with which the text starts.
size_t nameLength(llvm::StringRef text) {
  if (text.starts_with("%\"")) return std::min(text.find('"', 2), text.size() - 1) + 1;
  auto isInName = [](char c) { return llvm::isAlnum(c) || llvm::StringRef("-$._").contains(c); };
  return 1 + text.drop_front().take_while(isInName).size();
}

std::string renameIn(llvm::StringRef text, const Renaming& own, const Renaming& other) {
  std::string renamed;
  for (size_t start = 0; (start = text.find('%')) != llvm::StringRef::npos;) {
    llvm::StringRef name = text.substr(start, nameLength(text.substr(start)));
    renamed += text.take_front(start);
    renamed += own.contains(name) ? own.at(name) : other.contains(name) ? other.at(name) : name.str();
    text = text.drop_front(start + name.size());
  }
  return renamed + text.str();
}

bool describesTarget(const std::string& key, const Json& part) {
  return key == "target" || key == "repairs" || key == "suggested_flags" ||
         (key == "divergence" && part.at("side") == "target");
}

/// Both sides may use one name. It is the source's, except in the parts that describe the target.
void rename(Json& json, const Renaming& own, const Renaming& other) {
  if (json.is_string()) json = renameIn(json.get_ref<std::string&>(), own, other);
  if (!json.is_structured()) return;
  for (const auto& item : json.items())
    if (describesTarget(item.key(), item.value()))
      rename(item.value(), other, own);
    else if (item.key() != "repro")
      rename(item.value(), own, other);
}

} // namespace

Json renameLocals(const Json& outcome, const Json& oldNames, const Json& newNames) {
  if (oldNames.is_null()) return outcome;
  auto renaming = [&](const char* side) {
    Renaming map;
    for (auto [from, to] : llvm::zip(oldNames.at(side), newNames.at(side))) map[from.get<std::string>()] = to;
    return map;
  };
  Json renamed = outcome;
  rename(renamed, renaming("source"), renaming("target"));
  return renamed;
}

} // namespace verifold
