#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

namespace verifold {

/// Visits the records of one block of the first module, for as long as `visit` returns true. `path` holds the
/// ids of the blocks that lead to it. Damage ends the visit in silence, since LLVM's reader will name it.
void visitRecords(llvm::StringRef bitcode, llvm::ArrayRef<unsigned> path,
                  llvm::function_ref<bool(unsigned code, llvm::ArrayRef<uint64_t> fields)> visit);

} // namespace verifold
