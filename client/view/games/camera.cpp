#include "client/view/games/camera.hpp"

namespace arcade::client {
namespace {

constexpr float kZoomSeconds = 0.45F;
constexpr float kBoostCloseness = 0.4F;
constexpr float kCatchUpSeconds = 0.2F;
constexpr float kLandmarkMarginPx = 26;
/// The camera rises to keep the player under this share of the screen.
constexpr float kHeadroomShare = 0.22F;
/// It begins to rise this much earlier, so that it starts gently.
constexpr float kSoftnessPx = 70;

float eased(float from, float to, float elapsedSeconds, float lagSeconds) {
  return mix(to, from, std::exp(-elapsedSeconds / lagSeconds));
}

/// Zero well below zero and `value` well above it, with a curve between.
float softlyAboveZero(float value) {
  const float into = std::clamp(value + kSoftnessPx, 0.0F, 2 * kSoftnessPx);
  return into * into / (4 * kSoftnessPx) + std::max(value - kSoftnessPx, 0.0F);
}

}  // namespace

Stage Camera::follow(Stage stage, const GameInfo& game, const LaneView& focus,
                     float elapsedSeconds) {
  const GameArt& art = artOf(game);
  if (art.closeUp > 1) {
    // A higher speed needs more of the view, to leave time to react.
    const rally::Status& status = *focus.after.rallyStatus();
    float wanted = status.boosting ? kBoostCloseness : 1;
    if (status.superBoost || status.battle.tempoPercent > 100) wanted = 0;
    closeness_ = stage.calm ? 0 : eased(closeness_, wanted, elapsedSeconds, kZoomSeconds);
    const Vec player = art.toView(focus, focus.position());
    const Vec pivot{player.x, static_cast<float>(game.viewHeightPx)};
    const Vec pivotOnScreen = stage.toScreen(pivot);
    stage.scale *= mix(1.0F, art.closeUp, closeness_);
    stage.origin = pivotOnScreen - pivot * stage.scale;
    stage.origin.y +=
        softlyAboveZero(stage.area.y + kHeadroomShare * stage.area.h - stage.toScreen(player).y);
  }
  if (art.landmark != nullptr) {
    lagPx_ = eased(lagPx_, 0, elapsedSeconds, kCatchUpSeconds);
    if (const std::optional<Vec> landmark = art.landmark(focus))
      lagPx_ = std::max(lagPx_, stage.toView({stage.area.x, 0}).x + kLandmarkMarginPx -
                                    art.toView(focus, *landmark).x);
    stage.origin.x += lagPx_ * stage.scale;
  }
  return stage;
}

}  // namespace arcade::client
