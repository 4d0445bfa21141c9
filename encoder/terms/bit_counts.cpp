#include "encoder/terms/bit_counts.h"

#include <llvm/ADT/Sequence.h>

namespace verifold {
namespace {

unsigned countWidth(Term value) { return llvm::bit_width(value.width()); }

Term countZeros(Term value, bool leading) {
  Graph& graph = value.graph();
  const unsigned width = value.width();
  Term count = graph.constant(countWidth(value), width);
  for (unsigned zeros : llvm::reverse(llvm::seq(width)))
    count = ite(extract(value, leading ? width - 1 - zeros : zeros, 1), number(count, zeros), count);
  return zext(count, width);
}

} // namespace

Term countOnes(Term value) {
  if (value.width() == 1) return value;
  Terms bits;
  for (unsigned index : llvm::seq(value.width()))
    bits.push_back(zext(extract(value, index, 1), countWidth(value)));
  return zext(value.graph().make(Op::Add, countWidth(value), bits), value.width());
}

Term countLeadingZeros(Term value) { return countZeros(value, true); }
Term countTrailingZeros(Term value) { return countZeros(value, false); }

Term reverseGroups(Term value, unsigned groupWidth) {
  Terms groups;
  for (unsigned low = 0; low < value.width(); low += groupWidth)
    groups.push_back(extract(value, low, groupWidth));
  return concat(groups);
}

} // namespace verifold
