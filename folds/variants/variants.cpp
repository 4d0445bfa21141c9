#include "folds/variants/variants.h"

#include "folds/variants/changes.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/SourceMgr.h>

#include <stdexcept>

using namespace llvm;

namespace verifold {
namespace {

constexpr unsigned vectorLanes = 3;

/// Null if the example has no such form.
Function* retype(const Function& example, unsigned width, unsigned lanes, Module& module) {
  try {
    return Retyper(stretching(example, width, lanes), module).add(example);
  } catch (const CannotRetype&) {
    return nullptr;
  }
}

void addCommutation(Instruction& instruction, Toggles& toggles) {
  if (auto* compare = dyn_cast<CmpInst>(&instruction))
    toggles.emplace_back([=] { compare->swapOperands(); });
  else if (instruction.isCommutative())
    toggles.emplace_back([&] { instruction.getOperandUse(0).swap(instruction.getOperandUse(1)); });
}

Toggles togglesOf(Function& function, Variation variation) {
  Toggles toggles;
  for (Instruction& instruction : instructions(function)) {
    if (variation == Variation::Commuted) addCommutation(instruction, toggles);
    if (variation == Variation::Flags) addFlags(instruction, toggles);
  }
  return toggles;
}

/// The sets of toggles to try, as bit masks.
SmallVector<uint64_t> toggleSets(Function& example, Variant variant) {
  if (variant.variation == Variation::Plain || variant.variation == Variation::Vector) return {0};
  // Past this many toggles an example is too large to be one, and the rest stay as written.
  constexpr size_t mostToggles = 12;
  const uint64_t all =
      maskTrailingOnes<uint64_t>(std::min(togglesOf(example, variant.variation).size(), mostToggles));
  if (all == 0) return {};
  if (variant.width == writtenWidth(example)) return to_vector(seq_inclusive<uint64_t>(1, all));
  // A large odd stride reaches the late toggles too within the few widths that there are.
  constexpr uint64_t stride = 2654435761;
  return {1 + variant.width * stride % all};
}

void addVariants(Function& example, Variant variant, Module& module, std::vector<Variant>& added) {
  for (uint64_t set : toggleSets(example, variant)) {
    Function* function =
        retype(example, variant.width, variant.variation == Variation::Vector ? vectorLanes : 0, module);
    if (!function) return;
    for (auto [index, toggle] : enumerate(togglesOf(*function, variant.variation)))
      if (index < 64 && (set >> index & 1)) toggle();
    function->setName(formatv("{0}.i{1}.{2}.{3}", example.getName(), variant.width,
                              variationNames[size_t(variant.variation)], set));
    added.push_back(variant);
  }
}

} // namespace

Variants variantsOf(const Fold& fold, std::span<const unsigned> widths) {
  LLVMContext context;
  SMDiagnostic problem;
  const auto examples = parseAssemblyString(fold.example(), problem, context);
  if (!examples)
    throw std::logic_error(
        formatv("the example of {0} does not parse: {1}", fold.name, problem.getMessage()));
  Module module(fold.name, context);
  Variants variants;
  for (Function& example : *examples)
    for (unsigned width : widths)
      for (size_t variation : seq(variationNames.size()))
        if (!example.isDeclaration())
          addVariants(example, {Variation(variation), width}, module, variants.functions);
  raw_string_ostream(variants.ir) << module;
  return variants;
}

} // namespace verifold
