#include "tests/operations/specimen.h"

#include "encoder/semantics/operations/operations.h"
#include "encoder/terms/model.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

namespace verifold::testing {
namespace {

using llvm::APInt;

llvm::SmallVector<llvm::Type*, 4> fieldsOf(llvm::Type* type) {
  using Types = llvm::SmallVector<llvm::Type*, 4>;
  if (auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type))
    return Types(vector->getNumElements(), vector->getElementType());
  if (type->isArrayTy()) return Types(type->getArrayNumElements(), type->getArrayElementType());
  return Types(type->subtypes());
}

/// Nothing here is undef, so a read of a lane is just its field.
Term withoutLanes(Term term, llvm::DenseMap<Term, Term>& done) {
  if (!term.has(HasStructure)) return term;
  if (const Term known = done.lookup(term)) return known;
  if (term.is(Op::Fixed)) return withoutLanes(term[0][term.aux()], done);
  Terms args;
  for (Term arg : term.args()) args.push_back(withoutLanes(arg, done));
  return done[term] = term.graph().remake(term, args);
}

class ConstantSite final : public Site {
public:
  ConstantSite(Graph& graph, const llvm::Instruction& instruction, const Inputs& inputs, unsigned variables)
      : undefined(graph.truth(false)), approximate(undefined), instruction(instruction), inputs(inputs),
        variables(variables) {}

  Graph& graph() const override { return undefined.graph(); }
  const llvm::Function& function() const override { return *instruction.getFunction(); }
  unsigned vscale() const override { return 1; }

  Value operand(unsigned index) override {
    const llvm::Value* value = instruction.getOperand(index);
    const auto* argument = llvm::dyn_cast<llvm::Argument>(value);
    const Lanes lanes = lanesOf(argument ? inputs[argument->getArgNo()] : llvm::cast<llvm::Constant>(value));
    Value result;
    for (auto [lane, type] : llvm::zip_equal(lanes, laneTypes(value->getType()))) {
      Term bits = graph().constant(lane.value_or(APInt(type->getScalarSizeInBits(), 0)));
      if (argument && (variables >> argument->getArgNo() & 1)) {
        const Term variable = graph().fresh("operand", bits.width());
        model.set(variable.symbol().name, {}, bits.value());
        bits = variable;
      }
      result.push_back(makeLane({bits, graph().truth(!lane), {}}));
    }
    return result;
  }

  llvm::SmallVector<llvm::Type*, 4> laneTypes(llvm::Type* type) const override {
    if (!type->isVectorTy() && !type->isAggregateType()) return {type};
    llvm::SmallVector<llvm::Type*, 4> types;
    for (llvm::Type* field : fieldsOf(type)) types.append(laneTypes(field));
    return types;
  }

  void undefinedIf(Term condition, const char*) override { undefined |= condition; }
  void approximateIf(Term condition, const char*) override { approximate |= condition; }

  Scalar requireDefined(Term lane, const char* why) override {
    undefinedIf(isIllDefined(lane), why);
    return fixed(lane);
  }

  Term choose(ChoiceKind, unsigned width, llvm::ArrayRef<Term>) override {
    return choices.emplace_back(graph().fresh("choice", width));
  }

  Term undefined, approximate;
  Terms choices;
  Model model;

private:
  const llvm::Instruction& instruction;
  const Inputs& inputs;
  unsigned variables;
};

void forEachModel(Model& model, llvm::ArrayRef<Term> choices, const Lanes& hints,
                  llvm::function_ref<void()> visit) {
  if (choices.empty()) return visit();
  const unsigned width = choices[0].width();
  Lanes values{APInt(width, 0)};
  llvm::append_range(values, width == 1 ? Lanes{APInt(1, 1)} : hints);
  for (const auto& value : values) {
    if (!value) continue;
    model.set(choices[0].symbol().name, {}, value->zextOrTrunc(width));
    forEachModel(model, choices.drop_front(), hints, visit);
  }
}

} // namespace

Lanes lanesOf(const llvm::Constant* constant) {
  llvm::Type* type = constant->getType();
  if (type->isVectorTy() || type->isAggregateType()) {
    Lanes lanes;
    for (unsigned index : llvm::seq(fieldsOf(type).size()))
      llvm::append_range(lanes, lanesOf(constant->getAggregateElement(index)));
    return lanes;
  }
  if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(constant)) return {integer->getValue()};
  if (const auto* real = llvm::dyn_cast<llvm::ConstantFP>(constant))
    return {real->getValue().bitcastToAPInt()};
  return {std::nullopt};
}

std::string show(const Lanes& lanes) {
  std::vector<std::string> texts;
  for (const auto& lane : lanes) texts.push_back(lane ? llvm::toString(*lane, 16, false) : "poison");
  return llvm::join(texts, " ");
}

Specimen::Specimen(llvm::LLVMContext& context, const std::string& text, const std::string& extra) {
  std::vector<std::string> parameters;
  llvm::StringRef rest = text;
  while (rest.contains('[')) {
    const auto [before, opened] = rest.split('[');
    const size_t end = opened.rfind(']', opened.find('%'));
    const std::string type = opened.take_front(end).str();
    rest = opened.drop_front(end + 1);
    source += before.str() + (rest.starts_with(" ") ? type : "");
    parameters.push_back(type + " " + rest.ltrim().take_front(2).str());
  }
  source += rest;
  llvm::SMDiagnostic error;
  owner = llvm::parseAssemblyString(extra + "\ndefine void @specimen(" + llvm::join(parameters, ", ") +
                                        ") #0 {\n%result = " + source + "\nret void\n}",
                                    error, context);
  if (!owner || llvm::verifyModule(*owner, &llvm::errs()))
    throw std::invalid_argument(source + ": " + error.getMessage().str());
}

Behaviour Specimen::run(const Inputs& inputs, unsigned variables, const Lanes& hints) const {
  Graph graph;
  ConstantSite site(graph, instruction(), inputs, variables);
  const Value value = evaluateOperation(site, instruction()).value();
  Behaviour behaviour;
  llvm::DenseMap<Term, Term> plain;
  forEachModel(site.model, site.choices, hints, [&] {
    Valuation valuation(site.model);
    const auto evaluate = [&](Term term) { return valuation(withoutLanes(term, plain)); };
    behaviour.undefined |= evaluate(site.undefined).isOne();
    behaviour.approximate |= evaluate(site.approximate).isOne();
    Lanes lanes;
    for (Term lane : value)
      lanes.push_back(evaluate(read(lane).poison).isOne() ? std::nullopt
                                                          : std::optional(evaluate(read(lane).bits)));
    if (!llvm::is_contained(behaviour.results, lanes)) behaviour.results.push_back(lanes);
  });
  return behaviour;
}

Inputs Specimen::parseInputs(const std::vector<std::string>& constants) const {
  Inputs inputs;
  for (auto [argument, constant] : llvm::zip_equal(function().args(), constants)) {
    std::string typed;
    llvm::raw_string_ostream(typed) << *argument.getType() << " " << constant;
    llvm::SMDiagnostic error;
    inputs.push_back(llvm::parseConstantValue(typed, error, *owner));
    if (!inputs.back()) throw std::invalid_argument(typed + ": " + error.getMessage().str());
  }
  return inputs;
}

std::string Specimen::describe(const Inputs& inputs) const {
  std::string description = source;
  for (const llvm::Constant* input : inputs) description += " [" + show(lanesOf(input)) + "]";
  return description;
}

} // namespace verifold::testing
