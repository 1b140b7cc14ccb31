#include "common/courses/census.hpp"

#include "common/courses/attempt.hpp"

namespace arcade::solver {
namespace {

Milli acrossOf(const Lane& lane) {
  return isSideView(lane) ? lane.position().y : lane.position().x;
}

}  // namespace

Census::Kinds Census::kindsOf(const Lane& lane, const Lane& before, bool hadInput) {
  const int boost = int{lane.rallyStatus()->boosting} + int{lane.rallyStatus()->superBoost};
  const Milli across = acrossOf(lane);
  const int heading = int{across > acrossOf(before)} - int{across < acrossOf(before)};
  // An input lands on the last tick of a stride, too late to show in the lane's own pose.
  const auto pose = static_cast<std::int64_t>(
      rally::poseOf({static_cast<std::int64_t>(lane.pose()), boost, lane.steering().value / 16,
                     lane.progress() / px(8), int{hadInput}}));
  return {rally::poseOf({boost}), rally::poseOf({boost, across / px(40), heading}),
          rally::poseOf({pose}), rally::poseOf({pose, lane.progress(), across, lane.run().score})};
}

bool Census::hasRoomFor(const Kinds& kinds, const Limits& limits) const {
  for (std::size_t level = 0; level < kinds.size(); ++level) {
    const auto found = counts_.at(level).find(kinds.at(level));
    if (found != counts_.at(level).end() && found->second >= limits.at(level)) return false;
  }
  return true;
}

void Census::add(const Kinds& kinds) {
  for (std::size_t level = 0; level < kinds.size(); ++level) ++counts_.at(level)[kinds.at(level)];
}

}  // namespace arcade::solver
