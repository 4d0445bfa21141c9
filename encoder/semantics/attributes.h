#pragma once

// Every attribute and kind of metadata is in a table here. Any other makes its function unsupported.

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/InstrTypes.h>

#include <span>

namespace verifold {

enum class Consequence : uint8_t {
  Poison,    ///< A value that breaks it is poison.
  Undefined, ///< Breaking it is undefined behaviour.
  Modelled,  ///< It changes what the instruction or the function does.
  Abi,       ///< It must be the same on both sides.
  Kept,      ///< The target may have it only where the source does, and no proof uses it.
  None,      ///< A hint, with no effect on behaviour.
};

struct AttributeRow {
  llvm::Attribute::AttrKind kind;
  Consequence consequence;
};
struct MetadataRow {
  std::string_view name;
  Consequence consequence;
};
std::span<const AttributeRow> attributeTable();
std::span<const MetadataRow> metadataTable();

/// These throw Unsupported for anything that is in no table.
void checkAttributes(const llvm::AttributeList& attributes);
void checkMetadata(const llvm::Instruction& instruction);
/// Throws Unsupported if the two definitions differ in a way that the tables do not allow.
void checkDefinitions(const llvm::Function& source, const llvm::Function& target);
/// The Abi and Kept attributes of a call's result and arguments, as text to compare.
std::string passingConvention(const llvm::CallBase& call);
/// Whether a call has an Abi attribute that its callee lacks, or, unless it may omit them, the reverse.
bool departsFromDeclaration(const llvm::CallBase& call, bool mayOmit);
/// The classes of numbers that string attributes tell passes not to care about. The LangRef gives them no
/// meaning.
unsigned floatClassesIgnoredBy(const llvm::Function& function);

/// What readnone, readonly and writeonly leave allowed through a pointer.
llvm::ModRefInfo allowedThrough(llvm::AttributeSet attributes);

/// What attributes or metadata say about a parameter, a result or a loaded value.
struct ValuePromises {
  /// The value lies in one range of each list.
  llvm::SmallVector<llvm::SmallVector<llvm::ConstantRange, 1>, 1> ranges;
  unsigned excludedFloatClasses = 0;
  bool nonNull = false;
  llvm::Align alignment;
  bool defined = false;
  uint64_t dereferenceable = 0, dereferenceableOrNull = 0;

  void add(llvm::AttributeSet attributes, const llvm::DataLayout& layout);
  void addMetadata(const llvm::Instruction& instruction);
};

} // namespace verifold
