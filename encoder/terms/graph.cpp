#include "encoder/terms/graph.h"

#include "encoder/terms/build.h"
#include "encoder/terms/known_bits.h"
#include "encoder/terms/model.h"
#include "encoder/terms/rules.h"

#include <llvm/ADT/StringExtras.h>

namespace verifold {

using llvm::APInt;
using llvm::ArrayRef;

namespace {

constexpr unsigned maxNodes = 6'000'000;

unsigned hashOf(Op op, unsigned width, ArrayRef<Term> args, unsigned aux, const APInt* value) {
  uint64_t hash = (uint64_t(aux) << 32) ^ (uint64_t(width) << 8) ^ uint64_t(op);
  const auto mix = [&](uint64_t word) { hash = (hash ^ (hash >> 29) ^ word) * 0x9e3779b97f4a7c15; };
  mix(0);
  for (Term arg : args) mix(arg.id());
  if (value)
    for (uint64_t word : ArrayRef(value->getRawData(), value->getNumWords())) mix(word);
  return hash >> 32;
}

} // namespace

const Symbol& Term::symbol() const { return graph().symbol(aux()); }

Graph::Graph(Options options) : settings(std::move(options)), buckets(1024) {
  no = constant(1, 0);
  yes = constant(1, 1);
}

void Graph::checkDeadline() const {
  if (Clock::now() > settings.deadline) throw LimitReached("timeout");
}

void Graph::grow() {
  std::vector<Node*> larger(buckets.size() * 4);
  for (Node* node : buckets) {
    if (!node) continue;
    size_t slot = node->hash & (larger.size() - 1);
    while (larger[slot]) slot = (slot + 1) & (larger.size() - 1);
    larger[slot] = node;
  }
  buckets = std::move(larger);
}

Node* Graph::intern(Op op, unsigned width, ArrayRef<Term> args, unsigned aux, const APInt* value) {
  const unsigned hash = hashOf(op, width, args, aux, value);
  size_t slot = hash & (buckets.size() - 1);
  for (; buckets[slot]; slot = (slot + 1) & (buckets.size() - 1)) {
    Node* node = buckets[slot];
    if (node->hash == hash && node->op == op && node->width == width && node->aux == aux &&
        node->args == args && (!value || node->known.One == *value))
      return node;
  }
  if (count % 4096 == 4095) checkDeadline();
  if (count == maxNodes) throw LimitReached("the formula grew past its size limit");

  uint8_t traits = 0;
  for (Term arg : args) traits |= arg.pointer()->traits;
  traits = (traits & ~describe(op).stops) | describe(op).adds;
  Node* node = new (nodes.Allocate())
      Node{this, count++, hash, width, aux, op, traits, args.empty() ? args : args.copy(argumentLists)};
  if (value)
    node->known = llvm::KnownBits::makeConstant(*value);
  else
    node->known = settings.rewrite ? deriveKnownBits(Term(node)) : llvm::KnownBits(width);
  buckets[slot] = node;
  if (count * 2 > buckets.size()) grow();
  return node;
}

Term Graph::constant(const APInt& value) {
  return Term(intern(Op::Constant, value.getBitWidth(), {}, 0, &value));
}

Term Graph::constant(unsigned width, uint64_t value) {
  return constant(APInt(width, value, /*isSigned=*/false, /*implicitTrunc=*/true));
}

Term Graph::lookUp(const Model& model, const Symbol& symbol, ArrayRef<Term> args) {
  if (llvm::all_of(args, std::mem_fn(&Term::isConstant))) {
    Model::Point point;
    for (Term arg : args) point.push_back(arg.value());
    return constant(model.get(symbol, point));
  }
  Term result = constant(symbol.width, symbol.typical);
  for (const auto& [point, value] : model.entries(symbol.name)) {
    Terms same;
    for (auto [arg, coordinate] : llvm::zip_equal(args, point)) same.push_back(eq(arg, constant(coordinate)));
    result = ite(allOf(*this, same), constant(value), result);
  }
  return result;
}

Term Graph::apply(const Symbol& symbol, ArrayRef<Term> args) {
  // Program structure in an argument is first unfolded, and the application is then made again.
  const bool structured = llvm::any_of(args, [](Term arg) { return arg.has(HasStructure); });
  if (settings.inputs && symbol.role == Symbol::Role::Input && !structured)
    return lookUp(*settings.inputs, symbol, args);
  const auto [entry, isNew] = symbolIndex.try_emplace(symbol.name, symbols.size());
  if (isNew) symbols.push_back(symbol);
  if (symbols[entry->second].width != symbol.width) throw std::logic_error(symbol.name + " has two widths");
  return Term(intern(Op::Apply, symbol.width, args, entry->second, nullptr));
}

Term Graph::fresh(llvm::StringRef stem, unsigned width) {
  return apply({(stem + "#" + llvm::Twine(symbols.size())).str(), width, Symbol::Role::Internal});
}

Term Graph::make(Op op, unsigned width, ArrayRef<Term> args, unsigned aux) {
  const Operator& info = describe(op);
  if (info.fold && llvm::all_of(args, std::mem_fn(&Term::isConstant))) {
    llvm::SmallVector<APInt, 4> values;
    for (Term arg : args) values.push_back(arg.value());
    return constant(info.fold(values, width, aux));
  }
  // Without rewriting, a run on constants still follows only the branch that it takes.
  if (op == Op::Ite && args[0].isConstant()) return args[0].isZero() ? args[2] : args[1];
  if (op == Op::And && llvm::any_of(args, std::mem_fn(&Term::isZero))) return zero(width);

  Terms sorted;
  if (info.commutative && !std::is_sorted(args.begin(), args.end())) {
    sorted.assign(args.begin(), args.end());
    std::sort(sorted.begin(), sorted.end());
    args = sorted;
  }
  Node* node = intern(op, width, args, aux, nullptr);
  if (!node->rewritten) {
    // A rule that comes back to this node finds it finished, so rules cannot loop.
    node->rewritten = Term(node);
    if (settings.rewrite) node->rewritten = rewrite(Term(node));
  }
  return node->rewritten;
}

Term Graph::rewrite(Term term) {
  for (const Rule* rule : rulesFor(term.op())) {
    const Term result = rule->apply(term);
    if (!result || result == term) continue;
    if (settings.onRewrite) settings.onRewrite(*rule, term, result);
    return result;
  }
  return term;
}

Term Graph::remake(Term like, ArrayRef<Term> args) {
  if (&like.graph() == this && args == like.args() && !like.is(Op::Apply)) return like;
  if (like.isConstant()) return constant(like.value());
  if (like.is(Op::Apply)) return apply(like.symbol(), args);
  return make(like.op(), like.width(), args, like.aux());
}

std::string print(Term term, unsigned depth) {
  if (term.isConstant())
    return llvm::toString(term.value(), 10, term.width() > 1) + ":" + std::to_string(term.width());
  std::string head(term.is(Op::Apply) ? term.symbol().name : describe(term.op()).name);
  if (term.is(Op::Extract)) head += std::to_string(term.width());
  if (term.aux() != 0 && !term.is(Op::Apply)) head += "." + std::to_string(term.aux());
  if (term.args().empty()) return head;
  if (depth == 0) return "t" + std::to_string(term.id());
  for (Term arg : term.args()) head += " " + print(arg, depth - 1);
  return "(" + head + ")";
}

} // namespace verifold
