#include "server/ir/parsed_module.h"

#include "proofs/report/printable.h"
#include "server/ir/nesting.h"
#include "server/ir/text_faults.h"
#include "server/ir/written_layout.h"

#include <llvm/ADT/StringExtras.h>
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
  requireShallowBitcode(file.bytes, file.name);
  auto module =
      llvm::parseBitcodeFile({file.bytes, file.name}, context, llvm::ParserCallbacks(layoutChooser(layout)));
  if (module) return std::move(*module);
  std::string message = "bad bitcode: " + llvm::toString(module.takeError());
  // Only some of the reader's messages say which release wrote the file.
  std::string producer =
      llvm::expectedToOptional(llvm::getBitcodeProducerString({file.bytes, file.name})).value_or("");
  if (!llvm::StringRef(message).contains(producer))
    message += " (Producer: '" + producer + "' Reader: 'LLVM " LLVM_VERSION_STRING "')";
  throw Error(invalidIr, message, {file.name});
}

std::unique_ptr<llvm::Module> readText(const InputFile& file, llvm::LLVMContext& context, Layout layout,
                                       llvm::AsmParserContext& places) {
  llvm::StringRef text = file.bytes;
  text.consume_front("\xEF\xBB\xBF");
  if (text.trim().empty())
    throw Error("nothing_to_compare", "nothing to compare: the file is empty", {file.name});
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, file.name), {});
  requireShallowText(sources, context);
  llvm::SMDiagnostic problem;
  auto module = std::make_unique<llvm::Module>(file.name, context);
  // The parser's own upgrade of debug info aborts on a module that does not verify.
  if (llvm::LLParser(text, sources, problem, module.get(), nullptr, context, nullptr, &places)
          .Run(/*UpgradeDebugInfo=*/false, layoutChooser(layout)))
    throw Error(
        invalidIr,
        explainParseError(text, problem.getLoc().isValid() ? problem.getLoc().getPointer() - text.data() : 0,
                          problem.getMessage()),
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

std::string numberOf(const llvm::Function& unnamed, llvm::ModuleSlotTracker& slots) {
  std::string operand;
  llvm::raw_string_ostream out(operand);
  unnamed.printAsOperand(out, /*PrintType=*/false, slots);
  return operand.substr(1);
}

} // namespace

ParsedModule::ParsedModule(const InputFile& file, llvm::LLVMContext& context, Layout layout) {
  const auto* start = reinterpret_cast<const unsigned char*>(file.bytes.data());
  llvm::AsmParserContext places;
  bool isBitcode = file.bytes.size() >= 4 && llvm::isBitcode(start, start + file.bytes.size());
  parsed = isBitcode ? readBitcode(file, context, layout) : readText(file, context, layout, places);
  written = (isBitcode ? layoutWrittenIn(file.bytes) : std::nullopt).value_or(parsed->getDataLayout());
  verify(*parsed, file.name, places);
  llvm::ModuleSlotTracker slots(parsed.get(), /*ShouldInitializeAllMetadata=*/false);
  for (llvm::Function& function : *parsed)
    if (!function.isDeclaration())
      defined.push_back({&function,
                         function.hasName() ? displayName(function.getName()) : numberOf(function, slots),
                         placeOf(file.name, places.getFunctionLocation(&function))});
}

std::string displayName(llvm::StringRef name) {
  if (llvm::all_of(name, llvm::isDigit)) return '"' + name.str() + '"';
  std::string plain;
  for (char c : name) plain += c == '\\' ? "\\5C" : c == '"' ? "\\22" : std::string_view(&c, 1);
  return printable(plain);
}

std::string printModule(const llvm::Module& module) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module.print(out, nullptr);
  return text;
}

} // namespace verifold
