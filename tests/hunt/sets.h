#pragma once

// Values as the brute-force oracle sees them. Nothing in it is shared with the encoder.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace verifold::testing {

using Members = llvm::SmallVector<uint64_t, 2>;

/// A scalar or one element: the bit patterns that a read of it may give, in order. Poison has none.
struct Set {
  Members members;
  uint8_t object = 0; ///< What a pointer may access. Its members are addresses.
  uint8_t tag = 0;    ///< The argument that a pointer is based on, from one.

  bool isPoison() const { return members.empty(); }
  bool isDefined() const { return members.size() == 1; }
  void tidy() {
    if (members.size() < 2) return;
    llvm::sort(members);
    members.erase(llvm::unique(members), members.end());
  }
  bool operator==(const Set&) const = default;
};

using Sets = llvm::SmallVector<Set, 2>;

inline Set everything(unsigned width) {
  Set all;
  for (uint64_t member = 0; member >> width == 0; ++member) all.members.push_back(member);
  return all;
}

} // namespace verifold::testing
