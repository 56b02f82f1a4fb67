#include "reply_log.hpp"

#include <algorithm>

namespace oxo {

void ReplyLog::add(Pass pass, Boards boards, std::vector<Reply> replies) {
  boards = boards.first(replies.size());
  transcripts_.push_back({pass, {boards.begin(), boards.end()}, std::move(replies)});
  for (std::size_t i = 0; i < boards.size(); ++i) {
    observations_[boards[i] - plan_.cases.data()].push_back({&transcripts_.back(), i});
  }
}

void ReplyLog::forget(Pass pass) {
  for (std::vector<Observation>& list : observations_) {
    std::erase_if(list, [&](const Observation& each) { return each.pass() == pass; });
  }
}

const Reply* ReplyLog::alone(const TestCase& board) const {
  for (const Observation& each : of(board)) {
    if (each.pass() == Pass::Alone) return &each.reply();
  }
  return nullptr;
}

Observation ReplyLog::decisive(const TestCase& board) const {
  // The order is fixed, so that the grade does not depend on which job ended first. A failure on
  // fresh state leads, because it can be shown without other boards before it.
  for (const Pass pass : {Pass::Emulated, Pass::Together, Pass::TogetherInOrder, Pass::Alone}) {
    for (const Observation& each : of(board)) {
      if (each.pass() == pass && !key_.accepts(board, each.reply())) return each;
    }
  }
  return of(board).front();
}

Reply ReplyLog::reply(const TestCase& board) const {
  if (of(board).empty()) return {};
  const Reply& reply = decisive(board).reply();
  // A process of its own tells more about a crash.
  const Reply* real = alone(board);
  return real != nullptr && real->same_as(reply) ? *real : reply;
}

std::vector<Reply> ReplyLog::replies() const {
  std::vector<Reply> replies;
  replies.reserve(plan_.cases.size());
  for (const TestCase& board : plan_.cases) replies.push_back(reply(board));
  return replies;
}

bool ReplyLog::agree(const TestCase& board, const Reply& a, const Reply& b) const {
  return a.same_as(b) || (key_.accepts(board, a) && key_.accepts(board, b));
}

bool ReplyLog::disputed(const TestCase& board) const {
  return std::any_of(of(board).begin(), of(board).end(), [&](const Observation& each) {
    return !agree(board, each.reply(), of(board).front().reply());
  });
}

}  // namespace oxo
