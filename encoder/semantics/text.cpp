#include "encoder/semantics/text.h"

#include <llvm/IR/DerivedTypes.h>

namespace verifold {

std::string structureOf(llvm::Type* type) {
  std::string text;
  if (type->isArrayTy())
    text = std::to_string(type->getArrayNumElements());
  else if (type->isStructTy())
    text = llvm::cast<llvm::StructType>(type)->isPacked() ? "packed" : "struct";
  else if (type->isFunctionTy())
    text = type->isFunctionVarArg() ? "variadic" : "function";
  else
    return textOf(*type);
  text += "(";
  for (llvm::Type* part : type->subtypes()) text += structureOf(part) + ",";
  return text + ")";
}

} // namespace verifold
