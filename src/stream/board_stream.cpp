#include "stream/board_stream.hpp"

#include "core/words.hpp"
#include "os/cores.hpp"
#include "os/failure.hpp"
#include "read/reader.hpp"
#include "text/strings.hpp"

namespace oxo {
namespace {

/// Less than this is not worth a thread.
constexpr std::size_t smallest_share = std::size_t{1} << 15;

/// Takes the quick way wherever the reader and the sink allow it.
void feed(std::string_view text, Reader& reader, BoardSink& sink, const Reader::Take& take) {
  while (!text.empty() && !reader.gave_up()) {
    if (reader.takes_plain_lines()) reader.skip_lines(sink.take_plain_lines(text));
    const std::string_view before = text;
    take_line(text);
    reader.add(before.substr(0, before.size() - text.size()), take);
  }
}

/// Ends an input that goes on and on without a board: an endless stream of noise, or a gzip bomb.
struct NoiseLimit {
  const std::string& name;
  std::size_t bytes = 0;
  std::size_t records = 0;

  void reset() { bytes = records = 0; }
  void add(std::size_t more_bytes, std::size_t more_records) {
    constexpr std::size_t most_mib = 20;
    constexpr std::size_t most_records = 100'000;
    if ((bytes += more_bytes) > most_mib << 20) {
      throw Failure(say("{0}: gave up after {1} MiB of text with no board in it", name, most_mib));
    }
    if ((records += more_records) == most_records) {
      throw Failure(say("{0}: gave up after {1} unreadable records in a row", name, most_records));
    }
  }
};

/// Lines that a thread reads ahead, on the guess that each is a record and none needs a message.
struct Share {
  std::string_view text;
  std::unique_ptr<BoardSink> sink;
  std::size_t lines = 0;
  bool holds = true;
  bool has_board = false;

  void read_ahead(const Reader& start) {
    Reader reader(start);
    feed(text, reader, *sink, [&](const Reading& reading) {
      holds = holds && reading.board && reading.notes.empty();
      has_board = true;
      if (holds) sink->take(reading);
    });
    holds = holds && reader.alike(start);
    lines = reader.lines_read() - start.lines_read();
  }
};

std::vector<Share> share_out(std::string_view text, std::size_t count, const BoardSink& sink) {
  std::vector<Share> shares;
  for (const std::size_t size = text.size() / count; !text.empty();) {
    const std::size_t end = std::min(text.find('\n', size), text.size() - 1) + 1;
    shares.push_back({text.substr(0, end), sink.branch()});
    if (!shares.back().sink) return {};
    text.remove_prefix(end);
  }
  return shares;
}

}  // namespace

void stream_boards(LineSource& source, const ReadOptions& options, BoardSink& sink) {
  const std::size_t cores = usable_cores();
  NoiseLimit noise_limit{source.name()};
  const Reader::Take take = [&](const Reading& reading) {
    sink.take(reading);
    reading.board ? noise_limit.reset() : noise_limit.add(0, 1);
  };
  Reader reader(options);
  for (std::string_view text; !reader.gave_up() && !(text = source.next_undecoded()).empty();
       sink.pause(source)) {
    noise_limit.add(text.size(), 0);
    const std::size_t plain_lines = reader.takes_plain_lines() ? sink.take_plain_lines(text) : 0;
    if (plain_lines > 0) noise_limit.reset();
    reader.skip_lines(plain_lines);
    text = source.as_utf8(text);
    const std::size_t threads = std::min(cores, text.size() / smallest_share);
    std::vector<Share> shares;
    if (threads > 1 && reader.between_lines()) shares = share_out(text, threads, sink);
    if (shares.size() < 2) {
      feed(text, reader, sink, take);
      continue;
    }
    const Reader start(reader);
    in_parallel(shares.size(), shares.size(), [&](std::size_t i) { shares[i].read_ahead(start); });
    for (Share& share : shares) {
      if (share.holds && reader.alike(start)) {
        sink.merge(*share.sink);
        if (share.has_board) noise_limit.reset();
        reader.skip_lines(share.lines);
      } else {
        feed(share.text, reader, sink, take);
      }
    }
  }
  reader.finish(take);
  sink.pause(source);
}

}  // namespace oxo
