#include "server/ir/text_faults.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>

namespace verifold {

namespace {

constexpr size_t longestToken = 40;

bool hasLineStartingWith(llvm::StringRef text, std::initializer_list<llvm::StringRef> starts) {
  return llvm::any_of(llvm::split(text, '\n'), [&](llvm::StringRef line) {
    return llvm::any_of(starts, [&](llvm::StringRef start) { return line.ltrim().starts_with(start); });
  });
}

/// What the text is instead, if it is not LLVM IR at all.
const char* mistakenKind(llvm::StringRef text) {
  llvm::StringRef start = text.take_front(1024);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
      (start.size() > 4 && !start[1] && !start[3] && llvm::isPrint(start[2])))
    return "the file is UTF-16; save it as UTF-8";
  if (start.contains('\0'))
    return "the file is binary and is not LLVM bitcode; unpack it if it is compressed, or compile with "
           "-emit-llvm";
  if (hasLineStartingWith(text, {"define", "declare", "@", "target ", "source_filename"})) return nullptr;
  if (hasLineStartingWith(text, {"=>"}))
    return "this is a rewrite in Alive's own language; write it in LLVM IR, as the functions @src and @tgt";
  return "this is not LLVM IR, since it defines and declares nothing; for C or C++, use clang -S -emit-llvm";
}

/// From the compiler's signature in the text, if it is of another release.
std::string releaseHint(llvm::StringRef text) {
  unsigned release = 0;
  if (text.rsplit("clang version ").second.consumeInteger(10, release) || release == LLVM_VERSION_MAJOR)
    return "";
  return "; the file comes from LLVM " + std::to_string(release) +
         (release < LLVM_VERSION_MAJOR ? ", whose llvm-as makes bitcode that this program can upgrade"
                                       : ", which is newer than this program");
}

} // namespace

std::string explainParseError(llvm::StringRef text, size_t offset, llvm::StringRef complaint) {
  if (const char* kind = mistakenKind(text)) return kind;
  std::string message = complaint.str();
  llvm::StringRef token = text.substr(offset, longestToken).take_until(llvm::isSpace);
  if ((complaint.starts_with("expected") || complaint.contains("invalid")) && !token.empty()) {
    llvm::raw_string_ostream out(message);
    // Escapes show up the characters that come with pasting, such as a no-break space.
    out << "; LLVM " << LLVM_VERSION_MAJOR << " found '";
    llvm::printEscapedString(token, out);
    out << '\'';
  }
  return message + releaseHint(text);
}

} // namespace verifold
