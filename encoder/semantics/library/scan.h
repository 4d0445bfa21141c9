#pragma once

// The one loop that all the string functions share: step through memory until some element stops it.
//
// The search is exact if a constant, its limit or the size of an object ends it soon enough. Otherwise, if
// the other side makes as many such calls, they are left to pair up as unknown calls. Failing that, the first
// few steps are exact, and where the search stops after them is an uninterpreted function of memory.

#include "encoder/semantics/library/library_call.h"

namespace verifold {

struct Scan {
  enum Goal : uint8_t {
    Element,         ///< One of `wanted`.
    ElementBackward, ///< Likewise, from the last element within the limit.
    Difference,      ///< Two arrays differ. Poison there is no fault, and all of both may be read.
    StringDifference ///< Two strings differ or end.
  };
  Goal goal;
  llvm::SmallVector<Scalar, 2> arrays;
  Terms wanted;
  Term limit; ///< In elements, if there is one.
  unsigned elementBytes = 1;
};

struct ScanEnd {
  Term found;
  Term position;  ///< The steps before the stop, or the limit.
  Term visited;   ///< With the stop itself.
  Terms elements; ///< One from each array, if found.
  Term poison;
};

ScanEnd find(const LibraryCall& call, const Scan& scan);
ScanEnd findTerminator(const LibraryCall& call, const Scalar& string, Term limit = {},
                       unsigned elementBytes = 1);

} // namespace verifold
