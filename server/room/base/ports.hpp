#pragma once

#include <map>
#include <memory>

#include "server/records/playable_course.hpp"
#include "server/records/room_save.hpp"

// All that the rooms need from the world outside. No call may block, or call back into the rooms
// before it returns.

namespace arcade::server {

/// The rate limits that apply to each client address.
enum class RateLimit : std::uint8_t {
  NewRooms,
  WrongCodes,
  WrongPasswords,
  Searches,
  RoomLists,
  HttpRequests,
  NewCourses
};

/// What each client address may have only so many of at once.
enum class Quota : std::uint8_t { Bots, FullBattles, Uploads };

/// Counts against a quota until its last copy is gone.
using Permit = std::shared_ptr<const void>;

/// By id. A course that never was, or has been removed, is empty.
using CoursesById = std::map<std::string, std::optional<PlayableCourse>>;
using LoadedCourses = Expected<CoursesById>;

class Sender {
 public:
  virtual ~Sender() = default;

  virtual void send(ConnectionId connection, const Frame& frame) = 0;
  /// Closes after what has been sent. `Hub::disconnected` follows.
  virtual void close(ConnectionId connection) = 0;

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
};

/// The limits on each client address.
class Limiter {
 public:
  virtual ~Limiter() = default;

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
};

class Storage {
 public:
  virtual ~Storage() = default;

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
  /// `Hub::coursesLoaded` follows, in order.
  virtual void loadCourses(std::uint64_t ticket, std::vector<std::string> ids) = 0;
  /// For a course off the tour. While its board is followed, `BoardFeed::update` gets each new top.
  virtual void followBoard(const BoardId& board) = 0;
  virtual void unfollowBoard(const BoardId& board) = 0;
};

/// build_off/jobs.hpp has it, with the function that performs it.
struct Job;

/// Does what would take too long on the rooms' thread.
class Workers {
 public:
  virtual ~Workers() = default;

  /// `Hub::jobDone` follows, unless this returns false because too many jobs are waiting.
  virtual bool tryRun(Job job) = 0;
};

/// For the parts that need several of these. Any other takes only its own.
class Ports : public Sender, public Limiter {
 public:
  virtual Storage& storage() = 0;
  virtual Workers& workers() = 0;
  virtual DailyCourse today(const GameInfo& game) = 0;
  /// Unpredictable: tokens and codes come from it.
  virtual std::uint64_t randomBits() = 0;
};

}  // namespace arcade::server
