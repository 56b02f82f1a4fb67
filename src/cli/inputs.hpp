#pragma once

#include "console.hpp"
#include "stream/board_stream.hpp"

namespace oxo {

/// Whether an INPUT is a board typed in place, not a file or `-`.
bool is_typed(const std::string& input);
File open_input(const std::string& input);

/// Gives `sink` every record of an INPUT. Errors, notes and progress are reported here, and an
/// input that fails does not stop the next.
void read_input(const std::string& input, const ReadOptions& options, Console& console,
                BoardSink& sink);

}  // namespace oxo
