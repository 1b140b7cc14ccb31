#include "common/tour/medal_runs.hpp"

#include <charconv>

// A line has the course's id, four times, three seeds, and the champion's inputs. An input is the
// ticks since the last one, a letter for its kind, and its value unless it is a press.

namespace arcade {
namespace {

constexpr std::string_view kInputLetters = "pma";
constexpr std::array kLetteredKinds{InputKind::Press, InputKind::Move, InputKind::Aim};

template <class Number>
Number takeNumber(std::string_view& text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  Number number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(end - text.data());
  return number;
}

}  // namespace

Pilot pilotFor(Medal medal, Seed seed) {
  if (medal == Medal::Gold) return {Skill::Hard, seed};
  if (medal == Medal::Silver) return {Skill::Medium, seed};
  return {.skill = Skill::Easy, .seed = seed, .keepsToSafeLine = true};
}

Replay MedalRuns::runFor(const Course& course, Medal medal) const {
  Replay run{.course = course};
  Lane lane(course);
  if (medal == Medal::Champion) {
    run.inputs = championInputs;
    lane = timelineOf(run).predict(kMaxRunTicks);
  }
  while (!lane.over()) {
    const std::vector<Input> inputs =
        lane.inputsBy(pilotFor(medal, pilotSeeds.at(static_cast<std::size_t>(medal) - 1)));
    run.inputs.insert(run.inputs.end(), inputs.begin(), inputs.end());
    lane.step(inputs);
  }
  run.endAs(lane);
  return run;
}

std::string encodeMedalLine(const Course& course, const MedalRuns& runs) {
  std::string line = course.id();
  for (const Tick ticks : runs.times.ticks) line += ' ' + std::to_string(ticks);
  for (const Seed seed : runs.pilotSeeds) line += ' ' + std::to_string(seed);
  for (Tick last = 0; const Input& input : runs.championInputs) {
    line += ' ' + std::to_string(input.tick - std::exchange(last, input.tick));
    for (std::size_t kind = 0; kind < kLetteredKinds.size(); ++kind) {
      if (kLetteredKinds.at(kind) == input.kind) line += kInputLetters[kind];
    }
    if (!input.isPress()) line += std::to_string(input.value);
  }
  return line + '\n';
}

std::optional<MedalRuns> findMedalLine(std::string_view file, const Course& course) {
  const std::size_t start = file.find(course.id());
  if (start == std::string_view::npos) return std::nullopt;
  std::string_view rest = file.substr(start + course.id().size());
  MedalRuns runs;
  for (Tick& ticks : runs.times.ticks) ticks = takeNumber<Tick>(rest);
  for (Seed& seed : runs.pilotSeeds) seed = takeNumber<Seed>(rest);
  for (Tick tick = 0; rest.starts_with(' ');) {
    tick += takeNumber<Tick>(rest);
    Input& input = runs.championInputs.emplace_back(
        Input{tick, kLetteredKinds.at(kInputLetters.find(rest.at(0)))});
    rest.remove_prefix(1);
    if (!input.isPress()) input.value = takeNumber<std::int16_t>(rest);
  }
  return runs;
}

}  // namespace arcade
