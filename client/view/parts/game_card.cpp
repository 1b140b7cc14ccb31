#include "client/view/parts/game_card.hpp"

#include "client/view/games/game_art.hpp"
#include "client/view/parts/hints.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/flow.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {

bool GameCard::show(Page& page, Rect rect, const BoardId& board, const Text& kicker,
                    const Text& action, bool buildOff) {
  using namespace palette;
  if (const Course course = page.app.courseOn(board); std::exchange(course_, course) != course)
    preview_.emplace(page.app, course, 0);
  const GameArt& art = artOf(*board.game);
  const Text title = buildOff ? buildOffTitle(board.game->id) : titleOf(page.app, board);

  const Ui::Parent group(page.ui, Role::Group, tr("Game"), rect);
  Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const bool activated = !action.empty() && pressable(page, rect, labelled(action, title), "game");
  const bool flat = inside.h < 170 * page.textScale;
  if (action.empty() && inside.h > 130 * page.textScale) {
    // Those who read a big screen have phones in their hands.
    const bool far = page.app.isBigScreen();
    const auto controls = page.touch || far ? art.touchControls : art.controls;
    const bool needsOne =
        !far && board.game->hasAssists() && page.app.settings().assist == Assist::Full;
    drawHints(page, takeBottom(inside, 28, 4), needsOne ? controls.first(1) : controls, 16);
  }
  const float lineHeight = page.textSize(15) * kLineSpacing;
  const Rect window = flat ? takeLeft(inside, std::min(inside.h * 1.2F, inside.w * 0.34F), 12)
                           : takeTop(inside, inside.h - 3 * lineHeight - 44, 8);
  preview_->draw(page, window.inset(3));
  page.canvas.outline(window, art.accent, 10, 4.6F);

  const float titleHeight = std::min(34.0F, inside.h * 0.6F);
  // A button's own name says the same.
  const auto say = [&](const Text& text, Rect area, const TextStyle& style) {
    UiNode node = drawFitted(page, text, area, style);
    if (action.empty() && !text.empty()) page.ui.describe(std::move(node));
  };
  say(action.empty() ? kicker : joined({action, "›"}, " "),
      takeTop(inside, std::min(lineHeight, inside.h - titleHeight), 0),
      {.size = 15, .color = kGold});
  say(title, takeTop(inside, titleHeight, 0), {.size = 26, .color = art.accent});
  if (inside.h >= 1.6F * lineHeight)
    say(joined({creditOf(page.app, course_),
                buildOff ? buildOffGoal() : goalOf(*board.game, board.mode)},
               " · "),
        inside, {.size = 15, .color = kMuted.lighter(0.5F)});
  return activated;
}

}  // namespace arcade::client
