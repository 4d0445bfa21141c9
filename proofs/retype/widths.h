#pragma once

#include "proofs/retype/retyper.h"

#include <llvm/ADT/SetVector.h>

namespace verifold {

/// Some functions, such as a source and its target, as they would be written at other widths.
class WidthFamily {
public:
  explicit WidthFamily(llvm::ArrayRef<const llvm::Function*> functions);

  /// The types in use, such as i8 and i32. The first is the one that `at` varies. Empty if there is none.
  std::vector<std::string> types() const;

  /// Gives the narrowest integer type but i1 this width, and keeps the others in proportion. Functions with
  /// no such integer have their floats varied. Throws CannotRetype.
  Retyping at(unsigned width) const;
  /// Narrows the integer types to i8, i16, i32 and so on, in their order. Throws CannotRetype.
  Retyping compacted() const;

private:
  Retyping with(std::function<unsigned(unsigned)> width) const;
  void survey(const llvm::Instruction& instruction);

  llvm::LLVMContext& context;
  std::set<unsigned> integers;
  llvm::SmallSetVector<llvm::Type*, 2> floats;
  llvm::DenseSet<const llvm::Value*> counts;
  bool accessesNumbers = false;
  bool knowsSizes = false;
  bool castsFloatBits = false; ///< Then the floats have to go along with the integers.
  std::string libraryCall;
};

} // namespace verifold
