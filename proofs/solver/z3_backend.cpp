#include "proofs/solver/z3_backend.h"

#include "encoder/terms/traversal.h"
#include "proofs/solver/watchdog.h"
#include "proofs/solver/z3_integers.h"
#include "proofs/solver/z3_lowering.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/VersionTuple.h>

#include <fstream>
#include <z3_version.h>

namespace verifold {

struct Z3Backend::State {
  z3::context context;
};

namespace {

z3::solver solverFor(z3::context& context, llvm::ArrayRef<Term> terms, bool quantified) {
  const bool hasFloats = llvm::any_of(terms, [](Term term) { return isFloatOp(term.op()); });
  const bool hasFunctions = llvm::any_of(
      terms, [](Term term) { return term.is(Op::FRem) || (term.is(Op::Apply) && !term.isVariable()); });
  const auto step = [&](const char* name) { return z3::tactic(context, name); };
  z3::tactic tactic = step("simplify") & step("propagate-values") & step("solve-eqs") & step("simplify");
  if (hasFloats) tactic = tactic & step("fpa2bv") & step("simplify");
  if (quantified) return (tactic & step("qe-light") & step("smt")).mk_solver();
  if (hasFloats)
    return (tactic & step("elim-uncnstr") & step("ackermannize_bv") & step("simplify") &
            step("max-bv-sharing") & step("bit-blast") & step("aig") &
            z3::cond(z3::probe(context, "is-propositional"), step("sat"), step("smt")))
        .mk_solver();
  if (hasFunctions) return (tactic & step("qfufbv")).mk_solver();
  return (tactic & step("bit-blast") & step("sat")).mk_solver();
}

z3::expr quantify(Z3Lowering& lower, Term formula, llvm::ArrayRef<Terms> blocks, bool universal) {
  if (blocks.empty()) return lower.formula(formula);
  z3::expr body = quantify(lower, formula, blocks.drop_front(), !universal);
  if (blocks[0].empty()) return body;
  z3::expr_vector variables(body.ctx());
  for (Term variable : blocks[0]) variables.push_back(lower(variable));
  return universal ? z3::forall(variables, body) : z3::exists(variables, body);
}

/// Copies the points that Z3 lists for a function. A Model cannot hold its rule for the others.
void readTable(const z3::model& found, const z3::func_decl& function, const std::string& name, Model& model) {
  if (!found.has_interp(function)) return;
  const z3::func_interp table = found.get_func_interp(function);
  for (unsigned index = 0; index < table.num_entries(); ++index) {
    const z3::func_entry entry = table.entry(index);
    Model::Point point;
    for (unsigned arg = 0; arg < entry.num_args(); ++arg)
      if (const auto value = Z3Lowering::valueOf(entry.arg(arg))) point.push_back(*value);
    const auto value = Z3Lowering::valueOf(entry.value());
    if (value && point.size() == entry.num_args()) model.set(name, std::move(point), *value);
  }
}

Model readModel(const z3::model& found, Z3Lowering& lower, llvm::ArrayRef<Term> terms,
                llvm::ArrayRef<Terms> blocks) {
  llvm::DenseSet<Term> bound;
  for (const Terms& block : blocks) bound.insert_range(block);
  Model model;
  Valuation valueOf(model); // Terms come arguments first, so each is asked for only once it is settled.
  for (Term term : terms) {
    if (llvm::any_of(term.args(), [&](Term arg) { return bound.contains(arg); })) bound.insert(term);
    if (!term.is(Op::Apply) || (term.isVariable() && bound.contains(term))) continue;
    if (bound.contains(term))
      readTable(found, lower.declaration(term), term.symbol().name, model);
    else if (const auto value = Z3Lowering::valueOf(found.eval(lower(term), /*model_completion=*/true)))
      model.set(term.symbol().name, valueOf.argumentsOf(term), *value);
  }
  return model;
}

/// Z3 says that it ran out of memory by an exception, or as its reason for an unknown.
Answer undecided(llvm::StringRef why) {
  if (why.contains("memory") || why.contains("memout")) throw LimitReached("Z3 ran out of memory");
  return {};
}

Answer run(z3::solver& solver, const Z3Backend::Query& query,
           llvm::function_ref<Model(const z3::model&)> read) {
  // Z3 reads a timeout of zero, or of the largest unsigned, as none.
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(query.until - Clock::now()).count();
  if (left <= 0) return {};
  solver.set("timeout", unsigned(std::min<int64_t>(left, std::numeric_limits<int>::max())));
  solver.set("ctrl_c", false); // Or Z3 catches SIGINT, and gives up as if its time had run out.
  switch (solver.check()) {
  case z3::unsat: return {Answer::Unsat};
  case z3::sat: return {Answer::Sat, read(solver.get_model())};
  default: return undecided(solver.reason_unknown());
  }
}

Answer checkBits(z3::context& context, const Z3Backend::Query& query) {
  const std::vector<Term> terms = postOrder(query.formula);
  Z3Lowering lower(context, Z3Lowering::Dialect::Z3);
  const bool quantified = !llvm::all_of(query.blocks, std::mem_fn(&Terms::empty));
  z3::solver solver = solverFor(context, terms, quantified);
  solver.add(quantify(lower, query.formula, query.blocks, /*universal=*/true));
  return run(solver, query,
             [&](const z3::model& found) { return readModel(found, lower, terms, query.blocks); });
}

Answer checkIntegers(z3::context& context, const Z3Backend::Query& query) {
  Z3Integers reading(context, query.formula);
  z3::solver solver = (z3::tactic(context, "simplify") & z3::tactic(context, "smt")).mk_solver();
  solver.add(reading.assertions());
  return run(solver, query, [&](const z3::model& found) {
    Model model;
    Valuation valueOf(model);
    for (Term term : applicationsIn(query.formula)) {
      const z3::expr value = found.eval(reading.natural(term), /*model_completion=*/true);
      if (!value.is_numeral()) continue;
      const std::string digits = Z3_get_numeral_string(context, value);
      model.set(term.symbol().name, valueOf.argumentsOf(term), llvm::APSInt(digits).extOrTrunc(term.width()));
    }
    return model;
  });
}

/// The query in standard SMT-LIB.
std::string spelled(z3::context& context, const Z3Backend::Query& query) {
  Z3Lowering lower(context, Z3Lowering::Dialect::Standard);
  const z3::expr assertion = query.asIntegers ? z3::mk_and(Z3Integers(context, query.formula).assertions())
                                              : quantify(lower, query.formula, query.blocks, true);
  return Z3_benchmark_to_smtlib_string(context, nullptr, "ALL", "unknown", "", 0, nullptr, assertion);
}

void write(const std::string& path, const std::string& text, std::ios::openmode mode) {
  if (!(std::ofstream(path, mode) << text << std::flush)) throw std::runtime_error("cannot write " + path);
}

Answer ask(z3::context& context, const Z3Backend::Query& query) try {
  // Written first, so that a query which Z3 does not survive is kept.
  if (!query.smtPath.empty()) write(query.smtPath, spelled(context, query), std::ios::trunc);
  return (query.asIntegers ? checkIntegers : checkBits)(context, query);
} catch (const z3::exception& error) {
  const llvm::StringRef message = error.msg();
  if (message.contains("memory") || message.contains("canceled") || message.contains("timeout"))
    return undecided(message);
  throw std::runtime_error("Z3: " + message.str());
}

} // namespace

Z3Backend::Z3Backend() : state(std::make_unique<State>()) {}
Z3Backend::~Z3Backend() = default;

std::string Z3Backend::version() {
  // From the header, since asking the library would load it.
  return "Z3 " + llvm::VersionTuple(Z3_MAJOR_VERSION, Z3_MINOR_VERSION, Z3_BUILD_NUMBER).getAsString();
}

Answer Z3Backend::check(const Query& query) {
  // Z3's own timer cancels once, and on rare occasions the search runs on regardless.
  constexpr std::chrono::milliseconds grace(50);
  Watchdog watchdog(std::min(query.until, Clock::now() + std::chrono::years(10)) + grace,
                    [this] { state->context.interrupt(); });
  Answer answer = ask(state->context, query);
  if (!query.smtPath.empty() && answer.status != Answer::Unknown)
    write(query.smtPath, answer.status == Answer::Sat ? "; Z3: sat\n" : "; Z3: unsat\n", std::ios::app);
  // An interruption that came too late would hit the next query.
  if (watchdog.stop()) state = std::make_unique<State>();
  return answer;
}

} // namespace verifold
