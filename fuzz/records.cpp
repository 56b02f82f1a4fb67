// Whatever a driver reports, no control character of it is in the reply.
#include "exercise/answer_key.hpp"
#include "fuzz.hpp"

void oxo::try_input(unsigned choice, std::string_view text) {
  const AnswerKey key(built_in_exercises()[choice % built_in_exercises().size()],
                      &all_languages()[choice / 16 % all_languages().size()]);
  const Reply reply = key.read_record(Record(text));
  require(reply.asked() && printable(reply.text) == reply.text);
}
