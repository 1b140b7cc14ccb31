#include "client/view/hud/hud_layout.hpp"

#include "client/view/games/rally_layout.hpp"
#include "client/view/ui/layout.hpp"

namespace arcade::client {
namespace {

constexpr float kGap = 8;
constexpr float kScoreHeight = 64;
constexpr float kProgressHeight = 54;
constexpr float kTimeLeftHeight = 28;

}  // namespace

HudLayout::HudLayout(const GameInfo& game, Rect area, Form form, bool touch, float captionHeight,
                     bool swapsPads)
    : area_(area), between_(area.inset(12)), board_(artOf(game).layout == GameArt::Layout::Board) {
  if (game.isRally()) {
    const RallyLayout rally(game, area, form, touch, captionHeight, swapsPads);
    menu = rally.menu;
    score = rally.score;
    caption = rally.caption;
    place = rally.place;
    progress = rally.progress;
    status = rally.status;
    reactions_ = rally.reactions;
    between_ = rally.played.inset(4);
    return;
  }
  Rect rest = between_;
  Rect column = takeLeft(rest, sideWidth(form) - 24, 12);
  // Where the play reaches the top of the window, everything stands in the column beside it.
  const bool inColumn = form != Form::Upright && !board_ && artOf(game).skyPx == 0;
  Rect top = takeTop(inColumn ? column : rest, kScoreHeight, kGap);
  if (touch) {
    menu = inColumn ? takeLeft(top, kMenuSide, kGap) : takeRight(top, kMenuSide, kGap);
    menu.h = kMenuSide;
  }
  score = inColumn ? top : takeRight(top, form == Form::Wide ? 160 : 140, 12);
  caption = takeTop(column, captionHeight, kGap);

  if (form == Form::Upright) {
    timeLeft = takeTop(rest, kTimeLeftHeight, 0);
    takeTop(between_, std::max(captionHeight, kScoreHeight), kGap);
    if (!board_) progress = takeTop(between_, kProgressHeight, kGap);
    status = takeBottom(between_, 54, kGap);
    return;
  }
  if (inColumn) {
    progress = takeTop(column, kProgressHeight, 6);
    timeLeft = takeTop(column, kTimeLeftHeight, 6);
  } else if (!board_) {
    progress = around({top.centre().x, top.y + kProgressHeight / 2}, std::min(top.w, 600.0F),
                      kProgressHeight);
    timeLeft = {progress.x, progress.bottom() + 6, progress.w, kTimeLeftHeight};
    takeTop(between_, kScoreHeight, kGap);
  }
  status = column;
  takeLeft(between_, column.w, 12);
  // The rivals' boards are there.
  if (board_) takeRight(between_, column.w, 12);
}

Rect HudLayout::takeReactions(Form form) {
  if (reactions_.w > 0) return reactions_;
  return form == Form::Upright ? takeRight(status, 232, 6) : takeBottom(status, 36, 4);
}

Rect HudLayout::takeRetry(Form form) {
  form == Form::Upright ? takeRight(progress, kMenuSide, 6) : takeLeft(progress, kMenuSide, 6);
  return {menu.x, progress.bottom() + 2 - kMenuSide, kMenuSide, kMenuSide};
}

Rect HudLayout::countdown(Rect figure, float height) const {
  Rect room = between_;
  if (board_) {
    room.h = std::min(room.h, figure.y - room.y);
  } else {
    takeLeft(room, std::max(figure.right() - room.x, 0.0F), 0);
  }
  Rect card = around(area_.centre(), std::min(room.w, 600.0F), height);
  card.x = std::max(std::min(card.x, room.right() - card.w), room.x);
  card.y = std::max(std::min(card.y, room.bottom() - card.h), room.y);
  return card;
}

Rect figureOf(const LaneView& lane, const GameArt& art, const Stage& stage) {
  // A lane's position may be the middle of its figure, or a corner.
  const float side = 100 * stage.scale;
  return around(stage.toScreen(art.toView(lane, lane.position())), side, side);
}

}  // namespace arcade::client
