#include "client/view/hud/rally/thumb_pads.hpp"

#include "client/view/games/rally/parts.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/ui/keys.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr float kRadius = 20;

void drawPlate(Page& page, Rect pad, bool lit) {
  page.canvas.box(pad, kNight.alpha(0.55F), kRadius);
  if (lit) page.canvas.box(pad, kWhite.alpha(0.25F), kRadius);
  page.canvas.outline(pad, lit ? kGold : kWhite.alpha(0.4F), kRadius, lit ? 4 : 2);
}

void drawLabel(Canvas& canvas, Rect pad, const Text& label, Color color) {
  canvas.text(
      label, pad.centre() + Vec{0, 20},
      {.size = 18, .color = color, .align = Align::Centre, .maxWidth = pad.w - 12, .shadow = true});
}

void showArrowPad(Page& page, Rect pad, const Text& label, Vec direction, bool lit) {
  drawPlate(page, pad, lit);
  drawChevron(page.canvas, pad.centre() - Vec{0, 12}, direction * 16, 6, kWhite);
  drawLabel(page.canvas, pad, label, kText);
}

void showBoostPad(Page& page, Rect pad, const Lane& lane, bool lit) {
  Canvas& canvas = page.canvas;
  const rally::Status& status = *lane.rallyStatus();
  const bool hot = burnsHot(lane);
  const bool live = status.canBoost() || status.boosting;
  // The full assist boosts by itself.
  const bool invites = status.canBoost() && lane.run().assist != Assist::Full;
  page.ui.describe({Role::Group, invites ? tr("Boost is ready") : tr("Boost"), pad});
  if (invites)
    canvas.blur(pad,
                (hot ? kHotFlame : kFlame)
                    .alpha(page.calm ? 0.6F : 0.6F + 0.3F * std::sin(page.seconds * 6)),
                kRadius, 22);
  drawPlate(page, pad, lit || invites);
  const Rect inside = pad.inset(5);
  const auto levelY = [&inside](int charge) {
    return inside.bottom() - inside.h * static_cast<float>(charge) / rally::Status::kFullMeter;
  };
  {
    const Canvas::Scope scope(canvas);
    canvas.clip({inside.x, levelY(status.meter), inside.w, inside.bottom() - levelY(status.meter)});
    const Paint flame = hot ? Paint{kHotFlame, rgb(0x5A55F0)} : Paint{kGold, rgb(0xF0533A)};
    canvas.box(inside, live ? flame : Paint{kWhite.alpha(0.28F)}, kRadius - 5);
  }
  // The level from which it can be spent.
  for (const float x : {inside.x, inside.right() - 10})
    canvas.box({x, levelY(rally::Status::kLeastToBoost) - 1, 10, 2}, kWhite.alpha(0.8F));
  const Color ink = kWhite.alpha(live ? 1 : 0.55F);
  drawBolt(canvas, pad.centre() + Vec{1, -12}, live ? 19 : 14, kNight.alpha(0.4F));
  drawBolt(canvas, pad.centre() + Vec{0, -14}, live ? 19 : 14, ink);
  const Phrase ready = page.touch ? translatable("Boost!") : translatable("Boost: {boost}");
  drawLabel(canvas, pad, invites ? withKeys(ready, page.app.settings()) : tr("Boost"), ink);
}

void drawSteeringHint(Page& page, Rect pad, bool lit) {
  drawPlate(page, pad, lit);
  for (const float side : {-1.0F, 1.0F})
    drawChevron(page.canvas, pad.centre() + Vec{side * (pad.w / 2 - 30), 0}, {side * 13, 0}, 5,
                kWhite);
  page.canvas.text(tr("Drag to steer"), pad.centre(),
                   {.align = Align::Centre, .maxWidth = pad.w - 90, .shadow = true});
}

}  // namespace

void showThumbPads(Page& page, const RallyLayout& layout, const GameInfo& game, const Lane& lane,
                   std::optional<RallyControl> highlighted) {
  const GameRallyArt& look = rallyArtOf(game);
  showBoostPad(page, layout.boostPad, lane, highlighted == RallyControl::Boost);
  if (!page.touch) return;

  if (layout.duckPad.w > 0) {
    page.ui.describe({Role::Group, look.duck.name, layout.duckPad});
    showArrowPad(page, layout.duckPad, look.duck.name, {0, 1},
                 highlighted == RallyControl::Duck || lane.steering().value < 0);
  }
  if (layout.actionPad.w > 0)
    showArrowPad(page, layout.actionPad, look.action(lane).name, {0, -1},
                 highlighted == RallyControl::Action);
  if (look.steers() && page.upright() && !hasNotice(page.app))
    drawSteeringHint(page, layout.status, highlighted == RallyControl::Steer);
}

}  // namespace arcade::client
