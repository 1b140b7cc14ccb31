#pragma once

#include "server/room/feed/audience.hpp"
#include "server/room/feed/race_frames.hpp"
#include "server/room/feed/state_feed.hpp"

namespace arcade::server {

/// Tells a room's audience what happens in its race, and decides when each frame leaves. None of
/// this is saved, since everyone gets a `start` and a sync when a race goes on.
class RaceFeed {
 public:
  RaceFeed(Audience& audience, Sender& sender) : audience_(&audience), sender_(&sender) {}

  /// For a race that begins, or goes on after a pause.
  void announceStart(const Race& race, const msg::Start& start);
  /// Gives a client that has been sent a `start` its lanes, and the attacks that are under way.
  void sync(const Race& race, const Audience::Client& client);
  Refusal follow(const Race& race, const Guest& from, std::span<const int> lanes);

  void relay(int lane, const Verdict& verdict, RoomTime now);
  /// For a client that gets no relays.
  void acknowledge(ConnectionId connection, const Input& input, const Verdict& verdict);
  bool hasWaitingRelays() const { return !relays_.empty(); }
  /// Sends them now. Everyone else must get them before a newcomer's sync.
  void flush(const Race& race);

  /// `busy` is how long a frame may be held up outside the room.
  bool updateDue(const Race& race, RoomTime now, Micros busy) const;
  /// Call before the race settles `tick`, and `settled` afterwards.
  void settling(const Race& race, Tick tick);
  void settled(const Race& race, const Race::News& news);
  /// Call at the end of each tick.
  void sendWhatIsDue(const Race& race, RoomTime now, Micros busy);
  void sendState(const Race& race, RoomTime now) { states_.send(race, *audience_, *sender_, now); }
  /// In place of the calls above, for a race that has left its clock behind.
  void fastForwarded(const Race& race, RoomTime now);

 private:
  struct Records {
    std::string toOwner;
    std::string toOthers;
  };

  /// For each lane: its whole state if it is among `lanes`, and its waiting relays.
  std::vector<Records> takeRecords(const Race& race, std::span<const int> lanes, Tick settledTick);
  /// A sender needs a relay for every input, as its acknowledgement. The rest of the room needs
  /// only those that change the sender's run.
  struct WaitingRelay {
    Relay relay;
    bool toSender = true;
    bool toOthers = true;
  };

  bool quietTooLong(const Race& race) const;
  /// Sends `update`, the relays that wait, and the state of `lanes`. A client gets the lanes that
  /// it reads, and nothing if that leaves no news for it, unless `toEveryone` is set.
  void send(const Race& race, const Update& update, bool toEveryone,
            std::span<const int> lanes = {});

  Audience* audience_;
  Sender* sender_;
  std::vector<WaitingRelay> relays_;
  RoomTime oldestRelayAt_;
  StateFeed states_;
  Tick lastUpdateTick_ = 0;  ///< The settled tick of the last update that went to everyone.
  Tick lastSnapshotTick_ = 0;
};

}  // namespace arcade::server
