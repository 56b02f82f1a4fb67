#include "moves/move_table.hpp"

#include <utility>

namespace oxo {
namespace {

std::vector<std::string> names_in(const Row& row) {
  std::vector<std::string> names;
  names.reserve(row.fields.size());
  for (const KeptLine& field : row.fields) names.push_back(lower_case(trim(field.text)));
  return names;
}

}  // namespace

std::optional<MoveTable> MoveTable::under(Piece header, const ReadOptions& options) {
  if (!options.moves || !options.column.empty() || has_any(header.text, "[{")) return std::nullopt;
  for (const char separator : {',', '\t', ';', ' '}) {
    MoveTable table;
    table.dialect_ = {separator};
    table.names_ = names_in(split_row(header, table.dialect_));
    const auto names = [&](std::string_view name) {
      return std::count(table.names_.begin(), table.names_.end(), name) > 0;
    };
    if (names("row") && (names("col") || names("column")) && !names("moves")) return table;
  }
  return std::nullopt;
}

void MoveTable::add(Piece line, const Outlet& outlet) {
  std::string storage;
  const Row row = split_row({normalise(line.text, storage), line.place}, dialect_);
  if (is_blank(row) || line.text.starts_with("```") || names_in(row) == names_) {
    if (game_.empty()) finish(outlet);
    return;
  }
  if (row.fields.size() != names_.size()) {
    if (!error_) error_ = wrong_width(row, names_.size());
    return;
  }
  Value move{.place = line.place};
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const std::string text(trim(row.fields[i].text));
    move.items.push_back({Value::Kind::Word, names_[i], text, row.fields[i].place});
    const bool names_game = (names_[i] == "game" || names_[i] == "game_id") && !text.empty();
    if (names_game && std::exchange(game_, text) != text) finish(outlet);
  }
  if (moves_.items.empty()) moves_.place = line.place;
  if (moves_.items.size() == most_pieces && !error_) {
    error_ = refusal(line.place, say("a game has more than {0} rows", most_pieces));
  }
  if (!error_) moves_.items.push_back(std::move(move));
}

void MoveTable::finish(const Outlet& outlet) {
  if (error_ || !moves_.items.empty()) {
    outlet.give(error_ ? std::move(*error_) : read_moves(moves_, outlet.context()));
  }
  moves_.items.clear();
  error_.reset();
}

}  // namespace oxo
