// Has a driver do many calls, of which most are wrong guesses that may crash it or hang it.
#pragma once

#include <map>
#include <unordered_map>

#include "discover/discovery.hpp"

namespace oxo {

class Prober {
 public:
  struct Line {
    std::string text;
    /// The function that it calls, or the variable that it reads.
    std::string subject;
    /// The same for the lines that are not run once one has hung. If empty, that is all of the
    /// subject's.
    std::string way;
  };

  explicit Prober(const RunDriver& run) : run_(run) {}

  /// A result for each line that gave one. No line is run twice.
  std::vector<std::optional<Result>> ask(const std::vector<Line>& lines);

  /// Whether the line called exit, which is no crash.
  bool has_exited(const Line& line) const { return exits_.contains(line.text); }

  /// Why the file cannot be loaded at all, or "".
  const std::string& failure() const { return failure_; }
  /// Whether the driver could not even make the call of any line about the subject.
  bool fits_no_line(const std::string& subject) const;
  /// What most often went wrong with a subject that never gave a result, or "".
  std::string usual_trouble(const std::string& subject) const;

 private:
  std::vector<std::optional<Result>> run_all(const std::vector<Line>& lines);
  /// Returns how many of the lines at these places were answered.
  std::size_t read_replies(std::string_view records, std::span<const std::size_t> places,
                           const std::vector<Line>& lines,
                           std::vector<std::optional<Result>>& results);

  const RunDriver& run_;
  std::unordered_map<std::string, std::optional<Result>> known_;
  std::set<std::string> exits_;
  std::string failure_;
  std::set<std::string> has_answered_;
  std::set<std::string> unfit_;
  std::map<std::string, std::map<std::string, int>> troubles_;
  /// How many more processes each subject may end.
  std::map<std::string, int> lives_;
  std::set<std::pair<std::string, std::string>> ways_that_hang_;
};

}  // namespace oxo
