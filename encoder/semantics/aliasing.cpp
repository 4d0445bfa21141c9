#include "encoder/semantics/aliasing.h"

#include <llvm/Analysis/ScopedNoAliasAA.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TypeBasedAliasAnalysis.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace verifold {

using llvm::LLVMContext;
using llvm::MDNode;

namespace {

llvm::SmallVector<const MDNode*> scopesIn(const MDNode* list) {
  llvm::SmallVector<const MDNode*> scopes;
  if (list)
    for (const llvm::MDOperand& operand : list->operands()) scopes.push_back(llvm::cast<MDNode>(operand));
  return scopes;
}

const MDNode* domainOf(const MDNode* scope) { return llvm::AliasScopeNode(scope).getDomain(); }

bool typesExclude(const MDNode* a, const MDNode* b) {
  if (!a || !b) return false;
  llvm::AAMDNodes first, second;
  first.TBAA = const_cast<MDNode*>(a);
  second.TBAA = const_cast<MDNode*>(b);
  static const llvm::TargetLibraryInfoImpl noLibrary{llvm::Triple()};
  const llvm::TargetLibraryInfo library(noLibrary);
  llvm::AAResults results(library);
  llvm::SimpleAAQueryInfo query(results);
  const auto anywhere = llvm::LocationSize::beforeOrAfterPointer();
  return llvm::TypeBasedAAResult(/*UsingTypeSanitizer=*/false)
             .alias(llvm::MemoryLocation(nullptr, anywhere, first),
                    llvm::MemoryLocation(nullptr, anywhere, second), query,
                    nullptr) == llvm::AliasResult::NoAlias;
}

Term scopesExclude(const Access& a, const Access& b) {
  Terms ways;
  for (const auto& [domain, scopes] : a.claims.scopes) {
    if (!std::ranges::includes(b.claims.excluded, scopes)) continue;
    Terms sameInstance;
    for (const unsigned scope : scopes)
      sameInstance.push_back(eq(a.scopeEpochs[scope], b.scopeEpochs[scope]));
    ways.push_back(allOf(a.guard.graph(), sameInstance));
  }
  return anyOf(a.guard.graph(), ways);
}

} // namespace

bool AliasClaims::followsFrom(const AliasClaims& others) const {
  const auto hasMoreScopes = [&](const auto& entry) {
    const auto theirs = others.scopes.find(entry.first);
    return theirs != others.scopes.end() && std::ranges::includes(entry.second, theirs->second);
  };
  return (!type || type == others.type ||
          (others.type && MDNode::getMostGenericTBAA(const_cast<MDNode*>(type),
                                                     const_cast<MDNode*>(others.type)) == type)) &&
         std::ranges::includes(others.excluded, excluded) && std::ranges::all_of(scopes, hasMoreScopes);
}

void AliasScopes::add(const llvm::Function& function) {
  std::map<std::string, unsigned> ranks;
  llvm::SmallPtrSet<const MDNode*, 16> seen;
  const auto note = [&](const MDNode* node, std::string name) {
    if (!seen.insert(node).second) return;
    for (const llvm::MDOperand& operand : node->operands())
      if (const auto* text = llvm::dyn_cast<llvm::MDString>(operand)) name += text->getString();
    const std::pair key{name, ranks[name]++};
    numbers.try_emplace(node, byName.try_emplace(key, byName.size()).first->second);
  };
  std::vector<const MDNode*> scopes;
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    const auto* declaration = llvm::dyn_cast<llvm::NoAliasScopeDeclInst>(&instruction);
    for (const MDNode* list : {declaration ? declaration->getScopeList() : nullptr,
                               instruction.getMetadata(LLVMContext::MD_alias_scope),
                               instruction.getMetadata(LLVMContext::MD_noalias)})
      llvm::append_range(scopes, scopesIn(list));
  }
  // Where the functions share nodes, the others must not take the shared nodes' numbers.
  const bool sharesNodes = llvm::any_of(scopes, [&](const MDNode* scope) { return numbers.contains(scope); });
  const std::string family = sharesNodes ? "second " : "";
  for (const MDNode* scope : scopes) {
    note(domainOf(scope), family + "domain ");
    note(scope, family + "scope of " + std::to_string(numberOf(domainOf(scope))) + " ");
  }
  for (const llvm::Instruction& instruction : llvm::instructions(function)) {
    if (const auto* declaration = llvm::dyn_cast<llvm::NoAliasScopeDeclInst>(&instruction))
      declared.insert({numberOf(scopesIn(declaration->getScopeList())[0]), &function});
    for (const MDNode* scope : scopesIn(instruction.getMetadata(LLVMContext::MD_alias_scope)))
      entered.insert({numberOf(scope), &function});
    for (const MDNode* scope : scopesIn(instruction.getMetadata(LLVMContext::MD_noalias)))
      excluded.insert({numberOf(scope), &function});
  }
}

AliasClaims AliasScopes::claimsOf(const llvm::Instruction& instruction) const {
  AliasClaims claims{instruction.getMetadata(LLVMContext::MD_tbaa)};
  for (const MDNode* scope : scopesIn(instruction.getMetadata(LLVMContext::MD_alias_scope)))
    claims.scopes[numberOf(domainOf(scope))].push_back(numberOf(scope));
  for (const MDNode* scope : scopesIn(instruction.getMetadata(LLVMContext::MD_noalias)))
    claims.excluded.push_back(numberOf(scope));
  for (auto& [domain, scopes] : claims.scopes) llvm::sort(scopes);
  llvm::sort(claims.excluded);
  return claims;
}

Term claimedApart(const Access& a, const Access& b, llvm::ArrayRef<unsigned> noaliasTags) {
  Graph& graph = a.guard.graph();
  if (!a.writes && !b.writes) return graph.truth(false);
  Terms ways{graph.truth(typesExclude(a.claims.type, b.claims.type)), scopesExclude(a, b),
             scopesExclude(b, a)};
  for (const unsigned tag : noaliasTags) ways.push_back(eq(a.tag, tag) ^ eq(b.tag, tag));
  return anyOf(graph, ways);
}

} // namespace verifold
