// Casts that meet other casts, or that change nothing.

#include "folds/engine/operations.h"
#include "folds/engine/site.h"
#include "folds/families.h"

#include <llvm/Analysis/ConstantFolding.h>

namespace verifold::folds {
namespace {

constexpr Fold noopBitcast{
    .name = "cast.noop-bitcast",
    .identity = "bitcast x to typeof(x) => x",
    .conditions = "Always. With opaque pointers this is also what frees an address, a callee or a variadic "
                  "argument of its cast.",
    .covers = "cast.vararg-bitcast cast.call-of-bitcast",
    .rewrite = [](Instruction& root, Site&) -> Rewrite {
      if (!isa<BitCastInst>(root) || root.getOperand(0)->getType() != root.getType()) return {};
      return root.getOperand(0);
    }};

constexpr Fold castOfCast{
    .name = "cast.cast-of-cast",
    .identity = "cast (cast x) => cast x, or x",
    .conditions =
        "zext then zext or sext; sext then sext; an extension then trunc; trunc then trunc; bitcast "
        "then bitcast.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* x;
      if (match(&root, m_ZExtOrSExt(m_ZExt(m_Value(x)))) || match(&root, m_Trunc(m_ZExt(m_Value(x)))) ||
          match(&root, m_Trunc(m_Trunc(m_Value(x)))))
        return site.build.CreateZExtOrTrunc(x, root.getType());
      if (match(&root, m_SExt(m_SExt(m_Value(x)))) || match(&root, m_Trunc(m_SExt(m_Value(x)))))
        return site.build.CreateSExtOrTrunc(x, root.getType());
      if (match(&root, m_BitCast(m_BitCast(m_Value(x))))) return site.build.CreateBitCast(x, root.getType());
      return {};
    }};

/// The cast that undoes this one, if it takes different integers or addresses to different results.
std::optional<Instruction::CastOps> inverseOf(const CastInst& cast, const DataLayout& layout) {
  Type *from = cast.getSrcTy(), *to = cast.getDestTy();
  auto isPlainAddress = [&](Type* pointer) {
    return !layout.isNonIntegralPointerType(pointer) &&
           layout.getIndexTypeSizeInBits(pointer) == layout.getPointerTypeSizeInBits(pointer);
  };
  if (isa<ZExtInst, SExtInst>(cast)) return Instruction::Trunc;
  if (isa<TruncInst>(cast) && cast.hasNoUnsignedWrap()) return Instruction::ZExt;
  if (isa<TruncInst>(cast) && cast.hasNoSignedWrap()) return Instruction::SExt;
  if (isa<PtrToIntInst>(cast) && isPlainAddress(from) &&
      to->getScalarSizeInBits() >= layout.getPointerTypeSizeInBits(from))
    return Instruction::IntToPtr;
  if (isa<IntToPtrInst>(cast) && isPlainAddress(to) &&
      from->getScalarSizeInBits() <= layout.getPointerTypeSizeInBits(to))
    return Instruction::PtrToInt;
  return std::nullopt;
}

/// What the one-to-one `cast` would take to `image`, if that is at hand.
Value* preimage(Value* image, const CastInst& cast, const DataLayout& layout) {
  const auto inverse = inverseOf(cast, layout);
  if (!inverse) return nullptr;
  if (auto* other = dyn_cast<CastInst>(image)) {
    const bool same = other->getOpcode() == cast.getOpcode() && other->getSrcTy() == cast.getSrcTy() &&
                      inverseOf(*other, layout) == inverse;
    return same ? other->getOperand(0) : nullptr;
  }
  Constant* constant;
  if (!match(image, m_ImmConstant(constant))) return nullptr;
  Constant* undone = ConstantFoldCastOperand(*inverse, constant, cast.getSrcTy(), layout);
  if (!undone || !match(undone, m_ImmConstant())) return nullptr;
  return ConstantFoldCastOperand(cast.getOpcode(), undone, cast.getDestTy(), layout) == constant ? undone
                                                                                                 : nullptr;
}

constexpr Fold eqOfCasts{
    .name = "cast.eq-of-casts",
    .identity = "cast a == cast b => a == b",
    .conditions =
        "Also `!=`, and a constant that the cast can produce. The cast is one-to-one, and `a` and `b` "
        "are integers or pointers of one type.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      auto* compare = dyn_cast<ICmpInst>(&root);
      if (!compare || !compare->isEquality()) return {};
      for (unsigned side : {0, 1})
        if (auto* cast = dyn_cast<CastInst>(root.getOperand(side)))
          if (Value* b = preimage(root.getOperand(1 - side), *cast, site.layout))
            return site.build.CreateICmp(compare->getPredicate(), cast->getOperand(0), b);
      return {};
    }};

constexpr Fold knownAlign{
    .name = "cast.known-align",
    .identity = "load (bitcast p), align A => load (bitcast p), align alignof(p)",
    .conditions =
        "A load or store whose pointer, looked at through bitcasts only, is known to be better aligned.",
    .profit = Profit::Always,
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value* pointer = getLoadStorePointerOperand(&root);
      if (!pointer) return {};
      while (auto* cast = dyn_cast<BitCastInst>(pointer)) pointer = cast->getOperand(0);
      if (!pointer->getType()->isPointerTy()) return {};
      const Align known = statedAlignment(pointer, site.layout);
      if (known <= getLoadStoreAlignment(&root)) return {};
      setLoadStoreAlignment(&root, known);
      return Rewrite::inPlace();
    }};

constexpr Fold bytePermute{
    .name = "cast.byte-permute",
    .identity = "bitcast (insert .. (insert poison, v[i], 0) .., v[k], n) => bitcast (shuffle v, <i, .., k>)",
    .conditions = "Constant indices, and one vector `v`. A lane that is not inserted is poison or `v`'s own.",
    .rewrite = [](Instruction& root, Site& site) -> Rewrite {
      Value *chain, *source = nullptr;
      if (!match(&root, m_BitCast(m_Value(chain))) || !isa<FixedVectorType>(chain->getType())) return {};
      SmallVector<int> mask(cast<FixedVectorType>(chain->getType())->getNumElements(), PoisonMaskElem);
      Value *rest, *vector;
      uint64_t from, to;
      while (match(chain, m_InsertElt(m_Value(rest), m_ExtractElt(m_Value(vector), m_ConstantInt(from)),
                                      m_ConstantInt(to)))) {
        auto* type = dyn_cast<FixedVectorType>(vector->getType());
        if (!type || from >= type->getNumElements() || to >= mask.size() || (source && vector != source))
          return {};
        source = vector;
        if (mask[to] == PoisonMaskElem) mask[to] = from;
        chain = rest;
      }
      if (!source) return {};
      for (auto [lane, entry] : enumerate(mask)) {
        if (entry != PoisonMaskElem || isa<PoisonValue>(chain)) continue;
        if (chain != source) return {};
        entry = lane;
      }
      return site.build.CreateBitCast(site.build.CreateShuffleVector(source, mask), root.getType());
    }};

} // namespace

std::vector<Fold> castChainFolds() { return {noopBitcast, castOfCast, eqOfCasts, knownAlign, bytePermute}; }

} // namespace verifold::folds
