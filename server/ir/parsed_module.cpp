#include "server/ir/parsed_module.h"

#include "proofs/report/printable.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/AutoUpgrade.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/Triple.h>

namespace verifold {

namespace {

constexpr const char* invalidIr = "invalid_ir";

llvm::DataLayoutCallbackFuncTy layoutChooser(Layout layout) {
  return [layout](llvm::StringRef triple, llvm::StringRef written) -> std::optional<std::string> {
    llvm::Triple target(triple);
    if (layout == Layout::AsWritten || !written.empty() || !target.getArch()) return std::nullopt;
    return target.computeDataLayout();
  };
}

std::unique_ptr<llvm::Module> readBitcode(const InputFile& file, llvm::LLVMContext& context, Layout layout) {
  auto module =
      llvm::parseBitcodeFile({file.bytes, file.name}, context, llvm::ParserCallbacks(layoutChooser(layout)));
  if (!module) throw Error(invalidIr, "bad bitcode: " + llvm::toString(module.takeError()), {file.name});
  return std::move(*module);
}

/// LLVM's parser, verifier and printer all recurse on nested types and constants.
void requireShallow(llvm::StringRef text, const std::string& file) {
  constexpr int deepest = 1000;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) switch (text[at]) {
    case ';': at = std::min(text.find_first_of("\r\n", at), text.size()); break;
    case '"': at = std::min(text.find('"', at + 1), text.size()); break;
    case ')':
    case ']':
    case '}':
    case '>': --depth; break;
    case '(':
    case '[':
    case '{':
    case '<':
      if (++depth > deepest)
        throw Error("too_deep", "brackets are nested more than " + std::to_string(deepest) + " deep",
                    {file, static_cast<unsigned>(text.take_front(at).count('\n') + 1)});
      break;
    default: break;
    }
}

std::unique_ptr<llvm::Module> readText(const InputFile& file, llvm::LLVMContext& context, Layout layout,
                                       llvm::AsmParserContext& places) {
  llvm::StringRef text = file.bytes;
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw Error(invalidIr, "the file is UTF-16; save it as UTF-8", {file.name, 1, 1});
  text.consume_front("\xEF\xBB\xBF");
  requireShallow(text, file.name);
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, file.name), {});
  llvm::SMDiagnostic problem;
  auto module = std::make_unique<llvm::Module>(file.name, context);
  // The parser's own upgrade of debug info aborts on a module that does not verify.
  if (llvm::LLParser(text, sources, problem, module.get(), nullptr, context, nullptr, &places)
          .Run(/*UpgradeDebugInfo=*/false, layoutChooser(layout)))
    throw Error(invalidIr, problem.getMessage().str(),
                {file.name, static_cast<unsigned>(std::max(problem.getLineNo(), 0)),
                 static_cast<unsigned>(problem.getColumnNo() + 1)});
  return module;
}

Place placeOf(const std::string& file, std::optional<llvm::FileLocRange> range) {
  if (!range) return {file};
  return {file, range->Start.Line + 1, range->Start.Col + 1};
}

/// The verifier says only what is wrong, and quotes the instructions involved, the faulty one last.
Place placeOfComplaint(const std::string& file, const llvm::Module& module, llvm::StringRef complaint,
                       const llvm::AsmParserContext& places) {
  for (const llvm::Function& function : module) {
    if (function.isDeclaration() || !llvm::verifyFunction(function)) continue;
    std::optional<llvm::FileLocRange> range = places.getFunctionLocation(&function);
    llvm::ModuleSlotTracker slots(&module);
    size_t latest = 0;
    for (const llvm::BasicBlock& block : function)
      for (const llvm::Instruction& instruction : block) {
        std::string line = "\n";
        llvm::raw_string_ostream out(line);
        instruction.print(out, slots);
        size_t position = complaint.rfind(line + "\n");
        if (position == llvm::StringRef::npos || position <= latest) continue;
        latest = position;
        range = places.getInstructionLocation(&instruction);
      }
    return placeOf(file, range);
  }
  return {file};
}

void verify(llvm::Module& module, const std::string& file, const llvm::AsmParserContext& places) {
  constexpr size_t longestComplaint = 2000;
  std::string complaints;
  llvm::raw_string_ostream out(complaints);
  bool brokenDebugInfo = false;
  if (llvm::verifyModule(module, &out, &brokenDebugInfo)) {
    // Each complaint is a line that the quoted, indented instructions follow.
    size_t end = complaints.find('\n');
    while (end != std::string::npos && complaints[end + 1] == ' ') end = complaints.find('\n', end + 1);
    llvm::StringRef first = llvm::StringRef(complaints).slice(0, end == std::string::npos ? end : end + 1);
    throw Error(invalidIr,
                (first.count('\n') > 1 ? first : complaints).substr(0, longestComplaint).rtrim().str(),
                placeOfComplaint(file, module, first, places));
  }
  if (brokenDebugInfo) llvm::StripDebugInfo(module);
}

} // namespace

ParsedModule::ParsedModule(const InputFile& file, llvm::LLVMContext& context, Layout layout) {
  const auto* start = reinterpret_cast<const unsigned char*>(file.bytes.data());
  llvm::AsmParserContext places;
  parsed = file.bytes.size() >= 4 && llvm::isBitcode(start, start + file.bytes.size())
               ? readBitcode(file, context, layout)
               : readText(file, context, layout, places);
  verify(*parsed, file.name, places);
  for (llvm::Function& function : *parsed)
    if (!function.isDeclaration())
      defined.push_back(
          {&function, displayName(function), placeOf(file.name, places.getFunctionLocation(&function))});
}

std::string displayName(const llvm::GlobalValue& value) {
  if (value.hasName()) return printable(value.getName());
  std::string number;
  llvm::raw_string_ostream out(number);
  value.printAsOperand(out, false);
  return number.substr(1);
}

std::string printModule(const llvm::Module& module) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module.print(out, nullptr);
  return text;
}

} // namespace verifold
