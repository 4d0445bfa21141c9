#include "server/pool/new_id.h"

#include "proofs/report/error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>

#include <unistd.h>

namespace verifold {

std::string newId() {
  std::array<uint8_t, 8> bits{};
  if (getentropy(bits.data(), bits.size()) != 0)
    throw Error(codes::internal, "no random bits: " + llvm::sys::StrError());
  return llvm::toHex(bits, /*LowerCase=*/true);
}

} // namespace verifold
