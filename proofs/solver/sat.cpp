#include "proofs/solver/sat.h"

#include "encoder/terms/build.h"
#include "proofs/solver/circuits.h"

#include <cadical.hpp>

namespace verifold {
namespace {

using Ref = Gates::Ref;

constexpr size_t maxGates = 1'000'000;

/// Hashed gates, which become Tseitin clauses only once a required bit depends on them.
class Clauses final : public Gates, private CaDiCaL::Terminator {
public:
  Clauses() {
    solver.set("quiet", 1);
    solver.set("phase", 0); // A variable is true where its gate departs from the start.
    solver.set("lucky", 0);
    solver.connect_terminator(this);
    clause({yes});
  }

  Clock::time_point until;

  Ref input(bool atStart) { return append({no, no, no, atStart}); }
  bool valueOf(Ref input) {
    const Node& node = nodes[input / 2];
    return node.atStart != (node.variable != 0 && solver.val(node.variable) > 0);
  }

  void require(Ref root) {
    clause({root});
    while (!undefined.empty()) {
      const Ref out = undefined.pop_back_val();
      const auto [f, g, h, atStart, variable] = nodes[out / 2];
      if (f == no) continue;
      if (h == no) {
        clause({negate(out), f});
        clause({negate(out), g});
        clause({out, negate(f), negate(g)});
        continue;
      }
      for (const Ref sign : {no, yes}) {
        clause({out ^ sign, negate(f), negate(g) ^ sign});
        clause({out ^ sign, f, negate(h) ^ sign});
        // Redundant, but it lets equal arms decide the output before the condition is known.
        if (g != negate(h)) clause({out ^ sign, negate(g) ^ sign, negate(h) ^ sign});
      }
    }
  }

  Answer::Status solve() {
    const int result = solver.solve();
    return result == 10 ? Answer::Sat : result == 20 ? Answer::Unsat : Answer::Unknown;
  }

private:
  struct Node {
    Ref f, g, h; ///< An input has none.
    bool atStart = false;
    int variable = 0; ///< The solver's, once it has one.
  };

  bool terminate() override { return Clock::now() > until; }

  bool startValue(Ref f) const { return nodes[f / 2].atStart != ((f & 1) != 0); }

  Ref append(Node node) {
    if (nodes.size() == maxGates || (nodes.size() % 8192 == 0 && terminate())) throw OverBudget();
    nodes.push_back(node);
    return 2 * (nodes.size() - 1);
  }

  Ref hashed(Ref f, Ref g, Ref h) {
    if (const Ref found = known.lookup({f, g, h})) return found;
    const Ref made = append({f, g, h, startValue(startValue(f) ? g : h)});
    return known[{f, g, h}] = made;
  }

  Ref conjunction(Ref f, Ref g) { return hashed(std::min(f, g), std::max(f, g), no); }

  Ref gate(Ref f, Ref g, Ref h) override {
    if (h == no) return conjunction(f, g);
    if (g == no) return conjunction(negate(f), h);
    return g == yes ? negate(conjunction(negate(f), negate(h))) : hashed(f, g, h);
  }

  void clause(std::initializer_list<Ref> literals) {
    for (const Ref literal : literals) {
      int& variable = nodes[literal / 2].variable;
      if (variable == 0) {
        variable = ++variableCount;
        undefined.push_back(literal & ~1U);
      }
      solver.add(startValue(literal) ? -variable : variable);
    }
    solver.add(0);
  }

  CaDiCaL::Solver solver;
  std::vector<Node> nodes{{no, no, no}};
  llvm::DenseMap<std::tuple<Ref, Ref, Ref>, Ref> known;
  llvm::SmallVector<Ref> undefined;
  int variableCount = 0;
};

} // namespace

struct SatSolver::State {
  Model start;
  Clauses clauses;
  std::vector<std::pair<Term, Circuits::Word>> variables;
  Circuits circuits{clauses, [this](Term input) {
                      Circuits::Word word(input.width());
                      const llvm::APInt value =
                          input.isVariable() ? start.get(input.symbol(), {}) : llvm::APInt(input.width(), 0);
                      for (const auto [index, bit] : llvm::enumerate(word)) bit = clauses.input(value[index]);
                      if (input.isVariable()) variables.emplace_back(input, word);
                      return word;
                    }};
  Terms pending;
};

SatSolver::SatSolver(Model start) : state(new State{std::move(start)}) {}
SatSolver::~SatSolver() = default;

void SatSolver::require(Term condition) { state->pending.append(conjuncts(condition)); }

Answer SatSolver::solve(Clock::time_point until) try {
  auto& [start, clauses, variables, circuits, pending] = *state;
  clauses.until = until;
  for (; !pending.empty(); pending.pop_back()) clauses.require(circuits.wordOf(pending.back())[0]);
  Answer answer{clauses.solve()};
  if (answer.status != Answer::Sat) return answer;
  answer.model = start;
  for (const auto& [variable, word] : variables) {
    llvm::APInt value(variable.width(), 0);
    for (const auto [index, bit] : llvm::enumerate(word)) value.setBitVal(index, clauses.valueOf(bit));
    answer.model.set(variable.symbol().name, {}, std::move(value));
  }
  return answer;
} catch (const Gates::OverBudget&) {
  return {};
}

} // namespace verifold
