#include "common/protocol/state_message.hpp"

#include <algorithm>
#include <unordered_map>

#include "common/protocol/json_fields.hpp"

namespace arcade {
namespace {

using json::Json;

Json fromThousandths(std::int64_t value) { return json::number(static_cast<double>(value) / 1000); }

/// Small enough for any language's integers.
std::int64_t idOf(const Sketch::Thing& thing) {
  const auto kind = static_cast<Seed>(thing.key ? 0 : hashBytes(thing.kind));
  const std::int64_t place = thing.key.value_or(thing.box.x * 1'000'003 + thing.box.y);
  return static_cast<std::int64_t>(Dice(kind, place).next() >> 33U);
}

/// Where each thing's middle will be on the next tick, if no input comes.
std::unordered_map<std::int64_t, Point> nextPlaces(Lane lane) {
  std::unordered_map<std::int64_t, Point> places;
  if (lane.over()) return places;
  lane.step({});
  for (const Sketch::Thing& thing : lane.sketch().things) {
    if (thing.key) places[*thing.key] = thing.box.centre();
  }
  return places;
}

}  // namespace

std::string encodeLaneState(const LaneReport& lane, bool brief) {
  const Point position = lane.present.position();
  Json player{{"id", *lane.id},
              {"x", fromThousandths(position.x)},
              {"y", fromThousandths(position.y)},
              {"score", lane.present.run().score},
              {"alive", lane.alive}};
  if (infoOf(lane.present.run().mode).isBattle()) player["lives"] = lane.present.summary().lives;
  const Sketch sketch = brief ? Sketch() : lane.present.sketch();
  for (const auto& reading : sketch.readings) {
    player[std::string(reading.name)] = fromThousandths(reading.thousandths);
  }
  Json& things = player["things"] = Json::array();
  const auto moves = [](const Sketch::Thing& thing) { return thing.key.has_value(); };
  const auto next = std::any_of(sketch.things.begin(), sketch.things.end(), moves)
                        ? nextPlaces(lane.present)
                        : std::unordered_map<std::int64_t, Point>();
  for (const auto& thing : sketch.things) {
    const Point from = thing.box.centre();
    const Point to = thing.key && next.contains(*thing.key) ? next.at(*thing.key) : from;
    things.push_back({{"id", idOf(thing)},
                      {"kind", thing.kind},
                      {"x", fromThousandths(thing.box.x)},
                      {"y", fromThousandths(thing.box.y)},
                      {"w", fromThousandths(thing.box.width)},
                      {"h", fromThousandths(thing.box.height)},
                      {"vx", fromThousandths(to.x - from.x)},
                      {"vy", fromThousandths(to.y - from.y)}});
  }
  return json::dump(player);
}

Frame encodeState(Tick tick, std::optional<Tick> limitTick,
                  std::span<const std::string_view> lanes) {
  std::string text = R"({"type":"state","tick":)" + std::to_string(tick);
  if (limitTick) text += R"(,"limit_tick":)" + std::to_string(*limitTick);
  text += R"(,"players":[)";
  for (const std::string_view lane : lanes) text.append(text.back() == '[' ? "" : ",").append(lane);
  return {std::move(text) + "]}"};
}

}  // namespace arcade
