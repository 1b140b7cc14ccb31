#pragma once

#include <map>

#include "tests/sim/restarts/wiretap.hpp"

namespace arcade::test {

/// Fails unless each `place` gets one answer, or its connection ends first.
class AnswerAudit final : public Wiretap {
 public:
  void asked(ConnectionId connection, const Frame& frame, Micros now) override;
  void handled() override { busyWith_.reset(); }
  void told(ConnectionId connection, const Frame& frame) override;
  void closed(ConnectionId connection) override;

  bool anyOwed() const;
  /// Fails if a piece has waited since before `time`.
  void requireAnswersSince(Micros time) const;
  /// By what they said: `placed`, or an error's code.
  const std::map<std::string, int>& answers() const { return answers_; }

 private:
  struct Line {
    PlayerId self;
    int owed = 0;
    Micros owedSince{};
  };

  void noteError(ConnectionId connection, ErrorCode code);
  void noteAnswer(Line& line, std::string_view answer);

  std::map<ConnectionId, Line> lines_;
  /// Answers that may come or not: one is due on a new connection if the room has outlived the old.
  std::map<PlayerId, int> optional_;
  std::optional<ConnectionId> busyWith_;  ///< Whose other request the server is handling.
  std::map<std::string, int> answers_;
};

}  // namespace arcade::test
