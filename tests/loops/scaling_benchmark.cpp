// Prints the time and memory that one changed instruction costs, in functions of growing size.

#include "proofs/refinement/prover.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/SourceMgr.h>

#include <sys/resource.h>

namespace {

/// A chain of diamonds, each of ten instructions with a load, a store and a call. The middle one may be
/// changed.
std::string function(const char* name, unsigned diamonds, bool changed) {
  std::string text = llvm::formatv("define i32 @{0}(ptr noundef %p, i32 %v0) {{\n  br label %head0\n", name);
  for (unsigned index = 0; index < diamonds; ++index)
    text += llvm::formatv("head{0}:\n"
                          "  %slot{0} = getelementptr inbounds i32, ptr %p, i32 %v{0}\n"
                          "  %old{0} = load i32, ptr %slot{0}\n"
                          "  %twice{0} = {2} i32 %old{0}, {3}\n"
                          "  %small{0} = icmp ult i32 %twice{0}, {1}00\n"
                          "  br i1 %small{0}, label %then{0}, label %join{0}\n"
                          "then{0}:\n"
                          "  store i32 %twice{0}, ptr %slot{0}\n"
                          "  %got{0} = call i32 @next(i32 %twice{0})\n"
                          "  br label %join{0}\n"
                          "join{0}:\n"
                          "  %v{1} = phi i32 [ %got{0}, %then{0} ], [ %old{0}, %head{0} ]\n"
                          "  br label %head{1}\n",
                          index, index + 1, changed && index == diamonds / 2 ? "shl" : "mul nsw",
                          changed && index == diamonds / 2 ? 1 : 2);
  return text + llvm::formatv("head{0}:\n  ret i32 %v{0}\n}\n", diamonds).str();
}

} // namespace

int main() {
  using Clock = std::chrono::steady_clock;
  verifold::Prover prover;
  llvm::outs() << "instructions  milliseconds  peak MB  proved\n";
  for (const unsigned diamonds : {50, 100, 200, 500}) {
    llvm::LLVMContext context;
    llvm::SMDiagnostic error;
    const auto module = llvm::parseAssemblyString(
        "declare i32 @next(i32)\n" + function("src", diamonds, false) + function("tgt", diamonds, true),
        error, context);
    const Clock::time_point start = Clock::now();
    const verifold::Outcome outcome = prover.prove(*module->getFunction("src"), *module->getFunction("tgt"),
                                                   {.deadline = start + std::chrono::minutes(1)});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    llvm::outs() << llvm::formatv("{0,12}  {1,12:f1}  {2,7}  {3}\n", 10 * diamonds,
                                  std::chrono::duration<double, std::milli>(Clock::now() - start).count(),
                                  usage.ru_maxrss / 1024, outcome.verdict == verifold::Verdict::Proved);
  }
}
