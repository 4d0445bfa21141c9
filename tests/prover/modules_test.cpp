// Pairs whose two modules differ in what surrounds the function.

#include "tests/prover/pairs.h"

#include <gtest/gtest.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/Support/SourceMgr.h>

namespace verifold::testing {
namespace {

const llvm::Function& definitionIn(const llvm::Module& module) {
  return *llvm::find_if(module, std::not_fn(&llvm::Function::isDeclaration));
}

/// The verdict on the one function that each of two modules defines.
std::string verdictOn(const std::string& before, const std::string& after) {
  llvm::LLVMContext context;
  const auto parse = [&](const std::string& text) {
    llvm::SMDiagnostic diagnostic;
    std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(text, diagnostic, context);
    if (!module) throw std::invalid_argument(diagnostic.getMessage().str());
    return module;
  };
  const auto source = parse(before), target = parse(after);
  Prover prover;
  return nameOf(prover
                    .prove(definitionIn(*source), definitionIn(*target),
                           {.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20)})
                    .verdict);
}

using Changes = std::initializer_list<std::pair<std::string, std::string>>;

void expectAll(const char* verdict, const std::string& function, Changes changes) {
  const std::string lines = "\n" + function;
  for (const auto& [before, after] : changes)
    EXPECT_EQ(verdictOn(before + lines, after + lines), verdict) << before << " to " << after;
}

constexpr const char* returnsGlobal = "define ptr @f() { ret ptr @v }";

TEST(Modules, AChangeThatOtherFunctionsCouldNoticeIsNotProved) {
  expectAll(
      "unsupported", returnsGlobal,
      {{"@v = global i8 1", "@v = global i8 2"},
       {"@v = constant i8 1", "@v = weak constant i8 1"},
       {"@v = weak constant i8 1", "@v = constant i8 1"},
       {"@v = externally_initialized global i8 1", "@v = global i8 1"},
       {"@v = extern_weak global i8", "@v = external global i8"},
       {"declare extern_weak void @v()", "declare void @v()"},
       {"@v = external global i8", "@v = internal global i8 0"},
       {"@v = constant i8 1", "@v = unnamed_addr constant i8 1"},
       {R"(@v = global i8 1, section "a")", R"(@v = global i8 1, section "b")"},
       {R"(@v = global i8 1, section "a", align 1)", R"(@v = global i8 1, section "a", align 8)"},
       {"@v = weak global i8 1, align 1", "@v = weak global i8 1, align 8"},
       {"@v = external global i8", "@v = external global i8, !absolute_symbol !{i64 0, i64 256}"},
       {"@v = internal unnamed_addr global i8 1", "@v = internal unnamed_addr constant i8 1"},
       {R"(target triple = "wasm32" @v = global i8 1)", R"(target triple = "sparc" @v = global i8 1)"}});
}

TEST(Modules, WhatPassesMayDoToAGlobalIsProved) {
  expectAll("proved", returnsGlobal,
            {{"@v = global i8 1, align 1", "@v = global i8 1, align 8"},
             {"@v = global i8 1", "@v = local_unnamed_addr global i8 1"},
             {"@v = internal global i8 1", "@v = internal unnamed_addr global i8 1"},
             {"@v = constant i16 0", "@v = constant [2 x i8] zeroinitializer, align 2"},
             {"@v = constant ptr @v", "@v = constant ptr @v"}});
}

TEST(Modules, ConstantsDifferInWhatTheyLeadTo) {
  expectAll(
      "refuted", "declare void @g(ptr) define void @f() { call void @g(ptr @v) ret void }",
      {{"@s = private constant i8 1 @v = constant ptr @s", "@s = private constant i8 2 @v = constant ptr @s"},
       {"@0 = global i8 1 @1 = global i8 1 @v = constant ptr @0",
        "@0 = global i8 1 @1 = global i8 1 @v = constant ptr @1"},
       {"@a = global i8 1 @b = global i8 1 @x = alias i8, ptr @a @v = constant ptr @x",
        "@a = global i8 1 @b = global i8 1 @x = alias i8, ptr @b @v = constant ptr @x"},
       {"@v = constant {[1 x i8], i8, [0 x i8]} {[1 x i8] zeroinitializer, i8 1, [0 x i8] undef}",
        "@v = constant {[0 x i8], i8, [1 x i8]} {[0 x i8] undef, i8 1, [1 x i8] zeroinitializer}"}});
}

TEST(Modules, ZerosOfOtherLengthsMoveTheFieldsOfAConstant) {
  expectAll(
      "refuted", "define i32 @f() { %r = load i32, ptr @v, align 1 ret i32 %r }",
      {{"@v = constant {[2 x i8], i8, [1 x i8]} {[2 x i8] zeroinitializer, i8 1, [1 x i8] zeroinitializer}",
        "@v = constant {[1 x i8], i8, [2 x i8]} {[1 x i8] zeroinitializer, i8 1, [2 x i8] "
        "zeroinitializer}"}});
}

TEST(Modules, ADeclarationCannotGainWhatNoCallCouldDisprove) {
  const std::string plain = "declare ptr @g(i64) nounwind allocsize(0) ";
  expectAll("unsupported", "define ptr @f() { %r = call ptr @g(i64 4) ret ptr %r }",
            {{plain, plain + R"(allockind("alloc"))"},
             {plain + R"(allockind("alloc"))", plain + R"(allockind("alloc") "alloc-family"="malloc")"},
             {plain + "memory(none)", plain + "memory(none) speculatable"}});
  expectAll(
      "proved", "define ptr @f() { %r = call ptr @malloc(i64 4) ret ptr %r }",
      {{"declare ptr @malloc(i64)",
        R"(declare ptr @malloc(i64) allocsize(0) allockind("alloc,uninitialized") "alloc-family"="malloc")"}});
}

TEST(Modules, ATargetCannotTakeAFunctionForTheLibrarys) {
  EXPECT_EQ(verdictOn("declare i32 @abs(i32) nobuiltin define i32 @f() { ret i32 1 }",
                      "declare i32 @abs(i32) define i32 @f() { %r = call i32 @abs(i32 -1) ret i32 %r }"),
            "unsupported");
  EXPECT_EQ(
      verdictOn("define double @fabs(double %x) { %r = call double @llvm.fabs(double %x) ret double %r }",
                "define double @fabs(double %x) { %r = call double @fabs(double %x) ret double %r }"),
      "unsupported");
}

} // namespace
} // namespace verifold::testing
