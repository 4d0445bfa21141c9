// The low bits of a sum, a product or a bitwise operation depend only on the low bits of its operands, so a
// tree of them can be computed at any width that has those bits.

#include "folds/engine/site.h"
#include "folds/families.h"

namespace verifold::folds {
namespace {

/// Rebuilds the operand of a cast in the type of the cast's result.
class Retyper {
public:
  Retyper(Instruction& cast, Site& site) : type(cast.getType()), site(site) {
    if (isa<BinaryOperator>(cast.getOperand(0))) result = visit(cast.getOperand(0));
  }

  Value* result = nullptr;
  /// Whether some leaf was a cast from that type. Widening asks for this, so narrowing cannot undo it.
  bool droppedCast = false;

private:
  Value* visit(Value* value) {
    if (Value* known = rebuilt.lookup(value)) return known;
    Value* made = rebuild(value);
    return rebuilt[value] = made;
  }

  Value* rebuild(Value* value) {
    if (match(value, m_ImmConstant())) return site.build.CreateZExtOrTrunc(value, type);
    if (isa<ZExtInst, SExtInst, TruncInst>(value)) {
      Value* source = cast<CastInst>(value)->getOperand(0);
      droppedCast |= source->getType() == type;
      return site.build.CreateIntCast(source, type, isa<SExtInst>(value));
    }
    auto* node = dyn_cast<BinaryOperator>(value);
    if (!node || node->isShift() || node->isIntDivRem() || ++nodes > site.maxScan) return nullptr;
    Value* left = visit(node->getOperand(0));
    Value* right = left ? visit(node->getOperand(1)) : nullptr;
    return right ? site.build.CreateBinOp(node->getOpcode(), left, right) : nullptr;
  }

  Type* type;
  Site& site;
  SmallDenseMap<Value*, Value*> rebuilt;
  unsigned nodes = 0;
};

constexpr Fold evalTrunc{
    .name = "cast.eval-trunc",
    .identity = "trunc (tree) => the tree in the narrow type",
    .conditions =
        "The nodes are and, or, xor, add, sub and mul, at most `--max-scan` of them. The leaves are "
        "constants and integer casts.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!isa<TruncInst>(root)) return {};
      return Retyper(root, site).result;
    }};

constexpr Fold evalZext{
    .name = "cast.eval-zext",
    .identity = "zext (tree) => (the tree in the wide type) & low bits",
    .conditions = "Those of cast.eval-trunc, and some leaf is truncated from the wide type.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      if (!isa<ZExtInst>(root)) return {};
      const Retyper wide(root, site);
      if (!wide.result || !wide.droppedCast) return {};
      return site.build.CreateAnd(wide.result,
                                  APInt::getLowBitsSet(root.getType()->getScalarSizeInBits(),
                                                       root.getOperand(0)->getType()->getScalarSizeInBits()));
    }};

constexpr Fold evalSext{.name = "cast.eval-sext",
                        .identity = "sext (tree) => sext (trunc (the tree in the wide type))",
                        .conditions = "Those of cast.eval-zext.",
                        .rewrite = [](Instruction& root, Site& site) -> Rewrite {
                          if (!isa<SExtInst>(root)) return {};
                          const Retyper wide(root, site);
                          if (!wide.result || !wide.droppedCast) return {};
                          return site.build.CreateSExt(
                              site.build.CreateTrunc(wide.result, root.getOperand(0)->getType()),
                              root.getType());
                        }};

} // namespace

std::vector<Fold> castTreeFolds() { return {evalTrunc, evalZext, evalSext}; }

} // namespace verifold::folds
