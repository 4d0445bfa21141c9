// A load that no one store supplies is spelled out byte by byte, over every update that it may read.

#include "encoder/semantics/memory.h"
#include "encoder/semantics/provenance.h"

#include <map>

namespace verifold {

class Expansion {
public:
  Expansion(MemoryReader& reader, Graph& graph, llvm::function_ref<bool(Term)> isCut, bool withProvenance)
      : reader(reader), graph(graph), isCut(isCut), withProvenance(withProvenance) {}

  /// Bits [low, low + width) of the byte at a place.
  struct Bits {
    Location at;
    unsigned low, width;
  };

  Scalar byte(Term memory, const Bits& wanted) {
    const std::array key{memory.id(), wanted.at.object.id(), wanted.at.key.id(),
                         (wanted.low * 16) + wanted.width};
    if (const auto known = done.find(key); known != done.end()) return known->second;
    return done[key] = compute(memory, wanted);
  }

  void dropProvenance() {
    withProvenance = false;
    done.clear();
  }

private:
  Scalar part(const Scalar& whole, unsigned low, unsigned width, bool carriesProvenance) {
    Scalar result{extract(whole.bits, low, width), whole.poison};
    if (withProvenance)
      result.provenance = carriesProvenance && whole.provenance
                              ? whole.provenance
                              : graph.constant(provenanceWidth, NotAPointer);
    return result;
  }

  Scalar anew(Term lane, const Bits& wanted) { return part(reads(lane), wanted.low, wanted.width, true); }

  Scalar unknownByte(const std::string& name, Symbol::Role role, Term version, InputKinds kinds,
                     const Bits& wanted) {
    return inputScalar(graph, {name, 8, role, Symbol::Spread::MemoryByte},
                       {version, wanted.at.object, wanted.at.key}, kinds, withProvenance);
  }

  Scalar fromUnknown(Term memory, const Bits& wanted) {
    if (memory.args().size() == 1)
      return part(unknownByte("memory.any", Symbol::Role::Internal, memory[0], {}, wanted), wanted.low,
                  wanted.width, true);
    Scalar value = unknownByte("memory", Symbol::Role::Input, memory[0], reader.kinds, wanted);
    if (withProvenance) value.provenance = outsideProvenance(value.provenance, memory[1], memory[2]);
    return part(value, wanted.low, wanted.width, true);
  }

  Scalar fromTable(Term table, const Bits& wanted) {
    if (isUninitialised(table)) return anew(table[0], wanted);
    const Term offset = wanted.at.key - table[0], known = reader.normal(offset);
    const llvm::ArrayRef<Term> bytes = table.args().drop_front();
    // A tree of choices on the offset's bits. A load past the end is undefined, so it may read any entry.
    const std::function<Scalar(uint64_t, unsigned)> choose = [&](uint64_t start, unsigned bits) {
      if (bits == 0) return anew(bytes[start], wanted);
      const uint64_t upper = start + (uint64_t(1) << --bits);
      if (upper >= bytes.size() || known.known().Zero[bits]) return choose(start, bits);
      if (known.known().One[bits]) return choose(upper, bits);
      const Scalar high = choose(upper, bits), low = choose(start, bits);
      return select(extract(offset, bits, 1), high, low);
    };
    return choose(0, llvm::Log2_64_Ceil(bytes.size()));
  }

  Scalar bitByBit(Term memory, const Bits& wanted) {
    Scalar result = byte(memory, {wanted.at, wanted.low, 1});
    for (unsigned bit = 1; bit < wanted.width; ++bit) {
      const Scalar next = byte(memory, {wanted.at, wanted.low + bit, 1});
      result.bits = concat({next.bits, result.bits});
      result.poison |= next.poison;
    }
    return result;
  }

  Scalar fromWrite(Term write, const Bits& wanted) {
    const LaneLayout layout = LaneLayout::decode(write[3].width(), write.aux());
    if (!layout.wholeBytes() && wanted.width > 1) return bitByBit(write, wanted);
    if (!stored.contains(write)) stored[write] = reads(write[3]);
    const Scalar value = stored[write];
    const Term sameObject = eq(wanted.at.object, write[1]);
    const Term known = reader.normal(wanted.at.key) - reader.normal(write[2]);
    Scalar result;
    for (unsigned index = 0; index < layout.bytes(); ++index) {
      const unsigned low = (8 * (layout.bigEndian ? layout.bytes() - 1 - index : index)) + wanted.low;
      if (low < layout.shift || low >= layout.shift + layout.width) continue;
      if (known.isConstant() && known.value() != index) continue;
      const Scalar hit = part(value, low - layout.shift, wanted.width, index == 0);
      if (known.isConstant() && reader.normal(sameObject).isOnes()) return hit;
      if (!result.bits) result = byte(write[0], wanted);
      result = select(sameObject & eq(wanted.at.key, write[2] + index), hit, result);
    }
    return result.bits ? result : byte(write[0], wanted);
  }

  template <typename A, typename B>
  Scalar either(Term condition, A then, B otherwise) {
    const Term known = reader.normal(condition);
    if (known.isConstant()) return known.isZero() ? otherwise() : then();
    const Scalar a = then(), b = otherwise();
    return select(condition, a, b);
  }

  Scalar compute(Term memory, const Bits& wanted) {
    if (memory.is(Op::Unknown)) return fromUnknown(memory, wanted);
    if (memory.is(Op::Table)) return fromTable(memory, wanted);
    if (isCut && isCut(memory))
      return part(
          unknownByte("memory.cut", Symbol::Role::Internal, graph.constant(32, memory.id()), {}, wanted),
          wanted.low, wanted.width, true);
    const auto from = [&](unsigned arg) { return [&, arg] { return byte(memory[arg], wanted); }; };
    if (memory.is(Op::Merge)) return either(memory[0], from(1), from(2));
    if (memory.is(Op::Havoc))
      return either(scopeOfHavoc(memory).contains(wanted.at.object), from(1), from(0));
    if (reader.overlap(wanted.at, 1, {memory[1], memory[2]}, reader.lengthOf(memory)).none) return from(0)();
    if (memory.is(Op::Write)) return fromWrite(memory, wanted);
    const Term offset = wanted.at.key - memory[2];
    const auto inside = [&] {
      if (memory.is(Op::Fill)) return anew(memory[4], wanted);
      return byte(memory[4], {{memory[5], memory[6] + offset}, wanted.low, wanted.width});
    };
    return either(eq(wanted.at.object, memory[1]) & ult(offset, memory[3]), inside, from(0));
  }

  MemoryReader& reader;
  Graph& graph;
  llvm::function_ref<bool(Term)> isCut;
  bool withProvenance;
  Reader reads;
  llvm::DenseMap<Term, Scalar> stored;
  std::map<std::array<unsigned, 4>, Scalar> done;
};

Term MemoryReader::expand(Term load, llvm::function_ref<bool(Term)> isCut) {
  Graph& graph = load.graph();
  const LaneLayout layout = LaneLayout::decode(load.width(), load.aux());
  Expansion expansion(*this, graph, isCut, layout.pointer);
  Terms parts, poisons;
  Term provenance;
  for (unsigned index = 0; index < layout.bytes(); ++index) {
    const unsigned start = 8 * (layout.bigEndian ? layout.bytes() - 1 - index : index);
    const unsigned low = std::max(start, layout.shift),
                   high = std::min(start + 8, layout.shift + layout.width);
    const Scalar byte =
        expansion.byte(load[0], {Location{load[1], load[2]} + index, low - start, high - low});
    parts.push_back(byte.bits);
    poisons.push_back(byte.poison);
    if (index == 0 && layout.pointer) {
      provenance = byte.provenance;
      expansion.dropProvenance();
    }
  }
  if (!layout.bigEndian) std::reverse(parts.begin(), parts.end());
  const Term bits = concat(parts);
  if (layout.pointer && !layout.rawByte) {
    const Term byAddress = zext(objectAt(zext(bits, load[2].width())), provenanceWidth);
    provenance = ite(eq(provenance, NotAPointer), byAddress, provenance);
    provenance = ite(eq(bits, 0), concat({tagOf(provenance), graph.zero(objectWidth)}), provenance);
  }
  return makeLane({bits, anyOf(graph, poisons), provenance});
}

} // namespace verifold
