#include "common/protocol/state_message.hpp"

#include <algorithm>
#include <array>
#include <charconv>

// A JSON client costs the server little but these messages, so they are written directly, and not
// through a document. Every string in them is the server's own, and needs no escaping.

namespace arcade {
namespace {

void appendWhole(std::string& text, std::int64_t value) {
  std::array<char, 20> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

/// As in `,"x":-1.25`.
void appendField(std::string& text, std::string_view name, std::int64_t thousandths) {
  text.append(",\"").append(name).append(thousandths < 0 ? "\":-" : "\":");
  appendWhole(text, std::abs(thousandths) / 1000);
  std::int64_t fraction = std::abs(thousandths) % 1000;
  if (fraction > 0) text += '.';
  for (; fraction > 0; fraction = fraction % 100 * 10)
    text += static_cast<char>('0' + fraction / 100);
}

/// Small enough for any language's integers.
std::int64_t idOf(const Sketch::Thing& thing) {
  const auto kind = static_cast<Seed>(thing.key ? 0 : hashBytes(thing.kind));
  const std::int64_t place = thing.key.value_or(thing.box.x * 1'000'003 + thing.box.y);
  return static_cast<std::int64_t>(Dice(kind, place).next() >> 33U);
}

/// The things of the next tick, if no input comes.
std::vector<Sketch::Thing> nextThings(Lane lane) {
  if (lane.over()) return {};
  lane.step({});
  return lane.sketch().things;
}

void appendThings(std::string& text, const Lane& lane, const std::vector<Sketch::Thing>& things) {
  const auto moves = [](const Sketch::Thing& thing) { return thing.key.has_value(); };
  const auto next = std::any_of(things.begin(), things.end(), moves) ? nextThings(lane)
                                                                     : std::vector<Sketch::Thing>();
  for (const Sketch::Thing& thing : things) {
    const auto isSame = [&thing](const Sketch::Thing& it) { return it.key == thing.key; };
    const auto moved = thing.key ? std::find_if(next.begin(), next.end(), isSame) : next.end();
    const Point from = thing.box.centre();
    const Point to = moved != next.end() ? moved->box.centre() : from;
    text += text.back() == '[' ? R"({"id":)" : R"(,{"id":)";
    appendWhole(text, idOf(thing));
    text.append(R"(,"kind":")").append(thing.kind) += '"';
    appendField(text, "x", thing.box.x);
    appendField(text, "y", thing.box.y);
    appendField(text, "w", thing.box.width);
    appendField(text, "h", thing.box.height);
    appendField(text, "vx", to.x - from.x);
    appendField(text, "vy", to.y - from.y);
    text += '}';
  }
}

}  // namespace

std::string encodeLaneState(const LaneReport& lane, bool brief) {
  constexpr std::size_t kRoomyBytes = 112;  // For the lane's head, and for each thing.
  const Sketch sketch = brief ? Sketch() : lane.present.sketch();
  const Point position = lane.present.position();
  std::string text;
  text.reserve(kRoomyBytes * (sketch.things.size() + 1));
  text.append(R"({"id":")").append(*lane.id) += '"';
  appendField(text, "x", position.x);
  appendField(text, "y", position.y);
  appendField(text, "score", px(lane.present.run().score));
  text += lane.alive ? R"(,"alive":true)" : R"(,"alive":false)";
  if (infoOf(lane.present.run().mode).isBattle())
    appendField(text, "lives", px(lane.present.summary().lives));
  for (const auto& reading : sketch.readings) appendField(text, reading.name, reading.thousandths);
  text += R"(,"things":[)";
  appendThings(text, lane.present, sketch.things);
  text += "]}";
  return text;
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
