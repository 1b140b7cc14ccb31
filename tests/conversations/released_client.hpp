#pragma once

#include <optional>
#include <vector>

#include "common/games/lane.hpp"
#include "tests/unit/release/pinned.hpp"

namespace arcade::test {

/// Reads one connection as strictly as a released client does, and fails the test on whatever that
/// client would hang up on or misread. It uses none of today's message parsers, because those
/// learn new fields and frames together with the server.
class ReleasedClient {
 public:
  /// `reads` is the release's client_reads.json.
  explicit ReleasedClient(const Json& reads) : reads_(&reads) {}

  void sent(const Json& message);
  void received(const Frame& frame);

  /// The messages that come the same way on every run: greetings, starts, results, errors and such.
  const std::vector<Json>& answers() const { return answers_; }
  /// Each form that the room has had.
  const std::vector<Json>& rooms() const { return rooms_; }
  /// The player's own part of each `state`, with the `race` and `tick` that it is from.
  const std::vector<Json>& ownStates() const { return ownStates_; }

 private:
  void checkShape(const Json& value, const Json& shape, const std::string& where) const;
  void readMessage(const Json& message);

  const Json* reads_;
  std::vector<Json> answers_;
  std::vector<Json> rooms_;
  std::vector<Json> ownStates_;
  bool readsVisitors_ = false;
  PlayerId self_;
  RaceId race_ = 0;
};

}  // namespace arcade::test
