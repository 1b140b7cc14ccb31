#include "server/room/saving/saved_room.hpp"

#include <algorithm>

#include "common/protocol/course_file.hpp"
#include "common/protocol/runs_encoding.hpp"
#include "server/room/feed/race_frames.hpp"
#include "server/room/race/race_results.hpp"

namespace arcade::server {
namespace {

/// Raise it when a field list changes, and keep reading the older formats: see
/// docs/programmers/compatibility.md.
constexpr int kFormat = 3;
constexpr int kOldestFormat = 2;  ///< That a release has written.

std::int64_t formatOf(std::string_view state) {
  return WireReader(state).take(kOldestFormat, kFormat);
}

void stateFields(auto& wire, auto& state, auto& ledger, auto& savedAt) {
  int format = kFormat;
  wire(format, kOldestFormat, kFormat);
  field::time(wire, savedAt);
  RoomState::fields(state, wire, format);
  RunLedger::fields(ledger, wire);
}

/// A room has one at most, since a race with a ghost is on the ghost's course. It is saved whole,
/// so that the race goes on though the course has been removed, or has left the tour.
void writeDrawnCourse(WireWriter& wire, const RoomState& state) {
  PlayableCourse drawn;
  if (state.choice.ghost) drawn = {state.choice.ghost->replay.course};
  if (state.race) drawn = {state.race->terms().course, state.race->terms().runs};
  wire.text(drawn.course.drawing ? drawn.course.drawing->text : "", kMaxCourseBytes);
  wire.text(drawn.runs ? encodeCourseRuns(*drawn.runs) : "", kMaxCourseRunsBytes);
}

/// It has no game if the room has no drawn course, or if that is damaged.
PlayableCourse readDrawnCourse(WireReader& wire) {
  std::string file;
  std::string runBytes;
  wire.text(file, kMaxCourseBytes);
  wire.text(runBytes, kMaxCourseRunsBytes);
  const auto course = parseCourseFile(file);
  if (!course) return {};
  if (runBytes.empty()) return {*course};
  auto runs = parseCourseRuns(runBytes);
  if (!runs) return {};
  return {*course, std::make_shared<const CourseRuns>(std::move(*runs))};
}

void ghostFields(auto& wire, auto& ghost) {
  if (ghost) field::inputs(wire, ghost->replay.inputs);
}

RaceId raceIdOf(const RoomState& state) { return state.race ? state.race->terms().id : 0; }

std::string_view ghostIdOf(const RoomState& state) {
  return state.choice.ghost ? state.choice.ghost->replay.id : std::string_view();
}

/// Each piece gives the ticks that it covers, and then each lane's inputs on them.
bool readInputs(WireReader& wire, Race& race) {
  std::vector<std::string> bytes(race.lanes().size());
  Tick tick = 0;
  for (std::string piece; wire.hasMore();) {
    wire.take(tick, tick);
    wire(tick, tick, kMaxRunTicks);
    for (std::string& lane : bytes) {
      wire.text(piece, InputLog::kMaxBytes);
      if (wire.ok()) lane += piece;
    }
  }
  std::vector<std::vector<Input>> logs;
  for (const std::string& lane : bytes) {
    if (auto inputs = InputLog::parse(lane)) logs.push_back(std::move(*inputs));
  }
  return race.restoreLogs(logs, tick);
}

bool buildOffFits(const RoomState& state) {
  const auto isPlayable = [](const CupRound& it) {
    return !it.buildOff || !build_off::piecesOf(*it.board.game).empty();
  };
  if (state.midCup() && (!std::ranges::all_of(state.cup->remaining(), isPlayable) ||
                         !isPlayable({state.choice.board, {}, state.cup->remaining()[0].buildOff})))
    return false;
  if (!state.buildOff) return true;
  const bool racing = state.buildOff->stage() == BuildOff::Stage::Racing;
  return state.building() == (state.phase == Phase::Lobby) && (racing || !state.midRace()) &&
         (!state.midBuildOff() || !state.cup || state.midCup());
}

/// What the fields' own ranges cannot say: that the parts which refer to each other are there.
bool holdsTogether(const SavedRoom& room) {
  const RoomState& state = room.state;
  const auto laneCount = state.race ? std::ssize(state.race->lanes()) : 0;
  const auto hasItsLane = [&](const Member& member) { return member.lane < laneCount; };
  return (state.phase == Phase::Lobby ? !state.race : laneCount > 0) &&
         (!state.race || std::ssize(room.ledger.runIds()) == laneCount) &&
         (state.midRace() && state.race->over()) == state.resultsDueAt.has_value() &&
         (!state.race || !state.race->ghostLane() || state.choice.ghost) &&
         (!state.midRace() || !state.cup || !state.cup->over()) &&
         std::ranges::all_of(state.roster.members(), hasItsLane) && buildOffFits(state);
}

std::optional<SavedRoom> readState(std::string_view state, const PlayableCourse* drawn) {
  SavedRoom room;
  field::StateReader wire(state);
  wire.drawn = drawn;
  stateFields(wire, room.state, room.ledger, room.savedAt);
  if (!wire.complete() || !holdsTogether(room)) return std::nullopt;
  return room;
}

void rehearse(SavedRoom room) {
  RoomState& state = room.state;
  RoomTime now = room.savedAt;
  state.interrupt(now);
  state.followRoster(now);
  encode(state.describe(RoomClock({}, now), {}));
  if (!state.race) return;

  Race& race = *state.race;
  if (race.paused()) race.resume(now);
  now += limits::kCountdown;
  for (Tick tick = 0; tick < 2 * limits::kSettleTicks && !race.over(); tick += 4) {
    race.advanceClock(now + timeOfTick(tick), state.choice.ghost);
    race.settle();
  }
  for (int lane = 0; lane < std::ssize(race.lanes()); ++lane)
    encode(syncOf(race, std::array{lane}), race.terms().course.mode);
  summariesOf(race);
  resultsOf(race, state.choice.ghost);
}

}  // namespace

std::string encodeRoomState(const RoomState& state, const RunLedger& ledger, RoomTime now) {
  std::string bytes;
  WireWriter wire(bytes);
  stateFields(wire, state, ledger, now);
  return bytes;
}

RoomLogWriter RoomLogWriter::after(const RoomState& state) {
  RoomLogWriter writer;
  writer.moveToEnd(state);
  return writer;
}

bool RoomLogWriter::continues(const RoomState& state) const {
  return begun_ && race_ == raceIdOf(state) && ghostId_ == ghostIdOf(state);
}

std::string RoomLogWriter::takeNews(const RoomState& state) {
  std::string bytes;
  WireWriter wire(bytes);
  if (!continues(state)) {
    *this = {};
    writeDrawnCourse(wire, state);
    ghostFields(wire, state.choice.ghost);
  }
  if (state.race && state.race->settledTick() > tick_) {
    const Tick settledTick = state.race->settledTick();
    field::tick(wire, tick_);
    field::tick(wire, settledTick);
    laneBytes_.resize(state.race->lanes().size());
    for (auto written = laneBytes_.begin(); const RaceLane& lane : state.race->lanes())
      wire.text(lane.log().bytes().substr(*written++), InputLog::kMaxBytes);
  }
  moveToEnd(state);
  return bytes;
}

void RoomLogWriter::moveToEnd(const RoomState& state) {
  begun_ = true;
  race_ = raceIdOf(state);
  ghostId_ = ghostIdOf(state);
  if (!state.race) return;
  tick_ = state.race->settledTick();
  laneBytes_.clear();
  for (const RaceLane& lane : state.race->lanes()) laneBytes_.push_back(lane.log().bytes().size());
}

std::optional<SavedRoom> parseSavedState(std::string_view state) {
  return readState(state, nullptr);
}

std::optional<SavedRoom> parseSavedRoom(std::string_view state, std::string_view log) {
  WireReader logWire(log);
  const bool oldLog = formatOf(state) < 3;
  const PlayableCourse drawn = oldLog ? PlayableCourse() : readDrawnCourse(logWire);
  std::optional<SavedRoom> parsed = readState(state, &drawn);
  if (!parsed) return std::nullopt;
  SavedRoom& room = *parsed;
  room.oldLog = oldLog;

  ghostFields(logWire, room.state.choice.ghost);
  std::optional<Race>& race = room.state.race;
  const Tick stateTick = race ? race->settledTick() : 0;
  if ((race && !readInputs(logWire, *race)) || !logWire.complete()) return std::nullopt;
  // The room's clock went on with its log, unless a battle was fast-forwarded ahead of it.
  if (race && race->settledTick() > stateTick && !race->onlyBotsAreLeft())
    room.savedAt = std::max(room.savedAt, race->terms().startsAt + timeOfTick(race->settledTick()));
  return parsed;
}

std::shared_ptr<SavedRoom> loadSavedRoom(std::string_view code, std::string_view state,
                                         std::string_view log) {
  auto room = parseSavedRoom(state, log);
  if (!room || room->state.code != code) return nullptr;
  rehearse(*room);
  return std::make_shared<SavedRoom>(std::move(*room));
}

}  // namespace arcade::server
