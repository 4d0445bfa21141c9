// libFuzzer's entry. FUZZ_TARGET names the target.

#include "tests/sanitizers/targets.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/ErrorHandling.h>

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace verifold::tests;
  static const auto target = llvm::find_if(fuzzTargets(), [](const FuzzTarget& row) {
    return llvm::StringRef(std::getenv("FUZZ_TARGET")) == llvm::StringRef(row.name);
  });
  if (target == fuzzTargets().end())
    llvm::reportFatalUsageError("FUZZ_TARGET must name a folder of the corpus");
  target->accepts({data, size});
  return 0;
}
