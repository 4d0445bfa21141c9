// Unwinding. The environment decides which clauses an exception matches.

#include "encoder/semantics/machine.h"

namespace verifold {

Term Machine::exceptionPointer() {
  return inputValue(llvm::PointerType::getUnqual(function().getContext()), "exception", state.clock,
                    {false, false}, number(state.escapedLocals, 0), number(state.escapedTags, 0))[0];
}

/// What an exception that no clause here matches selects. It is zero, until the function is inlined into one
/// that has clauses of its own.
Term Machine::outerSelector() { return typicalInput(graph(), "exception.selector", 32, 0, state.clock); }

Term Machine::typeId(const llvm::Value* typeInfo) {
  return typicalInput(graph(), "exception.id", 32, 1, objectOf(fixed(valueOf(typeInfo)[0]).provenance));
}

Term Machine::catches(const llvm::LandingPadInst& pad, unsigned clause) {
  const llvm::Constant* types = pad.getClause(clause);
  const auto matches = [&](Term lane) {
    const Term type = objectOf(fixed(lane).provenance);
    return eq(type, NullObject) | typicalInput(graph(), "exception.matches", 1, 1, {state.clock, type});
  };
  Terms listed;
  for (Term lane : valueOf(types)) listed.push_back(matches(lane));
  return pad.isCatch(clause) ? listed[0] : ~anyOf(graph(), listed);
}

void Machine::unwindIf(Term condition, const llvm::CallBase& call) {
  if (condition.isZero()) return;
  Term caught = graph().truth(false);
  if (const auto* invoke = llvm::dyn_cast<llvm::InvokeInst>(&call)) {
    const llvm::LandingPadInst* pad = invoke->getUnwindDest()->getLandingPadInst();
    if (!pad) throw Unsupported("funclet-based exception handling");
    caught = graph().truth(pad->isCleanup());
    for (unsigned clause = 0; clause < pad->getNumClauses(); ++clause) caught |= catches(*pad, clause);
    branch(invoke->getUnwindDest(), condition & caught);
  }
  const State before = state;
  when(condition & ~caught, [&] { leave(Event::Unwind, {exceptionPointer(), makeLane(outerSelector())}); });
  state = before;
  // Only an invoke goes on along two paths. Otherwise the rest of the function is simply not run.
  if (caught.isZero())
    state.running &= ~condition;
  else
    path = extend(path, ~condition);
}

Value Machine::executeLandingPad(const llvm::LandingPadInst& pad) {
  const auto types = laneTypes(pad.getType());
  if (types.size() != 2 || !types[0]->isPointerTy() || !types[1]->isIntegerTy(32))
    throw Unsupported("a landingpad whose type is not { ptr, i32 }");
  Term selector = outerSelector();
  approximateIf(ne(selector, 0), "the selector that a cleanup gets once it is inlined");
  for (unsigned clause = pad.getNumClauses(); clause-- > 0;)
    selector = ite(catches(pad, clause),
                   pad.isCatch(clause) ? typeId(pad.getClause(clause)) : graph().ones(32), selector);
  if (pad.getNumClauses() > 1) approximateIf(graph().truth(true), "which types an exception matches");
  return {exceptionPointer(), makeLane(selector)};
}

} // namespace verifold
