#include "folds/engine/checkpoint.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace verifold::folds {
namespace {

/// Unlike Function::deleteBody, keeps the linkage, the personality and the metadata.
void eraseBlocks(iterator_range<Function::iterator> blocks) {
  for (BasicBlock& block : blocks) block.dropAllReferences();
  for (BasicBlock& block : make_early_inc_range(blocks)) block.eraseFromParent();
}

} // namespace

Checkpoint::Checkpoint(Function& function)
    : function(function),
      copy(Function::Create(function.getFunctionType(), function.getLinkage(), function.getAddressSpace(),
                            function.getName() + ".before", function.getParent())) {
  copy->copyAttributesFrom(&function);
  copy->copyMetadata(&function, 0);
  for (auto [argument, twin] : zip(function.args(), copy->args())) twin.setName(argument.getName());
  save();
}

Checkpoint::~Checkpoint() { copy->eraseFromParent(); }

// CloneFunction would also duplicate the debug information, which a restored body must share.
void Checkpoint::save() {
  eraseBlocks(*copy);
  twins.clear();
  addressedTwins.clear();
  ValueToValueMapTy map(function.getInstructionCount());
  for (auto [argument, twin] : zip(function.args(), copy->args())) map[&argument] = &twin;
  SmallVector<BasicBlock*> blocks;
  for (BasicBlock& block : function) {
    map[&block] = blocks.emplace_back(CloneBasicBlock(&block, map, "", copy));
    if (BlockAddress* address = BlockAddress::lookup(&block)) {
      map[address] = address;
      addressedTwins.emplace_back(&block, blocks.back());
    }
  }
  remapInstructionsInBlocks(blocks, map);
  for (auto [instruction, twin] : zip(instructions(function), instructions(*copy))) {
    twins.emplace_back(&instruction, &twin);
    if (rejected.count(&instruction)) rejected.insert({&twin, rejected.lookup(&instruction)});
  }
}

void Checkpoint::restore() {
  for (auto [block, twin] : addressedTwins)
    BlockAddress::get(block)->replaceAllUsesWith(BlockAddress::get(twin));
  eraseBlocks(function);
  function.splice(function.end(), copy);
  for (auto [argument, twin] : zip(function.args(), copy->args())) twin.replaceAllUsesWith(&argument);
}

Instruction* Checkpoint::reject(const Instruction* root, const Fold& fold) {
  Instruction* restored = find_if(twins, [&](const auto& pair) { return pair.first == root; })->second;
  rejected[restored].push_back(&fold);
  restore();
  save();
  return restored;
}

bool Checkpoint::wasRejected(const Instruction& root, const Fold& fold) const {
  return !rejected.empty() && is_contained(rejected.lookup(&root), &fold);
}

} // namespace verifold::folds
