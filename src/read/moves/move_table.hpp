// A table with a row for each move, under a header such as "game,player,row,col".
#pragma once

#include "moves/moves.hpp"
#include "table/table.hpp"

namespace oxo {

class MoveTable {
 public:
  /// Nothing unless the line is such a header.
  static std::optional<MoveTable> under(Piece header, const ReadOptions& options);

  /// Another value of `game` starts a new game. Without one, a blank line or the header does.
  void add(Piece line, const Outlet& outlet);
  void finish(const Outlet& outlet);

 private:
  Dialect dialect_;
  std::vector<std::string> names_;
  std::string game_;
  Value moves_;
  std::optional<Attempt> error_;
};

}  // namespace oxo
