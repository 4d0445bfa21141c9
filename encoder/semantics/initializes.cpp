// The `initializes` attribute changes nothing where its bytes are written before anything reads them. Where
// that cannot be seen, the target may rely on it only if the source does, and no counterexample is trusted.

#include "encoder/semantics/machine.h"

namespace verifold {

void Machine::breachShadow(const Shadow& shadow, Term condition) {
  const char* why = "it may not initialise what its initializes attribute lists";
  undefinedMaybe(condition, shadow.rule, why, false);
  if (side == Side::Source) approximateIf(condition, why);
}

void Machine::startShadow(const llvm::Argument& argument, const Value& value) {
  const llvm::Attribute attribute = argument.getAttribute(llvm::Attribute::Initializes);
  if (!attribute.isValid()) return;
  constexpr size_t mostBytes = 256;
  Shadow shadow{setting.pair.tagOf(argument.getArgNo()),
                attribute.getAsString() + std::to_string(argument.getArgNo())};
  const Scalar start = fixed(value[0]);
  const Location at =
      locationOf({start.bits, start.provenance, argument.getType()->getPointerAddressSpace()});
  for (const llvm::ConstantRange& range : attribute.getInitializes())
    for (llvm::APInt offset = range.getLower(); offset != range.getUpper(); ++offset) {
      if (shadow.written.size() == mostBytes) return breachShadow(shadow, graph().truth(true));
      shadow.written.emplace_back(
          Location{at.object, at.key + graph().constant(offset.sextOrTrunc(at.key.width()))},
          graph().truth(false));
    }
  shadows.push_back(std::move(shadow));
}

void Machine::updateShadows(const Access& access) {
  const bool initialises = access.writes && !current->isVolatile() && !current->isAtomic();
  for (Shadow& shadow : shadows) {
    const Term isBased = setting.normal(eq(access.tag, shadow.tag));
    if (isBased.isZero()) continue;
    Terms early;
    for (auto& [byte, written] : shadow.written) {
      if (written.isOnes()) continue;
      const Term covers = setting.normal(access.covers(byte));
      if (!initialises && !covers.isZero())
        early.push_back(~written);
      else if (covers.isOnes() && isBased.isOnes())
        written |= guard();
    }
    breachShadow(shadow, eq(access.tag, shadow.tag) & anyOf(graph(), early));
  }
}

void Machine::exposeShadows(Term tags) {
  for (const Shadow& shadow : shadows) {
    Terms written;
    for (const auto& byte : shadow.written) written.push_back(byte.second);
    breachShadow(shadow, extract(tags, shadow.tag, 1) & ~allOf(graph(), written));
  }
}

} // namespace verifold
