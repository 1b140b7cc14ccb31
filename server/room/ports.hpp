#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "common/protocol/replay.hpp"

// All that the rooms need from the world outside.

namespace arcade::server {

using ConnectionId = std::uint64_t;

/// Empty when a request was carried out.
using Refusal = std::optional<Problem>;

/// The rate limits that apply to each client address.
enum class RateLimit : std::uint8_t {
  NewRooms,
  WrongCodes,
  WrongPasswords,
  Searches,
  RoomLists,
  HttpRequests
};

/// What each client address may have only so many of at once.
enum class Quota : std::uint8_t { Bots, FullBattles };

/// Counts against a quota until its last copy is gone.
using Permit = std::shared_ptr<const void>;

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
  /// The id of the run that it repeats. The room sets it for an echo, and else the store may.
  std::optional<std::string> copyOf;
  std::optional<msg::Friends> friends;  ///< From the store.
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
  Day day = 0;          ///< Whose daily course it was, which may not be the day on which it ended.
  bool renames = true;  ///< Whether `name` replaces one that is stored.
  bool drivenByServer = false;  ///< Such a run is stored only for a cup's page.
  // In a battle that had rivals and was not stopped, and otherwise 0
  int place = 0;
  int racers = 0;
};

struct FinishedCup {
  std::string roomCode;
  CupPage page;  ///< A standing has no racer if they were struck from the cup.
  /// For each player, the digests of their names that the host has reset.
  std::map<PlayerId, std::string> resetNames;
  std::string ending;  ///< Tells this ending from one that another node has given the same cup.
};

/// What is new about one room since its last save. saved_room.hpp says what the bytes hold.
struct RoomSave {
  enum class Then : std::uint8_t { Keep, HandOver, Delete };

  std::string code;
  std::int64_t epoch = 1;  ///< Raised by each process that takes the room over.
  std::int64_t step = 1;   ///< Counts the room's saves.
  bool whole = false;      ///< It needs no earlier save, and `log` replaces the stored one.
  std::string state;       ///< Empty if it has not changed.
  std::string log;         ///< To add to the stored one.
  Then then = Then::Keep;
  bool attended = false;     ///< A person is in the room.
  bool takesBack = false;    ///< From a process that has it `Unattended`.
  bool resultsOnly = false;  ///< The store has split these results off from a save.
  // These are stored in the same transaction as the state that knows of them.
  std::vector<FinishedRun> runs;
  std::optional<FinishedCup> cup;
};

/// Of the room itself. Its runs and its cup are stored in any case, if anyone was there to see
/// them.
enum class SaveOutcome : std::uint8_t {
  Saved,
  /// The store lacks an earlier save, as after a restore.
  NeedsWhole,
  /// Another process has taken the room over, but nobody has come to it there.
  Unattended,
  /// Another process has the room for good.
  NotOwner,
  /// The database refuses this save, though it takes others.
  Failed
};

struct NameChange {
  PlayerId player;
  std::optional<std::string> name;  ///< Empty if they have been deleted.
};

/// A change that a player asks for to what is stored about them.
struct PlayerEdit {
  ConnectionId connection = 0;
  PlayerId player;
  std::optional<std::string> name;  ///< Empty to delete everything.
  Refusal refusal;                  ///< The store's answer.
};

/// A change to a group that a player asks for.
struct GroupEdit {
  enum class Kind : std::uint8_t { List, Create, Join, Leave, Remove, Rename };

  ConnectionId connection = 0;
  Kind kind = Kind::List;
  Named player;
  Named group;  ///< It has a name only for `Create` and `Rename`.
  PlayerId removed;
  std::optional<std::string> room;  ///< Becomes the group's.

  // The store's answer
  Refusal refusal;
  std::vector<Named> playersGroups;
};

/// A stored run that has been played again, to race against.
struct GhostRun {
  Replay replay;
  Lane end;
};

/// What operators have decided about players.
struct Sanctions {
  std::set<PlayerId> banned;
  std::set<std::pair<PlayerId, std::string>> barredNames;  ///< As `nameDigestOf` gives them.
};

/// How nodes name a board to each other.
inline std::string keyOf(BoardId board) {
  return std::string(board.game->id) + ' ' + std::string(nameOf(board.mode)) + ' ' +
         std::to_string(board.game->rules) + ' ' + std::string(nameOf(board.course));
}

inline Problem noSuchReplay() {
  return {ErrorCode::ReplayNotFound, "No replay has that id. It may have been deleted."};
}

inline Problem noSuchGroup() {
  return {ErrorCode::GroupNotFound, "No group has that id. Its last member may have left."};
}

inline Problem storeUnavailable() {
  return {ErrorCode::StoreUnavailable, "The scores cannot be reached just now. Try again."};
}

/// No call may block, or call back into the rooms before it returns.
class Ports {
 public:
  virtual ~Ports() = default;

  virtual void send(ConnectionId connection, const Frame& frame) = 0;
  /// Closes after what has been sent. `Hub::disconnected` follows.
  virtual void close(ConnectionId connection) = 0;

  /// Refuses if the connection's address is over this limit.
  virtual Refusal checkRateLimit(ConnectionId connection, RateLimit limit) = 0;
  /// A wrong `guess` costs nothing if the address has made the same one lately.
  virtual void chargeRateLimit(ConnectionId connection, RateLimit limit,
                               std::string_view guess) = 0;
  /// Checks, and charges if that passes.
  Refusal takeRateLimit(ConnectionId connection, RateLimit limit) {
    Refusal refusal = checkRateLimit(connection, limit);
    if (!refusal) chargeRateLimit(connection, limit, {});
    return refusal;
  }
  /// Refuses if the connection's address has used up this quota.
  virtual Expected<Permit> permit(ConnectionId connection, Quota quota) = 0;

  /// Answers a request with an `error`, if it was refused.
  void refuse(ConnectionId connection, const Refusal& refusal) {
    if (!refusal) return;
    countRefusal(connection, *refusal);
    send(connection, encode(msg::Error{*refusal}));
  }

  // For the operator
  virtual void countRefusal(ConnectionId connection, const Problem& problem) = 0;
  virtual void countInput(bool late) = 0;
  virtual void countRedirect() = 0;

  /// False while too much is waiting for the store. Races that start then are unranked.
  virtual bool storeHasCapacity() = 0;
  /// `Hub::roomSaved` follows, in order, however long that takes.
  virtual void save(RoomSave save) = 0;
  /// `Hub::playerEdited` follows, after every earlier run is stored.
  virtual void edit(PlayerEdit edit) = 0;
  /// `Hub::groupEdited` follows.
  virtual void editGroup(GroupEdit edit) = 0;
  /// `Players::nameLoaded` follows, if the store has a name for this player and can be read.
  virtual void loadName(ConnectionId asker, PlayerId player) = 0;
  /// `Hub::ghostLoaded` follows.
  virtual void loadGhost(ConnectionId asker, std::string replayId) = 0;

  virtual DailyCourse today(const GameInfo& game) = 0;
  /// Unpredictable: tokens and codes come from it.
  virtual std::uint64_t randomBits() = 0;
};

}  // namespace arcade::server
