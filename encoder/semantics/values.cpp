// Types, constants, arguments and freeze.

#include "encoder/semantics/licence/licence.h"
#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/float_lane.h"
#include "encoder/semantics/operations/operations.h"
#include "encoder/semantics/text.h"

namespace verifold {

using llvm::dyn_cast;
using llvm::isa;
using llvm::Type;

namespace {

constexpr size_t maxLanes = 1 << 16;

/// For a message.
std::string briefly(const auto& item) { return textOf(item).substr(0, 100); }

} // namespace

llvm::SmallVector<Type*, 4> Machine::laneTypes(Type* type) const {
  llvm::SmallVector<Type*, 4> lanes;
  const auto repeat = [&](Type* element, uint64_t count) {
    const auto each = laneTypes(element);
    if (!each.empty() && count > (maxLanes - lanes.size()) / each.size())
      throw Unsupported("a value of more than 65,536 elements");
    for (uint64_t index = 0; index < count && !each.empty(); ++index) lanes.append(each);
  };
  if (const auto* vector = dyn_cast<llvm::VectorType>(type))
    repeat(vector->getElementType(),
           uint64_t(vector->getElementCount().getKnownMinValue()) * (vector->isScalableTy() ? vscale() : 1));
  else if (type->isArrayTy())
    repeat(type->getArrayElementType(), type->getArrayNumElements());
  else if (type->isStructTy())
    for (Type* field : type->subtypes()) repeat(field, 1);
  else if (type->isIntegerTy() || (type->isFloatingPointTy() && !type->isPPC_FP128Ty()) ||
           type->isPointerTy())
    lanes.push_back(type);
  else if (!type->isVoidTy())
    throw Unsupported("type " + briefly(*type));
  return lanes;
}

unsigned Machine::widthOf(Type* scalar) const { return layout.getTypeSizeInBits(scalar).getFixedValue(); }

Value Machine::operand(unsigned index) {
  return isa<llvm::CallBase>(current) && index < callArguments.size() ? callArguments[index]
                                                                      : valueOf(current->getOperand(index));
}

Value Machine::valueOf(const llvm::Value* value) {
  if (const auto slot = outlivingIndex.find(value); slot != outlivingIndex.end())
    return outliving[slot->second];
  if (const auto known = values.find(value); known != values.end()) return known->second;
  const auto* constant = dyn_cast<llvm::Constant>(value);
  if (!constant) throw Unsupported("operand " + briefly(*value));
  Value lanes = constantValue(*constant);
  // An expression is evaluated at each use, where it may let an address escape.
  if (!isa<llvm::ConstantExpr>(constant) && !constant->containsConstantExpression()) values[value] = lanes;
  return lanes;
}

Value Machine::constantValue(const llvm::Constant& constant) {
  Graph& graph = this->graph();
  Type* type = constant.getType();
  const auto types = laneTypes(type);
  Value lanes;
  if (isa<llvm::UndefValue>(constant) || constant.isNullValue()) {
    for (Type* scalar : types) {
      const Term provenance = scalar->isPointerTy() ? graph.zero(provenanceWidth) : Term();
      const bool isPoison = isa<llvm::PoisonValue>(constant);
      if (isa<llvm::UndefValue>(constant) && !isPoison)
        lanes.push_back(undefLane(graph, widthOf(scalar), scalar->isPointerTy()));
      else
        lanes.push_back(makeLane({graph.zero(widthOf(scalar)), graph.truth(isPoison), provenance}));
    }
  } else if (const auto* integer = dyn_cast<llvm::ConstantInt>(&constant)) {
    lanes.assign(types.size(), makeLane(graph.constant(integer->getValue())));
  } else if (const auto* real = dyn_cast<llvm::ConstantFP>(&constant)) {
    lanes.assign(types.size(), makeLane(graph.constant(real->getValue().bitcastToAPInt())));
  } else if (const auto* alias = dyn_cast<llvm::GlobalAlias>(&constant); alias && !alias->isInterposable()) {
    lanes = valueOf(alias->getAliasee());
  } else if (isa<llvm::GlobalVariable, llvm::Function>(constant)) {
    const KnownObject& object = setting.objectOf(llvm::cast<llvm::GlobalValue>(constant));
    const Term address = addressOf(object, widthOf(type));
    lanes = {makeLane(
        ite(object.exists, address, number(address, 0)),
        ite(object.exists, graph.constant(provenanceWidth, object.number), graph.zero(provenanceWidth)))};
  } else if (type->isScalableTy() && constant.getSplatValue()) {
    lanes.assign(types.size(), valueOf(constant.getSplatValue())[0]);
  } else if (const auto* expression = dyn_cast<llvm::ConstantExpr>(&constant)) {
    const std::unique_ptr<llvm::Instruction, llvm::ValueDeleter> instruction(expression->getAsInstruction());
    const size_t conditions = encoding.undefined.size(), approximations = encoding.approximations.size();
    const llvm::Instruction* user = std::exchange(current, instruction.get());
    lanes = execute(*instruction);
    // What inrange forbids depends on all later uses, so one unknown stands for any breach of it.
    if (const auto* gep = dyn_cast<llvm::GEPOperator>(expression); gep && gep->getInRange())
      undefinedMaybe(graph.truth(true),
                     "inrange " + gep->getPointerOperand()->getName().str() + textOf(*gep->getInRange()),
                     "it may leave an inrange pointer's range", false);
    current = user;
    for (Condition& condition : llvm::drop_begin(encoding.undefined, conditions)) condition.at = user;
    for (Condition& condition : llvm::drop_begin(encoding.approximations, approximations))
      condition.at = user;
  } else if (isa<llvm::ConstantAggregate, llvm::ConstantDataSequential>(constant)) {
    for (unsigned index = 0; const llvm::Constant* element = constant.getAggregateElement(index); ++index)
      lanes.append(valueOf(element));
  } else {
    throw Unsupported("constant " + briefly(constant));
  }
  return lanes;
}

Value Machine::inputValue(Type* type, const std::string& name, llvm::ArrayRef<Term> key, InputKinds kinds,
                          Term escapedLocals, Term escapedTags) {
  Value lanes;
  for (Type* scalar : laneTypes(type)) {
    const bool isPointer = scalar->isPointerTy();
    const unsigned width = widthOf(scalar);
    Scalar input = inputScalar(
        graph(),
        {name + "." + std::to_string(lanes.size()) + (isPointer ? "p" : "i") + std::to_string(width), width,
         Symbol::Role::Input, isPointer ? Symbol::Spread::Address : Symbol::Spread::Any},
        key, kinds, isPointer);
    if (isPointer) {
      input.provenance = outsideProvenance(input.provenance, escapedLocals, escapedTags);
      const unsigned space = scalar->getPointerAddressSpace();
      input.provenance =
          concat({tagOf(input.provenance),
                  ite(isNull(input.bits, space), graph().zero(objectWidth), objectOf(input.provenance))});
    }
    lanes.push_back(makeLane(input));
  }
  return lanes;
}

void Machine::bindArguments() {
  Graph& graph = this->graph();
  const Pair& pair = setting.pair;
  for (const llvm::Argument& argument : function().args()) {
    const unsigned index = argument.getArgNo();
    ValuePromises promises, ofSource;
    promises.add(function().getAttributes().getParamAttrs(index), layout);
    ofSource.add(pair.source.getAttributes().getParamAttrs(index), layout);
    if (argument.hasStructRetAttr() && !argument.getParamAlign())
      promises.alignment = layout.getABITypeAlign(argument.getParamStructRetType());
    // An input that makes the source undefined at once shows nothing.
    Value value = inputValue(argument.getType(), "arg" + std::to_string(index), {},
                             ofSource.defined ? InputKinds{false, false} : setting.kinds, state.escapedLocals,
                             state.escapedTags);
    value = director.argument(index, std::move(value));
    encoding.arguments.push_back(value);
    if (const Local* local = pair.locals.of(&argument)) {
      const Term size = sizeOf(argument.getParamByValType());
      const Pointer own = createLocal(*local, size, pair.source.getParamAlign(index).valueOrOne(),
                                      argument.getType()->getPointerAddressSpace(), graph.truth(true));
      const Location original{graph.constant(objectWidth, 0x7fff - index), graph.zero(pair.keyWidth)};
      state.memories[0] =
          copyMemory(state.memories[0], locationOf(own), size,
                     unknownMemory(graph.constant(32, 1), state.escapedLocals, state.escapedTags), original);
      value = {makeLane(own.bits, own.provenance)};
    }
    if (const unsigned tag = pair.tagOf(index))
      for (Term& lane : value) {
        Scalar tagged = read(lane);
        tagged.provenance = concat({graph.constant(tagWidth, tag), objectOf(tagged.provenance)});
        lane = makeLane(tagged);
      }
    value = keepPromises(std::move(value), argument.getType(), promises);
    if ((promises.dereferenceable || promises.dereferenceableOrNull) && !argument.hasByValAttr())
      bindPointee(argument, value[0], promises, ofSource.dereferenceable != 0);
    startShadow(argument, value);
    values[&argument] = std::move(value);
  }
}

/// What follows from an argument's being dereferenceable.
void Machine::bindPointee(const llvm::Argument& argument, Term lane, const ValuePromises& promises,
                          bool staysInSource) {
  Graph& graph = this->graph();
  const Scalar start = fixed(lane);
  const Term object = objectOf(start.provenance), isFreed = ne(setting.death(object), graph.ones(clockWidth));
  if (!promises.dereferenceable) {
    distrustFreeing({lane}, promises);
  } else if (!setting.pair.frees && setting.pair.othersMayFree) {
    undefinedIf(isFreed, "a dereferenceable argument is freed");
    if (!staysInSource) approximateIf(isFreed, "how long an argument stays dereferenceable");
  }
  const bool isWritable = argument.hasAttribute(llvm::Attribute::Writable);
  if (!isWritable && !argument.hasStructRetAttr()) return;
  const Term isThere = graph.truth(promises.dereferenceable) | ne(object, NullObject);
  undefinedIf(isThere & ~setting.unknownWritable(object), "a writable argument points to read-only memory");
  // Its bytes are stored back on entry, which counts for noalias. An access needs an instruction to belong
  // to.
  if (isWritable)
    encoding.accesses.push_back(
        {isThere,
         locationOf({start.bits, start.provenance, argument.getType()->getPointerAddressSpace()}),
         setting.length(std::max(promises.dereferenceable, promises.dereferenceableOrNull)),
         tagOf(start.provenance),
         true,
         {},
         state.scopeEpochs,
         function().getEntryBlock().getTerminator(),
         0});
}

void Machine::distrustIgnoredClasses(const llvm::Instruction& instruction, const Value& value) {
  for (auto [lane, type] : llvm::zip_equal(value, laneTypes(instruction.getType())))
    if (type->isFloatingPointTy())
      approximateIf(isInFloatClass(fixed(lane).bits, type, ignoredFloatClasses),
                    "what a function's fp-math attributes allow");
}

/// The environment decides which magnitudes each licence spoils. So the target may round to one under a
/// licence only where the source does too, on the way to the same result.
void Machine::markLicences(const llvm::Instruction& instruction, Value& value) {
  const unsigned licences = licencesOf(instruction);
  if (licences == 0) return;
  for (auto [lane, type] : llvm::zip_equal(value, laneTypes(instruction.getType()))) {
    if (!type->isFloatingPointTy()) continue;
    const Scalar result = read(lane);
    const Term spoilt = graph().apply({"spoilt by licence " + textOf(*type), licenceCount},
                                      trunc(result.bits, lane.width() - 1));
    lane = makeLane({result.bits, result.poison | (ne(spoilt & number(spoilt, licences), 0) &
                                                   ~decodeFloat(result.bits, type).isNaN())});
  }
}

Value Machine::freeze(const Value& value) {
  Value frozen;
  for (Term lane : value) {
    const Scalar any = fixed(lane);
    if (!lane.has(Varies) && setting.normal(any.poison).isZero() && !lane.is(Op::Load)) {
      frozen.push_back(lane);
      continue;
    }
    // What a frozen pointer points to can no longer be read off its term.
    if (any.provenance) {
      const Term locals = masksOf(any.provenance).first | localsLeftToUndef(any.provenance);
      leaked |= ~locals.known().Zero;
    }
    const Term choice = choose(ChoiceKind::Freeze, lane.width(), lane);
    const Term picked = verifold::frozen(lane, choice);
    frozen.push_back(
        makeLane(trunc(picked, lane.width()), any.provenance ? topBits(picked, provenanceWidth) : Term()));
  }
  return frozen;
}

} // namespace verifold
