#include "client/tv/race/pack_camera.hpp"

#include "client/tv/race/pane_plan.hpp"

namespace arcade::client {
namespace {

/// Coins and hazards are drawn as the focus meets them, so it does not change in a dead heat.
constexpr float kClearLeadPx = 24;
constexpr float kBehindLastPx = 110;
/// A narrow pane gives up the far end of the view before it makes the racers smaller.
constexpr float kLeastAheadShare = 0.5F;
constexpr float kWidestSpanPx = PanePlan::kSplitPx + 160;
constexpr float kFurthestPanPx = 450;

float decayed(float value, float elapsedSeconds, float lagSeconds) {
  return value * std::exp(-elapsedSeconds / lagSeconds);
}

}  // namespace

bool PackCamera::followFirst(const RaceView& race, std::span<const int> lanes,
                             float elapsedSeconds) {
  const auto xOf = [&race](int lane) { return race.lanes[lane].position().x; };
  const int first =
      *std::max_element(lanes.begin(), lanes.end(), [&](int a, int b) { return xOf(a) < xOf(b); });
  const bool begins = !focus_;
  const bool stays = !begins && hasLane(lanes, *focus_) && xOf(first) < xOf(*focus_) + kClearLeadPx;
  if (!stays) focus_ = first;
  const float moved = xOf(*focus_) - std::exchange(focusPx_, xOf(*focus_));
  if (!stays) {
    leadPx_ -= moved;
  } else if (leadPx_ > 0) {
    // It stands still until the new focus has come, and so gives nothing away.
    leadPx_ = std::max(leadPx_ - moved, 0.0F);
  } else {
    leadPx_ = decayed(leadPx_, elapsedSeconds, 0.25F);
  }
  const bool cut = begins || std::abs(leadPx_) > kFurthestPanPx;
  if (cut) leadPx_ = 0;
  return cut;
}

PackCamera::Shot PackCamera::follow(Rect pane, const RaceView& race, std::span<const int> lanes,
                                    float elapsedSeconds) {
  const bool cut = followFirst(race, lanes, elapsedSeconds);
  float span = 0;
  for (const int lane : lanes)
    span = std::max(span, focusPx_ + leadPx_ - race.lanes[lane].position().x);
  span = std::min(span, kWidestSpanPx);
  spanPx_ = cut ? span : span + decayed(spanPx_ - span, elapsedSeconds, span > spanPx_ ? 0.2F : 1);

  const GameInfo& game = *race.course.game;
  const GameArt& art = artOf(game);
  const LaneView& focus = race.lanes[*focus_];
  const float playerX = art.toView(focus, focus.position()).x;
  const float wholeAhead = static_cast<float>(game.viewWidthPx) - playerX;
  const float viewHeight = static_cast<float>(game.viewHeightPx) - art.skyPx;
  const Vec size{std::max(pane.w, kLeastPane.x), std::max(pane.h, kLeastPane.y)};
  const float behind = spanPx_ + kBehindLastPx;
  const float scale =
      std::min(size.y / viewHeight, size.x / (behind + kLeastAheadShare * wholeAhead));
  const float ahead = std::min(size.x / scale - behind, wholeAhead);
  // Spare height goes mostly to the sky.
  const Vec origin{pane.right() - (playerX + leadPx_ + ahead) * scale,
                   pane.y + (pane.h - viewHeight * scale) * 0.7F - art.skyPx * scale};
  return {{pane, origin, scale}, *focus_, cut};
}

}  // namespace arcade::client
