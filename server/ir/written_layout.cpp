#include "server/ir/written_layout.h"

#include "server/ir/bitcode_records.h"

#include <llvm/Bitcode/LLVMBitCodes.h>

using namespace llvm;

namespace verifold {

std::optional<DataLayout> layoutWrittenIn(StringRef bitcode) {
  std::optional<DataLayout> layout;
  visitRecords(bitcode, {bitc::MODULE_BLOCK_ID}, [&](unsigned code, ArrayRef<uint64_t> letters) {
    if (code != bitc::MODULE_CODE_DATALAYOUT) return true;
    layout = expectedToOptional(DataLayout::parse(std::string(letters.begin(), letters.end())));
    return false;
  });
  return layout;
}

} // namespace verifold
