#pragma once

// A pointer is an address and a provenance. The provenance names the object that the pointer may access and,
// as a tag, the argument that it is based on, for attributes such as noalias and readonly.

#include "encoder/terms/build.h"

namespace verifold {

constexpr unsigned objectWidth = 16;
constexpr unsigned tagWidth = 8;
constexpr unsigned provenanceWidth = tagWidth + objectWidth;

/// The top two bits of an object's number give its kind.
enum ObjectNumber : unsigned {
  NullObject = 0,        ///< Then come global variables and functions.
  FirstUnnamed = 0x4000, ///< Objects that the IR never names.
  FirstLocal = 0x8000,   ///< Allocations that the function itself makes.
  AnyObject = 0xc000,    ///< From inttoptr: whichever object is at the address.
  NotAPointer = 0xc001,  ///< A byte of memory that is not the first byte of a pointer.
};

inline Term objectOf(Term provenance) { return trunc(provenance, objectWidth); }
inline Term tagOf(Term provenance) { return topBits(provenance, tagWidth); }
inline Term isLocal(Term object) { return eq(topBits(object, 2), 2); }
inline Term localIndex(Term object) { return trunc(object, objectWidth - 2); }

} // namespace verifold
