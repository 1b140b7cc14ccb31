#include "client/view/hud/battle/field_tiles.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/layout.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Equal tiles that fill a rectangle, each a little wider than it is high.
class TileGrid {
 public:
  TileGrid(Rect area, int count) : area_(area) {
    const auto sizeWith = [&](int rows) {
      const int columns = (count + rows - 1) / rows;
      return std::min(area.w / static_cast<float>(columns) / 1.3F,
                      area.h / static_cast<float>(rows));
    };
    for (int rows = 2; rows <= count; ++rows) {
      if (sizeWith(rows) > sizeWith(rows_)) rows_ = rows;
    }
    columns_ = (count + rows_ - 1) / rows_;
  }

  Rect operator[](int index) const {
    constexpr float kGap = 1.5F;
    return column(line(area_, index / columns_, rows_, kGap), index % columns_, columns_, kGap);
  }

 private:
  Rect area_;
  int rows_ = 1;
  int columns_ = 1;
};

void drawFieldTile(Page& page, Rect tile, const RaceView& race, const Standing& standing) {
  constexpr double kFlashTicks = 110;
  Canvas& canvas = page.canvas;
  const Racer& racer = race.lanes[standing.lane].racer;
  const bool out = standing.outcome != Outcome::Playing;
  const float flash =
      out && race.clock > standing.ticks
          ? saturate(static_cast<float>(1 - (race.clock - standing.ticks) / kFlashTicks))
          : 0;
  const Color plate =
      standing.hindered && !out ? kAttackColor.alpha(0.55F) : kWhite.alpha(out ? 0.05F : 0.16F);
  canvas.fill(tile, plate.towards(kBad, flash));
  if (tile.w >= 40 && tile.h >= 24) {
    const Canvas::Scope scope(canvas);
    canvas.fade(out ? 0.35F : 1);
    const float size = std::min(tile.w / 3.4F, tile.h / 1.7F);
    drawCritter(canvas, racer, tile.centre() + Vec{-size * 1.05F, size * 0.2F}, size,
                {.mood = out ? Mood::Dizzy : Mood::Calm, .seconds = page.seconds});
    return drawLives(canvas, tile.centre() + Vec{size * 0.6F, 0}, size * 0.58F, standing.lives);
  }
  if (out) return;
  if (tile.h >= 24) {
    const Rect bar = takeBottom(tile, 4, 0);
    drawCritter(canvas, racer, tile.centre() + Vec{0, 3}, std::min(tile.w, tile.h) * 0.62F,
                {.seconds = page.seconds});
    tile = bar;
  }
  const float width = tile.w * static_cast<float>(standing.lives) /
                      static_cast<float>(infoOf(race.course.mode).lives);
  // People stand out from bots.
  canvas.fill({tile.x, tile.y, width, tile.h}, racer.bot ? kMuted.alpha(0.75F) : colorOf(racer));
}

void drawFlight(Page& page, const TileGrid& tiles, const RaceView& race, const AttackView& it,
                bool incoming) {
  constexpr float kBurstTicks = 30;
  const auto ticksLeft = static_cast<float>(it.attack.tick - race.clock);
  if (it.cancelledAt || !it.from || ticksLeft < -kBurstTicks) return;
  const Color color = incoming ? kBad : kAttackColor;
  const Vec to = tiles[it.to].centre();
  if (ticksLeft < 0)
    return page.canvas.ring(to, 6 - ticksLeft * 0.7F, 4, color.alpha(1 + ticksLeft / kBurstTicks));
  const float flown = saturate(
      static_cast<float>((race.clock - it.heardAt) / std::max(it.attack.tick - it.heardAt, 1.0)));
  const Vec at = mix(tiles[*it.from].centre(), to, flown);
  page.canvas.outline(tiles[incoming ? *it.from : it.to].inset(-2), color, 3, 2);
  page.canvas.line(at, to, 1.5F, color.alpha(0.7F));
  page.canvas.glow(at, 14, color);
  page.canvas.circle(at, 3.5F, kWhite);
}

}  // namespace

void showField(Page& page, Rect box, const RaceView& race, std::optional<int> focusLane) {
  page.ui.describe({Role::Group, tr("The field"), box});
  page.canvas.box(box, kNight.alpha(0.62F), 10);
  if (race.standings.size() < 2)
    return drawLives(page.canvas, box.centre(), 26, race.lanes.front().after);
  const TileGrid tiles(box.inset(4), static_cast<int>(race.lanes.size()));
  for (const Standing& standing : race.standings)
    drawFieldTile(page, tiles[standing.lane], race, standing);
  for (const AttackView& it : race.attacks) {
    if (!focusLane || it.to == focusLane || it.from == focusLane)
      drawFlight(page, tiles, race, it, it.to == focusLane);
  }
  if (focusLane) page.canvas.outline(tiles[*focusLane].inset(-2), kWhite, 3, 2);
}

void showBattleCard(Page& page, Rect card, const RaceView& race, int lane) {
  Canvas& canvas = page.canvas;
  const int left = std::max(race.leftCount(), 1);
  const int lives = race.lanes[lane].after.summary().lives;
  const Text knockOuts = knockOutsText(knockOutsBy(race, lane));
  if (race.isPlayedHere(lane))
    page.ui.describe({Role::Group, joined({leftText(left), livesText(lives)}), card});
  canvas.box(card, kNight.alpha(0.62F), 16);
  const Rect count = takeLeft(card, 72, 0);
  canvas.text(std::to_string(left), count.centre() + Vec{2, -8},
              {.size = 31, .color = left <= 10 ? kGold : kText, .align = Align::Centre});
  canvas.text(

      // Translators: Under the number of racers who are still in a battle.
      tr("left of {total}", {{"total", std::ssize(race.standings)}}), count.centre() + Vec{4, 19},
      {.size = 13, .color = kMuted.lighter(0.3F), .align = Align::Centre, .maxWidth = count.w - 8});
  drawLives(canvas, card.centre() - Vec{0, knockOuts.empty() ? 0 : 9.0F}, 24,
            race.lanes[lane].after);
  canvas.text(knockOuts, card.centre() + Vec{0, 19},
              {.size = 14,
               .color = kAttackColor.lighter(0.4F),
               .align = Align::Centre,
               .maxWidth = card.w - 8});
}

int knockOutsBy(const RaceView& race, int lane) {
  return static_cast<int>(
      std::count_if(race.standings.begin(), race.standings.end(),
                    [lane](const Standing& it) { return it.knockedOutBy == lane; }));
}

Text knockOutsText(int count) {
  return count == 0 ? "" : trn("{count} knock-out", "{count} knock-outs", count);
}

}  // namespace arcade::client
