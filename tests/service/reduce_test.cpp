#include "tests/service/support/fixture.h"

#include <regex>

namespace verifold::tests {
namespace {

struct Reduce : InScratch {
  /// Reduces the files, and requires `check` to refute the result as it does them.
  std::string reduced(Words files) const {
    files.insert(files.begin(), {"check", "--json"});
    const Json before = verifold(files).result();
    files[0] = "reduce";
    const Ran ran = verifold(files);
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(ran.json()["reduction"]["complete"], true);
    const std::string ir = ran.json()["ir"];
    const Json after = check(ir).result();
    const auto kind = [](const std::string& reason) { return reason.substr(0, reason.find(" byte ")); };
    EXPECT_EQ(kind(after["reason"]), kind(before["reason"]));
    EXPECT_EQ(after["counterexample"]["needs"], before["counterexample"]["needs"]);
    return ir;
  }

  std::string reducedPair(const std::string& body, const std::string& right, const std::string& wrong) const {
    return reduced({write("a.ll", body), write("b.ll", replaced(body, right, wrong))});
  }

  static size_t instructionsIn(const std::string& ir) {
    const std::regex instruction("\n  [^ \\]]");
    return std::distance(std::sregex_iterator(ir.begin(), ir.end(), instruction), {});
  }
};

constexpr const char* program = R"(
@total = internal global i32 0
@unused = global i64 7
declare void @log(i32 noundef, ptr) nounwind

define i32 @f(ptr noundef %p, i32 noundef %n, i32 %k, i64 %spare) nounwind {
entry:
  %slot = alloca i32
  store i32 %k, ptr %slot
  %first = load i32, ptr %p
  %big = icmp sgt i32 %n, 100
  br i1 %big, label %slow, label %loop
slow:
  call void @log(i32 %n, ptr @total)
  ret i32 -1
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %first, %entry ], [ %added, %loop ]
  %scale = load i32, ptr %slot
  %term = mul i32 %i, %scale
  %added = add i32 %sum, %term
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %at = getelementptr i32, ptr %p, i64 3
  store i32 %n, ptr %at, align 4
  %half = lshr i32 %added, 1
  %r = xor i32 %half, %first
  ret i32 %r
}
)";

TEST_F(Reduce, LeavesOnlyTheFlagThatWasAdded) {
  EXPECT_EQ(reducedPair(program, "lshr i32", "lshr exact i32"), R"(define i8 @src(i8 %added) {
  %half = lshr i8 %added, 1
  ret i8 %half
}

define i8 @tgt(i8 %added) {
  %half = lshr exact i8 %added, 1
  ret i8 %half
}
)");
}

TEST_F(Reduce, KeepsBothSidesOfAnAccessThatIsUndefined) {
  const std::string ir = reducedPair(program, "%at, align 4", "%at, align 8");
  EXPECT_THAT(ir, AllOf(HasSubstr("%at, align 4"), HasSubstr("%at, align 8"), Not(HasSubstr("@total"))));
  EXPECT_EQ(instructionsIn(ir), 4);
}

TEST_F(Reduce, KeepsAStoreThatTheTargetLost) {
  const std::string ir = reducedPair(program, "store i32 %n, ptr %at, align 4", "");
  EXPECT_THAT(ir.substr(0, ir.find("@tgt")), HasSubstr("store"));
  EXPECT_LE(instructionsIn(ir), 5);
}

TEST_F(Reduce, KeepsTheCallThatDiffers) {
  const std::string ir = reducedPair(program, "@log(i32 %n,", "@log(i32 7,");
  EXPECT_THAT(ir, AllOf(HasSubstr(" %n, ptr @total)"), HasSubstr(" 7, ptr @total)"), Not(HasSubstr("br "))));
}

// Cutting %low or %y loose would leave a pair that is wrong even without the mistake.
TEST_F(Reduce, KeepsWhatTheRightPartOfARewriteRestsOn) {
  const std::string head = "(i32 %a, i32 %b) {\n  %x = xor i32 %a, %b\n  %low = and i32 %x, 15\n";
  const std::string ir = reduced({write(
      "a.ll", "define i32 @src" + head + "  %y = add i32 %low, 16\n  %r = mul i32 %y, 5\n  ret i32 %r\n}\n" +
                  "define i32 @tgt" + head +
                  "  %y = or i32 %low, 16\n  %r = mul i32 %y, 6\n  ret i32 %r\n}\n")});
  EXPECT_THAT(ir, Not(HasSubstr("xor")));
  EXPECT_EQ(check(replaced(ir, "%y, 6", "%y, 5")).status, 0) << ir;
}

// The two sides take different cases, so each is tempted to close the other cases in its own way.
TEST_F(Reduce, KeepsTheCauseWhenThePathsDiffer) {
  const std::string ir = reducedPair(R"(
define i8 @f(i8 noundef %x, i8 %a, i8 %b) {
entry:
  %k = and i8 %x, 3
  switch i8 %k, label %end [ i8 1, label %one  i8 2, label %two  i8 3, label %three ]
one:
  br label %end
two:
  br label %end
three:
  br label %end
end:
  %r = phi i8 [ 0, %entry ], [ %a, %one ], [ %b, %two ], [ 9, %three ]
  ret i8 %r
})",
                                     "%x, 3", "%x, 2");
  EXPECT_EQ(check(replaced(ir, "%x, 2", "%x, 3")).status, 0) << ir;
}

TEST_F(Reduce, PairsUnnamedValuesOfSidesThatWereOptimisedApart) {
  const std::string ir = reduced({write("a.ll", R"(
define i32 @f(i32 %0, i32 %1) {
  %3 = alloca i32
  store i32 %0, ptr %3
  %4 = load i32, ptr %3
  %5 = mul i32 %4, %1
  %6 = load i32, ptr %3
  %7 = sub i32 %5, %6
  %8 = udiv i32 %7, 3
  ret i32 %8
})"),
                                  write("b.ll", R"(
define i32 @f(i32 %0, i32 %1) {
  %3 = mul i32 %0, %1
  %4 = sub nuw i32 %3, %0
  %5 = udiv i32 %4, 3
  ret i32 %5
})")});
  EXPECT_THAT(ir, AllOf(HasSubstr("%v1 = sub i8"), HasSubstr("%v1 = sub nuw i8"), Not(HasSubstr("alloca"))));
}

// A counterexample's trace ends long before this fault.
TEST_F(Reduce, FindsAFaultLateInALongFunction) {
  constexpr unsigned length = 600, fault = 500;
  std::string body = "define i32 @f(i32 noundef %v0, i32 noundef %k) {\n";
  for (unsigned index = 1; index <= length; ++index)
    body += "  %v" + std::to_string(index) + " = " +
            (index == fault ? "lshr"
             : index % 2    ? "xor"
                            : "add") +
            " i32 %v" + std::to_string(index - 1) + (index % 2 ? ", %k\n" : ", 3\n");
  const std::string ir =
      reducedPair(body + "  ret i32 %v" + std::to_string(length) + "\n}\n", "lshr", "ashr");
  EXPECT_THAT(ir, AllOf(HasSubstr("%v500 = lshr"), HasSubstr("%v500 = ashr")));
  EXPECT_EQ(instructionsIn(ir), 4);
}

TEST_F(Reduce, JoinsFilesThatDisagreeOnAConstantOrACallee) {
  const std::string table = R"(
@src = private constant [2 x i8] c"ab"
declare void @g()
define i8 @f(i64 %i) {
  call void @g()
  %p = getelementptr i8, ptr @src, i64 %i
  %r = load i8, ptr %p
  ret i8 %r
})";
  EXPECT_THAT(reducedPair(table, "ab", "ac"), AllOf(HasSubstr("c\"ab\""), HasSubstr("c\"ac\"")));
  EXPECT_THAT(reducedPair(table, "declare void @g()", "declare void @g() nounwind"), HasSubstr("nounwind"));
}

TEST_F(Reduce, PrintsAModuleOrWritesIt) {
  write("in.ll", rightPair() + wrongPair("2"));
  const Ran printed = verifold({"reduce", "in.ll"});
  EXPECT_THAT(printed.out,
              AllOf(HasSubstr("; reduced.ll:1: @src: refuted"), HasSubstr("; Reduced @src2 from")));
  EXPECT_EQ(check(printed.out).status, 1);
  EXPECT_THAT(verifold({"reduce", "in.ll", "-o", "out.ll"}).out, StartsWith("out.ll:1: @src: refuted"));
  EXPECT_THAT(printed.out, StartsWith(read("out.ll")));
}

TEST_F(Reduce, SaysWhyAPairCannotBeReduced) {
  Ran ran = verifold({"reduce", write("in.ll", rightPair()), "--json"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.json()["error"]["code"], "not_refuted");
  EXPECT_THAT(ran.err, HasSubstr("@src is proved"));
  ran = verifold({"reduce", write("in.ll", endlessPair()), "--total-timeout", "0.2"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("@src is unknown"));
}

} // namespace
} // namespace verifold::tests
