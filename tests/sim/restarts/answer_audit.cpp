#include "tests/sim/restarts/answer_audit.hpp"

#include <algorithm>

#include "tests/sim/world.hpp"

namespace arcade::test {
namespace {

/// Most frames are of other types, and parsing them all would take a third of the simulation.
bool isOfType(const Frame& frame, const std::string& type) {
  return !frame.binary && frame.bytes.starts_with(R"({"type":")" + type + '"');
}

}  // namespace

void AnswerAudit::asked(ConnectionId connection, const Frame& frame, Micros now) {
  if (!isOfType(frame, "place")) {
    busyWith_ = connection;
  } else if (Line& line = lines_[connection]; line.owed++ == 0) {
    line.owedSince = now;
  }
}

void AnswerAudit::told(ConnectionId connection, const Frame& frame) {
  const auto parsed = [&frame] { return orThrow(parseServerMessage(frame.bytes)); };
  Line& line = lines_[connection];
  if (isOfType(frame, "welcome")) {
    line.self = std::get<msg::Welcome>(parsed()).id;
    for (auto& [other, earlier] : lines_) {
      if (other != connection && earlier.self == line.self) closed(other);
    }
  } else if (isOfType(frame, "placed")) {
    if (std::get<msg::Placed>(parsed()).id == line.self) noteAnswer(line, "placed");
  } else if (isOfType(frame, "error")) {
    noteError(connection, std::get<msg::Error>(parsed()).code);
  } else if (isOfType(frame, "left")) {
    closed(connection);
  }
}

// An error does not name its request. Only two codes are sure to be about a piece.
void AnswerAudit::noteError(ConnectionId connection, ErrorCode code) {
  Line& line = lines_[connection];
  if (code == ErrorCode::BadPlace || code == ErrorCode::NoWayThrough)
    return noteAnswer(line, nameOf(code));
  if (line.owed == 0) return;
  if (busyWith_ != connection && code != ErrorCode::Draining) return noteAnswer(line, nameOf(code));
  --line.owed;
  ++optional_[line.self];
}

void AnswerAudit::noteAnswer(Line& line, std::string_view answer) {
  int& open = line.owed > 0 ? line.owed : optional_[line.self];
  require(open-- > 0, "a piece was answered twice");
  ++answers_[std::string(answer)];
}

void AnswerAudit::closed(ConnectionId connection) {
  Line& line = lines_[connection];
  optional_[line.self] += std::exchange(line.owed, 0);
}

bool AnswerAudit::anyOwed() const {
  return std::ranges::any_of(lines_, [](const auto& it) { return it.second.owed > 0; });
}

void AnswerAudit::requireAnswersSince(Micros time) const {
  for (const auto& [connection, line] : lines_)
    require(line.owed == 0 || line.owedSince >= time, "a piece got no answer");
}

}  // namespace arcade::test
