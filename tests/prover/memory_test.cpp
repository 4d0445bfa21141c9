// Generated programs that use memory must return what they return as machine code.

#include "tests/hunt/tool.h"
#include "tests/prover/pairs.h"

#include <gtest/gtest.h>
#include <llvm/Support/FormatVariadic.h>

#include <random>

namespace verifold::testing {
namespace {

using llvm::formatv;

constexpr const char* globals = R"(
@start = constant { i32, i16, [2 x i8], <2 x i32> } { i32 -559038737, i16 4660, [2 x i8] c"ab", <2 x i32> <i32 77, i32 -9> }
@shared = global [16 x i8] zeroinitializer
)";

/// Writes the body of a function that works on three objects of 16 bytes, and returns a digest of what it
/// loads. Its argument is always 1, but the encoder has to work that out from an assumption.
class Generator {
public:
  Generator(std::mt19937& random, bool hidesOffsets) : random(random), hidesOffsets(hidesOffsets) {}

  std::string body() {
    text = "  %local = alloca [16 x i8]\n  %other = alloca [16 x i8]\n  %slot = alloca ptr\n";
    emit("call void @llvm.assume(i1 " + define("icmp eq i8 %one, 1") + ")");
    for (const char* object : objects)
      emit(formatv("call void @llvm.memcpy(ptr {0}, ptr @start, i64 16, i1 false)", object));
    for (unsigned steps = hidesOffsets ? 4 : 12; steps > 0; --steps) step();
    for (const char* object : objects)
      absorb("i128", define(formatv("load i128, ptr {0}, align 1", object)), 128);
    emit("ret i128 " + digest);
    return text;
  }

private:
  static constexpr std::array objects{"%local", "%other", "@shared"};
  static constexpr std::array<std::pair<const char*, unsigned>, 9> types{{{"i8", 8},
                                                                          {"i16", 16},
                                                                          {"i24", 24},
                                                                          {"i64", 64},
                                                                          {"double", 64},
                                                                          {"<2 x i16>", 32},
                                                                          {"<3 x i8>", 24},
                                                                          {"<8 x i1>", 8},
                                                                          {"<4 x i4>", 16}}};

  void emit(const std::string& line) { text += "  " + line + "\n"; }
  std::string define(const std::string& instruction) {
    const std::string name = "%v" + std::to_string(++values);
    emit(name + " = " + instruction);
    return name;
  }

  std::string amount(unsigned value) {
    return hidesOffsets && random() % 2 ? define(formatv("add i8 %one, {0}", int(value) - 1))
                                        : std::to_string(value);
  }

  std::string pointer(unsigned bytes) {
    std::string base = objects[random() % objects.size()];
    if (random() % 4 == 0)
      base = define(formatv("select i1 {0}, ptr {1}, ptr %other",
                            define("trunc i8 " + amount(random() % 2) + " to i1"), base));
    const unsigned offset = random() % (17 - bytes), beyond = random() % (17 - offset);
    std::string at =
        define(formatv("getelementptr inbounds i8, ptr {0}, i8 {1}", base, amount(offset + beyond)));
    if (random() % 4 == 0) {
      emit("store ptr " + at + ", ptr %slot");
      at = define("load ptr, ptr %slot");
    }
    return define(formatv("getelementptr inbounds i8, ptr {0}, i64 -{1}", at, beyond));
  }

  void absorb(const std::string& type, const std::string& value, unsigned width) {
    std::string bits = define(formatv("bitcast {0} {1} to i{2}", type, value, width));
    if (width < 128) bits = define(formatv("zext i{0} {1} to i128", width, bits));
    digest =
        define(formatv("xor i128 {0}, {1}",
                       define(formatv("call i128 @llvm.fshl(i128 {0}, i128 {0}, i128 13)", digest)), bits));
  }

  void step() {
    const auto [type, width] = types[random() % types.size()];
    const unsigned kind = random() % 5, length = kind < 3 ? width / 8 : random() % 9;
    const std::string to = pointer(length), from = pointer(length);
    if (kind < 3) {
      const std::string value = define(formatv("load {0}, ptr {1}, align 1", type, from));
      absorb(type, value, width);
      if (kind > 0) emit(formatv("store {0} {1}, ptr {2}, align 1", type, value, to));
    } else if (kind == 3) {
      emit(formatv("call void @llvm.memset(ptr {0}, i8 {1}, i8 {2}, i1 false)", to, random() % 128,
                   amount(length)));
    } else {
      emit(formatv("call void @llvm.memmove(ptr {0}, ptr {1}, i8 {2}, i1 false)", to, from, amount(length)));
    }
  }

  std::mt19937& random;
  bool hidesOffsets;
  std::string text, digest = "0";
  unsigned values = 0;
};

std::string function(const std::string& name, const std::string& body) {
  return "define i128 @" + name + "(i8 noundef %one) {\n" + body + "}\n";
}

/// Each body's result, in hexadecimal.
std::vector<std::string> runWithLli(const std::vector<std::string>& bodies) {
  std::string program = globals, main;
  program += "@format = constant [16 x i8] c\"%016llx%016llx\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n";
  for (const auto [index, body] : llvm::enumerate(bodies)) {
    program += function("f" + std::to_string(index), body);
    main += formatv(
        "%r{0} = call i128 @f{0}(i8 1)\n%s{0} = lshr i128 %r{0}, 64\n%h{0} = trunc i128 %s{0} to i64\n"
        "%l{0} = trunc i128 %r{0} to i64\ncall i32 (ptr, ...) @printf(ptr @format, i64 %h{0}, i64 %l{0})\n",
        index);
  }
  const std::string printed = runLli(program + "define i32 @main() {\n" + main + "ret i32 0\n}\n");
  std::vector<std::string> results;
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(printed).rtrim(), '\n'))
    results.push_back(line.str());
  return results;
}

void compareWithLli(unsigned programs, bool hidesOffsets) {
  std::mt19937 random(seed());
  std::vector<std::string> bodies(programs);
  for (std::string& body : bodies) body = Generator(random, hidesOffsets).body();
  const std::vector<std::string> results = runWithLli(bodies);
  ASSERT_EQ(results.size(), bodies.size());
  Prover prover;
  // The second question shows that the first was not settled by undefined behaviour or poison.
  for (const auto [body, result] : llvm::zip_equal(bodies, results))
    for (const bool isRight : {true, false}) {
      const std::string claim =
          formatv("  %r = xor i128 u0x{0}, {1}\n  ret i128 %r\n", result, int(!isRight)).str();
      const std::string text =
          globals + function("src", body) + function("tgt", body.substr(0, body.rfind("  ret ")) + claim);
      const Outcome outcome = TextPair(text).prove(prover);
      ASSERT_EQ(nameOf(outcome.verdict), isRight ? "proved" : "refuted") << outcome.reason << text;
    }
}

TEST(Memory, AgreesWithLliAtConstantOffsets) { compareWithLli(60, false); }
TEST(Memory, AgreesWithLliAtSymbolicOffsets) { compareWithLli(10, true); }

} // namespace
} // namespace verifold::testing
