#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/lane.hpp"
#include "common/protocol/messages.hpp"

// Binary frames, for clients that have the rules. docs/protocol.md gives the layout.

namespace arcade {

enum class FrameKind : std::uint8_t { Unknown, Inputs, Relays, Snapshot, Sync, Ping, Pong, Status };

/// `Unknown` also for a kind that a newer version has added.
FrameKind kindOf(std::string_view bytes);

/// Client to server: inputs for the sender's own lane.
struct InputBatch {
  RaceId race = 0;
  std::vector<Input> inputs;

  bool operator==(const InputBatch&) const = default;
};

/// The server's verdict on one input. Every input gets exactly one, in order, so for its sender a
/// relay is also the acknowledgement.
struct Relay {
  int lane = 0;
  std::optional<Input> counted;  ///< With the tick on which it counts; empty if it had no effect.

  bool operator==(const Relay&) const = default;
};

/// Server to clients: the news of a race.
struct Update {
  /// No later than any relayed input, and no earlier than any lane.
  Tick settledTick = 0;
  std::vector<Relay> relays;
  std::vector<Lane> settledLanes;  ///< All of them, or none.
  std::optional<Tick> limitTick;   ///< When a sprint ends for stragglers. Sent with the lanes.
  /// Only in the first update that a connection gets of a race, whose relays are then all of the
  /// unsettled inputs: how many inputs the server has had from each lane.
  std::vector<std::int32_t> receivedCounts;

  bool isSync() const { return !receivedCounts.empty(); }
};

/// A ping, or with the server's time its answer.
struct ClockProbe {
  Micros sentAt{};  ///< On the client's clock.
  std::optional<Micros> serverTime;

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

Frame encode(const ClockProbe& probe);
Expected<ClockProbe> parseClockProbe(std::string_view bytes);

Frame encode(const RoomStatus& status);
Expected<RoomStatus> parseRoomStatus(std::string_view bytes);

Frame encode(const InputBatch& batch);
Expected<InputBatch> parseInputBatch(std::string_view bytes);

Frame encode(const Update& update);
Expected<Update> parseUpdate(std::string_view bytes, const Course& course, int laneCount);

/// A run's settled inputs, at one to four bytes each.
class InputLog {
 public:
  void append(const Input& input);
  const std::string& bytes() const { return bytes_; }

  static std::optional<std::vector<Input>> parse(std::string_view bytes);

  /// A press and an aim on every tick.
  static constexpr std::size_t kMaxBytes = std::size_t{8} * kMaxRunTicks;

 private:
  std::string bytes_;
  Tick lastTick_ = 0;
};

}  // namespace arcade
