#include "encoder/semantics/lanes.h"

#include "encoder/semantics/provenance.h"

namespace verifold {
namespace {

Scalar fieldsOf(Op op, Term lane, unsigned pick) {
  Graph& graph = lane.graph();
  const auto field = [&](Field which, unsigned width) {
    if (lane.is(Op::Lane) && lane[which].isConstant()) return lane[which];
    return graph.make(lane.has(Varies) ? op : Op::Fixed, width, lane,
                      which + (lane.has(Varies) ? pick * FieldCount : 0));
  };
  return {field(Bits, lane.width()), field(Poison, 1),
          isPointerLane(lane) ? field(Provenance, provenanceWidth) : Term()};
}

} // namespace

bool isPointerLane(Term lane) {
  return lane.is(Op::Lane) ? lane.args().size() == FieldCount : (lane.aux() & 1) != 0;
}

Term makeLane(const Scalar& scalar) {
  // A lane that only passes another on is that lane.
  if ((scalar.bits.is(Op::Read) || scalar.bits.is(Op::Fixed)) && scalar.bits.aux() == Bits) {
    const Term lane = scalar.bits[0];
    const Scalar whole = read(lane);
    if (whole.bits == scalar.bits && whole.poison == scalar.poison && whole.provenance == scalar.provenance)
      return lane;
  }
  Graph& graph = scalar.bits.graph();
  const auto unlessPoison = [&](Term field) { return scalar.poison.isOnes() ? number(field, 0) : field; };
  Terms fields{unlessPoison(scalar.bits), scalar.poison};
  if (scalar.provenance) fields.push_back(unlessPoison(scalar.provenance));
  return graph.make(Op::Lane, scalar.bits.width(), fields);
}

Term makeLane(Term bits, Term provenance) { return makeLane({bits, bits.graph().truth(false), provenance}); }

Scalar read(Term lane, unsigned pick) { return fieldsOf(Op::Read, lane, pick); }
Scalar fixed(Term lane) { return fieldsOf(Op::Fixed, lane, 0); }

Term frozen(Term lane, Term choice) {
  return lane.graph().make(Op::Freeze, lane.width() + (isPointerLane(lane) ? provenanceWidth : 0),
                           {lane, choice});
}

Term isIllDefined(Term lane) {
  const Scalar any = read(lane), one = fixed(lane);
  const Term ill = any.poison | ne(any.bits, one.bits);
  return any.provenance ? ill | ne(any.provenance, one.provenance) : ill;
}

Scalar select(Term condition, const Scalar& a, const Scalar& b) {
  return {ite(condition, a.bits, b.bits), ite(condition, a.poison, b.poison),
          a.provenance ? ite(condition, a.provenance, b.provenance) : Term()};
}

Term selectLane(Term condition, Term a, Term b) {
  if (a == b || condition.isConstant()) return condition.isZero() ? b : a;
  return makeLane(select(condition, read(a), read(b)));
}

} // namespace verifold
