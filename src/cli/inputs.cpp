#include "inputs.hpp"

#include "core/words.hpp"
#include "os/failure.hpp"
#include "read/located.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

class Reporting : public BoardSink {
 public:
  Reporting(const std::string& input, Console& console, BoardSink& sink)
      : typed_(is_typed(input)),
        name_(input == "-" ? "standard input"
              : typed_     ? in_quotes(input)
                           : input),
        console_(console),
        sink_(sink) {}

  void take(const Reading& reading) override {
    any_ = true;
    for (const std::string& note : reading.notes) {
      console_.note((typed_ ? name_ : located(name_, reading.line)) + ": " + note);
    }
    if (!reading.board && typed_) {
      console_.error(say("{0}: no such file, and not a board: {1}column {2}: {3}", name_,
                         reading.error.line > 1 ? say("line {0}, ", reading.error.line) : "",
                         reading.error.column, reading.error.message));
    } else if (!reading.board) {
      console_.error(located(name_, reading.error));
    }
    sink_.take(reading);
  }

  std::size_t take_plain_lines(std::string_view& lines) override {
    return sink_.take_plain_lines(lines);
  }
  std::unique_ptr<BoardSink> branch() const override { return sink_.branch(); }
  void merge(BoardSink& branch) override { sink_.merge(branch); }

  void pause(const LineSource& source) override {
    if (!source.assumed_encoding().empty() && !std::exchange(noted_encoding_, true)) {
      console_.note(name_ + ": it is not UTF-8, so it was read as " + source.assumed_encoding());
    }
    console_.flush();
    console_.progress(source.bytes_read() >> 20, source.size() >> 20, "MiB");
  }

  void finish() {
    if (!any_) console_.error(name_ + ": no board in the input");
  }

 private:
  bool typed_;
  std::string name_;
  Console& console_;
  BoardSink& sink_;
  bool any_ = false;
  bool noted_encoding_ = false;
};

}  // namespace

bool is_typed(const std::string& input) {
  std::error_code ignored;
  const auto status = std::filesystem::status(input, ignored);
  return input != "-" && (!exists(status) || is_directory(status));
}

File open_input(const std::string& input) {
  return input == "-" ? File::standard_input() : File::open(input);
}

void read_input(const std::string& input, const ReadOptions& options, Console& console,
                BoardSink& sink) {
  Reporting reporting(input, console, sink);
  try {
    if (is_typed(input)) {
      for (const Reading& reading : read_boards(input, options)) reporting.take(reading);
    } else {
      LineSource source(open_input(input), LineSource::LongLines::Cut);
      stream_boards(source, options, reporting);
    }
    reporting.finish();
  } catch (const Failure& failure) {
    if (console.has_failed()) throw;
    console.error(failure.what());
  }
}

}  // namespace oxo
