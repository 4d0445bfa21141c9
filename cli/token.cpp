#include "cli/token.h"

#include "proofs/report/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace verifold {

std::string takeToken() {
  const char* variable = std::getenv("VERIFOLD_TOKEN");
  std::string token = llvm::StringRef(variable).trim().str();
  unsetenv("VERIFOLD_TOKEN");
  if (!llvm::all_of(token, llvm::isPrint))
    throw Error("bad_option", "VERIFOLD_TOKEN must be printable ASCII");
  // cpp-httplib decodes these in every header, so such a token would never match.
  if (token.find('%') != std::string::npos && llvm::Regex("%([0-9a-fA-F]{2}|u[0-9a-fA-F]{4})").match(token))
    throw Error("bad_option", "VERIFOLD_TOKEN must not hold an escape such as %2F");
  return token;
}

} // namespace verifold
