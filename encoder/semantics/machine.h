#pragma once

// Runs one function symbolically. Its parts are in control_flow.cpp, loops.cpp, values.cpp, pointers.cpp,
// accesses.cpp, atomics.cpp, initializes.cpp, allocation.cpp, calls.cpp, exceptions.cpp, attributes.cpp and
// effects.cpp.

#include "encoder/semantics/attributes.h"
#include "encoder/semantics/encoder.h"
#include "encoder/semantics/provenance.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include <deque>

namespace verifold {

/// A pointer that is known to be well defined.
struct Pointer {
  Term bits;
  Term provenance;
  unsigned space = 0;
  unsigned memory = 0; ///< Its position among a State's memories.
};

enum class AccessKind : uint8_t { Read, Write };

class Machine final : public Site {
public:
  Machine(Setting& setting, Side side, Director& director);
  Encoding run();

  Graph& graph() const override { return setting.graph; }
  const llvm::Function& function() const override { return setting.pair.function(side); }
  Value operand(unsigned index) override;
  llvm::SmallVector<llvm::Type*, 4> laneTypes(llvm::Type* type) const override;
  unsigned vscale() const override { return setting.vscale; }
  void undefinedIf(Term condition, const char* why) override;
  Scalar requireDefined(Term lane, const char* why) override;
  Term choose(ChoiceKind kind, unsigned width, llvm::ArrayRef<Term> operands) override;
  void approximateIf(Term condition, const char* why) override;

  /// Runs `body` as if under a branch on the condition, which reads no lane that varies.
  void when(Term condition, llvm::function_ref<void()> body);
  Term guard() const { return path->whole & state.running; }

  // pointers.cpp
  /// Behaviour is undefined unless the lane is well defined. `value` is the IR that it came from.
  Pointer pointer(Term lane, const llvm::Value* value);
  Pointer advance(Pointer base, Term bytes);
  Location locationOf(const Pointer& pointer);
  /// Whether the bytes lie in one object that can be read now. `length` is as wide as a key.
  Term isDereferenceable(const Pointer& pointer, Term length);

  // accesses.cpp
  /// Checks an access by the current instruction. With a length of zero, nothing is accessed.
  void access(const Pointer& pointer, Term length, llvm::Align alignment, AccessKind use);
  /// These two check nothing.
  Value load(const Pointer& pointer, llvm::Type* type);
  void store(const Pointer& pointer, llvm::Type* type, const Value& value);
  void fill(const Pointer& pointer, Term length, Term byte);
  void copy(const Pointer& to, const Pointer& from, Term length, bool mayOverlap);

  // calls.cpp
  /// A term that is equal only where the objects in scope hold the same bytes, to key a function of memory.
  Term memoryVersion(const Scope& scope);
  /// The current call as one to unknown code, which does what its attributes allow.
  Value callUnknown(const llvm::CallBase& call, bool standsForKnownCode);

  Setting& setting;
  const Side side;
  State state;

private:
  /// A path condition as a list of branches, so that paths which join can find where they parted.
  struct Path {
    const Path* parent;
    Term condition;
    Term whole;
    unsigned depth;
  };
  struct Edge {
    const Path* path;
    State state;
    std::vector<Value> phis;
    std::vector<Value> outliving;
  };
  struct Candidates {
    llvm::SmallVector<unsigned, 4> known;
    bool unknown = false;
  };
  struct Slot {
    uint64_t offset;
    LaneLayout layout;
  };
  /// An event that can free only some objects, and the clocks that it lies between.
  struct LimitedFree {
    Term guard, after, until;
    Terms objects;
  };
  /// Which bytes of an argument's `initializes` ranges have been written through it.
  struct Shadow {
    unsigned tag;
    std::string rule;
    std::vector<std::pair<Location, Term>> written;
  };
  /// A pointer that was stored in a private local. Its key is null if it was copied to an unknown place.
  struct HiddenPointer {
    unsigned memory;
    Term key;
    unsigned bytes;
    Term provenance;
  };
  /// A pointer to a local that was stored where others can find it, and the clock at that time.
  struct Publication {
    Term guard, clock;
    Location at;
    LaneLayout layout;
    Term provenance;
  };
  using Blocks = llvm::ArrayRef<const llvm::BasicBlock*>;

  // control_flow.cpp
  const Path* extend(const Path* from, Term condition);
  void runBlocks(Blocks blocks, const llvm::Cycle* within);
  bool enter(const llvm::BasicBlock& block);
  void runInstructions(const llvm::BasicBlock& block);
  Value execute(const llvm::Instruction& instruction);
  void define(const llvm::Instruction& instruction, Value value);
  void terminate(const llvm::Instruction& terminator);
  void branch(const llvm::BasicBlock* to, Term condition);
  void leave(Event::Kind kind, Value value);
  static State merge(Term condition, const State& a, const State& b);

  // loops.cpp
  void runCycle(const llvm::Cycle& cycle);
  void stopIfEndless(const llvm::Cycle& cycle, unsigned iteration, std::vector<Edge>& earlier);
  void lookAhead(const llvm::Cycle& cycle, Blocks blocks);
  void followHiddenPointers(size_t first, llvm::ArrayRef<Access> iteration);
  void cutCycle(const llvm::Cycle& cycle, Blocks blocks, const llvm::BasicBlock* cut);
  void findCarried(LoopRun& run, Blocks lead, const llvm::BasicBlock* cut);
  Arrival arrive(const LoopRun& run, Blocks lead, const llvm::BasicBlock* cut);

  // values.cpp
  uint64_t inBytes(llvm::TypeSize size) const {
    return size.getKnownMinValue() * (size.isScalable() ? vscale() : 1);
  }
  unsigned widthOf(llvm::Type* scalar) const;
  Value valueOf(const llvm::Value* value);
  Value constantValue(const llvm::Constant& constant);
  Value inputValue(llvm::Type* type, const std::string& name, llvm::ArrayRef<Term> key, InputKinds kinds,
                   Term escapedLocals, Term escapedTags);
  void bindArguments();
  Value freeze(const Value& value);
  void bindPointee(const llvm::Argument& argument, Term lane, const ValuePromises& promises,
                   bool staysInSource);
  void distrustIgnoredClasses(const llvm::Instruction& instruction, const Value& value);
  void markLicences(const llvm::Instruction& instruction, Value& value);

  // pointers.cpp
  Candidates candidates(Term object);
  Term byObject(Term object, llvm::function_ref<Term(const KnownObject&)> known,
                llvm::function_ref<Term()> unknown);
  Term addressOf(const KnownObject& object, unsigned width);
  Term keyOf(Term bits, Term object, unsigned space);
  Term resolve(Term provenance, Term bits, unsigned space);
  Term isInside(Term object, Term key, unsigned space);
  Term isAlive(Term object, AccessKind use);
  Term isNull(Term bits, unsigned space);
  Value offsetPointers(const llvm::GEPOperator& gep);
  Scalar offsetPointer(const llvm::GEPOperator& gep, llvm::ArrayRef<Scalar> operands);
  Term tagAt(Term address);
  void mayShareRoomIf(Term condition);
  Value castPointers(const llvm::Instruction& cast);
  void comparePointers(const llvm::Instruction& compare);
  std::pair<Term, Term> masksOf(Term provenance);
  Term localsLeftToUndef(Term provenance);
  void escape(Term provenance);
  void mayCapture(Term provenance, llvm::CaptureComponents components, bool byReturn, bool certain);

  // accesses.cpp
  void layOut(llvm::Type* type, uint64_t offset, llvm::SmallVectorImpl<Slot>& slots);
  Term sizeOf(llvm::Type* type);
  Term constantContents(KnownObject& object);
  Term memoryOf(const Pointer& pointer, Term object);
  void reveal(unsigned memory, Term key, unsigned bytes);
  Term isFresh(Term object);
  void forbidAccess(Term where, llvm::ModRefInfo allowed, AccessKind use, const std::string& promise,
                    const char* why);
  void checkPromises(const Pointer& pointer, Term object, Term active, AccessKind use);
  void checkCallPromises(const llvm::CallBase& call, const Pointer& pointer, Term active, AccessKind use);
  void recordAccess(const Pointer& pointer, Term length, AccessKind use);
  void touch(llvm::IRMemLocation where);
  void keepInvariant(const Pointer& from, llvm::Type* type, const Value& value);
  Value executeLoad(const llvm::LoadInst& load);
  void executeStore(const llvm::StoreInst& store);
  void undefinedMaybe(Term condition, const std::string& rule, const char* why, bool certain);

  // atomics.cpp
  Value executeAtomic(const llvm::Instruction& instruction);
  void letOthersWrite(const Pointer& pointer, llvm::Type* type, llvm::AtomicOrdering ordering);
  Value modify(const llvm::AtomicRMWInst& update, const Value& old);
  void synchronise(const llvm::Instruction& instruction, llvm::AtomicOrdering ordering, Value operands,
                   std::optional<Scope> read = {});

  // initializes.cpp
  void startShadow(const llvm::Argument& argument, const Value& value);
  void breachShadow(const Shadow& shadow, Term condition);
  void updateShadows(const Access& access);
  /// What the tags' arguments point to is about to be seen, so it must have been initialised.
  void exposeShadows(Term tags);

  // allocation.cpp
  Pointer createLocal(const Local& local, Term size, llvm::Align alignment, unsigned space, Term exists);
  void setDead(const Local& local, bool dead);
  Value executeAlloca(const llvm::AllocaInst& alloca);
  void releaseStack();
  void markLifetime(const llvm::IntrinsicInst& marker);
  void checkHeapCall(const llvm::CallBase& call, const HeapEffect& effect);
  std::optional<Value> executeHeapCall(const llvm::CallBase& call);
  void release(const Pointer& pointer);
  void freeWithin(const Scope& scope, Term clock);
  void requireAlignment(const Local& local, Term alignment);

  // calls.cpp
  friend class KnownCall;
  friend class UnknownCall;
  Value executeCall(const llvm::CallBase& call);
  Value executeVaArg(const llvm::Instruction& next);
  Scope reachable();
  Value sizesOfLocals(const Scope& visible);
  void distrustWithdrawnEscapes();
  Term record(Event event);
  Value opaque(const llvm::Instruction& instruction, const std::string& name, Value operands,
               bool standsForKnownCode);
  void havoc(const Scope& scope, Term clock);

  // exceptions.cpp
  void unwindIf(Term condition, const llvm::CallBase& call);
  Term exceptionPointer();
  Term outerSelector();
  Term catches(const llvm::LandingPadInst& pad, unsigned clause);
  Value executeLandingPad(const llvm::LandingPadInst& pad);
  Term typeId(const llvm::Value* typeInfo);

  // attributes.cpp
  Value keepPromises(Value value, llvm::Type* type, const ValuePromises& promises);
  void distrustPromises(const llvm::CallBase& call);
  Term createsUndefOrPoison(llvm::ArrayRef<Value> arguments, const Value& result);
  void forbidCreating(llvm::ArrayRef<Value> arguments, const Value& result);
  void distrustFreeing(const Value& value, const ValuePromises& promises);
  void keepReturned(const Value& result, const Value& argument);

  // effects.cpp
  friend struct Effects;
  std::optional<Value> executeEffect(const llvm::IntrinsicInst& call);

  const llvm::DataLayout& layout;
  const llvm::CycleInfo& cycles;
  Director& director;
  Encoding encoding;
  std::optional<llvm::DominatorTree> dominators;
  std::vector<const llvm::BasicBlock*> order;
  std::deque<Path> paths;
  const Path* path = nullptr;
  llvm::DenseMap<const llvm::BasicBlock*, std::vector<Edge>> pending;

  llvm::DenseMap<const llvm::Value*, Value> values;
  /// Values that are used outside the loop that makes them travel with each path, since it runs many times.
  llvm::DenseMap<const llvm::Value*, unsigned> outlivingIndex;
  std::vector<Value> outliving;
  const llvm::Instruction* current = nullptr;
  std::vector<Value> callArguments;

  llvm::DenseMap<unsigned, Term> localSizes;
  llvm::APInt leaked;   ///< Locals that a pointer of unknown provenance may reach.
  llvm::APInt measured; ///< Locals whose addresses may have been taken as numbers.
  const unsigned ignoredFloatClasses = side == Side::Source ? floatClassesIgnoredBy(function()) : 0;
  bool escapesLoosely = false;
  bool revealsAddresses = false; ///< Some value or callee may depend on where an object lies.
  std::vector<LimitedFree> limitedFrees;
  std::vector<Shadow> shadows;
  std::vector<HiddenPointer> hiddenPointers;
  std::vector<Publication> publications;
  Term initialMemory;
  Term memoryAtInvariantLoad;
  unsigned region = 0, regions = 0;
  /// While set, the code that runs is only searched for undefined behaviour that is sure to come.
  bool lookingAhead = false;
};

} // namespace verifold
