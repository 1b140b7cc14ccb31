#include "common/build_off/bot_placing.hpp"

#include <algorithm>

#include "common/courses/clear.hpp"

namespace arcade::build_off {
namespace {

constexpr std::size_t kPlacesWanted = 6;

/// Where the way is on each tick.
std::vector<Place> lineOf(const Course& course, std::span<const Input> way) {
  std::vector<Place> line;
  for (Lane lane(course); !lane.over() && lane.tick() < rally::kLimitTicks;) {
    stepWith(lane, way);
    line.push_back(placeOf(lane));
  }
  return line;
}

}  // namespace

std::vector<Placement> placesWanted(const GrowingCourse& course, const Way& way,
                                    std::span<const Piece* const> hand, const PlayerId& /*bot*/,
                                    Skill skill, Seed seed) {
  const std::vector<Place> line = lineOf(course.course(), way);
  const int spread = Pilot{skill}.bySkill(3000, 1500, 500);
  Dice dice(seed, 0);
  std::vector<Placement> places;
  for (int tries = 0; tries < 60 && places.size() < kPlacesWanted && !hand.empty(); ++tries) {
    Place held = line[dice.between(0, static_cast<int>(line.size()) - 1)];
    held.across += dice.between(-spread, spread);
    Placement place =
        course.landingOf(*hand[dice.between(0, static_cast<int>(hand.size()) - 1)], held);
    if (!course.misfitOf(place)) places.push_back(std::move(place));
  }
  return places;
}

}  // namespace arcade::build_off
