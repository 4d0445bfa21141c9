#include "proofs/explanation/scene.h"

#include <llvm/IR/Instructions.h>

namespace verifold {

using llvm::dyn_cast;
using llvm::isa;

namespace {

std::string labelOf(Course& course, const llvm::Instruction& instruction) {
  if (instruction.hasName()) return instruction.getName().str();
  std::string label = std::string(" ") + instruction.getOpcodeName() + " ";
  if (const auto* call = dyn_cast<llvm::CallBase>(&instruction); call && call->getCalledFunction())
    return label + course.nameOf(*call->getCalledFunction());
  if (const llvm::Value* pointer = llvm::getLoadStorePointerOperand(&instruction))
    return label + course.nameOf(*pointer);
  if (const auto* compare = dyn_cast<llvm::CmpInst>(&instruction))
    label += llvm::CmpInst::getPredicateName(compare->getPredicate());
  for (const llvm::Value* operand : instruction.operand_values()) label += " " + course.nameOf(*operand);
  return label;
}

llvm::SmallVector<llvm::StringRef> membersOf(llvm::StringRef lane) {
  if (!lane.consume_front("undef {")) return {lane};
  return llvm::to_vector(llvm::split(lane.drop_back(), ", "));
}

/// By the printed values, which is enough to steer an explanation. NaNs differ mostly by free choices.
bool seemsAllowed(llvm::StringRef have, llvm::StringRef had) {
  if (isPoison(had) || isPoison(have)) return isPoison(had);
  if (had == "undef" || (have.contains("NaN") && had.contains("NaN"))) return true;
  const auto allowed = membersOf(had);
  return llvm::all_of(membersOf(have), [&](llvm::StringRef one) { return llvm::is_contained(allowed, one); });
}

} // namespace

Scene::Scene(const Pair& pair, Solver& solver, const Witness& witness, Clock::time_point deadline)
    : pair(pair), solver(solver), replay(pair, solver, witness, deadline), narrator(replay),
      source(narrator, Side::Source), target(narrator, Side::Target) {
  if (replay.fault) locateFault();
}

void Scene::locateFault() {
  const Goal& goal = *replay.fault;
  const auto eventOf = [&](const Course& course) {
    return event < course.events.size() ? course.events[event] : nullptr;
  };
  if (goal.kind == Goal::Defined || !goal.at) {
    inTarget = target.moments.back();
    const auto named = target.executionsOf(goal.at);
    if (!target.undefined && !named.empty()) inTarget = named.back();
    inSource = twinOf(*inTarget);
    return;
  }
  const auto isWrong = [&](const Event& have, const Event* had) {
    if (goal.kind == Goal::Happens) return !had || !mayMatch(have, *had);
    if (have.at != goal.at || !had) return false;
    if (goal.kind == Goal::Memory) return have.before.memories[0] != had->before.memories[0];
    return llvm::any_of(llvm::zip(have.operands, had->operands), [&](auto lanes) {
      return std::get<0>(lanes) == goal.target && std::get<1>(lanes) == goal.source;
    });
  };
  while (eventOf(target) &&
         !isWrong(*eventOf(target)->event, eventOf(source) ? eventOf(source)->event : nullptr))
    ++event;
  if (!eventOf(target))
    event = std::ranges::find(target.events, goal.at, &Moment::what) - target.events.begin();
  inSource = eventOf(source);
  inTarget = eventOf(target);
  if (goal.kind != Goal::Memory) return;
  inSource = source.writerOf(narrator.spot(goal.byte), inSource);
  inTarget = target.writerOf(narrator.spot(goal.byte), inTarget);
}

const Moment* Scene::twinOf(const Moment& inTarget) {
  if (const auto* argument = dyn_cast<llvm::Argument>(inTarget.what))
    return source.arguments[argument->getArgNo()];
  if (twins.empty()) pairTwins();
  return inTarget.position == 0 ? nullptr : twins[inTarget.position - 1];
}

void Scene::pairTwins() {
  llvm::StringMap<std::deque<const Moment*>> waiting;
  llvm::DenseMap<const llvm::Value*, std::deque<const Moment*>*> queues;
  const auto queueOf = [&](Course& course, const Moment& moment) -> auto& {
    auto*& queue = queues[moment.what];
    if (!queue) queue = &waiting[labelOf(course, *moment.instruction())];
    return *queue;
  };
  for (const Moment* moment : source.moments) queueOf(source, *moment).push_back(moment);
  for (const Moment* moment : target.moments) {
    auto& queue = queueOf(target, *moment);
    twins.push_back(!queue.empty() && queue.front()->what->getType() == moment->what->getType()
                        ? queue.front()
                        : nullptr);
    if (!queue.empty()) queue.pop_front();
  }
}

std::optional<size_t> Scene::wrongLane(const Moment& have, const Moment& had) {
  for (const auto [index, lanes] : llvm::enumerate(llvm::zip(target.lanesOf(have), source.lanesOf(had))))
    if (!seemsAllowed(std::get<0>(lanes), std::get<1>(lanes))) return index;
  return std::nullopt;
}

const Moment* Scene::copiedFrom(const Moment& moment) {
  Course& course = courseOf(moment);
  const Moment* from = nullptr;
  if (isa<llvm::PHINode>(moment.what)) from = moment.operands[0];
  if (isa<llvm::LoadInst>(moment.what))
    if (const auto writers = course.writersOf(moment);
        writers.size() == 1 && isa<llvm::StoreInst>(writers[0]->what))
      from = writers[0]->operands[0];
  return from && course.lanesOf(*from) == course.lanesOf(moment) ? from : nullptr;
}

Slice Scene::sliceOf(llvm::ArrayRef<const Moment*> roots) {
  Slice slice;
  llvm::SmallVector<const Moment*> open(roots);
  while (!open.empty()) {
    const Moment* moment = open.pop_back_val();
    if (!moment || !slice.insert(moment).second) continue;
    Course& course = courseOf(*moment);
    open.append(course.writersOf(*moment));
    // A select that takes one arm does not look at the other.
    const std::string taken = isa<llvm::SelectInst>(moment->what) ? course.valueOf(*moment->operands[0]) : "";
    for (const auto [index, operand] : llvm::enumerate(moment->operands))
      if (!(index == 1 && taken == "false") && !(index == 2 && taken == "true")) open.push_back(operand);
  }
  return slice;
}

Slice Scene::withSteering(Slice slice) {
  std::vector<const Moment*> branches;
  for (const Course* course : {&source, &target})
    llvm::copy_if(course->moments, std::back_inserter(branches), std::mem_fn(&Moment::next));
  slice.insert_range(sliceOf(branches));
  return slice;
}

std::string Scene::deedOf(const Moment& moment) {
  Course& course = courseOf(moment);
  if (const Event* happening = moment.event) {
    if (happening->kind == Event::Return)
      return course.result() == "void" ? "returns" : "returns " + course.result();
    if (happening->kind != Event::Call) return happening->kind == Event::Unwind ? "unwinds" : "never returns";
    return (isa<llvm::CallBase>(moment.what) ? "calls " : "performs ") + narrator.call(*happening);
  }
  if (isa<llvm::StoreInst>(moment.what))
    return "stores " + course.valueOf(*moment.operands[0]) + " to " + course.valueOf(*moment.operands[1]);
  for (const Access* access : moment.accesses)
    if (access->writes)
      return "writes " + textOf(narrator.evaluate(access->length)) + " bytes at " +
             narrator.place(narrator.spot(access->at));
  if (moment.next) return "goes to " + course.nameOf(*moment.next);
  return moment.lanes.empty() ? "runs" : "gives " + course.valueOf(moment);
}

bool Scene::observesAddresses() const {
  return llvm::any_of(llvm::concat<Moment* const>(source.moments, target.moments), [](const Moment* moment) {
    const auto* compare = dyn_cast<llvm::ICmpInst>(moment->what);
    return isa<llvm::PtrToIntInst, llvm::PtrToAddrInst, llvm::IntToPtrInst>(moment->what) ||
           (compare && compare->getOperand(0)->getType()->isPtrOrPtrVectorTy() &&
            !isa<llvm::ConstantPointerNull>(compare->getOperand(1)));
  });
}

std::string listed(llvm::ArrayRef<std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return llvm::join(items.drop_back(), ", ") + " and " + items.back();
}

} // namespace verifold
