#include "server/passes/change_tracker.h"

#include "server/ir/stand_ins.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Endian.h>

namespace verifold {

namespace {

/// Stands for the passes that changed a function's callees or globals while they worked on other functions.
constexpr const char* elsewhere = "(elsewhere)";

/// The text's size and then the text, compressed: a large pipeline has thousands of snapshots.
std::string pack(const std::string& text) {
  llvm::SmallVector<uint8_t, 0> compressed;
  llvm::compression::zstd::compress(llvm::arrayRefFromStringRef(text), compressed,
                                    llvm::compression::zstd::BestSpeedCompression);
  std::string packed(sizeof(uint64_t), '\0');
  llvm::support::endian::write64le(packed.data(), text.size());
  return packed.append(compressed.begin(), compressed.end());
}

bool dependsOnModule(Excerpt& excerpt) {
  return llvm::any_of(excerpt.module().globals(),
                      [](const llvm::GlobalVariable& variable) {
                        return variable.hasLocalLinkage() && !variable.isConstant();
                      }) ||
         llvm::any_of(excerpt.module(), [](const llvm::Function& callee) {
           return (isStandIn(callee) || !callee.isDeclaration()) && !callee.use_empty() &&
                  !callee.doesNotAccessMemory();
         });
}

} // namespace

ChangeTracker::Snapshot ChangeTracker::snapshotOf(const llvm::Function& function, GlobalNames& globals) {
  Excerpt excerpt(function, globals);
  excerpt.markStandIns();
  return {pack(printModule(excerpt.module())), dependsOnModule(excerpt)};
}

std::string unpackSnapshot(std::string_view packed) {
  llvm::SmallVector<uint8_t, 0> text;
  llvm::cantFail(
      llvm::compression::zstd::decompress(llvm::arrayRefFromStringRef(packed.substr(sizeof(uint64_t))), text,
                                          llvm::support::endian::read64le(packed.data())));
  return llvm::toStringRef(text).str();
}

std::string interproceduralReason(std::string_view detail) {
  return "interprocedural step: " + std::string(detail);
}

ChangeTracker::ChangeTracker(const std::vector<ParsedModule::Definition>& functions, bool onlyThese,
                             GlobalNames& globals, std::function<void(const Change&)> onChange)
    : onlyThese(onlyThese), onChange(std::move(onChange)) {
  for (const auto& [function, name, place] : functions)
    followed[globals.of(*function)] = {name, snapshotOf(*function, globals),
                                       function->isDiscardableIfUnused()};
  if (!onlyThese) watch.emplace(*functions.front().function->getParent(), globals);
}

std::string ChangeTracker::nameOf(const llvm::Function& function, GlobalNames& globals) const {
  std::string key = globals.of(function);
  auto found = followed.find(key);
  return found == followed.end() ? displayName(key) : found->second.shownName;
}

void ChangeTracker::compare(const std::string& pass, bool interprocedural, const llvm::Function& function,
                            GlobalNames& globals) {
  std::string key = globals.of(function);
  if (function.isDeclaration() || (onlyThese && !followed.contains(key))) return;
  auto [entry, isNew] = followed.try_emplace(key, displayName(key));
  Followed& known = entry->second;
  known.seenAt = passesRun;
  Snapshot before = std::exchange(known.snapshot, snapshotOf(function, globals));
  if (isNew) {
    known.removable = function.isDiscardableIfUnused();
    onChange({pass, known.shownName, true, "", "", interproceduralReason("it made this function")});
  } else if (before.packed != known.snapshot.packed) {
    onChange({pass, known.shownName, interprocedural, std::move(before.packed), known.snapshot.packed, "",
              before.dependsOnModule});
  }
}

void ChangeTracker::catchUp(const llvm::Function& function, GlobalNames& globals) {
  auto found = followed.find(globals.of(function));
  if (found == followed.end() || found->second.seenAt != passesRun)
    compare(elsewhere, true, function, globals);
}

void ChangeTracker::afterFunctionPass(const std::string& pass, const llvm::Function& function,
                                      GlobalNames& globals) {
  ++passesRun;
  compare(pass, false, function, globals);
}

void ChangeTracker::afterCallGraphPass(const std::string& pass,
                                       const std::vector<const llvm::Function*>& functions,
                                       GlobalNames& globals) {
  ++passesRun;
  for (const llvm::Function* function : functions) compare(pass, true, *function, globals);
}

void ChangeTracker::afterModulePass(const std::string& pass, const llvm::Module& module,
                                    GlobalNames& globals) {
  ++passesRun;
  for (const llvm::Function& function : module) compare(pass, true, function, globals);
  std::erase_if(followed, [&](const auto& entry) {
    const Followed& known = entry.second;
    if (known.seenAt == passesRun) return false;
    // Its code lives on in its callers or under a new name, and has steps there if all are followed.
    if (!known.removable || onlyThese)
      onChange({pass, known.shownName, true, "", "", interproceduralReason("it removed this function")});
    return true;
  });
}

void ChangeTracker::finish(const llvm::Module& module, GlobalNames& globals) {
  afterModulePass(elsewhere, module, globals);
  if (!watch) return;
  for (const auto& [name, what] : watch->compare(module, globals)) {
    auto function = followed.find(name);
    onChange({elsewhere, function == followed.end() ? displayName(name) : function->second.shownName, true,
              "", "", interproceduralReason(what)});
  }
}

void ChangeTracker::reportProblem(const std::string& pass, const std::string& function,
                                  const std::string& problem) {
  for (const auto& [key, known] : followed)
    if (function.empty() || function == key) onChange({pass, known.shownName, false, "", "", problem});
}

} // namespace verifold
