#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

#include <cstdint>
#include <string_view>

namespace verifold {

/// Every term is a bit-vector, and a truth value is one bit wide. Division by zero and oversized shifts
/// mean what they do in SMT-LIB.
enum class Op : uint8_t {
  Constant,
  Apply, ///< An uninterpreted function, whose symbol is `aux`. With no arguments it is a variable.
  Not,
  And,
  Xor,
  Add,
  Mul,
  UDiv,
  URem,
  SDiv,
  SRem,
  Shl,
  LShr,
  AShr,
  Concat,  ///< The most significant part comes first.
  Extract, ///< `aux` is the lowest bit.
  SignExtend,
  Equal,
  ULess,
  SLess,
  UMulOverflow,
  SMulOverflow,
  Ite,

  // IEEE 754 on bit patterns, rounding to nearest. `aux` is a FloatMode. Any NaN result is the positive
  // quiet NaN with no payload.
  FAdd,
  FMul,
  FDiv,
  FRem, ///< C's fmod.
  FSqrt,
  FFma,
  FRound,
  FConvert,
  FFromSigned,

  // Program structure, which semantics/lanes.h and semantics/memory_terms.h describe. The Unfolder turns
  // it into the operators above; it has no value of its own.
  Lane,
  Read,
  Fixed,
  Pick,
  Undef,
  Choice,
  Freeze,
  Load,
  Unknown,
  Table,
  Write,
  Fill,
  Copy,
  Havoc,
  Merge,
};

/// What a term contains, at any depth.
enum Traits : uint8_t {
  HasStructure = 1,
  VariesWithInputs = 2, ///< Reads something that is undef if an input is.
  VariesAlways = 4,     ///< Reads a literal undef or uninitialised memory.
  Varies = VariesWithInputs | VariesAlways,
};

struct Operator {
  std::string_view name;
  bool commutative = false;
  llvm::APInt (*fold)(llvm::ArrayRef<llvm::APInt> args, unsigned width, unsigned aux) = nullptr;
  uint8_t adds = 0;  ///< Traits that the operator brings in.
  uint8_t stops = 0; ///< Traits of its arguments that it hides.
};

const Operator& describe(Op op);

inline bool isShift(Op op) { return op >= Op::Shl && op <= Op::AShr; }
inline bool isFloatOp(Op op) { return op >= Op::FAdd && op <= Op::FFromSigned; }
inline bool isStructural(Op op) { return op >= Op::Lane; }

} // namespace verifold
