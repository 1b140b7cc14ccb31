#pragma once

#include <cstdint>
#include <string>

#include "common/protocol/messages.hpp"

// All that the rooms need from the world outside.

namespace arcade::server {

using ConnectionId = std::uint64_t;

/// One game's board for random courses.
struct BoardId {
  const GameInfo* game = nullptr;
  Mode mode = Mode::Survival;

  bool operator==(const BoardId&) const = default;
};

/// Enough to tell a room that one of its runs is safe.
struct RunReceipt {
  std::string replayId;
  PlayerId player;
  std::string roomCode;
  RaceId race = 0;
};

struct FinishedRun {
  RunReceipt receipt;
  std::string name;
  bool bot = false;
  Course course;
  std::string inputLog;
  std::int32_t score = 0;
  Tick ticks = 0;
  Outcome outcome = Outcome::Crashed;
};

/// No call may block, or call back into the rooms before it returns.
class Ports {
 public:
  virtual ~Ports() = default;

  virtual void send(ConnectionId connection, const Frame& frame) = 0;
  /// Closes after what has been sent. `Hub::disconnected` follows.
  virtual void close(ConnectionId connection) = 0;

  /// False while too many runs are waiting for the store. Races that start then are unranked.
  virtual bool storeHasRoom() = 0;
  /// `Hub::runStored` follows, however long that takes.
  virtual void store(FinishedRun run) = 0;
  /// `Hub::boardLoaded` follows, unless the store fails.
  virtual void loadBoard(BoardId board) = 0;

  /// Unpredictable: tokens and codes come from it.
  virtual std::uint64_t randomBits() = 0;
};

}  // namespace arcade::server
