#include "common/protocol/state_message.hpp"

#include "common/protocol/json_fields.hpp"

namespace arcade {
namespace {

using json::Json;

Json fromThousandths(std::int64_t value) { return json::number(static_cast<double>(value) / 1000); }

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
  for (const auto& thing : sketch.things) {
    things.push_back({{"kind", thing.kind},
                      {"x", fromThousandths(thing.box.x)},
                      {"y", fromThousandths(thing.box.y)},
                      {"w", fromThousandths(thing.box.width)},
                      {"h", fromThousandths(thing.box.height)}});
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
