#include "proofs/report/error.h"

#include "proofs/report/printable.h"

#include <llvm/ADT/STLExtras.h>

namespace verifold {

Error::Error(std::string code, const std::string& message, Place place)
    : std::runtime_error(message), code(std::move(code)), place(std::move(place)) {}

Error Error::from(const std::exception& exception) {
  if (const auto* error = dynamic_cast<const Error*>(&exception)) return *error;
  return {codes::internal, exception.what()};
}

bool Error::isBadInput() const {
  return !llvm::is_contained<const char*>(
      {codes::internal, codes::busy, codes::unavailable, codes::storeFull, codes::storeFailed}, code);
}

std::string Error::describe(const char* severity) const {
  std::string text = place.file.empty() ? "verifold" : printable(place.file);
  if (place.line) text += ":" + std::to_string(place.line);
  if (place.column) text += ":" + std::to_string(place.column);
  return text + ": " + severity + ": " + printableLines(what());
}

} // namespace verifold
