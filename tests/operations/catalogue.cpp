#include "tests/operations/catalogue.h"

#include <llvm/IR/Constants.h>

namespace verifold::testing {
namespace {

using llvm::APFloat;
using llvm::APInt;
using Constants = std::vector<llvm::Constant*>;

APInt randomBits(unsigned width, std::mt19937_64& random) {
  const uint64_t words[] = {random(), random()};
  return {width, words};
}

Constants integersOf(llvm::Type* type, std::mt19937_64& random) {
  const unsigned width = type->getIntegerBitWidth();
  Constants values;
  const auto add = [&](const APInt& value) { values.push_back(llvm::ConstantInt::get(type, value)); };
  if (width <= 4) {
    for (unsigned value : llvm::seq(1U << width)) add(APInt(width, value));
    return values;
  }
  for (const APInt& centre :
       {APInt(width, 0), APInt(width, 3), APInt(width, width), APInt::getSignMask(width)})
    for (const APInt& value : {centre - 1, centre, centre + 1}) add(value);
  for (unsigned shift = 0; shift < width; shift += 1 + width / 16) add(randomBits(width, random).ashr(shift));
  return values;
}

Constants floatsOf(llvm::Type* type, std::mt19937_64& random) {
  const llvm::fltSemantics& format = type->getFltSemantics();
  const APInt payload(8, 5);
  std::vector<APFloat> magnitudes{APFloat::getInf(format),
                                  APFloat::getQNaN(format),
                                  APFloat::getQNaN(format, false, &payload),
                                  APFloat::getSNaN(format, false, &payload),
                                  APFloat::getLargest(format),
                                  APFloat::getSmallest(format),
                                  APFloat::getSmallestNormalized(format)};
  for (const char* text :
       {"0",   "0.25",  "0.5", "1",   "1.5",   "2",   "2.5",    "3",      "7.5",    "8",
        "8.5", "127.5", "128", "129", "255.5", "256", "0x1p31", "0x1p32", "0x1p63", "0x1p64"})
    magnitudes.emplace_back(format, text);
  for (const int exponent : {-1, 3, 20, APFloat::semanticsMinExponent(format) - 2}) {
    APFloat digits(format);
    digits.convertFromAPInt(randomBits(128, random), false, APFloat::rmNearestTiesToEven);
    magnitudes.push_back(scalbn(digits, exponent - 128, APFloat::rmNearestTiesToEven));
  }
  Constants values;
  for (const APFloat& magnitude : magnitudes)
    for (const APFloat& value : {magnitude, -magnitude}) values.push_back(llvm::ConstantFP::get(type, value));
  return values;
}

Constants valuesOf(llvm::Type* type, std::mt19937_64& random) {
  Constants values;
  if (auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type)) {
    const Constants elements = valuesOf(vector->getElementType(), random);
    values.resize(40);
    for (llvm::Constant*& value : values) {
      Constants lanes(vector->getNumElements());
      for (llvm::Constant*& lane : lanes) lane = elements[random() % elements.size()];
      value = llvm::ConstantVector::get(lanes);
    }
    return values;
  }
  return type->isIntegerTy() ? integersOf(type, random) : floatsOf(type, random);
}

Texts join(std::initializer_list<Texts> lists) {
  Texts all;
  for (const Texts& list : lists) llvm::append_range(all, list);
  return all;
}

} // namespace

Texts expand(const Texts& patterns, char placeholder, const Texts& words) {
  Texts texts;
  for (const std::string& pattern : patterns)
    for (const std::string& word : words) {
      std::string& text = texts.emplace_back();
      for (const char letter : pattern) text += letter == placeholder ? word : std::string(1, letter);
    }
  return texts;
}

Texts integerOperations(unsigned width) {
  Texts texts = join({
      expand(
          {"$ [T] %a, [T]%b"}, '$',
          {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor"}),
      expand({"icmp $ [T] %a, [T]%b"}, '$',
             {"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}),
      expand({"$ [T] %a to i100"}, '$', {"zext", "sext"}),
      {"trunc [i100] %a to T", "select [i1] %a, [T] %b, [T] %c"},
      expand({"call T @llvm.$([T] %a, [T] %b)"}, '$',
             {"umin", "umax", "smin", "smax", "uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"}),
      expand({"call i8 @llvm.$([T] %a, [T] %b)"}, '$', {"ucmp", "scmp"}),
      expand({"call {T, i1} @llvm.$.with.overflow([T] %a, [T] %b)"}, '$',
             {"uadd", "sadd", "usub", "ssub", "umul", "smul"}),
      expand({"call T @llvm.$([T] %a, i1 false)", "call T @llvm.$([T] %a, i1 true)"}, '$',
             {"abs", "ctlz", "cttz"}),
      expand({"call T @llvm.$([T] %a)"}, '$', {"ctpop", "bitreverse"}),
      expand({"call T @llvm.$([T] %a, [T] %b, [T] %c)"}, '$', {"fshl", "fshr"}),
      expand({"call T @llvm.vector.reduce.$([<3 x T>] %a)"}, '$',
             {"add", "mul", "and", "or", "xor", "umin", "umax", "smin", "smax"}),
  });
  if (width % 16 == 0) texts.emplace_back("call T @llvm.bswap([T] %a)");
  return expand(texts, 'T', {"i" + std::to_string(width)});
}

Texts vectorOperations() {
  return {"sub [<3 x i8>] %a, [<3 x i8>]%b",
          "select [<3 x i1>] %a, [<3 x i8>] %b, [<3 x i8>] %c",
          "select [i1] %a, [<3 x i8>] %b, [<3 x i8>] %c",
          "extractelement [<3 x i8>] %a, [i2] %b",
          "extractelement [<6 x i8>] %a, [i2] %b",
          "insertelement [<3 x i8>] %a, [i8] %b, [i3] %c",
          "shufflevector [<2 x i8>] %a, [<2 x i8>] %b, <4 x i32> <i32 3, i32 poison, i32 0, i32 3>",
          "bitcast [<4 x i8>] %a to i32",
          "bitcast [i64] %a to <4 x i16>",
          "bitcast [<8 x i8>] %a to <2 x float>",
          "call <2 x i8> @llvm.vector.extract([<6 x i8>] %a, i64 2)",
          "call <8 x i8> @llvm.vector.interleave2([<4 x i8>] %a, [<4 x i8>] %b)",
          "call {<4 x i8>, <4 x i8>} @llvm.vector.deinterleave2([<8 x i8>] %a)",
          "call <4 x i1> @llvm.get.active.lane.mask([i8] %a, [i8] %b)"};
}

Texts floatOperations(const std::string& type) {
  Texts texts = join({
      expand({"$ [T] %a, [T]%b"}, '$', {"fadd", "fsub", "fmul", "fdiv", "frem"}),
      expand({"fcmp $ [T] %a, [T]%b"}, '$',
             {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule",
              "une", "uno", "true"}),
      {"fneg [T] %a", "call T @llvm.ldexp([T] %a, [i32] %b)", "call {T, i32} @llvm.frexp([T] %a)"},
      expand({"fptoui [T] %a to $", "fptosi [T] %a to $", "uitofp [$] %a to T", "sitofp [$] %a to T",
              "call $ @llvm.fptoui.sat([T] %a)", "call $ @llvm.fptosi.sat([T] %a)"},
             '$', {"i1", "i4", "i8", "i32", "i64"}),
      expand({"call T @llvm.$([T] %a, [T] %b)"}, '$',
             {"copysign", "minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"}),
      expand({"call T @llvm.$([T] %a, [T] %b, [T] %c)"}, '$', {"fma", "fmuladd"}),
      expand({"call i1 @llvm.is.fpclass([T] %a, i32 $)"}, '$', {"1", "2", "204", "240", "264", "341", "682"}),
  });
  if (type != "fp128") llvm::append_range(texts, Texts{"fpext [T] %a to fp128", "fptrunc [fp128] %a to T"});
  return expand(texts, 'T', {type});
}

Texts roundingOperations(const std::string& type) {
  return expand(expand({"call T @llvm.$([T] %a)"}, '$',
                       {"fabs", "floor", "ceil", "trunc", "round", "roundeven", "rint", "nearbyint"}),
                'T', {type});
}

Texts transcendentalOperations(const std::string& type) {
  const Texts texts = join({
      expand({"call T @llvm.$([T] %a)"}, '$',
             {"sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "exp10",
              "log", "log2", "log10"}),
      expand({"call T @llvm.$([T] %a, [T] %b)"}, '$', {"pow", "atan2"}),
      {"call T @llvm.powi([T] %a, [i32] %b)"},
  });
  return expand(texts, 'T', {type});
}

std::vector<Inputs> inputsFor(const Specimen& specimen, size_t limit, std::mt19937_64& random) {
  std::vector<Constants> pools;
  size_t combinations = 1;
  for (const llvm::Argument& argument : specimen.function().args())
    combinations *= pools.emplace_back(valuesOf(argument.getType(), random)).size();
  std::vector<Inputs> all(std::min(combinations, limit));
  for (auto [index, inputs] : llvm::enumerate(all)) {
    size_t digits = combinations <= limit ? index : random();
    for (const Constants& pool : pools) {
      inputs.push_back(pool[digits % pool.size()]);
      digits /= pool.size();
    }
  }
  return all;
}

} // namespace verifold::testing
