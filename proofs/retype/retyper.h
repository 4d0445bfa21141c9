#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Module.h>

#include <functional>
#include <set>
#include <stdexcept>

namespace verifold {

/// The IR has no form at the types asked for. The message says why.
struct CannotRetype : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// How a constant is used. A Count is a number of bits that is not itself the amount of a shift.
enum class ConstantRole { Number, Count, ShiftAmount };

struct Retyping {
  /// The new width of each integer type but i1.
  std::function<unsigned(unsigned)> width;
  std::function<llvm::APInt(const llvm::APInt& value, unsigned width, ConstantRole role)> constant;
  llvm::Type* floats = nullptr; ///< If set, what every floating-point type becomes.
  unsigned lanes = 0;           ///< If set, every number becomes a vector.
  unsigned laneFactor = 1;      ///< Each fixed vector becomes so many of itself, end to end.
  bool scalesMemory = false;    ///< Whether the element types of addresses, and sizes in attributes, follow.
  llvm::DenseSet<const llvm::Value*> counts; ///< A function stands for its result.
};

/// The widths of the integers that the function takes or computes, apart from i1 and constant indices.
std::set<unsigned> integerWidths(const llvm::Function& function);
/// That of its narrowest integer other than i1, or else of its narrowest float, or else 1.
unsigned writtenWidth(const llvm::Function& function);
/// Half, float, double or null.
llvm::Type* floatOfWidth(unsigned width, llvm::LLVMContext& context);

/// Copies functions at other types. Its methods throw CannotRetype.
class Retyper {
public:
  Retyper(Retyping retyping, llvm::Module& module) : retyping(std::move(retyping)), module(module) {}

  /// Adds a copy with no name to the module. If there can be none, it adds no definition.
  llvm::Function* add(const llvm::Function& original);
  /// Replaces each definition in the module by its copy. `beforeErasing` may still ask for `copyOf`.
  void replaceAll(const std::function<void()>& beforeErasing = [] {});

  llvm::Value* copyOf(const llvm::Value* original) const { return copies.lookup(original); }

private:
  llvm::Type* map(llvm::Type* type) const;
  llvm::Constant* map(llvm::Constant* constant, llvm::Type* type, ConstantRole role) const;
  llvm::ConstantRange map(const llvm::ConstantRange& range, const llvm::Value& subject) const;
  llvm::AttributeList map(llvm::AttributeList attributes, const llvm::Value& holder) const;
  ConstantRole roleNear(const llvm::Value* value) const;
  ConstantRole roleOf(const llvm::Use& use) const;

  llvm::Function* declare(const llvm::Function& original);
  void connect(const llvm::Instruction& original, llvm::Instruction& copy);
  void connectCall(const llvm::CallBase& original, llvm::CallBase& copy);

  const Retyping retyping;
  llvm::Module& module;
  llvm::DenseMap<const llvm::Value*, llvm::Value*> copies;
};

} // namespace verifold
