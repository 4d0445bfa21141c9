#include "folds/driver.h"
#include "folds/variants/variants.h"
#include "server/ir/parsed_module.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace verifold {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Fold& foldNamed(const std::string& name) { return *FoldOptions{.only = {name}}.select().at(0); }

TEST(Registry, EachNameSelectsOneFold) {
  for (const Fold& fold : allFolds()) {
    std::vector<std::string_view> names = fold.aliases();
    names.push_back(fold.name);
    for (std::string_view name : names)
      EXPECT_THAT(FoldOptions{.only = {std::string(name)}}.select(), testing::ElementsAre(&fold)) << name;
  }
}

TEST(Registry, EachFoldIsDescribedAndTested) {
  for (const Fold& fold : allFolds()) {
    EXPECT_THAT(fold.identity, HasSubstr("=>")) << fold.name;
    EXPECT_THAT(fold.conditions, testing::EndsWith(".")) << fold.name;
    std::string path(fold.name);
    std::ranges::replace(path, '.', '/');
    EXPECT_TRUE(std::filesystem::exists(VERIFOLD_SOURCE_DIR "/tests/folds/" + path + ".ll")) << fold.name;
  }
}

TEST(Registry, EachFoldRewritesAllItsExamples) {
  for (const Fold& fold : allFolds()) {
    llvm::LLVMContext context;
    const ParsedModule examples({std::string(fold.name), std::string(fold.example())}, context);
    EXPECT_FALSE(examples.definitions().empty()) << fold.name;
    const FoldOptions alone{.only = {std::string(fold.name)}, .ignoreCost = true};
    for (const auto& example : examples.definitions())
      EXPECT_EQ(foldFunction(*example.function, alone, {}).kept.count(fold.name), 1U) << example.name;
  }
}

TEST(Variants, KeepTheProportionsOfTypesAndThePatternsOfConstants) {
  EXPECT_THAT(variantsOf(foldNamed("cast.demanded-trunc"), std::array{4U}).ir,
              AllOf(HasSubstr("trunc i8 %a to i4"), HasSubstr("trunc <3 x i8> %a to <3 x i4>"),
                    HasSubstr("or i8 48, %x"), testing::ContainsRegex("or disjoint|trunc n[us]w")));
}

TEST(Variants, OfEveryFoldAreValidModules) {
  for (const Fold& fold : allFolds()) {
    Variants variants = variantsOf(fold, std::array{1U, 7U, 16U, 128U});
    llvm::LLVMContext context;
    const ParsedModule parsed({std::string(fold.name), std::move(variants.ir)}, context);
    EXPECT_EQ(parsed.definitions().size(), variants.functions.size()) << fold.name;
    EXPECT_FALSE(variants.functions.empty()) << fold.name;
  }
}

} // namespace
} // namespace verifold
