#pragma once

#include "proofs/reduce/draft.h"

#include <random>

namespace verifold::fuzz {

/// Random choices about one function. The standard's distributions differ between libraries, so none is used.
class Dice {
public:
  explicit Dice(uint64_t seed) : engine(seed) {}

  uint64_t below(uint64_t bound) { return engine() % bound; }
  bool oneIn(unsigned times) { return below(times) == 0; }
  template <typename Range>
  auto pick(Range&& range) {
    return *std::next(std::begin(range), below(std::distance(std::begin(range), std::end(range))));
  }
  template <typename Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

  unsigned width();
  /// Mostly boundaries, and neighbours of the function's own constants.
  llvm::APInt integer(unsigned width, const llvm::Function& function);
  /// A number or a vector of numbers. For any other type, zero.
  llvm::Constant* constant(llvm::Type* type, const llvm::Function& function);
  /// An argument or an instruction that `user` may use, of the type if one is given. Null if there is none.
  llvm::Value* available(llvm::Instruction& user, llvm::Type* type = nullptr);
  /// An available value, a constant or a new argument.
  llvm::Value* operand(reduce::Draft& draft, llvm::Instruction& user, llvm::Type* type);

private:
  llvm::APFloat number(const llvm::fltSemantics& format);

  std::mt19937_64 engine;
};

inline bool isNumeric(const llvm::Type* type) {
  return type->isIntOrIntVectorTy() || type->isFPOrFPVectorTy();
}

} // namespace verifold::fuzz
