#pragma once

#include <set>

#include "server/records/room_save.hpp"
#include "server/store/rooms/saved_rooms.hpp"

namespace arcade::server {

/// Takes over the saved rooms that have been handed over, or whose process is gone.
///
/// A room's `loads` counts the attempts to load it that have not been survived. Such a room is
/// loaded apart from all others, so that only the one that crashes the server keeps counting.
/// Each process tries once to load any other room that is set aside, since it may be of its
/// version.
class RoomClaimer {
 public:
  using IsGone = std::function<bool(Database&, const std::string& process)>;
  /// Returns null, or throws, if the room cannot be used.
  using Load = std::function<std::shared_ptr<SavedRoom>(
      std::string_view code, std::string_view state, std::string_view log)>;

  struct Claim {
    struct SetAside {
      std::string code;
      std::string reason;
    };

    std::vector<ClaimedRoom> rooms;
    std::vector<SetAside> setAside;

    bool empty() const { return rooms.empty() && setAside.empty(); }
  };

  static constexpr int kMaxLoads = 3;
  /// Few enough that the nodes share a large node's rooms, and hold the write lock only briefly.
  static constexpr int kRoomsPerClaim = 128;

  RoomClaimer(std::string self, IsGone isGone, Load load)
      : self_(std::move(self)), isGone_(std::move(isGone)), load_(std::move(load)) {}

  /// Call it outside a transaction, and again until it returns nothing.
  Claim claim(Database& database, WallTime now);

 private:
  struct Taken {
    std::string code;
    std::int64_t epoch = 0;
    std::int64_t step = 0;
    std::int64_t savedAtMs = 0;
    int loads = 0;
    std::int64_t attendedEpoch = 0;
    std::vector<NameChange> missedNames;
    std::string state;
    std::vector<std::string> log;
  };

  void releaseUntried(Database& database);
  std::optional<std::string> findAbsentOwner(Database& database) const;
  std::vector<Taken> take(Database& database);
  void load(const Taken& taken, WallTime now, Claim& claim) const;
  void giveBack(Database& database);

  std::string self_;
  IsGone isGone_;
  Load load_;
  /// Rooms that may be this process's in the database, though a failure kept them from the caller.
  std::vector<std::string> undelivered_;
  /// The code and the step of each room that this process has set aside.
  std::set<std::tuple<std::string, std::int64_t>> unreadable_;
};

}  // namespace arcade::server
