#include "proofs/report/printable.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

namespace verifold {

namespace {

std::string escaped(std::string_view text, bool keepLines) {
  std::string result;
  result.reserve(text.size());
  const auto* next = reinterpret_cast<const llvm::UTF8*>(text.data());
  const auto* end = next + text.size();
  while (next != end) {
    const auto* start = next;
    llvm::UTF32 point = 0;
    if (llvm::isPrint(*next) || (keepLines && *next == '\n')) {
      result += static_cast<char>(*next++);
    } else if (llvm::convertUTF8Sequence(&next, end, &point, llvm::strictConversion) == llvm::conversionOK &&
               llvm::sys::unicode::isPrintable(static_cast<int>(point))) {
      result.append(start, next);
    } else {
      result += "\\" + llvm::utohexstr(*start, false, 2);
      next = start + 1;
    }
  }
  return result;
}

} // namespace

std::string printable(std::string_view text) { return escaped(text, false); }
std::string printableLines(std::string_view text) { return escaped(text, true); }

} // namespace verifold
