#pragma once

#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Function;
}

namespace verifold {

/// How the counter that a rotated loop's latch tests runs.
struct LoopBounds {
  std::string counter;
  std::string start;
  std::string step;
  std::string end;
  std::string predicate; ///< The loop goes on while `stepped counter PREDICATE end`. Empty if not known.
  std::string direction; ///< increasing, decreasing or unknown.
};

/// Values and blocks are named as the IR prints them. A name is empty if the loop has no such thing.
struct LoopFacts {
  std::string header;
  std::string parent; ///< The header of the loop around this one.
  unsigned depth = 0;
  std::string preheader;
  std::string latch;
  std::string guard; ///< The block that ends in the guarding branch.
  bool simplified = false;
  bool rotated = false;
  bool lcssa = false;
  bool canonical = false;
  std::optional<LoopBounds> bounds;
  std::vector<std::string> auxiliaryCounters;
  std::vector<std::string> exits;
  std::vector<std::string> nonLatchExits;
};

/// Each loop comes before those inside it. The function is not changed.
std::vector<LoopFacts> loopFacts(llvm::Function& function);

} // namespace verifold
