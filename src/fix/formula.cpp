#include "formula.hpp"

#include <algorithm>

#include "text/joined.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// A test that a formula can be made of.
struct Atom {
  std::string text;
  std::string negation;
  /// Where it holds, and where it has a value at all.
  Bits holds;
  Bits known;
  int cost = 0;
};

/// Whether an expression needs brackets beside an operator.
bool is_compound(std::string_view text) {
  int depth = 0;
  return std::ranges::any_of(text, [&](char c) {
    depth += has("([", c) ? 1 : has(")]", c) ? -1 : 0;
    return depth == 0 && has(" +-*/=<>&|!?", c);
  });
}

std::string bracketed(const std::string& text) {
  return is_compound(text) ? '(' + text + ')' : text;
}

class AtomMaker {
 public:
  AtomMaker(const Code& code, const Cases& boards) : code_(code) {
    for (const TestCase* board : boards) {
      const Standing standing(*board);
      facts_.push_back({standing.lead,
                        (standing.has_line.x ? 1 : 0) + (standing.has_line.o ? 2 : 0),
                        standing.is_full ? 1 : 0});
    }
  }

  std::vector<Atom> make(std::span<const Term> terms) {
    for (const Term& a : terms) {
      if (a.is_truth_value()) {
        add(
            a.text, negation_of(a), a, a, [](long x, long) { return x != 0; }, a.is_new);
        continue;
      }
      for (const long bound : {0, 1, 9}) {
        const std::string number = std::to_string(bound);
        compare(a.text, ">", number, a, a, [=](long x, long) { return x > bound; });
        compare(a.text, "==", number, a, a, [=](long x, long) { return x == bound; });
      }
      for (const Term& b : terms) {
        if (&a == &b || b.is_truth_value() || has_any(b.text, "+-")) continue;
        compare(a.text, "==", b.text, a, b, [](long x, long y) { return x == y; });
        compare(a.text, ">", b.text, a, b, [](long x, long y) { return x > y; });
        compare(a.text, "==", b.text + " + 1", a, b, [](long x, long y) { return x == y + 1; });
        compare(a.text, ">", b.text + " + 1", a, b, [](long x, long y) { return x > y + 1; });
        compare(a.text + " + " + b.text, "==", "9", a, b,
                [](long x, long y) { return x + y == 9; });
      }
    }
    // Of those that always agree, only the shortest is of use.
    std::ranges::stable_sort(atoms_, {}, &Atom::cost);
    std::vector<Atom> different;
    for (const Atom& atom : atoms_) {
      if (std::ranges::count(different, atom.holds, &Atom::holds) == 0) different.push_back(atom);
    }
    return different;
  }

 private:
  std::string negation_of(const Term& term) const {
    const std::string& text = term.text;
    const std::string sign = code_.piece("not", {{"operand", ""}});
    if (text.starts_with(sign) && !is_compound(text.substr(sign.size())))
      return text.substr(sign.size());
    for (const Capture* comparison : code_.all("comparison")) {
      const Nodes signs = code_.within(*comparison, "operator");
      if (comparison->text != text) continue;
      const std::map<std::string, std::string> opposites = {
          {"==", "!="}, {"!=", "=="}, {"===", "!=="}, {"!==", "==="},
          {"<", ">="},  {">=", "<"},  {">", "<="},    {"<=", ">"}};
      const auto is_relation = [&](const Capture* each) { return opposites.contains(each->text); };
      if (std::ranges::count_if(signs, is_relation) != 1) break;
      const Capture& relation = **std::ranges::find_if(signs, is_relation);
      return with_replacements(text, {replacing(relation, opposites.at(relation.text))},
                               comparison->start);
    }
    const std::string equal = ' ' + code_.equality(true) + ' ';
    if (term.is_new && text.find(equal) != npos && text.back() != ')')
      return replace_all(text, equal, ' ' + code_.equality(false) + ' ');
    return code_.piece("not", {{"operand", bracketed(text)}});
  }

  template <class Test>
  void compare(const std::string& left, std::string_view sign, const std::string& right,
               const Term& a, const Term& b, Test test) {
    const bool is_equality = sign == "==";
    const auto with = [&](const std::string& its_sign) {
      return left + ' ' + its_sign + ' ' + right;
    };
    add(with(is_equality ? code_.equality(true) : ">"),
        with(is_equality ? code_.equality(false) : "<="), a, b, test, true);
  }

  /// A comparison that turns on no single fact of the game may fit, but only by luck.
  bool tells_one_fact(const Atom& atom) const {
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int fact) {
      std::map<int, bool> by_value;
      for (std::size_t i = 0; i < facts_.size(); ++i) {
        if (atom.known[i] &&
            by_value.emplace(facts_[i][fact], atom.holds[i]).first->second != atom.holds[i])
          return false;
      }
      return true;
    });
  }

  template <class Test>
  void add(const std::string& text, const std::string& negation, const Term& a, const Term& b,
           Test test, bool is_new) {
    // A test costs as much as this many characters, so that two short ones lose to one long one.
    constexpr int cost_of_a_test = 30;
    Atom atom{text, negation};
    for (std::size_t i = 0; i < facts_.size(); ++i) {
      atom.known[i] = a.values[i] && b.values[i];
      atom.holds[i] = atom.known[i] && test(*a.values[i], *b.values[i]);
    }
    if (atom.holds.none() || atom.holds == atom.known || (is_new && !tells_one_fact(atom))) return;
    const auto cost_of = [](const std::string& each) {
      return cost_of_a_test + static_cast<int>(each.size());
    };
    atom.cost = cost_of(text);
    atoms_.push_back(atom);
    atoms_.push_back({negation, text, atom.known & ~atom.holds, atom.known, cost_of(negation) + 1});
  }

  const Code& code_;
  std::vector<std::array<int, 3>> facts_;
  std::vector<Atom> atoms_;
};

/// Whether this word joins the two halves of a condition, which then needs brackets beside the
/// other.
bool has_junction(const Code& code, const Capture& condition, const std::string& word) {
  const auto [first, last] = code.operands(condition);
  return code.is(condition, "junction") && first != nullptr &&
         code.between(first->end(), last->start).find(code.piece(word)) != npos;
}

/// One atom, or two joined by `and`.
struct Clause {
  std::vector<const Atom*> atoms;
  Bits holds;
  int cost = 0;
};

/// At most three clauses that hold on as many of the wanted boards as can be, and on no forbidden
/// one.
std::vector<Clause> cover(const std::vector<Atom>& atoms, const Bits& wanted,
                          const Bits& forbidden) {
  std::vector<Clause> clauses;
  for (auto a = atoms.begin(); a != atoms.end(); ++a) {
    // Where it has no value it crashes, which is as bad as to hold.
    if ((forbidden & ~a->known).any()) continue;
    for (auto b = a; b != atoms.end(); ++b) {
      const Bits both = a->holds & b->holds;
      if ((both & forbidden).any() || (both & wanted).none() || (forbidden & ~b->known).any())
        continue;
      clauses.push_back(a == b ? Clause{{&*a}, both & wanted, a->cost}
                               : Clause{{&*a, &*b}, both & wanted, a->cost + b->cost});
    }
  }
  std::ranges::stable_sort(clauses, {}, &Clause::cost);
  std::vector<Clause> useful;
  for (const Clause& clause : clauses) {
    const auto does_as_much = [&](const Clause& cheaper) {
      return (clause.holds & ~cheaper.holds).none();
    };
    if (std::ranges::none_of(useful, does_as_much)) useful.push_back(clause);
  }
  std::vector<Clause> chosen;
  constexpr std::size_t most_clauses = 3;
  for (Bits left = wanted; left.any() && chosen.size() < most_clauses;) {
    const auto best = std::ranges::max_element(
        useful, {}, [&](const Clause& each) { return (each.holds & left).count(); });
    if (best == useful.end() || (best->holds & left).none()) break;
    left &= ~best->holds;
    chosen.push_back(*best);
  }
  return chosen;
}

}  // namespace

std::optional<Formula> fit_formula(const Code& code, const Hole& hole, std::span<const Term> terms,
                                   const Needs& needs, const Cases& boards) {
  Bits old;
  Bits reached = needs.must_be_true | needs.must_be_false;
  for (std::size_t i = 0; i < boards.size() && !hole.is_new(); ++i) {
    old[i] = terms[0].values[i].value_or(0) != 0;
    if (!terms[0].values[i]) reached[i] = false;
  }
  const Bits to_true = needs.must_be_true & reached;
  const Bits to_false = needs.must_be_false & reached;
  const std::size_t unmet_now = (to_true & ~old).count() + (to_false & old).count();
  const std::vector<Atom> atoms = AtomMaker(code, boards).make(terms);
  const std::string all = ' ' + code.piece("and") + ' ';
  const std::string any = ' ' + code.piece("or") + ' ';

  std::optional<Formula> best;
  enum class Form : std::uint8_t { Wider, Narrower, Anew };
  for (const Form form : {Form::Wider, Form::Narrower, Form::Anew}) {
    if (hole.is_new() && form != Form::Anew) continue;
    const bool narrows = form == Form::Narrower;
    const Bits open = form == Form::Anew ? ~Bits() : narrows ? old : ~old;
    const Bits wanted = (narrows ? to_false : to_true) & open;
    const std::vector<Clause> clauses = cover(atoms, wanted, (narrows ? to_true : to_false) & open);
    Formula formula;
    Bits flipped;
    std::vector<std::string> parts;
    if (form != Form::Anew)
      parts.push_back(has_junction(code, *hole.node, narrows ? "or" : "and")
                          ? '(' + hole.node->text + ')'
                          : hole.node->text);
    for (const Clause& clause : clauses) {
      const std::string text =
          joined(clause.atoms, narrows ? any : all, narrows ? &Atom::negation : &Atom::text);
      const bool stands_alone =
          clause.atoms.size() == 1 || (form == Form::Anew && clauses.size() == 1);
      parts.push_back(stands_alone ? text : '(' + text + ')');
      formula.cost += clause.cost;
      flipped |= clause.holds;
    }
    const Bits now = form == Form::Anew ? flipped : narrows ? old & ~flipped : old | flipped;
    formula.unmet = (to_true & ~now).count() + (to_false & now).count();
    formula.text = joined(parts, narrows ? all : any);
    // To throw the user's condition away is a last resort, unless one comparison takes the place of
    // a narrower one, which would be idle beside it.
    const bool only_widens = clauses.size() == 1 && clauses[0].atoms.size() == 1 &&
                             (old & ~clauses[0].atoms[0]->holds).none();
    if (form == Form::Anew && !hole.is_new())
      formula.cost += only_widens ? -1 : 60 + static_cast<int>(hole.node->text.size());
    const bool spoils = (to_true & old & ~now).any();
    if (clauses.empty() || now.none() || spoils || formula.unmet >= unmet_now) continue;
    if (!best || std::pair(formula.unmet, formula.cost) < std::pair(best->unmet, best->cost))
      best = formula;
  }
  return best;
}

}  // namespace oxo
