#include "encoder/semantics/machine.h"
#include "encoder/semantics/operations/operations.h"

#include <llvm/IR/Module.h>

namespace verifold {

using Consequence::Abi, Consequence::Kept, Consequence::Modelled, Consequence::None, Consequence::Undefined;
using llvm::Attribute;
using llvm::LLVMContext;

std::span<const AttributeRow> attributeTable() {
  static const std::vector<AttributeRow> rows = [] {
    std::vector<AttributeRow> table;
    const auto add = [&](Consequence consequence, std::initializer_list<Attribute::AttrKind> kinds) {
      for (const Attribute::AttrKind kind : kinds) table.push_back({kind, consequence});
    };
    using A = Attribute;
    add(Consequence::Poison, {A::Range, A::NonNull, A::Alignment, A::NoFPClass});
    add(Undefined, {A::NoUndef,   A::Dereferenceable, A::DereferenceableOrNull,
                    A::Memory,    A::ReadNone,        A::ReadOnly,
                    A::WriteOnly, A::Captures,        A::NoAlias,
                    A::NoFree,    A::NoSync,          A::NoUnwind,
                    A::NoReturn,  A::WillReturn,      A::MustProgress,
                    A::NoRecurse, A::NoCallback,      A::Returned,
                    A::Writable,  A::Initializes,     A::NoCreateUndefOrPoison});
    add(Modelled, {A::AllocKind, A::AllocSize, A::AllocAlign, A::AllocatedPointer, A::NullPointerIsValid,
                   A::VScaleRange, A::Speculatable, A::Builtin, A::NoBuiltin, A::Convergent, A::StrictFP});
    add(Abi, {A::ByVal, A::StructRet, A::ByRef, A::ZExt, A::SExt, A::NoExt, A::InReg, A::Nest, A::SwiftSelf,
              A::SwiftAsync, A::ElementType, A::StackAlignment});
    add(Kept, {A::DeadOnUnwind, A::DeadOnReturn});
    add(None, {A::AlwaysInline,
               A::Cold,
               A::Hot,
               A::InlineHint,
               A::NoInline,
               A::MinSize,
               A::OptimizeForSize,
               A::OptimizeNone,
               A::OptimizeForDebugging,
               A::OptForFuzzing,
               A::UWTable,
               A::NonLazyBind,
               A::NoRedZone,
               A::NoImplicitFloat,
               A::NoDuplicate,
               A::NoMerge,
               A::NoProfile,
               A::SkipProfile,
               A::NoCfCheck,
               A::ImmArg,
               A::JumpTable,
               A::StackProtect,
               A::StackProtectReq,
               A::StackProtectStrong,
               A::SafeStack,
               A::ShadowCallStack,
               A::SpeculativeLoadHardening,
               A::FnRetThunkExtern,
               A::NoDivergenceSource,
               A::SanitizeAddress,
               A::SanitizeHWAddress,
               A::SanitizeMemory,
               A::SanitizeThread,
               A::SanitizeMemTag,
               A::NoSanitizeBounds,
               A::NoSanitizeCoverage,
               A::DisableSanitizerInstrumentation});
    return table;
  }();
  return rows;
}

std::span<const MetadataRow> metadataTable() {
  static constexpr MetadataRow rows[] = {
      {"range", Consequence::Poison},
      {"nonnull", Consequence::Poison},
      {"align", Consequence::Poison},
      {"nofpclass", Consequence::Poison},
      {"noundef", Undefined},
      {"dereferenceable", Undefined},
      {"dereferenceable_or_null", Undefined},
      {"invariant.load", Undefined},
      {"tbaa", Undefined},
      {"alias.scope", Undefined},
      {"noalias", Undefined},
      {"callees", Undefined},
      {"tbaa.struct", Kept},
      {"llvm.loop", Modelled},
      {"dbg", None},
      {"DIAssignID", None},
      {"prof", None},
      {"unpredictable", None},
      {"nontemporal", None},
      {"srcloc", None},
      {"annotation", None},
      {"nosanitize", None},
      {"heapallocsite", None},
      {"irr_loop", None},
      {"make.implicit", None},
      {"pcsections", None},
      {"memprof", None},
      {"callsite", None},
      {"callee_type", None},
      {"alloc_token", None},
      {"inline_history", None},
  };
  return rows;
}

namespace {

Consequence consequenceOf(const Attribute& attribute) {
  // String attributes steer code generation. The few that do more are read where they apply.
  if (attribute.isStringAttribute()) return None;
  for (const AttributeRow& row : attributeTable())
    if (row.kind == attribute.getKindAsEnum()) return row.consequence;
  throw Unsupported("attribute " + Attribute::getNameFromAttrKind(attribute.getKindAsEnum()).str());
}

/// Types are compared by size, since each module has its own named structs.
std::string spell(const Attribute& attribute, const llvm::DataLayout& layout) {
  if (!attribute.isTypeAttribute()) return attribute.getAsString();
  llvm::Type* type = attribute.getValueAsType();
  return Attribute::getNameFromAttrKind(attribute.getKindAsEnum()).str() +
         (type->isSized() ? std::to_string(layout.getTypeAllocSize(type).getKnownMinValue()) : "");
}

std::set<std::string> having(Consequence wanted, llvm::AttributeSet attributes,
                             const llvm::DataLayout& layout) {
  std::set<std::string> found;
  for (const Attribute& attribute : attributes)
    if (consequenceOf(attribute) == wanted) found.insert(spell(attribute, layout));
  // With byval, the alignment is that of a stack slot.
  if (wanted == Abi && attributes.hasAttribute(Attribute::ByVal) &&
      attributes.hasAttribute(Attribute::Alignment))
    found.insert(attributes.getAttribute(Attribute::Alignment).getAsString());
  return found;
}

bool isModelledOn(const llvm::Instruction& instruction, const MetadataRow& row) {
  if (row.name == "invariant.load") return llvm::isa<llvm::LoadInst>(instruction);
  const bool isAboutValue = row.consequence == Consequence::Poison || row.name == "noundef" ||
                            row.name.starts_with("dereferenceable");
  return !isAboutValue || llvm::isa<llvm::LoadInst, llvm::CallBase, llvm::IntToPtrInst>(instruction);
}

uint64_t numberIn(const llvm::MDNode* node) {
  return node ? llvm::mdconst::extract<llvm::ConstantInt>(node->getOperand(0))->getLimitedValue() : 0;
}

} // namespace

void checkAttributes(const llvm::AttributeList& attributes) {
  for (const llvm::AttributeSet set : attributes)
    for (const Attribute& attribute : set) consequenceOf(attribute);
}

void checkMetadata(const llvm::Instruction& instruction) {
  if (!instruction.hasMetadataOtherThanDebugLoc()) return;
  llvm::SmallVector<std::pair<unsigned, llvm::MDNode*>> attached;
  instruction.getAllMetadataOtherThanDebugLoc(attached);
  llvm::SmallVector<llvm::StringRef, 64> names;
  instruction.getContext().getMDKindNames(names);
  for (const auto& [kind, node] : attached) {
    const auto row = std::ranges::find(metadataTable(), std::string_view(names[kind]), &MetadataRow::name);
    if (row == metadataTable().end()) throw Unsupported("metadata !" + names[kind].str());
    if (!isModelledOn(instruction, *row))
      throw Unsupported("metadata !" + names[kind].str() + " on " + instruction.getOpcodeName());
  }
}

void checkDefinitions(const llvm::Function& source, const llvm::Function& target) {
  const llvm::DataLayout& layout = source.getDataLayout();
  const llvm::AttributeList before = source.getAttributes(), after = target.getAttributes();
  for (const llvm::Function* function : {&source, &target}) {
    checkAttributes(function->getAttributes());
    if (function->hasGC() || function->hasPrologueData() || function->hasPrefixData())
      throw Unsupported("a garbage collector, or prologue or prefix data");
  }
  if (source.getCallingConv() != target.getCallingConv()) throw Unsupported("a change of calling convention");
  if (target.hasPersonalityFn() && source.hasPersonalityFn() &&
      target.getPersonalityFn()->getName() != source.getPersonalityFn()->getName())
    throw Unsupported("a change of personality function");
  if (source.getFnStackAlign() != target.getFnStackAlign()) throw Unsupported("a change of alignstack");
  for (unsigned index = llvm::AttributeList::ReturnIndex; index <= source.arg_size(); ++index) {
    const llvm::AttributeSet old = before.getAttributes(index), now = after.getAttributes(index);
    if (having(Abi, old, layout) != having(Abi, now, layout) ||
        (source.hasFnAttribute(Attribute::SanitizeMemory) &&
         old.hasAttribute(Attribute::NoUndef) != now.hasAttribute(Attribute::NoUndef)))
      throw Unsupported("a change of ABI attributes");
    for (const std::string& kept : having(Kept, now, layout))
      if (!having(Kept, old, layout).contains(kept)) throw Unsupported("a target that gains " + kept);
  }
  for (const Attribute& attribute : after.getFnAttrs()) {
    const bool isPromise =
        attribute.isStringAttribute()
            ? attribute.getKindAsString().ends_with("fp-math") && attribute.getValueAsString() == "true"
            : llvm::is_contained({Attribute::NoCreateUndefOrPoison, Attribute::VScaleRange},
                                 attribute.getKindAsEnum());
    if (isPromise && !llvm::is_contained(before.getFnAttrs(), attribute))
      throw Unsupported("a target that gains " + attribute.getAsString());
  }
  if (after.hasRetAttr(Attribute::NoAlias) && !before.hasRetAttr(Attribute::NoAlias))
    throw Unsupported("a target that gains noalias on its result");
}

std::string passingConvention(const llvm::CallBase& call) {
  const llvm::DataLayout& layout = call.getDataLayout();
  const llvm::AttributeList declared =
      call.getCalledFunction() ? call.getCalledFunction()->getAttributes() : llvm::AttributeList();
  std::string text = "cc" + std::to_string(call.getCallingConv());
  for (unsigned index = llvm::AttributeList::ReturnIndex; index <= call.arg_size(); ++index) {
    std::set<std::string> all;
    for (const llvm::AttributeList& list : {call.getAttributes(), declared})
      all.merge(having(Abi, list.getAttributes(index), layout));
    text += "," + llvm::join(all, " ");
  }
  return text;
}

bool departsFromDeclaration(const llvm::CallBase& call, bool mayOmit) {
  const llvm::Function* callee = call.getCalledFunction();
  return callee && llvm::any_of(llvm::seq(call.arg_size() + 1), [&](unsigned index) {
           const llvm::AttributeSet given = call.getAttributes().getAttributes(index),
                                    declared = callee->getAttributes().getAttributes(index);
           if (given == declared || index > callee->arg_size()) return false;
           const auto lacks = [](llvm::AttributeSet set, llvm::AttributeSet other) {
             return llvm::any_of(other, [&](const Attribute& attribute) {
               return consequenceOf(attribute) == Abi && !set.hasAttribute(attribute.getKindAsEnum());
             });
           };
           return lacks(declared, given) || (!mayOmit && lacks(given, declared));
         });
}

unsigned floatClassesIgnoredBy(const llvm::Function& function) {
  const auto classes = [&](const char* attribute, unsigned ignored) {
    return function.getFnAttribute(attribute).getValueAsString() == "true" ? ignored : 0;
  };
  return classes("no-nans-fp-math", llvm::fcNan) | classes("no-infs-fp-math", llvm::fcInf) |
         classes("no-signed-zeros-fp-math", llvm::fcZero);
}

llvm::ModRefInfo allowedThrough(llvm::AttributeSet attributes) {
  llvm::ModRefInfo allowed =
      attributes.hasAttribute(Attribute::ReadNone) ? llvm::ModRefInfo::NoModRef : llvm::ModRefInfo::ModRef;
  if (attributes.hasAttribute(Attribute::ReadOnly)) allowed &= llvm::ModRefInfo::Ref;
  if (attributes.hasAttribute(Attribute::WriteOnly)) allowed &= llvm::ModRefInfo::Mod;
  return allowed;
}

void ValuePromises::add(llvm::AttributeSet attributes, const llvm::DataLayout& layout) {
  if (attributes.hasAttribute(Attribute::Range))
    ranges.push_back({attributes.getAttribute(Attribute::Range).getRange()});
  excludedFloatClasses |= attributes.getNoFPClass();
  nonNull |= attributes.hasAttribute(Attribute::NonNull);
  // With byval, the alignment is that of the copy too, but a caller must still keep it.
  alignment = std::max(alignment, attributes.getAlignment().valueOrOne());
  dereferenceable = std::max(dereferenceable, attributes.getDereferenceableBytes());
  for (llvm::Type* pointee :
       {attributes.getByValType(), attributes.getByRefType(), attributes.getStructRetType()})
    if (pointee && pointee->isSized())
      dereferenceable =
          std::max<uint64_t>(dereferenceable, layout.getTypeStoreSize(pointee).getKnownMinValue());
  dereferenceableOrNull = std::max(dereferenceableOrNull, attributes.getDereferenceableOrNullBytes());
  defined |= attributes.hasAttribute(Attribute::NoUndef) || dereferenceable || dereferenceableOrNull;
}

void ValuePromises::addMetadata(const llvm::Instruction& instruction) {
  if (!instruction.hasMetadataOtherThanDebugLoc()) return;
  if (const llvm::MDNode* bounds = instruction.getMetadata(LLVMContext::MD_range)) {
    const auto bound = [&](unsigned index) {
      return llvm::mdconst::extract<llvm::ConstantInt>(bounds->getOperand(index))->getValue();
    };
    auto& alternatives = ranges.emplace_back();
    for (unsigned index = 0; index < bounds->getNumOperands(); index += 2)
      alternatives.emplace_back(bound(index), bound(index + 1));
  }
  excludedFloatClasses |= numberIn(instruction.getMetadata("nofpclass"));
  nonNull |= instruction.hasMetadata(LLVMContext::MD_nonnull);
  alignment =
      std::max(alignment, llvm::assumeAligned(numberIn(instruction.getMetadata(LLVMContext::MD_align))));
  dereferenceable =
      std::max(dereferenceable, numberIn(instruction.getMetadata(LLVMContext::MD_dereferenceable)));
  dereferenceableOrNull = std::max(
      dereferenceableOrNull, numberIn(instruction.getMetadata(LLVMContext::MD_dereferenceable_or_null)));
  defined |= instruction.hasMetadata(LLVMContext::MD_noundef) || dereferenceable || dereferenceableOrNull;
}

/// The models of intrinsics and allocators check none of these, so the target may make one only where the
/// source does.
void Machine::distrustPromises(const llvm::CallBase& call) {
  const llvm::Function* callee = call.getCalledFunction();
  const bool isIntrinsic = callee && callee->isIntrinsic();
  for (const unsigned index : llvm::seq(call.arg_size() + 1))
    for (const Attribute& promise : call.getAttributes().getAttributes(index)) {
      if (promise.isStringAttribute()) continue;
      const Attribute::AttrKind kind = promise.getKindAsEnum();
      const bool isAboutEscape = kind == Attribute::Captures ||
                                 (kind == Attribute::NoAlias && index == llvm::AttributeList::ReturnIndex);
      if (llvm::is_contained({Attribute::Initializes, Attribute::DeadOnReturn, Attribute::DeadOnUnwind},
                             kind) ||
          (isIntrinsic && isAboutEscape && callee->getAttributeAtIndex(index, kind) != promise))
        undefinedMaybe(graph().truth(true),
                       call.getCalledOperand()->getName().str() + std::to_string(index) +
                           promise.getAsString(),
                       "a call may break a promise that it makes", false);
    }
}

/// When nocreateundeforpoison is broken, for arguments that cannot be undef.
Term Machine::createsUndefOrPoison(llvm::ArrayRef<Value> arguments, const Value& result) {
  Terms given, made;
  for (const Value& argument : arguments)
    for (Term lane : argument) given.push_back(fixed(lane).poison);
  llvm::append_range(made, llvm::map_range(result, isIllDefined));
  return anyOf(graph(), made) & ~anyOf(graph(), given);
}

void Machine::forbidCreating(llvm::ArrayRef<Value> arguments, const Value& result) {
  const auto varies = [](const Value& value) {
    return llvm::any_of(value, [](Term lane) { return lane.has(Varies); });
  };
  // No condition can say that an argument is not undef, since each holds if it does for some pick.
  if (llvm::any_of(arguments, varies))
    approximateIf(graph().truth(true), "what nocreateundeforpoison rules out");
  else
    undefinedIf(createsUndefOrPoison(arguments, result), "nocreateundeforpoison is broken");
}

/// Passes take a pointer to stay dereferenceable whatever is called, which the LangRef neither grants nor
/// denies.
void Machine::distrustFreeing(const Value& value, const ValuePromises& promises) {
  if (side == Side::Source && (promises.dereferenceable || promises.dereferenceableOrNull) &&
      !setting.pair.frees && setting.pair.othersMayFree && isPointerLane(value[0]))
    approximateIf(ne(setting.death(objectOf(fixed(value[0]).provenance)), graph().ones(clockWidth)),
                  "how long a pointer stays dereferenceable");
}

void Machine::keepReturned(const Value& result, const Value& argument) {
  const char* why = "it does not return its returned argument";
  for (auto [returned, given] : llvm::zip_equal(result, argument)) {
    const Scalar have = fixed(returned), had = fixed(given);
    undefinedIf(~read(given).poison & ne(have.bits, had.bits), why);
    if (had.provenance)
      undefinedMaybe(~had.poison & ~have.poison & ne(objectOf(have.provenance), objectOf(had.provenance)),
                     "returned", why, false);
  }
}

Value Machine::keepPromises(Value value, llvm::Type* type, const ValuePromises& promises) {
  Graph& graph = this->graph();
  for (auto [lane, scalarType] : llvm::zip_equal(value, laneTypes(type))) {
    Scalar scalar = read(lane);
    for (const auto& alternatives : promises.ranges) {
      Terms inside;
      for (const llvm::ConstantRange& range : alternatives)
        inside.push_back(range.isFullSet() ? graph.truth(true)
                                           : ult(scalar.bits - graph.constant(range.getLower()),
                                                 graph.constant(range.getUpper() - range.getLower())));
      scalar.poison |= ~anyOf(graph, inside);
    }
    if (promises.excludedFloatClasses && scalarType->isFloatingPointTy())
      scalar.poison |= isInFloatClass(scalar.bits, scalarType, promises.excludedFloatClasses);
    const unsigned space = scalar.provenance ? scalarType->getPointerAddressSpace() : 0;
    if (scalar.provenance && promises.nonNull) scalar.poison |= isNull(scalar.bits, space);
    if (scalar.provenance && promises.alignment > 1)
      scalar.poison |=
          ne(trunc(scalar.bits, std::min<unsigned>(llvm::Log2(promises.alignment), scalar.bits.width())), 0);
    lane = makeLane(scalar);
    if (!promises.defined) continue;

    scalar = requireDefined(lane, "a value that must be well defined is poison or undef");
    lane = makeLane(scalar.bits, scalar.provenance);
    if (!scalar.provenance) continue;
    const Pointer target{scalar.bits, scalar.provenance, space};
    for (const auto& [bytes, orNull] :
         {std::pair(promises.dereferenceable, false), std::pair(promises.dereferenceableOrNull, true)})
      if (bytes != 0)
        undefinedIf(~isDereferenceable(target, setting.length(bytes)) &
                        ~(graph.truth(orNull) & isNull(scalar.bits, space)),
                    "a pointer that must be dereferenceable is not");
  }
  return value;
}

} // namespace verifold
