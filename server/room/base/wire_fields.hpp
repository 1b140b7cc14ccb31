#pragma once

#include <limits>
#include <type_traits>

#include "common/protocol/ids.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/wire.hpp"
#include "server/records/playable_course.hpp"
#include "server/room/base/room_clock.hpp"

// The parts that a room's field lists are made of. Each one both writes and reads: see wire.hpp.

namespace arcade::server::field {

/// Reads a room's state. The file of its race or ghost is not in there, but in its log.
struct StateReader : WireReader {
  using WireReader::WireReader;

  /// Null if the log is not at hand. A drawn course then reads as one with a seed.
  const PlayableCourse* drawn = nullptr;
};

template <class Wire>
inline constexpr bool kReads = std::is_base_of_v<WireReader, Wire>;

/// More than any id, code or name takes.
inline constexpr std::size_t kMaxTextBytes = 1024;
/// Half of the type's range, so that a counter that was read can still be raised.
inline constexpr std::int64_t kMaxCount = std::numeric_limits<std::int32_t>::max() / 2;
/// About nine years.
inline constexpr std::int64_t kMaxMicros = std::int64_t{1} << 48U;

void flag(auto& wire, auto& value) { wire(value, 0, 1); }
void count(auto& wire, auto& value) { wire(value, 0, kMaxCount); }
void tick(auto& wire, auto& value) { wire(value, 0, kMaxRunTicks); }
void seed(auto& wire, auto& value) { wire(value, 0, std::numeric_limits<Seed>::max()); }
void text(auto& wire, auto& value) { wire.text(value, kMaxTextBytes); }

template <class Enum>
void choice(auto& wire, Enum& value) {
  wire(value, 0, std::ssize(enumNames(std::remove_const_t<Enum>{})) - 1);
}

template <class Wire>
void time(Wire& wire, auto& value) {
  std::int64_t micros = value.time_since_epoch().count();
  wire(micros, 0, kMaxMicros);
  if constexpr (kReads<Wire>) value = RoomTime(Micros(micros));
}

/// `arguments` construct the value that is read into.
template <class Wire>
void optional(Wire& wire, auto& value, auto fields, const auto&... arguments) {
  bool present = value.has_value();
  flag(wire, present);
  if (!present) return;
  if constexpr (kReads<Wire>) value.emplace(arguments...);
  fields(*value);
}

template <class Wire>
void list(Wire& wire, auto& items, std::int64_t maxSize, auto fields, const auto&... arguments) {
  std::int64_t size = std::ssize(items);
  wire(size, 0, maxSize);
  if constexpr (kReads<Wire>) {
    while (std::ssize(items) < size && wire.ok()) fields(items.emplace_back(arguments...));
  } else {
    for (const auto& item : items) fields(item);
  }
}

/// By id and rules version, and not by its place in the catalog, which later releases change.
template <class Wire>
void gameAndMode(Wire& wire, auto& game, auto& mode) {
  std::string id(game != nullptr ? game->id : "");
  int rules = game != nullptr ? game->rules : 0;
  text(wire, id);
  count(wire, rules);
  choice(wire, mode);
  if constexpr (kReads<Wire>) {
    const auto known = resolveGame(id, mode, rules);
    if (!known) wire.fail();
    // The rest of the list is still walked, and needs a game to make lanes of.
    game = known ? *known : allGames().front();
    if (!known) mode = kDefaultMode;
  }
}

/// Format 2 of a saved room has no drawn courses.
template <class Wire>
void course(Wire& wire, auto& value, int format) {
  gameAndMode(wire, value.game, value.mode);
  seed(wire, value.seed);
  bool isDrawn = value.drawing != nullptr;
  if (format > 2) flag(wire, isDrawn);
  if constexpr (kReads<Wire>) {
    if (!isDrawn || wire.drawn == nullptr) return;
    const Course& drawn = wire.drawn->course;
    if (drawn.game != value.game || drawn.mode != value.mode) return wire.fail();
    value = drawn;
  }
}

/// Without its kind of course, unless that is a drawn one.
template <class Wire>
void board(Wire& wire, auto& value, int format) {
  gameAndMode(wire, value.game, value.mode);
  if (format > 2) optional(wire, value.courseId, [&](auto& it) { text(wire, it); });
  if constexpr (kReads<Wire>) {
    if (!value.courseId) return;
    if (parseId(*value.courseId) != value.courseId) wire.fail();
    value.course = CourseKind::Drawn;
  }
}

template <class Wire>
void lane(Wire& wire, auto& value) {
  if constexpr (kReads<Wire>) {
    value.read(wire, kMaxRunTicks);
  } else {
    value.write(wire, kMaxRunTicks);
  }
}

void input(auto& wire, auto& value) {
  wire(value.tick, 0, std::int64_t{2} * kMaxRunTicks);
  wire(value.kind, 0, static_cast<int>(InputKind::SpeedUp));
  wire(value.value, -1, maxValueOf(value.kind));
}

void inputs(auto& wire, auto& values) {
  list(wire, values, kMaxCount, [&](auto& it) { input(wire, it); });
}

/// Format 2 of a saved room has none.
void assist(auto& wire, auto& value, int format) {
  if (format > 2) wire(value, 0, kTopAssist);
}

void look(auto& wire, auto& value) {
  wire(value.hat, 0, Look::kHats);
  wire(value.color, 0, Look::kColors);
  wire(value.trail, 0, Look::kTrails);
}

/// Without their assist.
void racer(auto& wire, auto& value, int format) {
  text(wire, value.id);
  text(wire, value.name);
  wire(value.seat, 0, limits::kMaxSeats);
  flag(wire, value.bot);
  if (format > 2) optional(wire, value.look, [&](auto& it) { look(wire, it); });
}

}  // namespace arcade::server::field
