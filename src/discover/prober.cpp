#include "prober.hpp"

#include <algorithm>

#include "exercise/call_reader.hpp"
#include "exercise/driver_sentences.hpp"
#include "text/say.hpp"
#include "text/strings.hpp"

namespace oxo {

std::vector<std::optional<Result>> Prober::ask(const std::vector<Line>& lines) {
  std::vector<Line> new_lines;
  for (const Line& line : lines) {
    if (known_.try_emplace(line.text).second) new_lines.push_back(line);
  }
  std::vector<std::optional<Result>> results = run_all(new_lines);
  for (std::size_t i = 0; i < results.size(); ++i)
    known_[new_lines[i].text] = std::move(results[i]);
  results.clear();
  for (const Line& line : lines) results.push_back(known_.at(line.text));
  return results;
}

std::vector<std::optional<Result>> Prober::run_all(const std::vector<Line>& lines) {
  constexpr int lives_of_a_subject = 3;
  std::vector<std::optional<Result>> results(lines.size());
  for (std::size_t next = 0; failure_.empty();) {
    std::vector<std::size_t> places;
    std::vector<std::string> texts;
    for (; next < lines.size(); ++next) {
      const Line& line = lines[next];
      if (lives_.try_emplace(line.subject, lives_of_a_subject).first->second <= 0 ||
          ways_that_hang_.contains({line.subject, line.way}))
        continue;
      places.push_back(next);
      texts.push_back(lines[next].text);
    }
    if (places.empty()) break;
    const DriverRun run = run_(texts);
    const std::size_t answered = read_replies(run.records, places, lines, results);
    if (answered == places.size()) break;
    const std::string& subject = lines[places[answered]].subject;
    --lives_[subject];
    // A loop may be endless only while the last move is unset, but each hang is a long wait.
    if (run.hung) ways_that_hang_.emplace(subject, lines[places[answered]].way);
    troubles_[subject][run.hung ? say("it hangs") : say("it ends the program")] += 1;
    next = places[answered] + 1;
  }
  return results;
}

std::size_t Prober::read_replies(std::string_view records, std::span<const std::size_t> places,
                                 const std::vector<Line>& lines,
                                 std::vector<std::optional<Result>>& results) {
  std::size_t answered = 0;
  for (std::size_t end = 0; (end = records.find('\x1e')) != npos; records.remove_prefix(end + 1)) {
    const Record record(records.substr(0, end));
    if (record.tag == "syntax" || record.tag == "refuse") {
      failure_ = (record.tag == "syntax" ? say("does not compile:") + '\n'
                                         : say("cannot be graded:") + ' ') +
                 from_a_driver(printable(trim(record.fields[0]), true));
      break;
    }
    if (record.tag == "ready" || record.tag == "bound" || record.is_note()) continue;
    if (answered == places.size()) break;
    const std::size_t place = places[answered++];
    if (record.tag == "value") {
      results[place] = read_result(record);
      has_answered_.insert(lines[place].subject);
    } else if (record.tag == "unfit") {
      unfit_.insert(lines[place].subject);
    } else {
      if (record.tag == "exit") exits_.insert(lines[place].text);
      ++troubles_[lines[place].subject][record.tag == "thrown" ? printable(describe_thrown(record))
                                                               : say("it ends the program")];
    }
  }
  return answered;
}

bool Prober::fits_no_line(const std::string& subject) const {
  return unfit_.contains(subject) && !troubles_.contains(subject) &&
         !has_answered_.contains(subject);
}

std::string Prober::usual_trouble(const std::string& subject) const {
  const auto found = troubles_.find(subject);
  if (found == troubles_.end() || has_answered_.contains(subject)) return "";
  return std::ranges::max_element(found->second, {}, [](const auto& each) { return each.second; })
      ->first;
}

}  // namespace oxo
