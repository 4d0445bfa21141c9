#include "server/jobs/listing.h"

#include "server/ir/excerpt.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/ModuleSlotTracker.h>

namespace verifold {

namespace {

Json listBlocks(const llvm::Function& function) {
  llvm::ModuleSlotTracker slots(function.getParent(), /*ShouldInitializeAllMetadata=*/false);
  slots.incorporateFunction(function);
  auto nameOfLocal = [&](const llvm::Value* value) {
    std::string name;
    llvm::raw_string_ostream out(name);
    value->printAsOperand(out, /*PrintType=*/false, slots);
    return name;
  };
  Json blocks = Json::array();
  for (const llvm::BasicBlock& block : function) {
    Json instructions = Json::array();
    for (const llvm::Instruction& instruction : block) {
      std::string text;
      llvm::raw_string_ostream out(text);
      instruction.print(out, slots);
      instructions.push_back({{"text", llvm::StringRef(text).ltrim().str()}});
      if (!instruction.getType()->isVoidTy()) instructions.back()["name"] = nameOfLocal(&instruction);
    }
    llvm::SmallSetVector<const llvm::BasicBlock*, 4> successors(llvm::from_range, llvm::successors(&block));
    blocks.push_back({{"name", nameOfLocal(&block)},
                      {"successors", llvm::map_to_vector(successors, nameOfLocal)},
                      {"instructions", std::move(instructions)}});
  }
  return blocks;
}

/// An excerpt numbers attributes and metadata from zero, so that two sides differ only where they really do.
Json listExcerpt(const llvm::Function& function) {
  GlobalNames globals(*function.getParent());
  Excerpt excerpt(function, globals);
  std::string text = '\n' + printModule(excerpt.module());
  auto [before, definition] = llvm::StringRef(text).split("\ndefine ");
  Json context = Json::array();
  for (llvm::StringRef part : {before, definition.split("\n}\n").second})
    for (llvm::StringRef line : llvm::split(part, '\n'))
      if (!line.empty() && !line.starts_with(";")) context.push_back(line.str());
  return {{"header", "define " + definition.split('\n').first.str()},
          {"blocks", listBlocks(excerpt.function())},
          {"context", std::move(context)}};
}

class ListingSession final : public Session {
public:
  explicit ListingSession(Request request) : files(std::move(request.files)) {}

  /// The body names each side's function. Null stands for the only one of its file.
  Json perform(const Json& body, const TaskContext&) override {
    Layout layout = body["layout"];
    Json sides = Json::object();
    for (auto [side, position] : {std::pair("source", size_t{0}), {"target", files.size() - 1}}) {
      const auto& definitions =
          modules.try_emplace({position, layout}, files[position], layout).first->second.parsed.definitions();
      const Json& wanted = body[side];
      auto found = llvm::find_if(definitions, [&](const ParsedModule::Definition& definition) {
        return wanted.is_null() || wanted.get_ref<const std::string&>() == definition.name;
      });
      if (found != definitions.end()) sides[side] = listExcerpt(*found->function);
    }
    return sides;
  }

private:
  /// In a shared context, the second module's types would be renamed.
  struct LoneModule {
    LoneModule(const InputFile& file, Layout layout) : parsed(file, context, layout) {}

    llvm::LLVMContext context;
    ParsedModule parsed;
  };

  const std::vector<InputFile> files;
  std::map<std::pair<size_t, Layout>, LoneModule> modules;
};

} // namespace

Json listFunction(Report report, Request inputs, const std::string& function, std::optional<size_t> step,
                  const Resources& resources) {
  auto result = llvm::find_if(report.results, [&](const Result& one) { return one.function == function; });
  if (result == report.results.end()) throw Error("not_found", "the report has no function @" + function);

  Json body = {{"source", function},
               {"target", function},
               {"layout", report.kind == "opt" ? Layout::FromTarget : Layout::AsWritten}};
  if (step) {
    if (*step >= result->steps.size() || result->steps[*step].sourceIr.empty())
      throw Error("not_found", "the report keeps no IR for step " + std::to_string(*step));
    Step& chosen = result->steps[*step];
    inputs.files = {{"the source", std::move(chosen.sourceIr)}, {"the target", std::move(chosen.targetIr)}};
    body["source"] = body["target"] = nullptr;
  } else if (jobKind(report.kind).rewrites) {
    inputs.files.push_back({"the output", std::move(report.ir)});
  } else if (inputs.files.size() == 1) {
    // No function has an empty name, so one without a partner is listed alone.
    body["target"] = result->targetFunction;
  }
  try {
    return resources.workers.run(Job(inputs, resources).moduleTask(std::move(body)));
  } catch (const TaskLost& lost) {
    throw Error(codes::internal, "LLVM could not print @" + function + ": " + lost.what());
  }
}

std::unique_ptr<Session> openListing(Request request) {
  return std::make_unique<ListingSession>(std::move(request));
}

} // namespace verifold
