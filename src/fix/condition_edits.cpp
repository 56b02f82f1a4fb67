#include "condition_edits.hpp"

#include <algorithm>
#include <numeric>

#include "text/numbers.hpp"

namespace oxo {
namespace {

/// Those that mend the most. Of new checks the later come first, since more variables are set
/// there.
void keep_the_likeliest(std::vector<ForcedHole>& holes) {
  constexpr std::size_t most_of_a_kind = 5;
  std::ranges::stable_sort(holes, std::greater(), [](const ForcedHole& hole) {
    return std::pair(hole.mended, hole.node->start);
  });
  std::array<std::size_t, 2> counts{};
  std::erase_if(holes, [&](const ForcedHole& hole) {
    return hole.mended == 0 || ++counts[hole.is_new() ? 1 : 0] > most_of_a_kind;
  });
}

/// Nothing if it has no value, or several in one run, or is neither a number nor a truth value.
std::optional<Term> term_from(const std::string& text, const std::vector<Attempt>& attempts) {
  Term term{text};
  for (const Attempt& attempt : attempts) {
    std::optional<long>& value = term.values.emplace_back();
    if (attempt.seen.empty()) continue;
    const std::string& seen = attempt.seen.front();
    if (std::ranges::count(attempt.seen, seen) != std::ssize(attempt.seen)) return std::nullopt;
    term.is_truth_value |= seen == "true" || seen == "false";
    value = seen == "true" ? 1 : seen == "false" ? 0 : parse_number<long>(seen);
  }
  const bool has_a_value =
      std::ranges::any_of(term.values, [](const auto& value) { return value.has_value(); });
  return has_a_value ? std::optional(term) : std::nullopt;
}

bool varies(const Term& term) {
  std::set<std::optional<long>> values(term.values.begin(), term.values.end());
  values.erase(std::nullopt);
  return values.size() > 1;
}

}  // namespace

std::vector<ConditionEdit> condition_edits(const AnswerKey& key, const Workshop& workshop,
                                           const Code& code, std::vector<ForcedHole> holes,
                                           const Cases& boards) {
  keep_the_likeliest(holes);
  // Each run records one expression and is then of no account, so a side effect does no harm.
  std::vector<Edit> recordings;
  std::vector<std::pair<std::size_t, std::string>> recorded;
  for (std::size_t i = 0; i < holes.size(); ++i) {
    for (const std::string& text : terms_for(code, holes[i])) {
      recordings.push_back(holes[i].filled(code, code.piece("see", {{"value", text}})));
      recorded.emplace_back(i, text);
    }
  }
  std::vector<std::size_t> places(recordings.size());
  std::iota(places.begin(), places.end(), 0);

  const auto is_own_condition = [&](std::size_t place) {
    const Hole& hole = holes[recorded[place].first];
    return !hole.is_new() && recorded[place].second == hole.node->text;
  };
  Cases few;
  constexpr std::size_t stride = 6;
  for (std::size_t i = 0; i < boards.size(); i += stride) few.push_back(boards[i]);
  TestBench bench(key, workshop, code, recordings, places, few);
  const auto& glimpses = bench.first_attempts();
  places.clear();
  for (std::size_t i = 0; i < glimpses.size(); ++i) {
    const std::optional<Term> term = term_from("", glimpses[i]);
    if (term && (term->is_truth_value || varies(*term) || is_own_condition(bench.places()[i])))
      places.push_back(bench.places()[i]);
  }
  const auto attempts = bench.run(places, boards);
  std::vector<std::vector<Term>> terms(holes.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto& [hole, text] = recorded[places[i]];
    std::optional<Term> term = term_from(text, attempts[i]);
    // In C a comparison is a number too.
    if (term)
      term->is_truth_value |= std::ranges::count(code.all("comparison"), text, &Capture::text) > 0;
    if (term) terms[hole].push_back(std::move(*term));
  }

  std::vector<ConditionEdit> edits;
  for (std::size_t i = 0; i < holes.size(); ++i) {
    const ForcedHole& hole = holes[i];
    if (terms[i].empty() || (!hole.is_new() && terms[i][0].text != hole.node->text)) continue;
    const std::optional<Formula> formula = fit_formula(code, hole, terms[i], hole.needs, boards);
    if (!formula) continue;
    constexpr int cost_of_a_new_check = 20;
    ConditionEdit& edit = edits.emplace_back(ConditionEdit{
        hole.filled(code, formula->text), hole.mended - std::min(hole.mended, formula->unmet)});
    edit.cost = formula->cost + (hole.is_new() ? cost_of_a_new_check : 0);
  }
  std::ranges::stable_sort(edits, {}, [](const ConditionEdit& edit) {
    return std::pair(-static_cast<std::ptrdiff_t>(edit.mended), edit.cost);
  });
  return edits;
}

}  // namespace oxo
