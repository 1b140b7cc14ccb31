#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

// Binary frames, for clients that have the rules. docs/programmers/binary.md gives the layout.

namespace arcade {

enum class FrameKind : std::uint8_t {
  Unknown,
  Inputs,
  Update,
  Ping = 5,  ///< As in protocol 1, whose clients ping before they hear that they must upgrade.
  Pong,
  Status,
  Wins = 9,
  PingAndInputs,
  Ballot
};

/// `Unknown` also for a kind that a newer version has added.
FrameKind kindOf(std::string_view bytes);
/// Client to server: inputs for the sender's own lane.
struct InputBatch {
  RaceId race = 0;
  std::vector<Input> inputs;
  std::optional<Micros> pingSentAt;  ///< If it is a ping as well.

  bool operator==(const InputBatch&) const = default;
};

/// The server's verdict on one input. Every input gets exactly one, in order, so for its sender a
/// relay is also the acknowledgement. An input that the server wrote is relayed too.
struct Relay {
  int lane = 0;
  std::optional<Input> counted;  ///< With the tick on which it counts; empty if it had no effect.

  bool operator==(const Relay&) const = default;
};

struct SettledLane {
  int index = 0;
  Lane lane;
  /// Only when a connection begins to get this lane. The update's relays then hold all of the
  /// lane's unsettled inputs, and this is how many the server has had from its player.
  std::optional<std::int32_t> receivedCount;
};

/// Server to clients: the news of a race.
struct Update {
  /// No later than any relayed input, and no earlier than any lane.
  Tick settledTick = 0;
  std::vector<Relay> relays;
  std::vector<SettledLane> settledLanes;
  std::optional<Tick> limitTick;       ///< When the race ends at the latest. Empty if unchanged.
  std::vector<LaneSummary> summaries;  ///< Only in a summarised race: of all lanes, or of none.

  /// Null unless the update has this lane's state.
  const SettledLane* find(int lane) const;
};

/// Whether a race has more lanes than a small room can hold. A ghost takes no seat.
inline bool isCrowd(std::size_t laneCount) { return laneCount > limits::kMaxLanesInFull; }

/// Whether a client gets only its own lane and those that it follows, and summaries of the rest.
inline bool isSummarised(const Course& course, std::size_t laneCount) {
  return course.isBattle() || isCrowd(laneCount);
}

/// A ping, or with the server's time its answer.
struct ClockProbe {
  Micros sentAt{};                   ///< On the client's clock.
  std::optional<Micros> serverTime;  ///< When the ping arrived.
  /// How long the answer then waited, if the ping came with inputs.
  std::chrono::milliseconds heldFor{};

  bool operator==(const ClockProbe&) const = default;
};

/// The parts of a room that change several times for each race.
struct RoomStatus {
  Phase phase = Phase::Lobby;
  /// One bit for each seat, in as many words as the last ready one needs.
  std::vector<std::uint32_t> readySeats{0};

  static RoomStatus of(const msg::Room& room);
  void applyTo(msg::Room& room) const;
  bool operator==(const RoomStatus&) const = default;
};

/// Each player's wins, in the order of the room's list. Usually a race changes nothing else there.
struct RoomWins {
  std::vector<int> wins;

  static RoomWins of(const msg::Room& room);
  /// False, and nothing changes, if the room has another number of players.
  bool applyTo(msg::Room& room) const;
  bool operator==(const RoomWins&) const = default;
};

/// Server to client, before a `RoomStatus`: the room's ballot has changed too.
struct RoomBallot {
  std::vector<CupRace> choices;  ///< None if there is no ballot.
  std::vector<int> votes;        ///< Of each player: a choice from 1, or else 0.

  static RoomBallot of(const msg::Room& room);
  /// False if it does not fit the room's players.
  bool applyTo(msg::Room& room) const;
  bool operator==(const RoomBallot&) const = default;
};

Frame encode(const ClockProbe& probe);
Expected<ClockProbe> parseClockProbe(std::string_view bytes);

Frame encode(const RoomStatus& status);
Expected<RoomStatus> parseRoomStatus(std::string_view bytes);

Frame encode(const RoomWins& wins);
Expected<RoomWins> parseRoomWins(std::string_view bytes);

Frame encode(const RoomBallot& ballot);
Expected<RoomBallot> parseRoomBallot(std::string_view bytes);

Frame encode(const InputBatch& batch);
Expected<InputBatch> parseInputBatch(std::string_view bytes);

Frame encode(const Update& update, Mode mode);
/// These add one more record to an encoded update, so that it is encoded once for all who get it.
void appendRecord(std::string& bytes, const Relay& relay, Tick settledTick);
void appendRecord(std::string& bytes, const SettledLane& settled, Tick settledTick);
/// `start` is a lane on the race's course that has not begun. `racers` are those of its lanes.
Expected<Update> parseUpdate(std::string_view bytes, const Lane& start,
                             std::span<const Racer> racers);

/// A run's settled inputs, at one to four bytes each.
class InputLog {
 public:
  void append(const Input& input);
  const std::string& bytes() const { return bytes_; }
  Tick lastTick() const { return lastTick_; }

  static std::optional<std::vector<Input>> parse(std::string_view bytes);
  /// The inputs of a log that may be cut off anywhere.
  static std::vector<Input> parseBeginning(std::string_view bytes);

  /// A press and an aim on every tick, with room to spare for what the server writes.
  static constexpr std::size_t kMaxBytes = std::size_t{8} * kMaxRunTicks;

 private:
  std::string bytes_;
  Tick lastTick_ = 0;
};

}  // namespace arcade
