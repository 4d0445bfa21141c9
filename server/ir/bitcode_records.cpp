#include "server/ir/bitcode_records.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitstream/BitstreamReader.h>

using namespace llvm;

namespace verifold {

namespace {

bool enterBlock(BitstreamCursor& cursor, unsigned id) {
  while (std::optional<BitstreamEntry> entry = expectedToOptional(cursor.advance())) {
    if (entry->Kind == BitstreamEntry::Record && expectedToOptional(cursor.skipRecord(entry->ID))) continue;
    if (entry->Kind != BitstreamEntry::SubBlock) break;
    if (entry->ID == id) return !errorToBool(cursor.EnterSubBlock(id));
    if (errorToBool(cursor.SkipBlock())) break;
  }
  return false;
}

} // namespace

void visitRecords(StringRef bitcode, ArrayRef<unsigned> path,
                  function_ref<bool(unsigned, ArrayRef<uint64_t>)> visit) {
  auto modules = expectedToOptional(getBitcodeModuleList({bitcode, ""}));
  if (!modules || modules->empty()) return;
  BitstreamCursor cursor(modules->front().getBuffer());
  for (unsigned id : path)
    if (!enterBlock(cursor, id)) return;
  while (std::optional<BitstreamEntry> entry = expectedToOptional(cursor.advanceSkippingSubblocks())) {
    if (entry->Kind != BitstreamEntry::Record) return;
    SmallVector<uint64_t> fields;
    std::optional<unsigned> code = expectedToOptional(cursor.readRecord(entry->ID, fields));
    if (!code || !visit(*code, fields)) return;
  }
}

} // namespace verifold
