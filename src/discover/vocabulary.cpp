#include "vocabulary.hpp"

#include <algorithm>

#include "c_results.hpp"
#include "cell_values.hpp"
#include "core/runs.hpp"
#include "names.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

using Role = Slot::Role;
using Calls = std::vector<Observed>;

template <class Predicate>
Calls those_of(const Calls& calls, Predicate holds) {
  Calls chosen;
  std::ranges::copy_if(calls, std::back_inserter(chosen), holds);
  return chosen;
}

template <class Predicate>
double share_of(const Calls& calls, Predicate holds) {
  const auto count = static_cast<double>(std::ranges::count_if(calls, holds));
  return calls.empty() ? 0 : count / static_cast<double>(calls.size());
}

double share_giving(const Calls& calls, const Json& value) {
  return share_of(calls,
                  [&](const Observed& call) { return call.result && call.result->value == value; });
}

std::optional<Result> commonest(const Calls& calls) {
  std::optional<Result> best;
  double most = 0;
  for (const Observed& call : calls) {
    const double share = call.result ? share_giving(calls, call.result->value) : 0;
    if (share > most) best = call.result;
    most = std::max(most, share);
  }
  return best;
}

Wanted exactly(const Json& value) { return {Wanted::Kind::Value, value}; }

/// Whether they differ only by case, or by a zero for the letter O.
bool look_alike(const Json& a, const Json& b) {
  const auto plain = [](const Json& value) {
    return replace_all(lower_case(text_in(value)), "0", "o");
  };
  return a.is_string() && b.is_string() && plain(a) == plain(b);
}

/// Works out one way to read a trial's answers.
class Interpretation {
 public:
  Interpretation(const Guess& guess, const Calls& calls, const Clues& clues,
                 const DiscoveryRequest& request)
      : fit_{guess},
        calls_(calls),
        clues_(clues),
        request_(request),
        ongoing_(those_of(calls, [](const Observed& call) { return call.probe->is_ongoing(); })),
        nothing_(commonest(ongoing_)) {}

  std::optional<Fit> fit() {
    if (!nothing_ || nothing_->value.contains("other")) return std::nullopt;
    note_unseen_returns();
    draw_ = find_draw();
    const Calls won = those_of(calls_, [](const Observed& call) {
      return call.probe->has_line && call.player == call.probe->mover;
    });
    wins_ = those_of(won, [&](const Observed& call) { return says_something(call); });
    const double false_alarms = share_of(
        ongoing_, [&](const Observed& call) { return !call.result || says_something(call); });
    const double noticed = static_cast<double>(wins_.size()) / static_cast<double>(won.size());
    const bool tells_enough = noticed - false_alarms >= least_difference(noticed) ||
                              (false_alarms == 0 && is_unfinished_check(won, noticed));
    if (!tells_enough || !choose_answers()) return std::nullopt;
    for (const Observed& call : wins_) {
      fit_.noticed.insert(call.probe);
      const auto is_it = [&](const Wanted& wanted) {
        return wanted.is_asked() && wanted.accepts(*call.result, true);
      };
      // On a full board, to announce a draw as well is a fault and no other way to say it.
      if (!call.probe->is_full() && std::ranges::none_of(fit_.check.answers, is_it) &&
          !names_an_empty_cell(call.result->value))
        fit_.strays.insert(call.result->value);
    }
    fit_.wrong = wrong_probes(fit_.check, calls_, request_.language->bool_equals_int);
    return fit_;
  }

 private:
  /// Among hundreds of guesses some fit a little by chance, and a helper that sees only the lines
  /// which start at a cell fits a little as a check of the last move. No such helper notices every
  /// win.
  double least_difference(double noticed) const {
    const bool is_likely = sounds_like_a_check(fit_.check.name) || !request_.function.empty();
    return !is_likely ? 0.7 : fit_.check.takes_last_move() && noticed < 1 ? 0.6 : 0.35;
  }

  /// Whether it is named for the job, and its author has written only some of the lines. A wrong
  /// guess at the last move would hide some lines of a direction, or all but one direction.
  bool is_unfinished_check(const Calls& won, double noticed) const {
    constexpr double least_noticed = 0.15;
    if (!asks_about_a_win(fit_.check.name)) return false;
    if (!fit_.check.takes_last_move()) return noticed >= least_noticed;
    int whole_directions = 0;
    for (const Direction direction : all_directions) {
      const double share = share_of(
          those_of(won, [&](const Observed& call) { return call.probe->direction == direction; }),
          [&](const Observed& call) { return says_something(call); });
      if (share > 0 && share < 1) return false;
      if (share == 1) ++whole_directions;
    }
    return whole_directions >= 2;
  }

  bool is_a_player(const Json& value) const {
    return !value.is_boolean() && (value == fit_.layout.marks.x || value == fit_.layout.marks.o);
  }

  /// Code often gives None on one path and False on another. But a False that no ongoing game gets
  /// may stand for a player, as 0 may.
  bool says_something(const Observed& call) const {
    if (!call.result || call.result->value == nothing_->value) return false;
    const Json& value = call.result->value;
    const bool may_be_a_label =
        value == 0 || (value == false && share_giving(ongoing_, value) == 0);
    return call.result->is_truthy || nothing_->is_truthy || is_a_player(value) ||
           (may_be_a_label && nothing_->value.is_null()) || (draw_ && value == *draw_);
  }

  bool returns(const Json& value) const {
    return std::ranges::any_of(fit_.function->returned, [&](const Expression& each) {
      const std::optional<Json> returned = clues_.value_of(each);
      return returned && *returned == value;
    });
  }

  void note_unseen_returns() {
    if (!fit_.check.answer_variable.empty() || !fit_.check.answer_part.empty()) return;
    for (const Expression& each : fit_.function->returned) {
      const std::optional<Json> value = clues_.value_of(each);
      const bool says_nothing =
          !value || value->is_null() || *value == Json{{"member", "undefined"}};
      if (says_nothing || value->is_boolean() || share_giving(calls_, *value) > 0) continue;
      const auto gave_it = [&](const Observed& call) {
        return call.result && is_the_same_in_c(*value, call.result->value);
      };
      if (request_.language->bool_equals_int && std::ranges::any_of(calls_, gave_it)) continue;
      fit_.unseen.push_back(*value);
      if (speaks_of_a_draw(text_in(*value)) || speaks_of_a_draw(each.path))
        unseen_draw_.emplace(*value);
    }
  }

  Calls draws() const {
    return those_of(calls_,
                    [](const Observed& call) { return call.probe->outcome == Outcome::Draw; });
  }

  std::optional<Json> find_draw() const {
    const std::optional<Result> usual = commonest(draws());
    const bool is_its_own = usual && usual->value != nothing_->value && !named_by(usual->value) &&
                            (usual->is_truthy || nothing_->is_truthy || usual->value == 0 ||
                             (returns(usual->value) && returns(nothing_->value)));
    // A false line on a few full boards must not pass for a way to say that the game is over.
    const auto says_so_of_a_win = [&](const Observed& call) {
      return call.probe->has_line && !call.probe->is_full() && call.result &&
             call.result->value == usual->value;
    };
    const bool is_chance = is_its_own && share_giving(draws(), usual->value) < 1 &&
                           std::ranges::any_of(calls_, says_so_of_a_win);
    if (is_its_own && !is_chance && is_simple(usual->value))
      return std::optional<Json>(std::in_place, usual->value);
    // It may count the moves in a variable, which oxo has not found out how to set.
    return unset_variables(clues_, fit_).empty() ? unseen_draw_ : std::nullopt;
  }

  /// The word or the value that stands for a player in an answer.
  bool names(const Json& answer, Mark player) const {
    const Json& mark = fit_.layout.marks[player];
    if (answer.is_boolean()) return false;
    if (answer == mark || (fit_.check.players && answer == (*fit_.check.players)[player]))
      return true;
    // A game that counts its players from 0 may still announce them from 1.
    const bool is_numbered_as_shown = fit_.check.players == ByPlayer<Json>{1, 2};
    if (is_numbered_as_shown && has_one_of(text_in(answer), (*fit_.check.players)[player].dump()))
      return true;
    const std::string text = lower_case(text_in(mark));
    // In C an int may hold a character.
    if (answer.is_number()) return text.size() == 1 && answer == int{text_in(mark)[0]};
    if (!mark.is_number()) return std::ranges::count(words_in(text_in(answer)), text) > 0;
    return has_one_of(text_in(answer), mark.dump() + (player == Mark::X ? " x" : " o"));
  }

  /// As "The winner is -!" does, where the winner is taken from a cell outside the line.
  bool names_an_empty_cell(const Json& answer) const {
    const Layout& layout = fit_.layout;
    return layout.marks.x.is_string() && layout.empty.is_string() &&
           answer == replace_all(text_in(fit_.check.answer(Outcome::XWon).value),
                                 text_in(layout.marks.x), text_in(layout.empty));
  }

  std::optional<Mark> named_by(const Json& answer) const {
    if (names(answer, Mark::X) == names(answer, Mark::O)) return std::nullopt;
    // With marks of 1 and 2, a 1 may say that somebody won and a 2 that nobody did.
    if (answer.is_number() && is_a_player(answer) && !numbers_are_players()) return std::nullopt;
    return names(answer, Mark::X) ? Mark::X : Mark::O;
  }

  bool numbers_are_players() const {
    const Calls won = those_of(calls_, [](const Observed& call) {
      return call.probe->has_line && !call.probe->is_full();
    });
    return std::ranges::all_of(x_and_o, [&](Mark player) {
      const Json& mark = fit_.layout.marks[player];
      return mark != nothing_->value &&
             (share_giving(won, mark) > 0 || std::ranges::count(fit_.unseen, mark) > 0);
    });
  }

  Calls wins_of(Mark player) const {
    return those_of(wins_, [&](const Observed& call) {
      return call.probe->mover == player && !call.probe->is_full();
    });
  }

  /// What the answer that names the other player would be for this one.
  std::optional<Json> in_other_name(const Json& answer, Mark player) const {
    const Json& own = fit_.layout.marks[player];
    const Json& other = fit_.layout.marks[opponent(player)];
    const auto just = [](Json value) {
      return std::optional<Json>(std::in_place, std::move(value));
    };
    if (answer == other) return just(own);
    if (answer.is_number() && own.is_string()) return just(int{text_in(own)[0]});
    for (const Json& value : fit_.unseen) {
      if (names(value, player)) return just(value);
    }
    const auto word = [&](Mark whose) {
      const Json& mark = fit_.layout.marks[whose];
      if (!mark.is_number()) return text_in(mark);
      return has_one_of(text_in(answer), "x o") ? std::string(1, symbol(whose)) : mark.dump();
    };
    if (!answer.is_string() || text_in(answer).find(word(opponent(player))) == npos)
      return std::nullopt;
    return just(replace_all(text_in(answer), word(opponent(player)), word(player)));
  }

  /// Nothing says which of two numbers a game shows as X, so either way round is right.
  bool shows_numbers_as_letters() const {
    const std::optional<Result> usual = commonest(wins_);
    return fit_.layout.marks.x.is_number() && has_one_of(text_in(usual->value), "x o");
  }

  bool choose_names() {
    if (shows_numbers_as_letters() && choose_labels()) return true;
    ByPlayer<std::optional<Result>> naming;
    for (const Mark player : x_and_o) {
      naming[player] = commonest(those_of(
          wins_, [&](const Observed& call) { return named_by(call.result->value) == player; }));
    }
    for (const Mark player : x_and_o) {
      const std::optional<Result>& others = naming[opponent(player)];
      const std::optional<Json> twin = others ? in_other_name(others->value, player) : std::nullopt;
      std::optional<Result> given = naming[player] ? naming[player] : commonest(wins_of(player));
      // "Computer" may stand for a player, but the other player's name and a misspelt mark may not.
      const bool is_a_slip = given && (named_by(given->value) == opponent(player) ||
                                       (draw_ && given->value == *draw_) ||
                                       (twin && look_alike(given->value, *twin) &&
                                        others->value == fit_.layout.marks[opponent(player)]));
      if ((!given || is_a_slip) && !twin) return false;
      fit_.check.answer(won_by(player)) = exactly(given && !is_a_slip ? given->value : *twin);
    }
    return true;
  }

  bool choose_labels() {
    constexpr double steady = 0.7;
    for (const Mark player : x_and_o) {
      const std::optional<Result> usual = commonest(wins_of(player));
      if (!usual || !is_simple(usual->value) ||
          share_giving(wins_of(player), usual->value) < steady)
        return false;
      fit_.check.answer(won_by(player)) = exactly(usual->value);
    }
    return fit_.check.answer(Outcome::XWon) != fit_.check.answer(Outcome::OWon);
  }

  bool choose_answers() {
    Check& check = fit_.check;
    const bool each_player = check.is_asked_about_each_player();
    const double naming = share_of(
        wins_, [&](const Observed& call) { return named_by(call.result->value).has_value(); });
    constexpr double some = 0.3;
    const bool tells_winner = !each_player && (naming >= some ? choose_names() : choose_labels());
    if (!tells_winner) {
      if (naming >= some && !each_player) return false;
      const Result usual = *commonest(wins_);
      const bool is_over = draw_ && *draw_ == usual.value;
      const bool is_a_condition = !nothing_->is_truthy && usual.is_truthy && (!draw_ || is_over);
      if (!is_a_condition && !is_simple(usual.value)) return false;
      check.answer(Outcome::XWon) = check.answer(Outcome::OWon) =
          is_a_condition ? Wanted{Wanted::Kind::Truthy,
                                  check.answer_variable == printed_text ? usual.value : Json(true)}
                         : exactly(usual.value);
      fit_.tells = each_player ? Fit::Tells::ThisPlayerWon
                   : is_over   ? Fit::Tells::GameOver
                               : Fit::Tells::SomebodyWon;
    } else {
      fit_.tells = Fit::Tells::Winner;
    }
    const bool needs_a_falsy_value =
        (draw_ && !counts_as_true(*draw_)) ||
        std::ranges::any_of(wins_, [](const Observed& call) { return !call.result->is_truthy; });
    const Wanted nothing = nothing_->is_truthy || needs_a_falsy_value
                               ? exactly(nothing_->value)
                               : Wanted{Wanted::Kind::Falsy, nothing_->value};
    check.answer(Outcome::XNext) = check.answer(Outcome::ONext) = check.answer(Outcome::Draw) =
        nothing;
    if (each_player) {
      check.answer(Outcome::OWon) = nothing;
      return !draw_;
    }
    if (draw_)
      check.answer(Outcome::Draw) =
          fit_.tells == Fit::Tells::GameOver ? check.answer(Outcome::XWon) : exactly(*draw_);
    // No probe tells what it should say of a draw, if there is none or the check ends the game
    // there.
    if (std::ranges::all_of(draws(), &Observed::has_exited)) {
      check.answer(Outcome::Draw) = {};
    }
    return true;
  }

  Fit fit_;
  const Calls& calls_;
  const Clues& clues_;
  const DiscoveryRequest& request_;
  Calls ongoing_;
  /// What it gives while the game goes on.
  std::optional<Result> nothing_;
  std::optional<Json> draw_;
  std::optional<Json> unseen_draw_;
  /// The calls about a winner that gave something else.
  Calls wins_;
};

/// The calls that a guess would have made, had it always been given the mover or the next player.
std::optional<Fit> fit_with_one_player(Guess guess, Role role, Calls calls, const Clues& clues,
                                       const DiscoveryRequest& request) {
  std::ranges::find(guess.check.slots, Role::Player, &Slot::role)->role = role;
  const auto is_about_the_other = [&](const Observed& call) {
    return (call.player == call.probe->mover) != (role == Role::Mover);
  };
  const Calls losses = those_of(calls, [&](const Observed& call) {
    return is_about_the_other(call) && call.probe->has_line;
  });
  std::erase_if(calls, is_about_the_other);
  for (Observed& call : calls) call.player = call.probe->mover;
  std::optional<Fit> fit = Interpretation(guess, calls, clues, request).fit();
  // A score for a search has a value for the loser too.
  if (fit)
    std::erase_if(fit->unseen, [&](const Json& value) { return share_giving(losses, value) == 1; });
  return fit;
}

std::optional<Fit> fit_of_part(const Guess& guess, const Calls& calls, const Clues& clues,
                               const DiscoveryRequest& request) {
  std::optional<Fit> best = Interpretation(guess, calls, clues, request).fit();
  if (!guess.check.takes(Role::Player)) return best;
  // To ask only about the mover would excuse a line that is tested without the player. It is for a
  // check that makes nothing of the player but a name to answer with.
  const auto is_won = [](const Probe* probe) { return probe->has_line; };
  if (best && 5 * std::ranges::count_if(best->wrong, is_won) < 4 * std::ssize(best->noticed))
    return best;
  for (const Role role : {Role::Mover, Role::NextPlayer}) {
    std::optional<Fit> other = fit_with_one_player(guess, role, calls, clues, request);
    if (other && (!best || other->wrong.size() < best->wrong.size())) best = std::move(other);
  }
  return best;
}

}  // namespace

std::optional<Fit> fit_of(const Trial& trial, const Clues& clues, const DiscoveryRequest& request) {
  std::optional<Fit> best;
  for (const std::string& part : parts_of(trial.calls)) {
    Guess guess = trial;
    guess.check.answer_part = part;
    std::optional<Fit> fit =
        fit_of_part(guess, with_missing_returns(answers_in(guess.check, trial.calls), guess, clues),
                    clues, request);
    // In a pair such as (is_over, result), the result means nothing while the game goes on.
    const auto rank = [](const Fit& each) {
      return std::pair(!speaks_of_a_draw(text_in(each.check.answer(Outcome::XNext).value)),
                       each.tells);
    };
    if (fit && (!best || rank(*fit) > rank(*best))) best = std::move(fit);
  }
  return best;
}

}  // namespace oxo
