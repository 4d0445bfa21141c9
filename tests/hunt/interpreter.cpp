#include "tests/hunt/interpreter.h"

#include "tests/hunt/arithmetic.h"
#include "tests/hunt/dice.h"
#include "tests/hunt/object_memory.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <deque>

namespace verifold::testing {

using namespace llvm;

const char* const prelude = R"(
@variable = global [4 x i8] zeroinitializer, align 8
@table = constant [4 x i8] c"\01\02\00\FF", align 8
@pointer = global ptr null, align 8
declare i8 @ask()
declare void @tell(i8)
declare void @touch(ptr)
declare ptr @find()
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @peek(ptr) memory(argmem: read) nounwind willreturn
)";

class Interpreter::Run {
public:
  Run(const Function& function, bool generous)
      : function(function), generous(generous), memory(function, trace.status) {}

  /// The option taken at each choice so far, and how many there were.
  SmallVector<std::pair<uint64_t, uint64_t>, 8> choices;

  Trace operator()(const Scenario& given) {
    scenario = &given;
    trace = {};
    choicesMade = 0;
    memory.reset(given.objects);
    for (const Argument& argument : function.args()) bind(argument);
    runBlocks();
    return std::move(trace);
  }

private:
  static constexpr unsigned mostBlocks = 4000, mostChoices = 24, mostCombinations = 1024;

  void fail(Trace::Status how) { trace.status = trace.status == Trace::Fine ? how : trace.status; }
  bool isOver() const { return trace.status != Trace::Fine; }

  uint64_t choose(uint64_t count) {
    if (count == 1) return 0;
    if (choicesMade == mostChoices) {
      fail(Trace::Unknown);
      return 0;
    }
    if (choicesMade == choices.size()) choices.emplace_back(0, count);
    return choices[choicesMade++].first;
  }

  static unsigned laneCount(const Type* type) {
    if (const auto* vector = dyn_cast<FixedVectorType>(type)) return vector->getNumElements();
    return type->isStructTy() ? type->getStructNumElements() : 1;
  }

  Set constantLane(const Constant& constant) {
    if (isa<PoisonValue>(constant)) return {};
    if (const auto* integer = dyn_cast<ConstantInt>(&constant); integer && integer->getBitWidth() <= 64)
      return {{integer->getZExtValue()}};
    if (const auto* real = dyn_cast<ConstantFP>(&constant))
      return {{real->getValue().bitcastToAPInt().getZExtValue()}};
    if (isa<ConstantPointerNull>(constant)) return {{0}};
    if (isa<UndefValue>(constant) && constant.getType()->isIntegerTy() &&
        constant.getType()->getIntegerBitWidth() <= 8)
      return everything(constant.getType()->getIntegerBitWidth());
    if (const auto* gep = dyn_cast<GEPOperator>(&constant)) return offset(*gep);
    if (isa<GlobalVariable>(constant)) {
      const uint8_t object = constant.getName() == "variable" ? Variable
                             : constant.getName() == "table"  ? Table
                                                              : PointerVariable;
      return {{addressOf(object)}, object};
    }
    fail(Trace::Unknown);
    return {};
  }

  const Sets& valueOf(const Value* value) {
    if (const Sets* known = slots.lookup(value)) return *known;
    const auto& constant = cast<Constant>(*value);
    Sets lanes;
    if (!value->getType()->isVectorTy() && !value->getType()->isStructTy())
      lanes = {constantLane(constant)};
    else
      for (const unsigned index : seq(laneCount(value->getType())))
        lanes.push_back(
            constantLane(isa<ConstantExpr>(constant) ? constant : *constant.getAggregateElement(index)));
    // What could not be evaluated must stop later runs too.
    return isOver() ? unusable.emplace_back(std::move(lanes)) : slotOf(value) = std::move(lanes);
  }

  Sets& slotOf(const Value* value) {
    Sets*& slot = slots[value];
    if (!slot) slot = &values.emplace_back();
    return *slot;
  }

  uint64_t defined(const Set& set) {
    if (!set.isDefined()) fail(Trace::Undefined);
    return set.isPoison() ? 0 : set.members[0];
  }

  void keepPromises(Sets& value, AttributeSet promises) {
    if (!promises.hasAttributes()) return;
    for (Set& lane : value) {
      const auto breaks = [&](uint64_t member) {
        const Attribute range = promises.getAttribute(Attribute::Range);
        return (range.isValid() &&
                !range.getRange().contains(APInt(range.getRange().getBitWidth(), member))) ||
               (member == 0 && promises.hasAttribute(Attribute::NonNull)) ||
               !isAligned(promises.getAlignment().valueOrOne(), member);
      };
      if (any_of(lane.members, breaks)) lane = {};
      if (promises.hasAttribute(Attribute::NoUndef)) defined(lane);
      if (const uint64_t size = promises.getDereferenceableBytes();
          size != 0 && !memory.isDereferenceable(lane, size))
        fail(Trace::Undefined);
    }
    if (promises.hasAttribute(Attribute::NoFPClass) ||
        promises.hasAttribute(Attribute::DereferenceableOrNull))
      fail(Trace::Unknown);
  }

  void bind(const Argument& argument) {
    Sets& value = slotOf(&argument) = scenario->arguments[argument.getArgNo()];
    if (argument.getType()->isPointerTy()) value[0].tag = argument.getArgNo() + 1;
    keepPromises(value, function.getAttributes().getParamAttrs(argument.getArgNo()));
  }

  void leave(Observation::Kind kind, Sets value = {}) {
    if ((kind == Observation::Unwind && function.doesNotThrow()) ||
        (kind == Observation::Diverge && (function.willReturn() || function.mustProgress())))
      fail(Trace::Undefined);
    if (kind == Observation::Return) keepPromises(value, function.getAttributes().getRetAttrs());
    trace.observations.push_back(memory.observe(kind, std::move(value)));
  }

  const BasicBlock* successor(const Instruction& terminator) {
    if (const auto* branch = dyn_cast<BranchInst>(&terminator))
      return branch->getSuccessor(branch->isConditional() &&
                                  defined(valueOf(branch->getCondition())[0]) == 0);
    if (const auto* table = dyn_cast<SwitchInst>(&terminator)) {
      const uint64_t key = defined(valueOf(table->getCondition())[0]);
      for (const auto& option : table->cases())
        if (option.getCaseValue()->getZExtValue() == key) return option.getCaseSuccessor();
      return table->getDefaultDest();
    }
    if (isa<ReturnInst>(terminator))
      leave(Observation::Return,
            terminator.getNumOperands() != 0 ? valueOf(terminator.getOperand(0)) : Sets());
    else
      fail(isa<UnreachableInst>(terminator) ? Trace::Undefined : Trace::Unknown);
    return nullptr;
  }

  void runBlocks() {
    // A run that comes back to a state, with no call between, can go on for ever.
    struct Snapshot {
      const BasicBlock* block = nullptr;
      size_t calls;
      std::deque<Sets> values;
      std::vector<Object> objects;
    };
    std::optional<Snapshot> earlier;
    const BasicBlock *previous = nullptr, *block = &function.getEntryBlock();
    for (unsigned entered = 1; block && !isOver(); ++entered) {
      SmallVector<Sets, 4> incoming;
      for (const PHINode& phi : block->phis())
        incoming.push_back(passOn(phi, valueOf(phi.getIncomingValueForBlock(previous))));
      for (const auto [phi, value] : zip_equal(block->phis(), incoming)) slotOf(&phi) = std::move(value);
      if (earlier && earlier->block == block && earlier->calls == trace.observations.size() &&
          earlier->values == values && earlier->objects == memory.objects)
        return leave(Observation::Diverge);
      if (entered >= 32 && isPowerOf2_32(entered))
        earlier = {block, trace.observations.size(), values, memory.objects};
      if (entered == mostBlocks) return fail(Trace::Unknown);
      for (const Instruction& instruction :
           make_range(block->getFirstNonPHIIt(), block->getTerminator()->getIterator())) {
        hasLeft = false;
        Sets result = execute(instruction);
        if (isOver() || hasLeft) return;
        slotOf(&instruction) = std::move(result);
      }
      previous = std::exchange(block, successor(*block->getTerminator()));
    }
  }

  bool derivesFromUndef(const Value* value, SmallPtrSetImpl<const Value*>& seen) const {
    if (!seen.insert(value).second || isa<FreezeInst, PoisonValue>(value)) return false;
    if (const auto* argument = dyn_cast<Argument>(value))
      return any_of(scenario->arguments[argument->getArgNo()],
                    [](const Set& lane) { return lane.members.size() > 1; });
    const auto derives = [&](const Value* other) { return derivesFromUndef(other, seen); };
    if (isa<AllocaInst>(value)) return any_of(value->users(), derives);
    return isa<UndefValue>(value) ||
           (isa<Instruction>(value) && any_of(cast<User>(value)->operand_values(), derives));
  }

  /// Makes the instruction's choice, unless each use makes it again.
  void settle(Set& result, const Instruction& instruction, bool operandsVary) {
    SmallPtrSet<const Value*, 16> seen;
    if (result.members.size() > 1 && !operandsVary && !(generous && derivesFromUndef(&instruction, seen)))
      result.members = {result.members[choose(result.members.size())]};
  }

  Sets passOn(const Instruction& instruction, Sets value) {
    for (Set& lane : value) {
      const bool varies = !lane.isDefined();
      applyFloatFlags(instruction, instruction.getType(), lane);
      settle(lane, instruction, varies);
    }
    return value;
  }

  Set compute(const Instruction& instruction, Sets operands, unsigned field = 0) {
    const bool varies = !all_of(operands, std::mem_fn(&Set::isDefined));
    size_t combinations = 1;
    for (const auto [operand, use] : zip(operands, instruction.operands()))
      applyFloatFlags(instruction, use->getType(), operand);
    const bool dividesPoison = instruction.isIntDivRem() && operands[0].isPoison();
    // A poison dividend may be the least number.
    if (dividesPoison)
      operands[0].members = {uint64_t(1) << (instruction.getType()->getScalarSizeInBits() - 1)};
    if (instruction.isIntDivRem() && operands[1].isPoison()) fail(Trace::Undefined);
    for (const Set& operand : operands) combinations *= operand.members.size();
    if (combinations > mostCombinations) {
      fail(Trace::Unknown);
      return {};
    }
    Results results;
    SmallVector<uint64_t, 4> members(operands.size());
    for (size_t combination = 0; combination < combinations; ++combination) {
      size_t rest = combination;
      for (const auto [member, operand] : zip_equal(members, operands)) {
        member = operand.members[rest % operand.members.size()];
        rest /= operand.members.size();
      }
      addResults(instruction, members, field, results);
    }
    if (results.status >= Results::Undefined)
      fail(results.status == Results::Undefined ? Trace::Undefined : Trace::Unknown);
    if (results.status != Results::Fine || dividesPoison) return {};
    Set result{std::move(results.values)};
    result.tidy();
    applyFloatFlags(instruction, instruction.getType(), result);
    settle(result, instruction, varies);
    return result;
  }

  Sets laneWise(const Instruction& instruction, unsigned operandCount) {
    Sets result;
    const bool hasFields = instruction.getType()->isStructTy();
    for (const unsigned lane : seq(laneCount(instruction.getType()))) {
      Sets operands;
      for (const unsigned index : seq(operandCount)) {
        const Sets& operand = valueOf(instruction.getOperand(index));
        operands.push_back(operand[operand.size() == 1 ? 0 : lane]);
      }
      result.push_back(compute(instruction, std::move(operands), hasFields ? lane : 0));
    }
    return result;
  }

  /// The union of the options that a selector may pick. Null is poison.
  Set pick(const Set& selector, function_ref<const Set*(uint64_t)> option) {
    Set result;
    for (const uint64_t member : selector.members) {
      const Set* picked = option(member);
      if (!picked || picked->isPoison()) return {};
      if (!result.isPoison() && (result.object != picked->object || result.tag != picked->tag))
        fail(Trace::Unknown);
      result = {to_vector<2>(concat<const uint64_t>(result.members, picked->members)), picked->object,
                picked->tag};
    }
    result.tidy();
    return result;
  }

  Set offset(const GEPOperator& gep) {
    if (gep.getType()->isVectorTy()) fail(Trace::Unknown);
    Set pointer = valueOf(gep.getPointerOperand())[0];
    for (auto step = gep_type_begin(gep); step != gep_type_end(gep) && !isOver(); ++step) {
      const Set& indices = valueOf(step.getOperand())[0];
      if (step.isStruct() || gep.getNumIndices() > 1) fail(Trace::Unknown);
      const APInt stride(64, step.getSequentialElementStride(function.getDataLayout()));
      for (const uint64_t base : std::exchange(pointer.members, {}))
        for (const uint64_t member : indices.members) {
          const APInt index = APInt(step.getOperand()->getType()->getIntegerBitWidth(), member).sext(64);
          bool signedProduct = false, unsignedProduct = false;
          const APInt bytes = index.smul_ov(stride, signedProduct);
          (void)index.umul_ov(stride, unsignedProduct);
          const uint64_t address = base + bytes.getZExtValue();
          if ((gep.hasNoUnsignedSignedWrap() && (signedProduct || (address < base) != bytes.isNegative())) ||
              (gep.hasNoUnsignedWrap() && (unsignedProduct || address < base)) ||
              (gep.isInBounds() && !index.isZero() &&
               !(memory.isInBounds(pointer.object, base) && memory.isInBounds(pointer.object, address))))
            return {};
          pointer.members.push_back(address);
        }
      pointer.tidy();
    }
    return pointer;
  }

  Sets freeze(const Instruction& instruction) {
    Sets value = valueOf(instruction.getOperand(0));
    const unsigned width = instruction.getType()->getScalarSizeInBits();
    for (Set& lane : value) {
      if (lane.isPoison() && (width == 0 || width == 64)) fail(Trace::Unknown);
      if (lane.isPoison()) lane = {{choose(uint64_t(1) << width % 64)}};
      settle(lane, instruction, false);
    }
    return value;
  }

  Sets execute(const Instruction& instruction) {
    const auto operand = [&](unsigned index) -> const Sets& {
      return valueOf(instruction.getOperand(index));
    };
    Type* type = instruction.getType();
    if (type->getScalarSizeInBits() > 64 || instruction.hasPoisonGeneratingMetadata() ||
        instruction.hasMetadata(LLVMContext::MD_noundef)) {
      fail(Trace::Unknown);
      return {};
    }
    Sets result;
    switch (instruction.getOpcode()) {
    case Instruction::Freeze: return freeze(instruction);
    case Instruction::Call: return call(cast<CallInst>(instruction));
    case Instruction::GetElementPtr: return {offset(cast<GEPOperator>(instruction))};
    case Instruction::Alloca: return {allocate(cast<AllocaInst>(instruction))};
    case Instruction::Load: return memory.load(operand(0)[0], type, getLoadStoreAlignment(&instruction));
    case Instruction::Store:
      memory.store(operand(1)[0], getLoadStoreType(&instruction), getLoadStoreAlignment(&instruction),
                   operand(0));
      return {};
    case Instruction::Select:
      for (const size_t lane : seq(operand(1).size())) {
        const Set& condition = operand(0)[operand(0).size() == 1 ? 0 : lane];
        result.push_back(pick(condition, [&](uint64_t holds) { return &operand(holds != 0 ? 1 : 2)[lane]; }));
      }
      return passOn(instruction, std::move(result));
    case Instruction::ExtractValue: return {operand(0)[cast<ExtractValueInst>(instruction).getIndices()[0]]};
    case Instruction::InsertValue:
      result = operand(0);
      result[cast<InsertValueInst>(instruction).getIndices()[0]] = operand(1)[0];
      return result;
    case Instruction::ExtractElement:
      return {pick(operand(1)[0],
                   [&](uint64_t at) { return at < operand(0).size() ? &operand(0)[at] : nullptr; })};
    case Instruction::InsertElement:
      for (const size_t lane : seq(operand(0).size()))
        result.push_back(pick(operand(2)[0], [&](uint64_t at) {
          return at >= operand(0).size() ? nullptr : at == lane ? &operand(1)[0] : &operand(0)[lane];
        }));
      return result;
    case Instruction::ShuffleVector:
      for (const int from : cast<ShuffleVectorInst>(instruction).getShuffleMask())
        result.push_back(from < 0 ? Set() : operand(from / operand(0).size())[from % operand(0).size()]);
      return result;
    case Instruction::BitCast:
      if (auto lanes = regroup(operand(0), instruction.getOperand(0)->getType()->getScalarSizeInBits(),
                               type->getScalarSizeInBits()))
        return *lanes;
      fail(Trace::Unknown);
      return {};
    default: return laneWise(instruction, instruction.getNumOperands());
    }
  }

  Set allocate(const AllocaInst& local) {
    const Set pointer = memory.allocate(*local.getAllocationSize(function.getDataLayout()), local.getAlign());
    const auto starts = [](const User* user) {
      return isa<IntrinsicInst>(user) &&
             cast<IntrinsicInst>(user)->getIntrinsicID() == Intrinsic::lifetime_start;
    };
    if (any_of(local.users(), starts)) memory.markLifetime(pointer, false);
    return pointer;
  }

  void moveBytes(const MemIntrinsic& call, const std::vector<Sets>& arguments) {
    const uint64_t length = defined(arguments[2][0]);
    if (length == 0) return;
    SmallVector<Byte, 8> bytes;
    if (const auto* transfer = dyn_cast<MemTransferInst>(&call))
      append_range(bytes,
                   memory.access(arguments[1][0], length, transfer->getSourceAlign().valueOrOne(), false));
    const MutableArrayRef<Byte> to =
        memory.access(arguments[0][0], length, call.getDestAlign().valueOrOne(), true);
    if (isOver()) return;
    if (isa<MemSetInst>(call)) bytes.assign(length, {arguments[1][0]});
    if (isa<MemCpyInst>(call)) {
      const uint64_t distance = AbsoluteDifference(arguments[0][0].members[0], arguments[1][0].members[0]);
      if (distance != 0 && distance < length) fail(Trace::Undefined);
    }
    copy(bytes, to.begin());
  }

  Sets callIntrinsic(const IntrinsicInst& call, const std::vector<Sets>& arguments) {
    if (const auto* bytes = dyn_cast<MemIntrinsic>(&call)) {
      moveBytes(*bytes, arguments);
    } else if (call.isLifetimeStartOrEnd()) {
      memory.markLifetime(arguments[0][0], call.getIntrinsicID() == Intrinsic::lifetime_start);
    } else if (isa<AssumeInst>(call)) {
      if (call.hasOperandBundles()) fail(Trace::Unknown);
      if (defined(arguments[0][0]) == 0) fail(Trace::Undefined);
    } else if (arguments.size() == 1 && arguments[0].size() > 1 && !call.getType()->isVectorTy()) {
      Set total = arguments[0][0];
      for (const Set& lane : drop_begin(arguments[0])) total = compute(call, {total, lane});
      return {total};
    } else {
      return laneWise(call, call.arg_size());
    }
    return {};
  }

  /// In half of the scenarios, @pure and @peek are undefined on some operands.
  void rejectIf(bool isOdd) {
    if (isOdd && scenario->answer(~256U).what % 2 == 0) fail(Trace::Undefined);
  }

  /// What they give: a constant, or some function of a byte that is poison on poison.
  Set scramble(const Set& byte) {
    if (const Answer constant = scenario->answer(~256U); constant.what % 4 == 1) return constant.result;
    rejectIf(byte.isPoison());
    Set result;
    bool isPoison = false;
    for (const uint64_t member : byte.members) {
      const Answer answer = scenario->answer(~unsigned(member));
      rejectIf(answer.what % 8 == 0);
      isPoison |= answer.result.isPoison();
      result.members.append(answer.result.members);
    }
    if (isPoison) return {};
    result.tidy();
    return result;
  }

  Set peek(Set pointer) {
    rejectIf(!memory.isDereferenceable(pointer, 1));
    if (pointer.isPoison()) return scramble({});
    if (!pointer.isDefined()) fail(Trace::Unknown);
    if (!memory.isDereferenceable(pointer, 1)) return scramble({{pointer.members[0] % 256}});
    // It may read any byte of the object.
    const uint64_t start = addressOf(pointer.object), away = scenario->answer(~257U).what % 8;
    if (away < 4)
      pointer.members[0] =
          start + ((pointer.members[0] - start + away) % memory.objects[pointer.object].bytes.size());
    const Sets byte = memory.load(pointer, Type::getInt8Ty(function.getContext()), Align());
    return isOver() ? Set() : scramble(byte[0]);
  }

  Sets callUnknown(const CallInst& call, const std::vector<Sets>& arguments) {
    const Answer answer = scenario->answer(trace.observations.size());
    trace.observations.push_back(
        memory.observe(Observation::Call, arguments.empty() ? Sets() : arguments[0]));
    trace.observations.back().callee = call.getCalledFunction();
    const Set found = memory.obey(answer);
    hasLeft = answer.ending != Answer::Returns;
    if (answer.ending == Answer::Unwinds)
      call.doesNotThrow() ? fail(Trace::Undefined) : leave(Observation::Unwind);
    if (answer.ending == Answer::Hangs && (call.hasFnAttr(Attribute::WillReturn) || function.willReturn()))
      fail(Trace::Undefined);
    if (hasLeft || call.getType()->isVoidTy()) return {};
    return {call.getType()->isPointerTy() && !answer.result.isPoison() ? found : answer.result};
  }

  Sets call(const CallInst& call) {
    std::vector<Sets> arguments;
    for (const Use& argument : call.args())
      keepPromises(arguments.emplace_back(valueOf(argument)),
                   call.getAttributes().getParamAttrs(argument.getOperandNo()));
    if (!call.getCalledFunction()) fail(Trace::Unknown);
    if (isOver()) return {};
    const StringRef name = call.getCalledFunction()->getName();
    Sets result = isa<IntrinsicInst>(call) ? callIntrinsic(cast<IntrinsicInst>(call), arguments)
                  : name == "pure"         ? Sets{scramble(arguments[0][0])}
                  : name == "peek"         ? Sets{peek(arguments[0][0])}
                                           : callUnknown(call, arguments);
    if (!isOver()) keepPromises(result, call.getAttributes().getRetAttrs());
    return result;
  }

  const Function& function;
  const bool generous;
  const Scenario* scenario = nullptr;
  Trace trace;
  ObjectMemory memory;
  DenseMap<const Value*, Sets*> slots;
  std::deque<Sets> values, unusable;
  size_t choicesMade = 0;
  bool hasLeft = false;
};

Interpreter::Interpreter(const Function& function, bool generous)
    : run(std::make_unique<Run>(function, generous)) {}
Interpreter::~Interpreter() = default;

bool Interpreter::explore(const Scenario& scenario, unsigned mostRuns, function_ref<bool(Trace&&)> goOn) {
  auto& choices = run->choices;
  choices.clear();
  for (unsigned runs = 0; runs < mostRuns && goOn((*run)(scenario)); ++runs) {
    while (!choices.empty() && ++choices.back().first == choices.back().second) choices.pop_back();
    if (choices.empty()) return true;
  }
  return false;
}

} // namespace verifold::testing
