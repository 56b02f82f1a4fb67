// A game's calls as source code, from a language's templates. languages/games.md names the pieces.
#pragma once

#include "exercise/answer_key.hpp"
#include "exercise/calls.hpp"
#include "text/variables.hpp"

namespace oxo {

class GameCodeWriter {
 public:
  /// `module` is the game's file where the code stands in another, or else empty. A check without a
  /// binding is taken to be in a language that needs no types.
  GameCodeWriter(const AnswerKey& key, Bindings bindings, const std::string& module);

  bool has(std::string_view name) const { return templates_.contains(name); }
  /// From the variant for `type`, if there is one. Empty if the language has no such piece.
  std::string piece(const std::string& name, const Variables& variables,
                    const std::string& type = "") const;

  /// Statements that fail unless each of these calls gives what it should.
  std::string statements(const TestCase& test_case, std::span<const Call> calls) const;

 private:
  /// What a driver has said of an argument or a variable.
  struct Place {
    std::string target;
    std::string type;
    /// The class of an argument that holds the board in its field `target`.
    std::string holder;
  };

  /// The name of a class or of an enum's member, as the code must write it.
  std::string qualified(const std::string& name) const;
  Binding binding_of(const Check& check) const;
  /// One for each slot, and then one for the answer.
  std::vector<Place> places_of(const Check& check) const;
  std::string value(const Json& given, const std::string& type, bool is_inner = false) const;
  /// What makes the calls, and fails unless they give what is wanted.
  std::string assertion(const Check& check, const Wanted& wanted, std::vector<std::string> results,
                        const Place& answer) const;
  std::string condition(const Check& check, const Wanted& wanted, std::string result,
                        const std::string& type) const;

  const AnswerKey& key_;
  Bindings bindings_;
  Json templates_;
  std::string scope_;
};

}  // namespace oxo
