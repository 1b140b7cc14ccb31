#pragma once

#include <optional>
#include <vector>

#include "server/room/race/race_lane.hpp"

namespace arcade::server {

/// One update of a race, encoded for everyone who is to get it.
struct RaceFrames {
  struct Personal {
    int lane = 0;
    Frame frame;
  };

  /// In a summarised race: the records that each client's frame is put together from.
  struct Parts {
    struct OfLane {
      std::string toOwner;
      std::string toFollowers;
    };

    Frame head;
    std::string toEveryone;
    std::vector<OfLane> lanes;
  };

  std::optional<Frame> shared;     ///< Empty if there is news only for single players.
  std::vector<Personal> personal;  ///< Each is sent in place of `shared`.
  std::optional<Parts> parts;      ///< In place of both.
};

/// The verdicts on inputs that have not been relayed yet, and who needs to hear each.
///
/// A sender needs a relay for every input, as its acknowledgement. The rest of the room needs only
/// those that change the sender's run.
class RelayQueue {
 public:
  void add(int lane, const Verdict& verdict, RoomTime now);

  bool empty() const { return entries_.empty(); }
  RoomTime oldestAt() const { return oldestAt_; }
  bool anyCountsBy(Tick tick) const;

  /// Empties the queue into `update`. With `forEveryone` the update is news even without relays.
  RaceFrames take(Update update, bool forEveryone);
  /// The same for a summarised race.
  RaceFrames::Parts takeParts(const Update& update, Mode mode, std::size_t laneCount);

 private:
  struct Entry {
    Relay relay;
    bool toSender = true;
    bool toOthers = true;
  };

  /// For the owner of `lane`, or with none for everyone else.
  std::vector<Relay> relaysFor(std::optional<int> lane) const;

  std::vector<Entry> entries_;
  RoomTime oldestAt_;
};

}  // namespace arcade::server
