// Follows the user's own `opt` through -print-changed, whose output is a banner and a whole module for each
// pass that changed something.

#include "server/passes/pipeline.h"
#include "server/pool/argv.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/Regex.h>

#include <csignal>
#include <fstream>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace verifold {

namespace {

std::string pathOf(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

/// Runs a program on `input`, hands over each line of its standard error, and returns its standard output.
/// Nothing is returned if it fails. It dies with this process, which is how its time is limited.
std::optional<std::string> execute(const std::vector<std::string>& command, StringRef input,
                                   function_ref<void(const std::string&)> onLine) {
  int in = memfd_create("input", MFD_CLOEXEC), out = memfd_create("output", MFD_CLOEXEC), errors[2];
  if (in < 0 || out < 0 || pipe(errors) != 0)
    throw Error(codes::internal, "cannot run opt: " + sys::StrError());
  std::ofstream(pathOf(in), std::ios::binary) << input.str();
  std::vector<char*> arguments = argvOf(command);
  pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A worker ignores these, and so would whatever a wrapper script starts.
    for (int number : {SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(errors[1], STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    execv(arguments[0], arguments.data());
    _exit(EXIT_FAILURE);
  }
  std::ifstream lines(pathOf(errors[0]));
  close(errors[1]);
  scope_exit closeAll([&] {
    for (int descriptor : {in, out, errors[0]}) close(descriptor);
  });
  for (std::string line; std::getline(lines, line);) onLine(line);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) return std::nullopt;
  std::ifstream output(pathOf(out), std::ios::binary);
  return std::string(std::istreambuf_iterator<char>(output), {});
}

class DumpReader {
public:
  DumpReader(const Pipeline& pipeline, std::string program, ChangeTracker& tracker)
      : pipeline(pipeline), program(std::move(program)), tracker(tracker),
        registersPassNames(nullptr, {}, std::nullopt, &passNames) {}

  void take(const std::string& line) {
    if (!line.starts_with("*** IR ")) {
      text += line + '\n';
      return;
    }
    endDump();
    StringRef banner = line;
    if (!banner.consume_front("*** IR Dump After ") || !banner.consume_back(" ***")) return;
    // A class's name can have spaces, as in "(anonymous namespace)::MyPass".
    auto [className, subject] = banner.split(" on ");
    StringRef name = passNames.getPassNameForClassName(className);
    pass = (name.empty() ? className : name).str();
    unit = subject;
  }

  void endDump() {
    if (!pass.empty()) follow(std::exchange(pass, ""), text);
    text.clear();
  }

  /// The output is the last word, in case the program printed no dumps at all.
  void finish(const std::string& output) {
    unit = "[module]";
    follow("(elsewhere)", output);
    if (isInStep) tracker.finish(last->parsed.module(), last->globals);
  }

  /// What the program said after its last dump.
  std::string complaint() const {
    constexpr size_t longest = 1500;
    StringRef said = StringRef(text).trim();
    size_t start = std::min({said.find("LLVM ERROR"), said.find("PLEASE submit"), said.find("Assertion")});
    return (start == StringRef::npos ? said.take_back(longest) : said.substr(start, longest)).str();
  }

private:
  /// One state of the module.
  struct Dump {
    Dump(const std::string& text) : parsed({"the output", text}, context), globals(parsed.module()) {}
    LLVMContext context;
    ParsedModule parsed;
    GlobalNames globals;
  };

  void follow(const std::string& name, const std::string& ir) {
    StringRef subject = unit;
    bool isWide = subject == "[module]" || (subject.starts_with("(") && subject.ends_with(")"));
    if (subject.starts_with("loop ")) subject = subject.rsplit(" in function ").second;
    pipeline.onPass({name, isWide ? "" : displayName(subject)});
    std::unique_ptr<Dump> next;
    try {
      next = std::make_unique<Dump>(ir);
    } catch (const Error& error) {
      tracker.reportProblem(name, isWide ? "" : subject.str(),
                            "LLVM " LLVM_VERSION_STRING " cannot read the IR that " + program + " (" +
                                version() + ") printed: " + error.what());
      isInStep = false;
      return;
    }
    const Function* function = isWide ? nullptr : next->parsed.module().getFunction(subject);
    // After a dump that could not be read, a difference is not this pass's alone.
    if (function && isInStep) {
      if (const Function* old = last ? last->parsed.module().getFunction(subject) : nullptr)
        tracker.catchUp(*old, last->globals);
      tracker.afterFunctionPass(name, *function, next->globals);
    } else {
      tracker.afterModulePass(name, next->parsed.module(), next->globals);
    }
    last = std::move(next);
    isInStep = true;
  }

  const std::string& version() {
    if (!knownVersion.empty()) return knownVersion;
    std::string said = execute({program, "--version"}, "", [](const std::string&) {}).value_or("");
    SmallVector<StringRef, 2> parts;
    return knownVersion = Regex("LLVM version ([^ \n]+)").match(said, &parts) ? "LLVM " + parts[1].str()
                                                                              : "an unknown version";
  }

  const Pipeline& pipeline;
  const std::string program;
  ChangeTracker& tracker;
  PassInstrumentationCallbacks passNames;
  PassBuilder registersPassNames;
  std::string pass, unit, text, knownVersion;
  std::unique_ptr<Dump> last;
  bool isInStep = true;
};

} // namespace

std::string runWithProgram(const Pipeline& pipeline, const std::string& program, const Module& module,
                           ChangeTracker& tracker) {
  ErrorOr<std::string> path = sys::findProgramByName(program);
  if (!path || !sys::fs::can_execute(*path)) throw Error("bad_option", "cannot run the program " + program);
  DumpReader reader(pipeline, *path, tracker);
  std::optional<std::string> output =
      execute({*path, "-S", "-passes=" + pipeline.passes, "-print-changed=quiet", "-print-module-scope"},
              printModule(module), [&](const std::string& line) { reader.take(line); });
  if (!output) throw Error("opt_failed", program + " failed: " + reader.complaint());
  reader.endDump();
  reader.finish(*output);
  return *output;
}

} // namespace verifold
