#include "server/ir/written_layout.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>

using namespace llvm;

namespace verifold {

namespace {

bool enterModuleBlock(BitstreamCursor& cursor) {
  while (std::optional<BitstreamEntry> entry = expectedToOptional(cursor.advance())) {
    if (entry->Kind != BitstreamEntry::SubBlock) break;
    if (entry->ID == bitc::MODULE_BLOCK_ID) return !errorToBool(cursor.EnterSubBlock(entry->ID));
    if (errorToBool(cursor.SkipBlock())) break;
  }
  return false;
}

} // namespace

std::optional<DataLayout> layoutWrittenIn(StringRef bitcode) {
  auto modules = expectedToOptional(getBitcodeModuleList({bitcode, ""}));
  if (!modules || modules->empty()) return std::nullopt;
  BitstreamCursor cursor(modules->front().getBuffer());
  if (!enterModuleBlock(cursor)) return std::nullopt;
  while (std::optional<BitstreamEntry> entry = expectedToOptional(cursor.advanceSkippingSubblocks())) {
    if (entry->Kind != BitstreamEntry::Record) break;
    SmallVector<uint64_t> letters;
    std::optional<unsigned> code = expectedToOptional(cursor.readRecord(entry->ID, letters));
    if (!code) break;
    if (*code == bitc::MODULE_CODE_DATALAYOUT)
      return expectedToOptional(DataLayout::parse(std::string(letters.begin(), letters.end())));
  }
  return std::nullopt;
}

} // namespace verifold
