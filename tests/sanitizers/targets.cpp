#include "tests/sanitizers/targets.h"

#include "cli/command_line.h"
#include "cli/commands.h"
#include "proofs/report/formats.h"
#include "proofs/report/printable.h"
#include "server/http/access.h"
#include "server/http/body.h"
#include "server/http/client.h"
#include "server/http/server_limits.h"
#include "server/ir/identity.h"
#include "server/jobs/kinds.h"
#include "server/jobs/verdict_cache.h"
#include "server/passes/pipeline.h"
#include "server/pool/channel.h"
#include "server/queue/broker.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/JSON.h>

#include <sys/socket.h>
#include <unistd.h>

namespace verifold::tests {

namespace {

void require(bool holds, const std::string& property) {
  if (!holds) throw std::logic_error("it must hold that " + property);
}

bool isPlainText(llvm::StringRef text) {
  return llvm::json::isUTF8(text) &&
         llvm::none_of(text, [](char c) { return c >= 0 && !llvm::isPrint(c) && c != '\n'; });
}

bool isAccepted(llvm::function_ref<void()> read) try {
  read();
  return true;
} catch (const Error& error) {
  require(error.isBadInput() && isPlainText(error.describe()), "a refusal blames the input, in plain text");
  return false;
}

bool acceptsBody(const std::string& bytes) {
  bool accepted = false;
  for (const JobKind& kind : jobKinds()) {
    Request request;
    if (!isAccepted([&] { Limits().impose(request = requestFromBody(kind.name, bytes)); })) continue;
    accepted = true;
    require(request.options.emitSmt.empty() && request.options.optProgram.empty(), "a client names no path");
    std::string encoded = encodeRequest(request);
    require(encodeRequest(decodeRequest(encoded)) == encoded, "a worker gets the same request");
    require(encodeRequest(requestFromBody(kind.name, bodyFromRequest(request))) == encoded,
            "a client can send the same request");
  }
  return accepted;
}

/// Only reads: neither a Client nor a BrokerAddress connects when it is made.
bool acceptsAddress(const std::string& bytes) {
  auto [first, second] = llvm::StringRef(bytes).split('\n');
  HttpRequest request{
      .header = [&](std::string_view name) { return (name == "Host" ? second : first).str(); }};
  require(!isAccepted([&] { requireToken(request, "secret"); }) || first.contains("secret"),
          "the token is needed");
  return llvm::is_contained({isAccepted([&] { requireOwnOrigin(request, /*hasToken=*/false); }),
                             isAccepted([&] { [[maybe_unused]] BrokerAddress address(first.str()); }),
                             isAccepted([&] { [[maybe_unused]] Client client(first.str(), ""); }),
                             isAccepted([&] { parseLabels({first.str(), second.str()}); })},
                            true);
}

bool acceptsIr(const std::string& bytes) {
  llvm::LLVMContext context;
  std::optional<ParsedModule> parsed;
  if (!isAccepted([&] { parsed.emplace(InputFile{"a.ll", bytes}, context); })) return false;
  GlobalNames names(parsed->module());
  for (const ParsedModule::Definition& definition : parsed->definitions()) {
    const llvm::Function& function = *definition.function;
    llvm::LLVMContext other;
    std::string excerpt = printModule(Excerpt(function, names).module());
    try {
      require(ParsedModule({"excerpt", excerpt}, other).definitions().size() == 1,
              "an excerpt has one function");
    } catch (const Error& error) {
      require(false, "an excerpt is valid IR, but " + error.describe() + " in\n" + excerpt);
    }
    PairIdentity identity = identify(function, names, function, names);
    require(identity.sourceNames == identity.targetNames, "a function has the same names twice");
  }
  return true;
}

bool acceptsPipeline(const std::string& bytes) {
  if (!isAccepted([&] { requireAllowedPasses(bytes); })) return false;
  llvm::ModulePassManager passes;
  if (llvm::errorToBool(llvm::PassBuilder().parsePassPipeline(passes, bytes))) return false;
  std::string classes;
  llvm::raw_string_ostream out(classes);
  passes.printPipeline(out, [](llvm::StringRef name) { return name; });
  for (const char* usesFiles :
       {"Printer", "Viewer", "PGOInstr", "GCOV", "ProfileLoader", "Internalize", "Vocab"})
    require(!llvm::StringRef(classes).contains(usesFiles),
            "LLVM reads no pass that uses files in " + classes);
  return true;
}

bool acceptsArguments(const std::string& bytes) {
  Commands commands;
  commands.push_back(makeAliveTvCommand());
  for (const JobKind& kind : jobKinds()) commands.push_back(makeJobCommand(kind));
  std::vector<std::string> words;
  for (llvm::StringRef word : llvm::split(llvm::StringRef(bytes).split('\0').first, '\n'))
    words.push_back(word.str());
  return isAccepted([&] {
    Invocation invocation = parseCommandLine(commands, argumentsOf(words));
    if (!invocation.command) return require(!invocation.answer.empty(), "help has a text");
    Command::Usage usage = invocation.command->usage();
    require(invocation.operands.size() >= usage.leastOperands &&
                invocation.operands.size() <= usage.mostOperands,
            "a command gets as many operands as it takes");
  });
}

/// What a worker whose memory is corrupt might send.
bool acceptsChannel(const std::string& bytes) {
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, "there is a socket pair");
  Channel channel(ends[0]);
  send(ends[1], bytes.data(), bytes.size(), MSG_DONTWAIT);
  close(ends[1]);
  std::optional<Message> message = channel.receive();
  if (!message) return false;
  std::string encoded = encode(message->head);
  require(encode(decode(encoded)) == encoded, "a message survives being sent again");
  return true;
}

/// A report from the store or from a server.
bool acceptsReport(const std::string& bytes) {
  Report report;
  try {
    report = Json::parse(bytes);
  } catch (const std::exception&) {
    return false;
  }
  std::string json = dumpJson(report);
  require(dumpJson(Json::parse(json).get<Report>()) == json, "a report survives being stored again");
  require(Json::accept(render(report, "sarif")), "SARIF is JSON");
  for (const char* format : {"text", "markdown", "junit"})
    require(isPlainText(render(report, format)), std::string(format) + " holds no control characters");
  Json names = {{"source", {"%x", "%\"a b\""}}, {"target", {"%r"}}};
  for (const Result& result : report.results)
    require(renameLocals(result.outcome, names, names) == Json(result.outcome),
            "renaming to the same is idle");
  return true;
}

} // namespace

std::span<const FuzzTarget> fuzzTargets() {
  static constexpr FuzzTarget targets[] = {
      {"address", acceptsAddress}, {"arguments", acceptsArguments},
      {"body", acceptsBody},       {"channel", acceptsChannel},
      {"ir", acceptsIr},           {"pipeline", acceptsPipeline},
      {"report", acceptsReport},
  };
  return targets;
}

} // namespace verifold::tests
