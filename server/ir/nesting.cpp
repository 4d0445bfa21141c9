#include "server/ir/nesting.h"

#include "proofs/report/error.h"
#include "server/ir/bitcode_records.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/AsmParser/LLLexer.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace verifold {

namespace {

constexpr int deepest = 1000;

[[noreturn]] void refuse(const char* what, Place place) {
  throw Error("too_deep", std::string(what) + " are nested more than " + std::to_string(deepest) + " deep",
              std::move(place));
}

Place placeOf(const SourceMgr& sources, SMLoc location) {
  return {sources.getMemoryBuffer(sources.getMainFileID())->getBufferIdentifier().str(),
          sources.FindLineNumber(location)};
}

/// The definitions of a text's named types, as far as their depth goes.
class NamedTypes {
public:
  NamedTypes(SourceMgr& sources, LLVMContext& context) : sources(sources), context(context) {}

  /// Takes in the definition with which the text starts, if it starts with one.
  void read(StringRef text) {
    SMDiagnostic ignored;
    LLLexer lexer(text, sources, ignored, context);
    lexer.Lex();
    std::string name = nameIn(lexer);
    Definition definition{lexer.getLoc()};
    if (lexer.Lex() != lltok::equal || lexer.Lex() != lltok::kw_type) return;
    readBody(lexer, definition);
    byName[name] = definitions.size();
    definitions.push_back(std::move(definition));
  }

  void requireShallow() {
    for (Definition& definition : definitions)
      if (depthOf(definition, deepest) > deepest) refuse("types", placeOf(sources, definition.location));
  }

private:
  struct Member {
    std::string name;
    int brackets; ///< Around it. An alias counts as one.
  };

  struct Definition {
    SMLoc location;
    std::vector<Member> members;
    int depth = 0; ///< Of its own brackets, until it is measured.
    bool isMeasured = false;
  };

  static std::string nameIn(const LLLexer& lexer) {
    return lexer.getKind() == lltok::LocalVar ? "%" + lexer.getStrVal() : std::to_string(lexer.getUIntVal());
  }

  static void readBody(LLLexer& lexer, Definition& definition) {
    std::vector<Member>& members = definition.members;
    // Where the members of each open bracket start, and those of the last whole type. A star drops the
    // latter, because a typed pointer does not hold what it points to.
    SmallVector<size_t> open;
    size_t last = 0;
    lexer.Lex();
    do {
      switch (lexer.getKind()) {
      case lltok::Eof:
      case lltok::Error: return;
      case lltok::LocalVar:
      case lltok::LocalVarID:
        last = members.size();
        members.push_back({nameIn(lexer), std::max<int>(open.size(), 1)});
        break;
      case lltok::Type: last = members.size(); break;
      case lltok::star: members.resize(last); break;
      case lltok::lparen: open.push_back(last); break;
      case lltok::lbrace:
      case lltok::lsquare:
      case lltok::less: open.push_back(members.size()); break;
      case lltok::rparen:
      case lltok::rbrace:
      case lltok::rsquare:
      case lltok::greater:
        if (open.empty()) return;
        last = open.pop_back_val();
        break;
      default: break;
      }
      definition.depth = std::max<int>(definition.depth, open.size());
    } while (is_contained({lltok::star, lltok::lparen, lltok::kw_addrspace}, lexer.Lex()) || !open.empty());
  }

  /// Exact if it is at most `room`. A type that holds itself is left for the parser to name.
  int depthOf(Definition& definition, int room) {
    if (room < 0 || std::exchange(definition.isMeasured, true)) return definition.depth;
    for (const auto& [name, brackets] : definition.members)
      if (auto member = byName.find(name); member != byName.end())
        definition.depth =
            std::max(definition.depth, brackets + depthOf(definitions[member->second], room - brackets));
    return definition.depth;
  }

  SourceMgr& sources;
  LLVMContext& context;
  std::vector<Definition> definitions;
  StringMap<size_t> byName;
};

/// The numbers of the types that a record of the type table holds by value.
ArrayRef<uint64_t> membersIn(unsigned code, ArrayRef<uint64_t> fields) {
  return code == bitc::TYPE_CODE_TARGET_TYPE ? fields.drop_front().take_front(fields[0])
                                             : fields.drop_front();
}

} // namespace

// Not with LLVM's lexer throughout, which would add much to the time of every small check.
void requireShallowText(SourceMgr& sources, LLVMContext& context) {
  const StringRef text = sources.getMemoryBuffer(sources.getMainFileID())->getBuffer();
  NamedTypes types(sources, context);
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) switch (text[at]) {
    case ';': at = std::min(text.find_first_of("\r\n", at), text.size()); break;
    case '/':
      if (text.substr(at).starts_with("/*")) at = std::min(text.find("*/", at + 2), text.size()) + 1;
      break;
    case '"': at = std::min(text.find('"', at + 1), text.size()); break;
    case '%':
      if (depth == 0) types.read(text.substr(at));
      break;
    case ')':
    case ']':
    case '}':
    case '>': --depth; break;
    case '(':
    case '[':
    case '{':
    case '<':
      if (++depth > deepest) refuse("brackets", placeOf(sources, SMLoc::getFromPointer(text.data() + at)));
      break;
    default: break;
    }
  types.requireShallow();
}

void requireShallowBitcode(StringRef bitcode, const std::string& file) {
  using namespace bitc;
  std::vector<int> depths; // By the type's number. Members come before what holds them.
  visitRecords(bitcode, {MODULE_BLOCK_ID, TYPE_BLOCK_ID_NEW}, [&](unsigned code, ArrayRef<uint64_t> fields) {
    if (code == TYPE_CODE_NUMENTRY || code == TYPE_CODE_STRUCT_NAME) return true;
    int depth = 0;
    if (!fields.empty() && is_contained({TYPE_CODE_ARRAY, TYPE_CODE_VECTOR, TYPE_CODE_STRUCT_ANON,
                                         TYPE_CODE_STRUCT_NAMED, TYPE_CODE_TARGET_TYPE},
                                        code))
      for (uint64_t member : membersIn(code, fields))
        if (member < depths.size()) depth = std::max(depth, depths[member] + 1);
    if (depth > deepest) refuse("types", {file});
    depths.push_back(depth);
    return true;
  });
}

} // namespace verifold
