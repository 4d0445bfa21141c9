// Walks back from the fault along both runs at once, for as long as an earlier difference accounts for it.
// The first value that merely differs would not do: a rewrite is free to change values that it does not need.

#include "proofs/explanation/divergence.h"

#include <llvm/IR/Instructions.h>

namespace verifold {

using llvm::dyn_cast;
using llvm::isa;

namespace {

bool isSameOperation(const Moment& a, const Moment& b) {
  const llvm::Instruction *first = a.instruction(), *second = b.instruction();
  if (!first || !second || first->getOpcode() != second->getOpcode() ||
      a.operands.size() != b.operands.size())
    return false;
  for (const auto [x, y] : llvm::zip_equal(a.operands, b.operands))
    if (x && y && x->what->getType() != y->what->getType()) return false;
  if (const auto* call = dyn_cast<llvm::CallBase>(first))
    return call->getIntrinsicID() == llvm::cast<llvm::CallBase>(second)->getIntrinsicID();
  const auto* compare = dyn_cast<llvm::CmpInst>(first);
  return !compare || compare->getPredicate() == llvm::cast<llvm::CmpInst>(second)->getPredicate();
}

class Tracer {
public:
  explicit Tracer(Scene& scene) : scene(scene) {}

  Parting traceBack(Parting parting) {
    while (const std::optional<Parting> earlier = earlierThan(parting)) parting = *earlier;
    return parting;
  }

  /// The first branch that both sides have, and take differently.
  std::optional<Parting> firstFork() {
    llvm::StringMap<std::vector<const Moment*>> sourceBranches;
    for (const Moment* moment : scene.source.moments)
      if (isFork(*moment)) sourceBranches[shapeOf(scene.source, *moment)].push_back(moment);
    llvm::StringMap<size_t> visits;
    for (const Moment* moment : scene.target.moments) {
      if (!isFork(*moment)) continue;
      const std::string shape = shapeOf(scene.target, *moment);
      const std::vector<const Moment*>& theirs = sourceBranches[shape];
      if (const size_t visit = visits[shape]++; visit < theirs.size()) {
        if (scene.source.nameOf(*theirs[visit]->next) != scene.target.nameOf(*moment->next))
          return Parting{moment, theirs[visit]};
      } else if (const Moment* twin = scene.twinOf(*moment->operands[0]);
                 twin && testsAlike(*moment->operands[0], *twin) &&
                 scene.wrongLane(*moment->operands[0], *twin)) {
        return Parting{moment->operands[0], twin};
      }
    }
    return std::nullopt;
  }

private:
  static bool isFork(const Moment& moment) {
    return moment.next && isa<llvm::BranchInst, llvm::SwitchInst>(moment.what) &&
           moment.instruction()->getNumSuccessors() > 1;
  }

  static std::string shapeOf(Course& course, const Moment& fork) {
    std::set<std::string> ways;
    for (const llvm::BasicBlock* to : llvm::successors(fork.instruction())) ways.insert(course.nameOf(*to));
    return course.nameOf(*fork.instruction()->getParent()) + ": " + llvm::join(ways, " ");
  }

  bool isWrittenAlike(const Moment& have, const Moment& had) {
    return have.instruction() && had.instruction() &&
           scene.target.lineOf(*have.instruction()) == scene.source.lineOf(*had.instruction());
  }

  /// A rotated loop keeps the name of its test, and runs it on the next iteration's values.
  bool testsAlike(const Moment& have, const Moment& had) {
    return have.iteration == 0 && had.iteration == 0 ? isSameOperation(have, had) : isWrittenAlike(have, had);
  }

  /// Whether the value is an input, or one that the source has too.
  bool isInnocent(const Moment& have) {
    if (!have.instruction()) return true;
    const Moment* twin = scene.twinOf(have);
    return twin && !have.lanes.empty() && !scene.wrongLane(have, *twin);
  }

  const Moment* pastCopies(const Moment* moment) {
    while (const Moment* from = moment ? scene.copiedFrom(*moment) : nullptr) moment = from;
    return moment;
  }

  std::optional<Parting> earlierThan(const Parting& now) {
    const auto [have, had] = now;
    if (const std::optional<Strand> taint = taintAt(scene, now)) {
      const std::optional<Strand> from = taint->moment == have ? taintedBy(scene, *taint) : taint;
      // Undef is wrong where it is read too often, which is not where it comes from.
      if (from && !isInnocent(*from->moment) &&
          (isPoison(scene.target.lanesOf(*from->moment)[from->lane]) || taint->moment != have || !had))
        return Parting{from->moment, counterpartOf(*from->moment, now)};
    }
    if (!had) return std::nullopt;
    if (const Moment* from = scene.copiedFrom(*have)) {
      const Moment* theirs = scene.copiedFrom(*had);
      if (!isInnocent(*from)) return Parting{from, theirs ? theirs : had};
    }
    for (const Moment* other : {had, pastCopies(had)})
      if (isSameOperation(*have, *other)) return wrongOperand(*have, *other);
    return wrongNamesake(*have, *had);
  }

  const Moment* counterpartOf(const Moment& operand, const Parting& user) {
    if (const Moment* twin = scene.twinOf(operand); twin && isSameOperation(operand, *twin)) return twin;
    if (const Moment* had = pastCopies(user.had); had && isSameOperation(*user.have, *had)) {
      llvm::SmallVector<const Moment*> differing;
      for (const auto [own, theirs] : llvm::zip_equal(user.have->operands, had->operands))
        if (own && theirs && scene.wrongLane(*own, *theirs))
          differing.push_back(own == &operand ? theirs : nullptr);
      if (differing.size() == 1) return differing[0];
    }
    return scene.copiedFrom(*user.have) == &operand ? user.had : nullptr;
  }

  std::optional<Parting> wrongOperand(const Moment& have, const Moment& had) {
    const auto differs = [&](size_t own, size_t theirs) {
      return have.operands[own] && had.operands[theirs] &&
             scene.wrongLane(*have.operands[own], *had.operands[theirs]);
    };
    const bool isSwapped = have.instruction()->isCommutative() && differs(0, 0) && differs(1, 1) &&
                           (!differs(0, 1) || !differs(1, 0));
    const Slice used = scene.sliceOf(&have);
    for (const auto [index, operand] : llvm::enumerate(have.operands)) {
      const size_t theirs = isSwapped && index < 2 ? 1 - index : index;
      // A value that is returned is wrong even where its printed form cannot show that.
      const bool isReturned =
          isa<llvm::ReturnInst>(have.what) && scene.target.valueOf(*operand) == scene.target.result();
      if ((!differs(index, theirs) && !isReturned) || !used.contains(operand)) continue;
      const Moment* twin = scene.twinOf(*operand);
      if (isInnocent(*operand) &&
          (differs(index, theirs) || !twin || isWrittenAlike(*operand, *twin) || !operand->instruction()))
        return std::nullopt;
      return Parting{operand, had.operands[theirs]};
    }
    for (const Moment* writer : scene.target.writersOf(have))
      if (const auto theirs = scene.source.writersOf(had);
          llvm::none_of(theirs,
                        [&](const Moment* one) { return scene.deedOf(*one) == scene.deedOf(*writer); }) &&
          !(scene.twinOf(*writer) && scene.deedOf(*scene.twinOf(*writer)) == scene.deedOf(*writer)))
        return Parting{writer, scene.twinOf(*writer) ? scene.twinOf(*writer)
                               : theirs.empty()      ? nullptr
                                                     : theirs[0]};
    return std::nullopt;
  }

  /// Where the two values are computed in different ways, only names can pair what they are made of.
  std::optional<Parting> wrongNamesake(const Moment& have, const Moment& had) {
    const Slice behind = scene.sliceOf({&have, &had});
    for (const Moment* moment : llvm::ArrayRef(scene.target.moments).take_front(have.position - 1))
      if (const Moment* twin = behind.contains(moment) ? scene.twinOf(*moment) : nullptr;
          twin && behind.contains(twin) && scene.wrongLane(*moment, *twin))
        return Parting{moment, twin};
    return std::nullopt;
  }

  Scene& scene;
};

/// The lanes of an operand that one lane of the result is made from, as a first and an end.
std::pair<size_t, size_t> lanesBehind(Course& course, Strand strand, size_t operand) {
  const Moment& moment = *strand.moment;
  const size_t count = course.lanesOf(*moment.operands[operand]).size();
  const auto only = [&](size_t lane) { return std::pair(lane, std::min(lane + 1, count)); };
  const auto indexIn = [&](size_t holder) {
    size_t index = 0;
    return llvm::to_integer(course.valueOf(*moment.operands[holder]), index) ? index : count;
  };
  if (const auto* shuffle = dyn_cast<llvm::ShuffleVectorInst>(moment.what)) {
    const int from = shuffle->getShuffleMask()[strand.lane % shuffle->getShuffleMask().size()];
    return from >= 0 && from / count == operand ? only(from % count) : only(count);
  }
  if (isa<llvm::ExtractElementInst>(moment.what) && operand == 0) return only(indexIn(1));
  if (isa<llvm::InsertElementInst>(moment.what) && operand < 2)
    return (course.valueOf(*moment.operands[2]) == std::to_string(strand.lane)) == (operand == 1)
               ? only(operand == 1 ? 0 : strand.lane)
               : only(count);
  if (isa<llvm::SelectInst>(moment.what) && operand > 0) {
    const std::vector<std::string>& conditions = course.lanesOf(*moment.operands[0]);
    if (conditions[strand.lane % conditions.size()] == (operand == 1 ? "false" : "true")) return only(count);
  }
  return count == moment.lanes.size() ? only(strand.lane) : std::pair<size_t, size_t>(0, count);
}

std::string operandValues(Course& course, const Moment& moment) {
  constexpr size_t most = 4;
  std::vector<std::string> values;
  for (const Moment* operand : moment.operands) {
    if (!operand || isa<llvm::Constant>(operand->what)) continue;
    const std::string name = course.nameOf(*operand->what), value = course.valueOf(*operand);
    const std::string text = llvm::join_items(" = ", name, value);
    if (name != value && values.size() < most && !llvm::is_contained(values, text)) values.push_back(text);
  }
  return listed(values);
}

} // namespace

std::optional<Strand> taintedBy(Scene& scene, Strand strand) {
  Course& course = scene.target;
  const Moment& moment = *strand.moment;
  const auto isAlike = isPoison(course.lanesOf(moment)[strand.lane]) ? isPoison : isUndef;
  for (const Moment* writer : course.writersOf(moment))
    if (isa<llvm::StoreInst>(writer->what))
      for (const auto [lane, text] : llvm::enumerate(course.lanesOf(*writer->operands[0])))
        if (isAlike(text)) return Strand{writer->operands[0], lane};
  // What an unknown callee returns is its own affair.
  for (const auto [index, operand] : llvm::enumerate(moment.operands)) {
    if (!operand || moment.event) continue;
    for (auto [lane, end] = lanesBehind(course, strand, index); lane < end; ++lane)
      if (isAlike(course.lanesOf(*operand)[lane])) return Strand{operand, lane};
  }
  return std::nullopt;
}

std::optional<Strand> taintAt(Scene& scene, const Parting& parting) {
  Course& course = scene.target;
  const Moment& have = *parting.have;
  const auto firstIn = [&](const Moment* value) -> std::optional<Strand> {
    for (const auto test : {isPoison, isUndef})
      if (const auto lanes = value ? llvm::ArrayRef(course.lanesOf(*value)) : llvm::ArrayRef<std::string>();
          llvm::any_of(lanes, test))
        return Strand{value, size_t(llvm::find_if(lanes, test) - lanes.begin())};
    return std::nullopt;
  };
  if (course.undefined && &have == scene.inTarget) {
    if (!llvm::StringRef(course.undefined->why).contains("poison")) return std::nullopt;
    // The last operand of a store or a division is the one that must be defined.
    for (const Moment* operand : llvm::reverse(have.operands))
      if (const std::optional<Strand> taint = firstIn(operand)) return taint;
    return firstIn(&have);
  }
  const std::optional<size_t> lane = parting.had ? scene.wrongLane(have, *parting.had) : std::nullopt;
  if (!lane) return parting.had ? std::nullopt : firstIn(&have);
  return isIllDefinedText(course.lanesOf(have)[*lane]) ? std::optional(Strand{&have, *lane}) : std::nullopt;
}

Parting findParting(Scene& scene) {
  Tracer tracer(scene);
  Parting parting{scene.inTarget, scene.inSource};
  if (parting.have) parting = tracer.traceBack(parting);
  // After a fork, the two sides differ because they are in different places.
  const bool standsAlone = parting.have && parting.had && scene.twinOf(*parting.have) == parting.had &&
                           !isa<llvm::PHINode, llvm::LoadInst>(parting.have->what) &&
                           !parting.have->lanes.empty();
  if (const std::optional<Parting> fork = standsAlone ? std::nullopt : tracer.firstFork();
      fork && (!parting.have || fork->have->position < parting.have->position))
    return tracer.traceBack(*fork);
  if (!parting.have && parting.had)
    for (const Moment* moment : scene.target.moments)
      if (!moment->accesses.empty() && scene.twinOf(*moment) == parting.had)
        return tracer.traceBack({moment, parting.had});
  if (!parting.have && !parting.had) parting.have = scene.target.moments.back();
  return parting;
}

Divergence describeParting(Scene& scene, const Parting& parting) {
  const Moment& at = parting.have ? *parting.have : *parting.had;
  Course& course = scene.courseOf(at);
  const llvm::Instruction& instruction = *at.instruction();
  const unsigned earlier = std::distance(instruction.getParent()->begin(), instruction.getIterator());
  Divergence divergence{.side = parting.have ? "target" : "source",
                        .instruction = course.lineOf(instruction),
                        .name = instruction.getType()->isVoidTy() ? "" : course.nameOf(instruction),
                        .block = course.nameOf(*instruction.getParent()),
                        .position = earlier + 1,
                        .iteration = at.iteration};
  const std::string given = operandValues(course, at), deed = scene.deedOf(at);
  std::string& detail = divergence.detail = given.empty() ? "It " : "With " + given + ", it ";
  if (!parting.have) {
    detail += deed + ", and the target does not write there";
  } else if (scene.target.undefined && !scene.target.undefined->at && &at == scene.inTarget) {
    divergence.name.clear();
    detail = "The function has undefined behaviour before this, its first instruction";
  } else if (scene.replay.fault->kind == Goal::Defined && &at == scene.inTarget) {
    detail += "has undefined behaviour";
  } else if (scene.replay.witness.isEndless && &at == scene.inTarget) {
    detail += deed + ", and the loop never ends";
  } else if (parting.had && at.event && deed == scene.deedOf(*parting.had) &&
             scene.wrongLane(at, *parting.had)) {
    detail += deed + " and gives " + course.valueOf(at) + ", where the source has " +
              scene.source.valueOf(*parting.had);
  } else if (!parting.had) {
    detail += deed + (at.lanes.empty() ? ", which the source does not do" : "");
  } else {
    const bool isValue = !parting.had->instruction() || (!at.event && !at.lanes.empty());
    const std::string instead =
        isValue ? "has " + scene.source.valueOf(*parting.had) : scene.deedOf(*parting.had);
    const bool isWrongWrite = scene.replay.fault->kind == Goal::Memory && !at.accesses.empty() &&
                              (&at == scene.inTarget || (!scene.inTarget && parting.had == scene.inSource));
    detail += deed + (instead != deed ? ", where the source " + instead
                      : isWrongWrite  ? ", but not the same bytes as the source"
                                      : ", as the source seems to");
  }
  detail += ".";
  return divergence;
}

} // namespace verifold
