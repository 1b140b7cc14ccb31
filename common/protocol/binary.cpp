#include "common/protocol/binary.hpp"

#include <limits>

namespace arcade {
namespace {

/// The low two bits of an input's first number. The first three match InputKind.
constexpr std::int64_t kNoEffect = 3;
constexpr std::int64_t kMaxTick = std::int64_t{2} * kMaxRunTicks;
constexpr std::int64_t kMaxCount = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t kMaxMicros = std::int64_t{1} << 53U;

/// An input is (ticks after `baseTick`) * 4 + kind, and then its value unless it is a press.
void writeInput(WireWriter& wire, const std::optional<Input>& input, Tick baseTick) {
  if (!input) return wire(kNoEffect, 0, kNoEffect);
  wire(std::int64_t{input->tick - baseTick} * 4 + static_cast<int>(input->kind), 0, kMaxTick * 4);
  if (!input->isPress()) wire(input->value, -1, kMaxAimPx);
}

std::optional<Input> readInput(WireReader& wire, Tick baseTick) {
  const std::int64_t packed = wire.take(0, (kMaxTick - baseTick) * 4 + kNoEffect);
  if (packed % 4 == kNoEffect) return std::nullopt;
  Input input{baseTick + static_cast<Tick>(packed / 4), static_cast<InputKind>(packed % 4)};
  if (input.kind == InputKind::Move) wire(input.value, -1, 1);
  if (input.kind == InputKind::Aim) wire(input.value, -1, kMaxAimPx);
  if (input.kind == InputKind::Aim && input.value < 0) wire.fail();
  return input;
}

/// Reads to the end. With `chained`, each tick counts from the one before.
std::vector<Input> readInputs(WireReader& wire, bool chained) {
  std::vector<Input> inputs;
  while (wire.hasMore()) {
    const auto input = readInput(wire, chained && !inputs.empty() ? inputs.back().tick : 0);
    if (input) {
      inputs.push_back(*input);
    } else {
      wire.fail();
    }
  }
  return inputs;
}

FrameKind kindOf(const Update& update) {
  if (update.isSync()) return FrameKind::Sync;
  return update.settledLanes.empty() ? FrameKind::Relays : FrameKind::Snapshot;
}

Problem malformed() { return {ErrorCode::BadMessage, "The binary frame is malformed."}; }

constexpr unsigned kSeatsPerWord = 32;
constexpr std::size_t kMaxSeatWords = (limits::kMaxSeats + kSeatsPerWord - 1) / kSeatsPerWord;

/// The index of a player's word, and their bit in it.
std::pair<std::size_t, std::uint32_t> seatBit(const msg::Room::Player& player) {
  const auto seat = static_cast<unsigned>(player.racer.seat) % limits::kMaxSeats;
  return {seat / kSeatsPerWord, 1U << (seat % kSeatsPerWord)};
}

}  // namespace

FrameKind kindOf(std::string_view bytes) {
  return static_cast<FrameKind>(WireReader(bytes).take(0, static_cast<int>(FrameKind::Status)));
}

Frame encode(const ClockProbe& probe) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(probe.serverTime ? FrameKind::Pong : FrameKind::Ping, 0, 0xFF);
  wire(probe.sentAt.count(), -kMaxMicros, kMaxMicros);
  if (probe.serverTime) wire(probe.serverTime->count(), 0, kMaxMicros);
  return frame;
}

Expected<ClockProbe> parseClockProbe(std::string_view bytes) {
  WireReader wire(bytes);
  const auto kind = static_cast<FrameKind>(
      wire.take(static_cast<int>(FrameKind::Ping), static_cast<int>(FrameKind::Pong)));
  ClockProbe probe{Micros(wire.take(-kMaxMicros, kMaxMicros))};
  if (kind == FrameKind::Pong) probe.serverTime = Micros(wire.take(0, kMaxMicros));
  if (!wire.complete()) return malformed();
  return probe;
}

RoomStatus RoomStatus::of(const msg::Room& room) {
  RoomStatus status{room.phase};
  for (const auto& player : room.players) {
    if (!player.ready) continue;
    const auto [word, bit] = seatBit(player);
    if (word >= status.readySeats.size()) status.readySeats.resize(word + 1);
    status.readySeats[word] |= bit;
  }
  return status;
}

void RoomStatus::applyTo(msg::Room& room) const {
  room.phase = phase;
  for (auto& player : room.players) {
    const auto [word, bit] = seatBit(player);
    player.ready = word < readySeats.size() && (readySeats[word] & bit) != 0;
  }
}

Frame encode(const RoomStatus& status) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(FrameKind::Status, 0, 0xFF);
  wire(status.phase, 0, static_cast<int>(Phase::Results));
  for (const std::uint32_t word : status.readySeats) wire(word, 0, 0xFFFF'FFFF);
  return frame;
}

Expected<RoomStatus> parseRoomStatus(std::string_view bytes) {
  WireReader wire(bytes);
  if (static_cast<FrameKind>(wire.take(0, 0xFF)) != FrameKind::Status) return malformed();
  RoomStatus status;
  wire(status.phase, 0, static_cast<int>(Phase::Results));
  wire(status.readySeats.front(), 0, 0xFFFF'FFFF);
  while (wire.hasMore() && status.readySeats.size() < kMaxSeatWords)
    wire(status.readySeats.emplace_back(), 0, 0xFFFF'FFFF);
  if (!wire.complete()) return malformed();
  return status;
}

Frame encode(const InputBatch& batch) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(FrameKind::Inputs, 0, 0xFF);
  wire(batch.race, 0, kMaxCount);
  for (const Input& input : batch.inputs) writeInput(wire, input, 0);
  return frame;
}

Expected<InputBatch> parseInputBatch(std::string_view bytes) {
  WireReader wire(bytes);
  InputBatch batch;
  if (static_cast<FrameKind>(wire.take(0, 0xFF)) != FrameKind::Inputs) return malformed();
  wire(batch.race, 0, kMaxCount);
  batch.inputs = readInputs(wire, false);
  if (!wire.complete() || batch.inputs.empty() || batch.inputs.size() > limits::kMaxInputsPerFrame)
    return malformed();
  return batch;
}

Frame encode(const Update& update) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(kindOf(update), 0, 0xFF);
  wire(update.settledTick, 0, kMaxRunTicks);
  if (!update.settledLanes.empty()) wire(update.limitTick.value_or(0), 0, kMaxRunTicks);
  for (const Lane& lane : update.settledLanes) lane.write(wire, update.settledTick);
  for (const std::int32_t count : update.receivedCounts) wire(count, 0, kMaxCount);
  for (const Relay& relay : update.relays) {
    wire(relay.lane, 0, limits::kMaxLanes);
    writeInput(wire, relay.counted, update.settledTick);
  }
  return frame;
}

Expected<Update> parseUpdate(std::string_view bytes, const Course& course, int laneCount) {
  WireReader wire(bytes);
  const auto kind = static_cast<FrameKind>(
      wire.take(static_cast<int>(FrameKind::Relays), static_cast<int>(FrameKind::Sync)));
  Update update;
  wire(update.settledTick, 0, kMaxRunTicks);
  if (kind != FrameKind::Relays) {
    const auto limitTick = static_cast<Tick>(wire.take(0, kMaxRunTicks));
    if (limitTick > 0) update.limitTick = limitTick;
    update.settledLanes.assign(laneCount, Lane(course));
    for (Lane& lane : update.settledLanes) lane.read(wire, update.settledTick);
  }
  if (kind == FrameKind::Sync) {
    update.receivedCounts.resize(laneCount);
    for (std::int32_t& count : update.receivedCounts) wire(count, 0, kMaxCount);
  }
  while (wire.hasMore()) {
    Relay& relay = update.relays.emplace_back();
    wire(relay.lane, 0, laneCount - 1);
    relay.counted = readInput(wire, update.settledTick);
  }
  if (!wire.complete()) return malformed();
  return update;
}

void InputLog::append(const Input& input) {
  WireWriter wire(bytes_);
  writeInput(wire, input, lastTick_);
  lastTick_ = input.tick;
}

std::optional<std::vector<Input>> InputLog::parse(std::string_view bytes) {
  WireReader wire(bytes);
  std::vector<Input> inputs = readInputs(wire, true);
  if (!wire.complete()) return std::nullopt;
  return inputs;
}

}  // namespace arcade
