#pragma once

#include <llvm/IR/Function.h>

#include <optional>
#include <vector>

namespace verifold::testing {

struct RunResult {
  uint64_t value;
  std::vector<uint32_t> memory;
  bool operator==(const RunResult&) const = default;
};

/// Runs `i32 (i32, i32, ptr)` on words of memory, with LLVM's constant folder for its arithmetic. Gives
/// nothing if the run leaves that memory, computes poison that it uses, or takes too long.
std::optional<RunResult> runConcretely(llvm::Function& function, int32_t n, int32_t k,
                                       std::vector<uint32_t> memory);

} // namespace verifold::testing
