// The scripts that the Docker image and the GitHub Actions example are made of.

#include "tests/service/support/fixture.h"

#include <csignal>
#include <fstream>

namespace verifold::tests {
namespace {

using Scripts = InScratch;

TEST_F(Scripts, TheHealthCheckNeedsNoToken) {
  const char* healthcheck = VERIFOLD_SOURCE_DIR "/docker/healthcheck";
  Server server(*this, {}, {"VERIFOLD_TOKEN=secret"});
  EXPECT_EQ(run({healthcheck, std::to_string(server.port)}).status, 0);
  server.process.signal(SIGKILL);
  server.process.wait();
  EXPECT_NE(run({healthcheck, std::to_string(server.port)}).status, 0);
}

TEST_F(Scripts, ALibraryIsLoadedOnlyWhenItIsNeeded) {
  std::ifstream listed(VERIFOLD_PROGRAM ".libraries");
  for (std::string name; listed >> name;)
    if (name.starts_with("libsqlite3")) write(name, "not a library");
  Words broken{"LD_LIBRARY_PATH=" + path.string()};
  EXPECT_EQ(run({VERIFOLD_PROGRAM, "check", "-", "--no-cache"}, rightPair(), broken).status, 0);
  Ran ran = run({VERIFOLD_PROGRAM, "check", "-"}, rightPair(), broken);
  EXPECT_EQ(ran.status, 4);
  EXPECT_THAT(ran.err, HasSubstr("libsqlite3"));
}

TEST_F(Scripts, NoLibraryIsLoadedFromTheCurrentFolder) {
  for (const char* name : {"libc.so.6", "libm.so.6", "libsqlite3.so.0"}) write(name, "not a library");
  EXPECT_EQ(check(rightPair()).status, 0);
}

TEST_F(Scripts, CheckChangedLooksOnlyAtWhatChanged) {
  auto commit = [&] {
    ASSERT_EQ(
        run({"bash", "-c",
             "git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm t"})
            .status,
        0);
  };
  auto checkChanged = [&](const std::string& base, const std::string& passes) {
    std::string programs = std::filesystem::path(VERIFOLD_PROGRAM).parent_path();
    return run({VERIFOLD_SOURCE_DIR "/scripts/check-changed", base, "--no-cache"}, "",
               {"PASSES=" + passes, "PATH=" + programs + ":" + std::getenv("PATH")});
  };
  write("old.ll", wrongPair("_old"));
  commit();
  write("--odd name.ll", wrongPair("_new"));
  write("broken.ll", "define i8 @src(");
  write("plain.ll", foldable());
  commit();

  Ran ran = checkChanged("HEAD~", "");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("**refuted** `@src_new`"), Not(HasSubstr("src_old")),
                             HasSubstr("\n    ./broken.ll:1:"), HasSubstr("pipeline: 1.")));
  EXPECT_THAT(checkChanged("HEAD~", "instcombine").out,
              AllOf(HasSubstr("Verifold: proved"), HasSubstr("pipeline: 0.")));
  EXPECT_NE(checkChanged("no-such-commit", "").status, 0);
}

} // namespace
} // namespace verifold::tests
