#pragma once

#include <functional>
#include <set>

#include "cells.hpp"
#include "core/words.hpp"
#include "read/reader.hpp"

namespace oxo {

/// What holds for a whole input.
struct InputState {
  Context context;
  std::set<std::string> notes_given;
  /// Notes that wait for the next record.
  std::vector<std::string> notes_due;
  /// Set where nothing more can be read.
  bool gave_up = false;
};

/// Where finished records go.
struct Outlet {
  InputState& state;
  const std::function<void(Reading&)>& take;

  const Context& context() const { return state.context; }
  const ReadOptions& options() const { return state.context.options; }

  void give(Attempt attempt) const {
    if (attempt.board && !options().label.empty() && !attempt.labelled) {
      attempt.board.reset();
      attempt.error = {attempt.line, 1,
                       say("this record has no {0} for --label", in_quotes(options().label))};
    }
    if (attempt.board) {
      state.context.conventions = std::move(attempt.conventions);
    } else {
      attempt.notes.clear();
    }
    for (std::string& note : state.notes_due) attempt.notes.push_back(std::move(note));
    state.notes_due.clear();
    constexpr std::size_t most_notes = 100;
    std::erase_if(attempt.notes, [&](const std::string& note) {
      return state.notes_given.size() == most_notes || !state.notes_given.insert(note).second;
    });
    take(attempt);
  }

  void give_up(TextPosition place, std::string message) const {
    give(refusal(place, std::move(message)));
    state.gave_up = true;
  }
};

inline std::string record_too_large() {
  return say("a line or a record is longer than the limit of {0} MiB", largest_record >> 20);
}

}  // namespace oxo
