#include "common/protocol/binary.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "common/protocol/ballot.hpp"

namespace arcade {
namespace {

/// The low two bits of an input's first number. The first three match InputKind.
constexpr std::int64_t kNoEffect = 3;
constexpr std::int64_t kMaxTick = std::int64_t{2} * kMaxRunTicks;
constexpr std::int64_t kMaxCount = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t kLastMode = std::ssize(enumNames(Mode{})) - 1;
constexpr std::size_t kMaxIdBytes = 64;
constexpr std::int64_t kMaxMicros = std::int64_t{1} << 53U;

/// An input is (ticks after `baseTick`) * 4 + kind, and then its value unless it is a press. One
/// that the server wrote has the fourth kind and one tick more, and then its own kind.
void writeInput(WireWriter& wire, const std::optional<Input>& input, Tick baseTick) {
  if (!input) return wire(kNoEffect, 0, kNoEffect);
  const std::int64_t ticks = input->tick - baseTick;
  if (input->isFromServer()) wire((ticks + 1) * 4 + kNoEffect, 0, kMaxTick * 4);
  wire(static_cast<int>(input->kind) + (input->isFromServer() ? 0 : ticks * 4), 0, kMaxTick * 4);
  if (!input->isPress()) wire(input->value, -1, battle::kMaxInputValue);
}

std::optional<Input> readInput(WireReader& wire, Tick baseTick) {
  const std::int64_t packed = wire.take(0, (kMaxTick - baseTick) * 4 + kNoEffect);
  if (packed == kNoEffect) return std::nullopt;
  Input input{baseTick + static_cast<Tick>(packed / 4), static_cast<InputKind>(packed % 4)};
  if (packed % 4 == kNoEffect) {
    --input.tick;
    wire(input.kind, static_cast<int>(InputKind::Attack), static_cast<int>(InputKind::SpeedUp));
  }
  if (!input.isPress()) wire(input.value, -1, maxValueOf(input.kind));
  if (input.kind != InputKind::Move && input.value < 0) wire.fail();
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

/// A record of an update begins with its lane * 4 + this.
enum class Record : std::uint8_t { Relay, Lane, NewLane, WholeRace };
/// What a `WholeRace` record has in place of a lane.
constexpr int kLimitRecord = 0;
constexpr int kSummariesRecord = 1;
constexpr int kRecordKinds = 4;

void beginRecord(WireWriter& wire, Record record, int lane) {
  wire(lane * kRecordKinds + static_cast<int>(record), 0, kMaxCount);
}

constexpr int kOutcomes = static_cast<int>(Outcome::Stopped) + 1;

void writeSummary(WireWriter& wire, const LaneSummary& lane, const ModeInfo& mode) {
  wire((lane.lives * 2 + int{lane.hindered}) * kOutcomes + static_cast<int>(lane.outcome), 0, 0x7F);
  wire(mode.hasFinishLine ? lane.progress / px(1) : lane.score, 0, kMaxCount);
  if (lane.over()) wire(lane.tick, 0, kMaxRunTicks);
  if (lane.over() && mode.isBattle())
    wire(lane.knockedOutBy.value_or(-1) + 1, 0, limits::kMaxLanes);
}

LaneSummary readSummary(WireReader& wire, const ModeInfo& mode, Tick settledTick, int laneCount) {
  const auto packed = static_cast<int>(wire.take(0, (mode.lives + 1) * 2 * kOutcomes - 1));
  LaneSummary lane{.outcome = static_cast<Outcome>(packed % kOutcomes),
                   .tick = settledTick,
                   .lives = packed / kOutcomes / 2,
                   .hindered = packed / kOutcomes % 2 == 1};
  if (mode.hasFinishLine) {
    lane.progress = px(wire.take(0, kMaxCount));
  } else {
    wire(lane.score, 0, kMaxCount);
  }
  if (lane.over()) wire(lane.tick, 0, settledTick);
  if (const auto by = lane.over() && mode.isBattle() ? wire.take(0, laneCount) : 0; by > 0)
    lane.knockedOutBy = static_cast<int>(by) - 1;
  return lane;
}

void readRecord(WireReader& wire, Update& update, const Lane& start,
                std::span<const Racer> racers) {
  const auto laneCount = static_cast<int>(racers.size());
  const auto packed =
      static_cast<int>(wire.take(0, std::int64_t{limits::kMaxLanes} * kRecordKinds));
  const auto record = static_cast<Record>(packed % kRecordKinds);
  const int lane = packed / kRecordKinds;
  if (record == Record::WholeRace && lane == kLimitRecord) {
    wire(update.limitTick.emplace(), 0, kMaxRunTicks);
  } else if (record == Record::WholeRace && lane == kSummariesRecord) {
    update.summaries.resize(laneCount);
    for (LaneSummary& summary : update.summaries)
      summary = readSummary(wire, infoOf(start.run().mode), update.settledTick, laneCount);
  } else if (record == Record::Relay && lane < laneCount) {
    update.relays.push_back({lane, readInput(wire, update.settledTick)});
  } else if (record != Record::WholeRace && lane < laneCount && update.find(lane) == nullptr) {
    update.settledLanes.push_back({lane, start.withAssist(racers[lane].assist)});
    SettledLane& settled = update.settledLanes.back();
    if (record == Record::NewLane) wire(settled.receivedCount.emplace(), 0, kMaxCount);
    settled.lane.read(wire, update.settledTick);
  } else {
    wire.fail();
  }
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
  return static_cast<FrameKind>(WireReader(bytes).take(0, static_cast<int>(FrameKind::Ballot)));
}

Frame encode(const ClockProbe& probe) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(probe.serverTime ? FrameKind::Pong : FrameKind::Ping, 0, 0xFF);
  wire(probe.sentAt.count(), -kMaxMicros, kMaxMicros);
  if (probe.serverTime) wire(probe.serverTime->count(), 0, kMaxMicros);
  if (probe.heldFor.count() > 0) wire(probe.heldFor.count(), 0, kMaxCount);
  return frame;
}

Expected<ClockProbe> parseClockProbe(std::string_view bytes) {
  WireReader wire(bytes);
  const auto kind = static_cast<FrameKind>(
      wire.take(static_cast<int>(FrameKind::Ping), static_cast<int>(FrameKind::Pong)));
  ClockProbe probe{Micros(wire.take(-kMaxMicros, kMaxMicros))};
  if (kind == FrameKind::Pong) {
    probe.serverTime = Micros(wire.take(0, kMaxMicros));
    if (wire.hasMore()) probe.heldFor = std::chrono::milliseconds(wire.take(0, kMaxCount));
  }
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

RoomWins RoomWins::of(const msg::Room& room) {
  RoomWins all;
  for (const auto& player : room.players) all.wins.push_back(player.wins);
  return all;
}

bool RoomWins::applyTo(msg::Room& room) const {
  if (wins.size() != room.players.size()) return false;
  for (auto count = wins.begin(); auto& player : room.players) player.wins = *count++;
  return true;
}

Frame encode(const RoomWins& wins) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(FrameKind::Wins, 0, 0xFF);
  for (const int count : wins.wins) wire(count, 0, kMaxCount);
  return frame;
}

Expected<RoomWins> parseRoomWins(std::string_view bytes) {
  WireReader wire(bytes);
  if (static_cast<FrameKind>(wire.take(0, 0xFF)) != FrameKind::Wins) return malformed();
  RoomWins all;
  while (wire.hasMore() && all.wins.size() < limits::kMaxSeats)
    wire(all.wins.emplace_back(), 0, kMaxCount);
  if (!wire.complete()) return malformed();
  return all;
}

RoomBallot RoomBallot::of(const msg::Room& room) {
  if (!room.ballot) return {};
  RoomBallot ballot{room.ballot->choices};
  for (const auto& player : room.players) {
    int& vote = ballot.votes.emplace_back();
    for (int choice = 1; const std::vector<PlayerId>& voters : room.ballot->votes) {
      if (std::find(voters.begin(), voters.end(), player.racer.id) != voters.end()) vote = choice;
      ++choice;
    }
  }
  return ballot;
}

bool RoomBallot::applyTo(msg::Room& room) const {
  room.ballot.reset();
  if (choices.empty()) return true;
  if (votes.size() != room.players.size()) return false;
  room.ballot = {choices, std::vector<std::vector<PlayerId>>(choices.size())};
  for (std::size_t player = 0; player < votes.size(); ++player) {
    if (votes[player] > 0)
      room.ballot->votes[votes[player] - 1].push_back(room.players[player].racer.id);
  }
  return true;
}

Frame encode(const RoomBallot& ballot) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(FrameKind::Ballot, 0, 0xFF);
  wire(std::ssize(ballot.choices), 0, limits::kBallotChoices);
  for (const CupRace& choice : ballot.choices) {
    wire.text(choice.game, kMaxIdBytes);
    wire(choice.mode, 0, kLastMode);
    wire(choice.buildOff, 0, 1);
    wire.text(choice.courseId.value_or(""), kMaxIdBytes);
  }
  for (const int vote : ballot.votes) wire(vote, 0, std::ssize(ballot.choices));
  return frame;
}

Expected<RoomBallot> parseRoomBallot(std::string_view bytes) {
  WireReader wire(bytes);
  if (static_cast<FrameKind>(wire.take(0, 0xFF)) != FrameKind::Ballot) return malformed();
  RoomBallot ballot;
  for (auto left = wire.take(0, limits::kBallotChoices); left > 0; --left) {
    CupRace& choice = ballot.choices.emplace_back();
    wire.text(choice.game, kMaxIdBytes);
    wire(choice.mode, 0, kLastMode);
    wire(choice.buildOff, 0, 1);
    wire.text(choice.courseId.emplace(), kMaxIdBytes);
    if (choice.courseId->empty()) choice.courseId.reset();
  }
  while (wire.hasMore() && ballot.votes.size() < limits::kMaxSeats)
    wire(ballot.votes.emplace_back(), 0, std::ssize(ballot.choices));
  if (!wire.complete()) return malformed();
  return ballot;
}

Frame encode(const InputBatch& batch) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(batch.pingSentAt ? FrameKind::PingAndInputs : FrameKind::Inputs, 0, 0xFF);
  if (batch.pingSentAt) wire(batch.pingSentAt->count(), -kMaxMicros, kMaxMicros);
  wire(batch.race, 0, kMaxCount);
  for (const Input& input : batch.inputs) writeInput(wire, input, 0);
  return frame;
}

Expected<InputBatch> parseInputBatch(std::string_view bytes) {
  WireReader wire(bytes);
  InputBatch batch;
  const auto kind = static_cast<FrameKind>(wire.take(0, 0xFF));
  if (kind != FrameKind::Inputs && kind != FrameKind::PingAndInputs) return malformed();
  if (kind == FrameKind::PingAndInputs)
    batch.pingSentAt = Micros(wire.take(-kMaxMicros, kMaxMicros));
  wire(batch.race, 0, kMaxCount);
  batch.inputs = readInputs(wire, false);
  if (!wire.complete() || batch.inputs.empty() ||
      batch.inputs.size() > limits::kMaxInputsPerFrame ||
      std::any_of(batch.inputs.begin(), batch.inputs.end(), std::mem_fn(&Input::isFromServer)))
    return malformed();
  return batch;
}

Frame encode(const Update& update, Mode mode) {
  Frame frame{.binary = true};
  WireWriter wire(frame.bytes);
  wire(FrameKind::Update, 0, 0xFF);
  wire(update.settledTick, 0, kMaxRunTicks);
  if (update.limitTick) {
    beginRecord(wire, Record::WholeRace, kLimitRecord);
    wire(*update.limitTick, 0, kMaxRunTicks);
  }
  if (!update.summaries.empty()) beginRecord(wire, Record::WholeRace, kSummariesRecord);
  for (const LaneSummary& summary : update.summaries) writeSummary(wire, summary, infoOf(mode));
  for (const SettledLane& lane : update.settledLanes)
    appendRecord(frame.bytes, lane, update.settledTick);
  for (const Relay& relay : update.relays) appendRecord(frame.bytes, relay, update.settledTick);
  return frame;
}

void appendRecord(std::string& bytes, const Relay& relay, Tick settledTick) {
  WireWriter wire(bytes);
  beginRecord(wire, Record::Relay, relay.lane);
  writeInput(wire, relay.counted, settledTick);
}

void appendRecord(std::string& bytes, const SettledLane& settled, Tick settledTick) {
  WireWriter wire(bytes);
  beginRecord(wire, settled.receivedCount ? Record::NewLane : Record::Lane, settled.index);
  if (settled.receivedCount) wire(*settled.receivedCount, 0, kMaxCount);
  settled.lane.write(wire, settledTick);
}

Expected<Update> parseUpdate(std::string_view bytes, const Lane& start,
                             std::span<const Racer> racers) {
  WireReader wire(bytes);
  if (static_cast<FrameKind>(wire.take(0, 0xFF)) != FrameKind::Update) return malformed();
  Update update;
  wire(update.settledTick, 0, kMaxRunTicks);
  while (wire.hasMore()) readRecord(wire, update, start, racers);
  if (!wire.complete()) return malformed();
  return update;
}

const SettledLane* Update::find(int lane) const {
  const auto found = std::find_if(settledLanes.begin(), settledLanes.end(),
                                  [lane](const SettledLane& it) { return it.index == lane; });
  return found == settledLanes.end() ? nullptr : &*found;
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

std::vector<Input> InputLog::parseBeginning(std::string_view bytes) {
  WireReader wire(bytes);
  std::vector<Input> inputs = readInputs(wire, true);
  if (!wire.complete() && !inputs.empty()) inputs.pop_back();
  return inputs;
}

}  // namespace arcade
