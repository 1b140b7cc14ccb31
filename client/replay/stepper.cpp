#include "client/replay/stepper.hpp"

#include <algorithm>
#include <istream>
#include <ostream>

#include "common/protocol/json_fields.hpp"
#include "common/protocol/state_message.hpp"

namespace arcade {
namespace {

/// An `input` message, whose `tick` may be left out.
struct StepLine {
  std::optional<std::int64_t> tick;
  msg::Play play;
};

}  // namespace

namespace json {

void fields(auto& json, Of<StepLine> auto& line) {
  json.optional("tick", line.tick);
  json.optional("action", line.play.action);
  json.optional("move", line.play.move);
  json.optional("aim", line.play.aim);
}

}  // namespace json

namespace client {
namespace {

Expected<msg::Play> parseLine(const std::string& text, Tick nextTick) {
  if (text.find_first_not_of(" \t\r") == std::string::npos) return msg::Play{nextTick};
  const auto object = json::parseObject(text, ErrorCode::BadMessage, "The line");
  if (!object) return object.problem();
  auto line = json::read<StepLine>(*object, ErrorCode::BadMessage);
  if (!line) return line.problem();
  line->play.tick = line->tick.value_or(nextTick);
  if (line->play.tick >= nextTick) return line->play;
  return Problem{ErrorCode::InputTooLate, "Tick " + std::to_string(line->play.tick) +
                                              " has been played. The next is " +
                                              std::to_string(nextTick) + '.'};
}

void writeState(const Lane& lane, std::ostream& out) {
  const PlayerId id = "you";
  const std::string player = encodeLaneState({&id, lane, !lane.over()}, false);
  out << encodeState(lane.tick(), infoOf(lane.run().mode).limitTicks,
                     std::array<std::string_view, 1>{player})
             .bytes
      << '\n'
      << std::flush;
}

}  // namespace

Replay stepThrough(const Course& course, Assist assist, std::istream& in, std::ostream& out) {
  const Tick limit = infoOf(course.mode).limitTicks.value_or(kMaxRunTicks);
  Replay replay{.course = course, .assist = assist};
  LaneTimeline timeline = timelineOf(replay);
  Lane lane = timeline.settled();
  writeState(lane, out);
  for (std::string text; !lane.over() && std::getline(in, text);) {
    const auto play = parseLine(text, lane.tick() + 1);
    const auto inputs = play ? inputsOf(*play) : play.problem();
    if (!inputs) {
      out << encode(msg::Error{inputs.problem()}).bytes << '\n' << std::flush;
      continue;
    }
    for (const Input& input : *inputs) timeline.add(input);
    timeline.settle(static_cast<Tick>(std::min<std::int64_t>(play->tick, limit)),
                    [&replay](const Input& input) { replay.inputs.push_back(input); });
    lane = timeline.settled();
    if (lane.tick() == limit) lane.stop();
    writeState(lane, out);
  }
  lane.stop();
  replay.endAs(lane);
  return replay;
}

}  // namespace client
}  // namespace arcade
