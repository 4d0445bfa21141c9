// Casts through selects and phis. A cast moves in only if some input is a constant, and out only if every
// input is a cast, so the two directions never undo each other.

#include "folds/engine/operations.h"
#include "folds/engine/site.h"
#include "folds/families.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/ConstantFolding.h>

namespace verifold::folds {
namespace {

/// The result of `cast` on `input`, if both are plain constants.
Constant* foldedCast(const CastInst& cast, Value* input, const DataLayout& layout) {
  Constant* constant;
  if (!match(input, m_ImmConstant(constant))) return nullptr;
  if (isa<FPMathOperator>(cast) && !hasDefaultFloatEnvironment(cast)) return nullptr;
  Constant* folded = ConstantFoldCastOperand(cast.getOpcode(), constant, cast.getDestTy(), layout);
  return folded && match(folded, m_ImmConstant()) ? folded : nullptr;
}

bool canSelect(const Value* condition, const Type* type) {
  return !condition->getType()->isVectorTy() || haveSameShape(condition->getType(), type);
}

/// The operands of the inputs, if all inputs are casts with one opcode and one source type.
SmallVector<Value*> sourcesOfEqualCasts(ArrayRef<Value*> inputs) {
  SmallVector<Value*> sources;
  for (Value* input : inputs) {
    auto* cast = dyn_cast<CastInst>(input);
    if (!cast || !cast->isSameOperationAs(llvm::cast<CastInst>(inputs.front()))) return {};
    sources.push_back(cast->getOperand(0));
  }
  return sources;
}

constexpr Fold intoSelect{
    .name = "cast.into-select",
    .identity = "cast (select c, x, K) => select c, cast x, K'",
    .conditions = "An arm is a constant. With a vector `c`, the cast keeps the number of lanes.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* cast = dyn_cast<CastInst>(&root);
      auto* select = cast ? dyn_cast<SelectInst>(cast->getOperand(0)) : nullptr;
      if (!select || !canSelect(select->getCondition(), root.getType())) return {};
      Value* ifTrue = foldedCast(*cast, select->getTrueValue(), site.layout);
      Value* ifFalse = foldedCast(*cast, select->getFalseValue(), site.layout);
      if (!ifTrue && !ifFalse) return {};
      if (!ifTrue) ifTrue = site.build.CreateCast(cast->getOpcode(), select->getTrueValue(), root.getType());
      if (!ifFalse)
        ifFalse = site.build.CreateCast(cast->getOpcode(), select->getFalseValue(), root.getType());
      return site.build.CreateSelect(select->getCondition(), ifTrue, ifFalse, "", select);
    }};

constexpr Fold selectOfCasts{
    .name = "cast.select-of-casts",
    .identity = "select c, cast a, cast b => cast (select c, a, b)",
    .conditions =
        "One opcode and one source type. With a vector `c`, the cast keeps the number of lanes. Common "
        "flags stay.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *c, *t, *f;
      if (!match(&root, m_Select(m_Value(c), m_Value(t), m_Value(f)))) return {};
      const auto sources = sourcesOfEqualCasts({t, f});
      if (sources.empty() || !canSelect(c, sources[0]->getType())) return {};
      return site.copyCommon({t, f}, site.build.CreateSelect(c, sources[0], sources[1], "", &root));
    }};

bool isBackEdge(const BasicBlock* from, const BasicBlock* to) {
  SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> edges;
  FindFunctionBackedges(*to->getParent(), edges);
  return is_contained(edges, std::pair{from, to});
}

constexpr Fold intoPhi{
    .name = "cast.into-phi",
    .identity = "cast (phi K.., x) => phi K'.., cast x",
    .conditions =
        "Some input is a constant, and at most one is not. That one comes over no back edge, and can be "
        "cast before its predecessor's terminator.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* cast = dyn_cast<CastInst>(&root);
      auto* phi = cast ? dyn_cast<PHINode>(cast->getOperand(0)) : nullptr;
      if (!phi) return {};
      SmallDenseMap<BasicBlock*, Value*> inputs;
      BasicBlock* variable = nullptr;
      for (auto [block, input] : zip(phi->blocks(), phi->incoming_values())) {
        if (Constant* folded = foldedCast(*cast, input, site.layout))
          inputs[block] = folded;
        else if (variable && variable != block)
          return {};
        else
          variable = block;
      }
      if (inputs.empty()) return {};
      if (variable) {
        Value* x = phi->getIncomingValueForBlock(variable);
        Instruction* end = variable->getTerminator();
        if (x == end || end->isEHPad() || isBackEdge(variable, phi->getParent())) return {};
        site.build.SetInsertPoint(end);
        inputs[variable] = site.build.CreateCast(cast->getOpcode(), x, root.getType());
      }
      site.build.SetInsertPoint(phi);
      PHINode* merged = site.build.CreatePHI(root.getType(), phi->getNumIncomingValues());
      for (BasicBlock* block : phi->blocks()) merged->addIncoming(inputs[block], block);
      return merged;
    }};

constexpr Fold phiOfCasts{
    .name = "cast.phi-of-casts",
    .identity = "phi (cast a), (cast b) => cast (phi a, b)",
    .conditions =
        "Two inputs or more, with one opcode and one source type, and a block that can hold a cast. "
        "Common flags stay.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* phi = dyn_cast<PHINode>(&root);
      if (!phi || phi->getNumIncomingValues() < 2 || !root.getParent()->hasInsertionPt()) return {};
      const SmallVector<Value*> casts(phi->incoming_values());
      const auto sources = sourcesOfEqualCasts(casts);
      if (sources.empty()) return {};
      PHINode* merged = site.build.CreatePHI(sources[0]->getType(), sources.size());
      for (auto [source, block] : zip(sources, phi->blocks())) merged->addIncoming(source, block);
      site.build.SetInsertPoint(root.getParent()->getFirstInsertionPt());
      return site.copyCommon(casts, merged);
    }};

} // namespace

std::vector<Fold> castMergeFolds() { return {intoSelect, selectOfCasts, intoPhi, phiOfCasts}; }

} // namespace verifold::folds
