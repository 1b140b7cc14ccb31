#include "server/records/near_copy.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "common/tour/tour.hpp"

namespace arcade::server {
namespace {

/// How closely, and for how long, a copy follows its original.
struct Likeness {
  Tick jitterTicks = 0;
  /// Of the original's telling inputs: those that stand apart, and keep no rhythm.
  int enoughInputs = 0;
  /// So much of a shorter run's is enough too, if that makes `leastInputs`.
  int percent = 0;
  int leastInputs = 0;
  /// Of all its inputs, telling or not.
  std::size_t leastInRow = 0;
};

std::span<const Likeness> likenessesFor(Line line) {
  constexpr int kAll = NearCopy::kComparedInputs;
  static constexpr std::array kFresh{Likeness{1, 40, 90, 20}};
  static constexpr std::array kCommon{Likeness{0, kAll, 100, NearCopy::kLeastInputs}};
  // Steady players can share two thirds of a run exactly. A precise one is within a tick six times
  // in seven, so now and then for fifty inputs in a row.
  static constexpr std::array kRecord{Likeness{0, kAll, 90, NearCopy::kLeastInputs},
                                      Likeness{0, kAll, 80, 20}, Likeness{1, 60, 90, 36, 72}};
  if (line == Line::Record) return kRecord;
  return line == Line::Fresh ? kFresh : kCommon;
}

/// A copy that is shifted further no longer gets through the course.
constexpr Tick kMostLagTicks = 3;
/// Where inputs come faster than this, anyone has one that is near enough.
constexpr Tick kApartTicks = 8;

/// Whether each input tells anything about who made it.
std::vector<bool> tellingAmong(std::span<const Input> inputs) {
  std::vector<bool> tells;
  std::array<Tick, 3> recentGaps{};
  Tick lastTick = 0;
  Tick lastTellingTick = 0;
  for (const Input& input : inputs) {
    const Tick gap = input.tick - std::exchange(lastTick, input.tick);
    // An aim is one of hundreds of values, so it tells however evenly it is timed.
    tells.push_back(input.kind == InputKind::Aim
                        ? input.tick >= lastTellingTick + kApartTicks
                        : gap >= kApartTicks && std::ranges::count(recentGaps, gap) == 0);
    if (tells.back()) lastTellingTick = input.tick;
    recentGaps.at(tells.size() % recentGaps.size()) = gap;
  }
  return tells;
}

std::optional<NearCopy> findWithLag(std::span<const Input> original, std::span<const Input> copy,
                                    const std::vector<bool>& tells, const Likeness& like,
                                    int needed, Tick lagTicks) {
  auto near = copy.begin();
  auto firstInCopy = near;
  std::size_t first = 0;
  int telling = 0;
  for (std::size_t index = 0; index < original.size(); ++index) {
    const Input& input = original[index];
    const Tick due = input.tick + lagTicks;
    while (near != copy.end() && near->tick < due - like.jitterTicks) ++near;
    if (index == first) firstInCopy = near;

    bool matched = false;
    for (auto it = near; it != copy.end() && it->tick <= due + like.jitterTicks; ++it)
      matched = matched || (it->kind == input.kind && it->value == input.value);
    if (!matched) {
      first = index + 1;
      telling = 0;
      continue;
    }
    telling += int{tells[index]};
    // Someone who mashes the button also has an input near every one of the original's.
    const bool addsFew = 2 * (near - firstInCopy) <= 3 * static_cast<std::ptrdiff_t>(index - first);
    if (telling >= needed && index - first + 1 >= like.leastInRow && addsFew)
      return NearCopy{firstInCopy->tick, near->tick, lagTicks};
  }
  return std::nullopt;
}

}  // namespace

Line lineOf(const Course& course, Tick ticks) {
  if (!course.drawing) return Line::Fresh;
  const TourCourse* known = findTourCourse(course.id());
  if (known == nullptr) return Line::Common;
  const MedalTimes& times = known->medals.times;
  return 2 * ticks < times.of(Medal::Champion) + times.of(Medal::Gold) ? Line::Record
                                                                       : Line::Common;
}

std::optional<NearCopy> findNearCopy(Line line, std::span<const Input> original,
                                     std::span<const Input> copy) {
  if (std::ssize(copy) < NearCopy::kLeastInputs) return std::nullopt;
  copy = copy.first(std::min(copy.size(), NearCopy::kComparedInputs));
  original = original.first(std::min(original.size(), NearCopy::kComparedInputs));

  const std::vector<bool> tells = tellingAmong(original);
  const auto telling = static_cast<int>(std::ranges::count(tells, true));
  for (const Likeness& like : likenessesFor(line)) {
    if (telling < like.leastInputs) continue;
    const int needed =
        std::clamp(telling * like.percent / 100, like.leastInputs, like.enoughInputs);
    for (Tick lagTicks = -kMostLagTicks; lagTicks <= kMostLagTicks; ++lagTicks) {
      if (const auto found = findWithLag(original, copy, tells, like, needed, lagTicks))
        return found;
    }
  }
  return std::nullopt;
}

}  // namespace arcade::server
