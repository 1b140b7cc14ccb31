#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>

#include "common/protocol/replay.hpp"

// All that the rooms need from the world outside.

namespace arcade::server {

using ConnectionId = std::uint64_t;

/// Empty when a request was carried out.
using Refusal = std::optional<Problem>;

/// What one client address gets only so much of.
enum class Ration : std::uint8_t { NewRooms, WrongCodes, WrongPasswords, Searches, HttpRequests };

/// Something that counts against an address until the last copy of this is gone.
using Lease = std::shared_ptr<const void>;

/// Days since 1970, in UTC.
using Day = std::int32_t;

struct DailyCourse {
  Day day = 0;
  Seed seed = 0;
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
  CourseKind kind = CourseKind::Random;
  Day day = 0;  ///< Whose daily course it was, which may not be the day on which it ended.
};

/// A change that a player asks for to what is stored about them.
struct PlayerEdit {
  ConnectionId connection = 0;
  PlayerId player;
  std::optional<std::string> name;  ///< Empty to delete everything.
};

/// A stored run that has been played again, to race against.
struct GhostRun {
  Replay replay;
  Lane end;
};

/// What operators have decided about players.
struct Sanctions {
  std::set<PlayerId> banned;
  std::set<std::pair<PlayerId, std::string>> barredNames;
};

/// How nodes name a board to each other.
inline std::string keyOf(BoardId board) {
  return std::string(board.game->id) + ' ' + std::string(nameOf(board.mode)) + ' ' +
         std::to_string(board.game->rules) + ' ' + std::string(nameOf(board.course));
}

inline Problem noSuchReplay() {
  return {"replay_not_found", "No replay has that id. It may have expired, or been deleted."};
}

inline Problem storeUnavailable() {
  return {"store_unavailable", "The scores cannot be reached just now. Try again."};
}

/// No call may block, or call back into the rooms before it returns.
class Ports {
 public:
  virtual ~Ports() = default;

  virtual void send(ConnectionId connection, const Frame& frame) = 0;
  /// Closes after what has been sent. `Hub::disconnected` follows.
  virtual void close(ConnectionId connection) = 0;

  /// Refuses if the connection's address has used up this ration.
  virtual Refusal checkRation(ConnectionId connection, Ration ration) = 0;
  virtual void useRation(ConnectionId connection, Ration ration) = 0;
  /// For one more bot that the server drives. Refuses if the address has too many.
  virtual Expected<Lease> leaseBot(ConnectionId connection) = 0;

  // For the operator
  virtual void countRefusal(ConnectionId connection, const Problem& problem) = 0;
  virtual void countInput(bool late) = 0;
  virtual void countRedirect() = 0;

  /// False while too much is waiting for the store. Races that start then are unranked.
  virtual bool storeHasRoom() = 0;
  /// `Hub::runStored` follows, however long that takes.
  virtual void store(FinishedRun run) = 0;
  /// `Hub::playerEdited` follows, after every earlier run is stored.
  virtual void edit(PlayerEdit edit) = 0;
  /// `Hub::ghostLoaded` follows.
  virtual void loadGhost(ConnectionId asker, std::string replayId) = 0;

  virtual DailyCourse today(const GameInfo& game) = 0;
  /// Unpredictable: tokens and codes come from it.
  virtual std::uint64_t randomBits() = 0;
};

}  // namespace arcade::server
