#include "folds/driver.h"
#include "folds/engine/site.h"
#include "server/ir/parsed_module.h"

#include <gmock/gmock.h>
#include <llvm/IR/Verifier.h>

namespace verifold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

class Subject {
public:
  explicit Subject(std::string_view ir) : parsed({"test.ll", std::string(ir)}, context) {}

  llvm::Function& function() const { return *parsed.definitions().front().function; }
  const std::vector<ParsedModule::Definition>& definitions() const { return parsed.definitions(); }

  /// Without comments, which list a block's predecessors in no fixed order.
  std::string text() const {
    EXPECT_FALSE(llvm::verifyModule(parsed.module(), &llvm::errs()));
    const std::string printed = printModule(parsed.module());
    std::string text;
    for (llvm::StringRef line : llvm::split(printed, '\n'))
      text += line.split(';').first.rtrim().str() + '\n';
    return text;
  }

private:
  llvm::LLVMContext context;
  ParsedModule parsed;
};

bool rejectAll(std::string_view, const llvm::Function&, const llvm::Function&) { return false; }

constexpr std::string_view threeSites = R"(
define i8 @f(i1 %b) {
  %z = zext i1 %b to i8
  %s = sext i1 %b to i8
  %first = add i8 %z, %s
  %second = add i8 %s, %z
  %third = add nsw i8 %z, %s
  %most = sub i8 %first, %second
  %all = sub i8 %most, %third
  ret i8 %all
})";

TEST(Driver, ShowsTheJudgeOneStepAtATime) {
  Subject subject(threeSites);
  std::vector<std::pair<unsigned, unsigned>> sizes;
  const FoldSummary summary =
      foldFunction(subject.function(), {}, [&](auto, const auto& before, const auto& after) {
        EXPECT_FALSE(llvm::verifyFunction(before, &llvm::errs()));
        sizes.emplace_back(before.getInstructionCount(), after.getInstructionCount());
        return true;
      });
  EXPECT_THAT(sizes, ElementsAre(Pair(8, 7), Pair(7, 6), Pair(6, 3)));
  EXPECT_THAT(summary.kept, ElementsAre(Pair("binop.zext-plus-sext", 3)));
  EXPECT_TRUE(summary.settled);
}

TEST(Driver, KeepsTheStepsAroundARejectedOneAndNeverRetriesIt) {
  Subject subject(threeSites);
  unsigned steps = 0;
  foldFunction(subject.function(), {}, [&](auto, const auto&, const auto&) { return ++steps != 2; });
  EXPECT_EQ(steps, 3U);
  EXPECT_THAT(subject.text(),
              HasSubstr("%second = add i8 %s, %z\n  %most = sub i8 0, %second\n  %all = sub i8 %most, 0"));
}

TEST(Driver, StopsAtTheFirstRejectionAfterTheDeadline) {
  Subject subject(threeSites);
  unsigned steps = 0;
  const FoldSummary summary = foldFunction(subject.function(), {.deadline = {}},
                                           [&](auto, const auto&, const auto&) { return ++steps == 1; });
  EXPECT_EQ(steps, 2U);
  EXPECT_FALSE(summary.settled);
}

TEST(Driver, RollsEveryFoldBackExactly) {
  for (const Fold& fold : allFolds()) {
    Subject subject(fold.example());
    const std::string original = subject.text();
    for (const auto& definition : subject.definitions())
      EXPECT_TRUE(foldFunction(*definition.function, {.ignoreCost = true}, rejectAll).settled) << fold.name;
    EXPECT_EQ(subject.text(), original) << fold.name;
  }
}

TEST(Driver, RollsBackAFunctionWhoseBlocksHaveAddresses) {
  Subject subject(R"(
@table = constant ptr blockaddress(@f, %there)
define ptr @f(ptr %p) {
  %q = bitcast ptr %p to ptr
  indirectbr ptr %q, [label %there]
there:
  ret ptr blockaddress(@f, %there)
})");
  const std::string original = subject.text();
  foldFunction(subject.function(), {}, rejectAll);
  EXPECT_EQ(subject.text(), original);
}

TEST(Driver, LeavesUnreachableCodeAlone) {
  Subject subject(R"(
define void @f() {
  ret void
nowhere:
  %x = bitcast i8 %x to i8
  br label %nowhere
})");
  EXPECT_THAT(foldFunction(subject.function(), {}, {}).kept, testing::IsEmpty());
}

TEST(Driver, EndsEvenIfAFoldUndoesItself) {
  constexpr Fold commute{.name = "test.commute",
                         .rewrite = [](llvm::Instruction& root, folds::Site& site) -> folds::Rewrite {
                           if (!root.isCommutative()) return {};
                           return site.copy(root, {root.getOperand(1), root.getOperand(0)});
                         }};
  Subject subject(threeSites);
  EXPECT_FALSE(foldFunction(subject.function(), {.catalogue = {&commute, 1}}, {}).settled);
}

TEST(Driver, AnEditThatNoJudgeSawDoesNotStay) {
  constexpr Fold careless{.name = "test.careless",
                          .rewrite = [](llvm::Instruction& root, folds::Site&) -> folds::Rewrite {
                            if (root.getOpcode() == llvm::Instruction::Add) root.setHasNoSignedWrap(true);
                            return {};
                          }};
  Subject subject("define i8 @f(i8 %x) {\n  %r = add i8 %x, 1\n  ret i8 %r\n}\n");
  foldFunction(subject.function(), {.catalogue = {&careless, 1}},
               [](auto, const auto&, const auto&) { return true; });
  EXPECT_THAT(subject.text(), HasSubstr("%r = add i8 %x, 1"));
}

TEST(Driver, AllFoldsTogetherSettleOnEveryExample) {
  for (const Fold& fold : allFolds())
    for (bool ignoreCost : {false, true}) {
      Subject subject(fold.example());
      for (const auto& definition : subject.definitions())
        EXPECT_TRUE(foldFunction(*definition.function, {.ignoreCost = ignoreCost}, {}).settled) << fold.name;
      EXPECT_THAT(subject.text(), Not(HasSubstr(".before")));
    }
}

} // namespace
} // namespace verifold
