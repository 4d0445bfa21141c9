// Each model proves a fold that LLVM makes, and refutes a near miss.

#include "tests/operations/rewrites.h"

#include <gmock/gmock.h>

namespace verifold::testing {
namespace {

constexpr const char* declarations = R"(
  @hello = constant [6 x i8] c"hello\00"
  @help = constant [5 x i8] c"help\00"
  @lo = constant [3 x i8] c"lo\00"
  @number = constant [7 x i8] c" -0x1f\00"
  @format = constant [7 x i8] c"%c%%%s\00"
  @line = constant [4 x i8] c"lo\0A\00"
  declare i64 @strlen(ptr)
  declare i64 @strnlen(ptr, i64)
  declare i64 @strspn(ptr, ptr)
  declare i64 @strcspn(ptr, ptr)
  declare ptr @strstr(ptr, ptr)
  declare ptr @strchr(ptr, i32)
  declare ptr @strrchr(ptr, i32)
  declare ptr @memchr(ptr, i32, i64)
  declare i32 @memcmp(ptr, ptr, i64)
  declare i32 @bcmp(ptr, ptr, i64)
  declare i32 @strcmp(ptr, ptr)
  declare i32 @strncmp(ptr, ptr, i64)
  declare ptr @stpcpy(ptr, ptr)
  declare ptr @strcpy(ptr, ptr)
  declare ptr @strncpy(ptr, ptr, i64)
  declare ptr @strncat(ptr, ptr, i64)
  declare i64 @strlcpy(ptr, ptr, i64)
  declare ptr @memccpy(ptr, ptr, i32, i64)
  declare ptr @mempcpy(ptr, ptr, i64)
  declare ptr @memset(ptr, i32, i64)
  declare ptr @__strcpy_chk(ptr, ptr, i64)
  declare i32 @snprintf(ptr, i64, ptr, ...)
  declare i64 @strtol(ptr, ptr, i32)
  declare i32 @printf(ptr, ...)
  declare i32 @puts(ptr)
  declare i32 @putchar(i32)
  declare i32 @ffs(i32)
  declare i32 @abs(i32)
  declare i32 @isdigit(i32)
  declare double @floor(double)
  declare double @sqrt(double)
  declare double @cos(double)
)";

std::string verdict(const std::string& type, const std::string& source, const std::string& target) {
  return check(
      {type + " @f(ptr noundef %p, ptr noundef %q, i32 noundef %c, i64 noundef %n, double noundef %x)",
       source + " ret " + type + " %r", target + " ret " + type + " %r", declarations});
}

/// The target is right with `right` in place of its `$`, and wrong with `wrong`.
void expectBothWays(const std::string& type, const std::string& source, const std::string& target,
                    const std::string& right, const std::string& wrong) {
  const auto with = [&](const std::string& text) {
    return std::string(target).replace(target.find('$'), 1, text);
  };
  EXPECT_EQ(verdict(type, source, with(right)), "proved") << source;
  EXPECT_EQ(verdict(type, source, with(wrong)), "refuted") << source;
}

void expectNumber(const std::string& call, const std::string& right, const std::string& wrong) {
  expectBothWays("i64", "%r = call i64 " + call, "%r = add i64 $, 0", right, wrong);
}

void expectOffsetInHello(const std::string& call, const std::string& right, const std::string& wrong) {
  expectBothWays("ptr", "%r = call ptr " + call, "%r = getelementptr i8, ptr @hello, i64 $", right, wrong);
}

TEST(Library, SearchesKnownStrings) {
  expectNumber("@strlen(ptr @hello)", "5", "6");
  expectNumber("@strnlen(ptr @hello, i64 3)", "3", "5");
  expectNumber("@strspn(ptr @hello, ptr @help)", "4", "3");
  expectNumber("@strcspn(ptr @hello, ptr @lo)", "2", "4");
  expectNumber("@strtol(ptr @number, ptr null, i32 0)", "-31", "31");
  expectOffsetInHello("@strchr(ptr @hello, i32 364)", "2", "3");
  expectOffsetInHello("@strchr(ptr @hello, i32 0)", "5", "4");
  expectOffsetInHello("@strrchr(ptr @hello, i32 108)", "3", "2");
  expectOffsetInHello("@strstr(ptr @hello, ptr @lo)", "3", "2");
}

TEST(Library, SearchesWithUnknownArguments) {
  expectBothWays("i64", "%s = getelementptr inbounds i8, ptr @hello, i64 %n  %r = call i64 @strlen(ptr %s)",
                 "%r = sub i64 $, %n", "5", "6");
  expectBothWays("i1", "%s = call ptr @memchr(ptr @hello, i32 111, i64 %n)  %r = icmp eq ptr %s, null",
                 "%r = icmp ult i64 %n, $", "5", "4");
  expectBothWays("i1", "%l = call i64 @strlen(ptr %p)  %r = icmp eq i64 %l, 0",
                 "%b = load i8, ptr %p  %r = icmp eq i8 %b, $", "0", "1");
  EXPECT_EQ(verdict("ptr", "%r = call ptr @strchr(ptr %p, i32 0)",
                    "%l = call i64 @strlen(ptr %p)  %r = getelementptr i8, ptr %p, i64 %l"),
            "proved");
}

TEST(Library, ALongStringIsNotTheSameAfterAStore) {
  const std::string store = "%far = getelementptr i8, ptr %p, i64 100  store i8 0, ptr %far ";
  EXPECT_THAT(verdict("i64", "%a = call i64 @strlen(ptr %p) " + store + "%r = call i64 @strlen(ptr %p)",
                      "%r = call i64 @strlen(ptr %p) " + store),
              ::testing::AnyOf("unknown", "refuted"));
}

TEST(Library, AnUnknownCallStillNeedsItsFirstByte) {
  EXPECT_EQ(verdict("i64", "%r = call i64 @strlen(ptr %p)",
                    "%r = call i64 @strlen(ptr nonnull dereferenceable(1) %p)"),
            "proved");
  EXPECT_THAT(verdict("i64", "%r = call i64 @strnlen(ptr %p, i64 %n)",
                      "%r = call i64 @strnlen(ptr dereferenceable(1) %p, i64 %n)"),
              ::testing::AnyOf("unknown", "refuted"));
}

TEST(Library, ComparisonsFixOnlyTheSign) {
  expectBothWays("i32", "%r = call i32 @strcmp(ptr @hello, ptr @help)", "%r = add i32 $, 0", "-7", "1");
  expectBothWays("i32", "%r = call i32 @strncmp(ptr @hello, ptr @help, i64 3)", "%r = add i32 $, 0", "0",
                 "-1");
  expectBothWays("i1", "%d = call i32 @memcmp(ptr %p, ptr %q, i64 2)  %r = icmp eq i32 %d, 0",
                 "%d = call i32 @bcmp(ptr %p, ptr %q, i64 $)  %r = icmp eq i32 %d, 0", "2", "1");
  EXPECT_EQ(verdict("i32", "%r = add i32 -1, 0", "%r = call i32 @strcmp(ptr @hello, ptr @help)"), "refuted");
}

TEST(Library, CopiesWriteExactlyTheirBytes) {
  const std::string copy = "call void @llvm.memcpy(ptr %p, ptr @hello, i64 $, i1 false) ";
  expectBothWays("ptr", "%r = call ptr @stpcpy(ptr %p, ptr @hello)",
                 copy + "%r = getelementptr i8, ptr %p, i64 5", "6", "5");
  expectBothWays("ptr", "%r = call ptr @memccpy(ptr %p, ptr @hello, i32 108, i64 5)",
                 copy + "%r = getelementptr i8, ptr %p, i64 3", "3", "2");
  expectBothWays("ptr", "%r = call ptr @mempcpy(ptr %p, ptr @hello, i64 4)",
                 copy + "%r = getelementptr i8, ptr %p, i64 4", "4", "3");
  const std::string same = " %r = getelementptr i8, ptr %p, i64 0";
  expectBothWays("ptr", "%r = call ptr @strncpy(ptr %p, ptr @lo, i64 4)",
                 "store $ u0x6f6c, ptr %p, align 1" + same, "i32", "i24");
  expectBothWays("ptr", "%r = call ptr @memset(ptr %p, i32 257, i64 2)",
                 "store i16 $, ptr %p, align 1" + same, "257", "1");
  expectBothWays("ptr", "store i16 65, ptr %p  %r = call ptr @strncat(ptr %p, ptr @hello, i64 2)",
                 "store $ u0x656841, ptr %p, align 1" + same, "i32", "i24");
  expectBothWays("i32",
                 "%r = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %p, i64 4, ptr @format, i32 65, ptr @lo)",
                 "store i32 u0x6c2541, ptr %p, align 1  %r = add i32 $, 0", "4", "3");
}

TEST(Library, ACheckedFunctionIsThePlainOneOnlyIfItsCheckPasses) {
  const std::string plain = "%r = call ptr @strcpy(ptr %p, ptr @hello)";
  EXPECT_EQ(verdict("ptr", "%r = call ptr @__strcpy_chk(ptr %p, ptr @hello, i64 6)", plain), "proved");
  EXPECT_EQ(verdict("ptr", "%r = call ptr @__strcpy_chk(ptr %p, ptr @hello, i64 5)", plain), "unknown");
}

TEST(Library, PrintingTheSameTextIsTheSameEvent) {
  const std::string print = "call i32 (ptr, ...) @printf(ptr @line)  %r = add i8 0, 0";
  EXPECT_EQ(verdict("i8", print, "call i32 @puts(ptr @lo)  %r = add i8 0, 0"), "proved");
  EXPECT_EQ(verdict("i8", print, "call i32 @puts(ptr @line)  %r = add i8 0, 0"), "refuted");
  EXPECT_EQ(verdict("i32", "%r = call i32 (ptr, ...) @printf(ptr @line)", "%r = call i32 @puts(ptr @lo)"),
            "unknown");
}

TEST(Library, NobuiltinHasNoKnownMeaning) {
  EXPECT_EQ(verdict("i64", "%r = call i64 @strlen(ptr @hello) nobuiltin", "%r = add i64 5, 0"), "refuted");
}

TEST(Library, IntegerFunctions) {
  expectBothWays("i32", "%v = or i32 %c, 256  %r = call i32 @ffs(i32 %v)",
                 "%v = or i32 %c, 256  %z = call i32 @llvm.cttz(i32 %v, i1 true)  %r = add i32 %z, $", "1",
                 "0");
  expectBothWays("i32", "%r = call i32 @abs(i32 %c)",
                 "%m = sub nsw i32 0, %c  %r = call i32 @llvm.$(i32 %c, i32 %m)", "smax", "umax");
  expectBothWays("i32", "%r = call i32 @isdigit(i32 %c)",
                 "%d = sub i32 %c, 48  %t = icmp ult i32 %d, $  %r = zext i1 %t to i32", "10", "9");
}

TEST(Library, MathFunctionsAreTheIntrinsicsButForErrno) {
  expectBothWays("double", "%r = call double @floor(double %x)", "%r = call double @llvm.$(double %x)",
                 "floor", "trunc");
  const std::string intrinsic = "%r = call double @llvm.sqrt(double %x)";
  EXPECT_EQ(verdict("double", "%r = call double @sqrt(double %x) memory(none)", intrinsic), "proved");
  EXPECT_THAT(verdict("double", "%r = call double @sqrt(double %x)", intrinsic),
              ::testing::AnyOf("unknown", "refuted"));
  EXPECT_EQ(verdict("double", "%m = fneg double %x  %r = call double @cos(double %m)",
                    "%r = call double @cos(double %x)"),
            "proved");
}

TEST(AtomicUpdates, ComputeAsTheirInstructionsDo) {
  const std::string update = "%old = atomicrmw fsub ptr %p, double 4.0 monotonic ";
  expectBothWays("i1", update + "%new = load double, ptr %p  %r = fcmp olt double %new, 0.0",
                 update + "%r = fcmp olt double %old, $", "4.0", "-4.0");
}

std::string constrained(const std::string& type, const std::string& name, const std::string& operands,
                        const std::string& rounding = "tonearest", const std::string& exceptions = "ignore") {
  return "%r = call " + type + " @llvm.experimental.constrained." + name + "(" + operands +
         (rounding.empty() ? "" : ", metadata !\"round." + rounding + "\"") + ", metadata !\"fpexcept." +
         exceptions + "\")";
}

TEST(Constrained, AreThePlainOperationsInTheDefaultEnvironment) {
  for (const std::string name : {"fadd", "fsub", "fmul", "fdiv"})
    expectBothWays("double", constrained("double", name, "double %x, double 3.0"),
                   "%r = " + name + " double %x, $", "3.0", "5.0");
  const std::string number = "%r = fadd double $, 0.0", three = "double 2.0, double 3.0, double 1.0";
  expectBothWays("double", constrained("double", "frem", "double 7.0, double 4.0"), number, "3.0", "4.0");
  expectBothWays("double", constrained("double", "sqrt", "double 9.0"), number, "3.0", "9.0");
  expectBothWays("double", constrained("double", "fma", three), number, "7.0", "5.0");
  expectBothWays("double", constrained("double", "fmuladd", three), number, "7.0", "5.0");
  expectBothWays("double", constrained("double", "fpext", "float 2.0", ""), number, "2.0", "3.0");
  expectBothWays("float", constrained("float", "fptrunc", "double %x"), "%r = fptrunc double $ to float",
                 "%x", "1.0");
  expectBothWays("double", constrained("double", "sitofp", "i32 %c"), "%r = $ i32 %c to double", "sitofp",
                 "uitofp");
  expectBothWays("double", constrained("double", "uitofp", "i32 %c"), "%r = $ i32 %c to double", "uitofp",
                 "sitofp");
  expectBothWays("i8", constrained("i8", "fptosi", "double %x", ""), "%r = $ double %x to i8", "fptosi",
                 "fptoui");
  expectBothWays("i8", constrained("i8", "fptoui", "double %x", ""), "%r = $ double %x to i8", "fptoui",
                 "fptosi");
}

TEST(Constrained, AssumeNothingOfAnotherEnvironment) {
  const std::string operands = "double %x, double 3.0", plain = "%r = fadd double %x, 3.0";
  EXPECT_EQ(verdict("double", constrained("double", "fadd", operands, "dynamic"), plain), "unsupported");
  EXPECT_EQ(verdict("double", constrained("double", "fadd", operands, "tonearest", "strict"), plain),
            "unsupported");
  EXPECT_EQ(verdict("double", plain, constrained("double", "fadd", operands)), "unknown");
}

TEST(Masked, OnlyEnabledLanesAreTouched) {
  const std::string load =
      "%r = call <2 x i8> @llvm.masked.load(ptr %p, <2 x i1> <i1 1, i1 0>, <2 x i8> <i8 7, i8 9>)";
  expectBothWays("<2 x i8>", load,
                 "%b = load i8, ptr %p  %r = insertelement <2 x i8> <i8 0, i8 $>, i8 %b, i32 0", "9", "7");
  EXPECT_EQ(verdict("<2 x i8>", load,
                    "%v = load <2 x i8>, ptr %p, align 1  %r = insertelement <2 x i8> %v, i8 9, i32 1"),
            "refuted");
  const std::string storeAt = "%s = getelementptr i8, ptr %p, i64 $  store i8 9, ptr %s  %r = add i8 0, 0";
  const std::string arguments = "(<2 x i8> <i8 7, i8 9>, ptr %p, <2 x i1> <i1 0, i1 1>)  %r = add i8 0, 0";
  expectBothWays("i8", "call void @llvm.masked.store" + arguments, storeAt, "1", "0");
  expectBothWays("i8", "call void @llvm.masked.compressstore" + arguments, storeAt, "0", "1");
}

TEST(Masked, TheLastOfOverlappingLanesWins) {
  const std::string both = "%v = getelementptr i8, ptr %p, <2 x i64> zeroinitializer ";
  expectBothWays(
      "<2 x i8>",
      both + "call void @llvm.masked.scatter(<2 x i8> <i8 7, i8 9>, <2 x ptr> %v, <2 x i1> splat (i1 1))"
             "%r = call <2 x i8> @llvm.masked.gather(<2 x ptr> %v, <2 x i1> splat (i1 1), <2 x i8> poison)",
      "store i8 9, ptr %p  %r = add <2 x i8> <i8 $, i8 9>, zeroinitializer", "9", "7");
}

} // namespace
} // namespace verifold::testing
