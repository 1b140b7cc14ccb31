#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

#include "common/protocol/error_code.hpp"
#include "common/text/translator.hpp"

namespace arcade {

/// Why something was refused: `code` is for programs, and `text` for people.
struct Problem {
  Problem() = default;
  Problem(ErrorCode cause, Text words)
      : code(cause), message(english(words)), text(std::move(words)) {}

  ErrorCode code = ErrorCode::Unknown;
  std::string message;  ///< The text in English, for logs and for the protocol.
  Text text;

  bool operator==(const Problem& other) const {
    return code == other.code && message == other.message;
  }
};

/// A message may quote a server or a file, whose line ends and escapes must not reach a terminal.
inline std::string printable(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte < ' '; });
  return text;
}

/// A value, or the problem that prevented it.
template <class Value>
class [[nodiscard]] Expected {
 public:
  Expected(Value value) : held_(std::in_place_index<0>, std::move(value)) {}
  Expected(Problem problem) : held_(std::in_place_index<1>, std::move(problem)) {}

  explicit operator bool() const { return held_.index() == 0; }
  Value& operator*() { return std::get<0>(held_); }
  const Value& operator*() const { return std::get<0>(held_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Problem& problem() const { return std::get<1>(held_); }

 private:
  std::variant<Value, Problem> held_;
};

/// For a program's start-up, where any problem ends it with that problem's sentence.
template <class Value>
Value orThrow(Expected<Value> expected) {
  if (!expected) throw std::runtime_error(printable(expected.problem().message));
  return std::move(*expected);
}

}  // namespace arcade
