#include "client/view/games/rally_layout.hpp"

#include <utility>

#include "client/view/games/rally/rally_art.hpp"
#include "client/view/ui/layout.hpp"

namespace arcade::client {
namespace {

constexpr float kMargin = 12;
constexpr float kGap = 6;
constexpr float kCardHeight = 64;
constexpr float kProgressHeight = 40;
constexpr float kStatusHeight = 54;
/// Beside the view on a phone that is held sideways, so that the thumb covers nothing.
constexpr float kThumbWidth = 112;

}  // namespace

RallyLayout::RallyLayout(const GameInfo& game, Rect area, Form form, bool touch,
                         float captionHeight, bool swapsPads) {
  const GameRallyArt& look = rallyArtOf(game);
  const GameArt& art = look.art;
  const Rect part{art.spareLeftPx, art.skyPx,
                  static_cast<float>(game.viewWidthPx) - art.spareLeftPx,
                  static_cast<float>(game.viewHeightPx) - art.skyPx};
  const bool ducks = touch && look.ducks();
  Rect room = form == Form::Upright ? layOutUpright(area, look.steers(), ducks, part.h / part.w)
                                    : layOutInColumn(area, form, ducks, captionHeight);
  if (touch) {
    menu = form == Form::Upright ? takeRight(score, kMenuSide, kGap)
                                 : takeLeft(score, kMenuSide, kGap);
    menu.h = kMenuSide;
  }
  if (form != Form::Upright && look.steers()) {
    // The rivals' boards are on the right, and get all that the player's own cannot use.
    takeRight(room, std::max(sideWidth(form), room.w - room.h * part.w / part.h), 0);
    room = room.inset(kGap);
  } else if (form == Form::Sideways) {
    Rect strip = takeRight(room, kThumbWidth, 0).inset(8);
    actionPad = takeBottom(strip, 150);
  }
  if (touch && swapsPads) swapPads(area, form);

  stage = Stage::showing(part, room);
  stage.area = area;
  // A wide window shows more of what is behind the player, and never more of what is ahead.
  if (!look.steers()) stage.origin.x = room.right() - part.right() * stage.scale;
  const Vec corner = stage.toScreen({part.x, part.y});
  played = {corner.x, corner.y, part.w * stage.scale, part.h * stage.scale};
  remarks = {played.centre().x, played.y};
  if (form != Form::Upright) return;
  remarks.y = look.steers() ? std::max(progress.bottom() - kGap, played.y - kStatusHeight)
                            : status.bottom() - kGap;
  // The camera fills the sky too.
  if (art.closeUp > 1)
    played = {played.x, status.bottom(), played.w, played.bottom() - status.bottom()};
}

Rect RallyLayout::layOutUpright(Rect area, bool steers, bool ducks, float viewAspect) {
  Rect rest = area.inset(kMargin);
  score = takeTop(rest, kCardHeight, kGap);
  caption = place = takeLeft(score, score.w - 184, kGap);
  progress = takeTop(rest, kProgressHeight, kGap);

  // A tall phone gives what the view cannot use to the thumbs.
  const float spare = rest.h - (steers ? rest.w : area.w) * viewAspect;
  if (steers) {
    status = takeBottom(rest, std::clamp(spare - kGap, 72.0F, 150.0F), kGap);
    reactions = boostPad = takeLeft(status, 130, 8);
    return rest;
  }
  actionPad = takeBottom(rest, std::clamp(spare - kStatusHeight - 2 * kGap, 110.0F, 200.0F), kGap);
  reactions = around(actionPad.centre(), actionPad.w, 64);
  status = takeTop(rest, kStatusHeight, kGap);
  // The rest is sky, so that the play stays near the thumbs.
  takeTop(rest, std::max(rest.h - area.w * viewAspect, 0.0F), 0);
  boostPad = takeLeft(actionPad, ducks ? 112 : 150, 8);
  if (ducks) duckPad = takeLeft(actionPad, 112, 8);
  return {area.x, rest.y, area.w, rest.h};
}

Rect RallyLayout::layOutInColumn(Rect area, Form form, bool ducks, float captionHeight) {
  Rect column = takeLeft(area, sideWidth(form), 0).inset(kMargin);
  score = takeTop(column, kCardHeight, kGap);
  progress = takeTop(column, kProgressHeight, kGap);
  caption = place = takeTop(column, kCardHeight, kGap);
  if (form == Form::Wide) caption = takeTop(column, captionHeight, kGap);
  reactions = boostPad = takeBottom(column, 96, kGap);
  if (ducks) duckPad = takeRight(boostPad, boostPad.w / 2 - 4, 8);
  status = column;
  return area;
}

void RallyLayout::swapPads(Rect area, Form form) {
  if (form == Form::Sideways && actionPad.w > 0) {
    // The strip beside the view is narrow, so there the two stand on top of each other.
    const Rect strip = std::exchange(actionPad, reactions);
    boostPad = {strip.x, strip.bottom() - boostPad.h, strip.w, boostPad.h};
    if (duckPad.w > 0) duckPad = boostPad.moved({0, -boostPad.h - 8});
    return;
  }
  const auto mirror = [area](Rect& pad) { pad.x = area.x + area.right() - pad.right(); };
  for (Rect* pad : {&boostPad, &duckPad, &actionPad}) mirror(*pad);
  if (form != Form::Upright) return;
  // Where a finger steers, these two share the pads' row.
  mirror(status);
  mirror(reactions);
}

}  // namespace arcade::client
