#include "common/protocol/state_message.hpp"

#include "common/protocol/json_fields.hpp"

namespace arcade {
namespace {

using json::Json;

Json fromThousandths(std::int64_t value) { return json::number(static_cast<double>(value) / 1000); }

Json describe(const LaneReport& lane) {
  const Point position = lane.present.position();
  Json player{{"id", *lane.id},
              {"x", fromThousandths(position.x)},
              {"y", fromThousandths(position.y)},
              {"score", lane.present.run().score},
              {"alive", lane.alive}};
  const Sketch sketch = lane.present.sketch();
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
  return player;
}

}  // namespace

Frame encodeState(Tick tick, std::optional<Tick> limitTick, std::span<const LaneReport> lanes) {
  Json state{{"type", "state"}, {"tick", tick}};
  if (limitTick) state["limit_tick"] = *limitTick;
  Json& players = state["players"] = Json::array();
  for (const LaneReport& lane : lanes) players.push_back(describe(lane));
  return {json::dump(state)};
}

}  // namespace arcade
