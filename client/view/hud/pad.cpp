#include "client/view/hud/pad.hpp"

#include "client/view/games/rally/rally_art.hpp"

namespace arcade::client {
namespace {

/// A thumb crosses the whole board without being lifted.
constexpr float kFingerGain = 1.3F;
constexpr double kShortestHoldTicks = 6;

/// A thumb is not precise, so a pad reaches a little past its edge.
bool isOn(Rect pad, Vec at) { return pad.w > 0 && pad.inset(-4).contains(at); }

bool isClickOn(const InputEvent& event, Rect pad) {
  const auto* click = std::get_if<Click>(&event);
  return click != nullptr && isOn(pad, click->at);
}

/// In a rally that steers, the action is boost. A finger that lands to steer must not spend it.
bool spendsBoost(const InputEvent& event, const RallyLayout& layout, bool touch) {
  if (touch && std::holds_alternative<Click>(event)) return isClickOn(event, layout.boostPad);
  return isAction(event) || isKey(event, Command::Boost);
}

}  // namespace

bool isKey(const InputEvent& event, Command command) {
  const auto* key = std::get_if<KeyPress>(&event);
  return key != nullptr && key->command == command;
}

bool isAction(const InputEvent& event) {
  return isKey(event, Command::Action) || std::holds_alternative<Click>(event);
}

Intent Pad::read(const Page& page, const InputFrame& input, const GameInfo& game, double clock) {
  const Settings& settings = page.app.settings();
  std::optional<RallyLayout> rally;
  if (game.isRally()) rally.emplace(game, page.area, page.form, input.touch, 0, settings.swapsPads);
  if (rally && !rallyArtOf(game).steers()) return readDuckAndBoost(input, *rally, clock);

  int presses = 0;
  int move = input.move;
  for (const InputEvent& event : input.events) {
    if (rally ? spendsBoost(event, *rally, input.touch) : isAction(event)) ++presses;
    // A tap that was over within the frame still moves.
    if (move == 0) move = int{isKey(event, Command::Right)} - int{isKey(event, Command::Left)};
  }

  const Tick repeatTicks = artOf(game).repeatTicks;
  if (presses > 0 || clock < 0) {
    repeatAt_ = presses > 0 && clock >= 0 ? clock + repeatTicks : 0;
  } else if (repeatTicks > 0 && input.actionHeld && clock >= repeatAt_) {
    presses = 1;
    repeatAt_ = clock + repeatTicks;
  }

  steer(input, move, game, Stage::fit(game, page.area, page.form),
        static_cast<float>(settings.steeringPercent) / 100);
  return {presses, steering_};
}

Intent Pad::readDuckAndBoost(const InputFrame& input, const RallyLayout& layout, double clock) {
  int presses = 0;
  for (const InputEvent& event : input.events) {
    if (isClickOn(event, layout.duckPad) || isKey(event, Command::Down) ||
        isKey(event, Command::Left)) {
      duckUntil_ = clock + kShortestHoldTicks;
    } else if (isClickOn(event, layout.boostPad) || isKey(event, Command::Boost) ||
               isKey(event, Command::Right)) {
      boostUntil_ = clock + kShortestHoldTicks;
    } else if (isAction(event)) {
      ++presses;
    }
  }
  const auto isHeld = [&input](Rect pad) {
    return std::any_of(input.holds.begin(), input.holds.end(),
                       [pad](Vec at) { return isOn(pad, at); });
  };
  const bool ducks =
      clock < duckUntil_ || input.downHeld || input.move < 0 || isHeld(layout.duckPad);
  // One value carries both, so a boost that is asked for while ducking waits until that is over.
  if (ducks && clock < boostUntil_) boostUntil_ = clock + kShortestHoldTicks;
  const bool boosts = clock < boostUntil_ || input.move > 0 || isHeld(layout.boostPad);
  return {presses, rally::steeringFor(ducks, boosts)};
}

void Pad::steer(const InputFrame& input, int move, const GameInfo& game, const Stage& stage,
                float sensitivity) {
  const bool pointerMoved = pointer_ && *pointer_ != input.pointer;
  pointer_ = input.pointer;
  const bool aims = input.touch ? input.dragged != 0 : pointerMoved;
  if (move != 0 || (!steering_.aiming && !aims)) {
    steering_ = {false, static_cast<std::int16_t>(move)};
  } else if (aims) {
    const auto width = static_cast<float>(game.viewWidthPx);
    const float middle = width / 2;
    // However low the sensitivity, the mouse reaches both walls before it leaves the window.
    const float middleX = stage.toScreen({middle, 0}).x;
    const float reach = std::min(middleX - stage.area.x, stage.area.right() - middleX);
    const float mouseGain = std::max(sensitivity, middle * stage.scale / reach);
    // A finger pushes from wherever it is, so that it never has to cover the game.
    const float x = input.touch ? aimPx_.value_or(middle) +
                                      sensitivity * kFingerGain * input.dragged / stage.scale
                                : middle + mouseGain * (stage.toView(input.pointer).x - middle);
    aimPx_ = std::clamp(x, 0.0F, width);
    steering_ = {true, static_cast<std::int16_t>(std::lround(*aimPx_))};
  }
}

}  // namespace arcade::client
