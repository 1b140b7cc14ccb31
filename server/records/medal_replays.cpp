#include "server/records/medal_replays.hpp"

#include <algorithm>
#include <future>

#include "server/records/near_copy.hpp"
#include "server/records/stretches.hpp"

namespace arcade::server {
namespace {

Replay playMedalRun(const TourCourse* course, Medal medal) {
  constexpr std::array kNames{"Champion", "Gold", "Silver", "Bronze"};
  Replay run = course->runFor(medal);
  run.name = kNames.at(static_cast<std::size_t>(medal));
  return run;
}

std::vector<std::shared_future<Replay>> deferMedalRuns() {
  std::vector<std::shared_future<Replay>> runs;
  for (const TourCourse& course : tour()) {
    for (const Medal medal : kMedalsWithRuns)
      runs.push_back(std::async(std::launch::deferred, playMedalRun, &course, medal).share());
  }
  return runs;
}

}  // namespace

const Replay& medalReplay(const TourCourse& course, Medal medal) {
  static const std::vector<std::shared_future<Replay>> kRuns = deferMedalRuns();
  const std::size_t first = (&course - tour().data()) * kMedalsWithRuns.size();
  // Each thread must wait on a copy of its own.
  return std::shared_future(kRuns.at(first + static_cast<std::size_t>(medal))).get();
}

Medal medalRunCopiedBy(const Course& course, std::span<const Input> inputs) {
  const TourCourse* published = findTourCourse(course.id());
  if (published == nullptr || std::ssize(inputs) < NearCopy::kLeastInputs) return Medal::None;
  const std::vector<Stretch> own = stretchesOn(course, inputs);
  for (const Medal medal : kMedalsWithRuns) {
    const Replay& original = medalReplay(*published, medal);
    const std::vector<Stretch> theirs = stretchesOn(course, original.inputs);
    if (findNearCopy(lineOf(course, original.ticks), original.inputs, inputs) ||
        (!own.empty() && std::ranges::equal(own, theirs, {}, &Stretch::hash, &Stretch::hash)))
      return medal;
  }
  return Medal::None;
}

}  // namespace arcade::server
