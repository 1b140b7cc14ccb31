#include "client/view/parts/game_picker.hpp"

#include "client/view/parts/page.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// On one line if it fits, and otherwise smaller and on two.
void showGoal(Page& page, Rect area, std::string_view goal) {
  takeLeft(area, 4, 0);
  const float size = fittingSize(page.canvas, goal, area, page.compact() ? 14 : 17);
  const float height = paragraphSize(page.canvas, goal, size, area.w).y;
  showParagraph(page, goal, around(area.centre(), area.w, height),
                {.size = size, .color = kMuted.lighter(0.5F)});
}

void showCourse(Page& page, Rect rect, BoardId& board, bool enabled) {
  const bool daily = board.course == CourseKind::Daily;
  if (!enabled) {
    if (daily) drawPill(page.canvas, rect.centre(), "Daily", {.size = 15}, kWhite.alpha(0.1F));
  } else if (toggleButton(page, rect, "Daily", daily, Tone::Quiet)) {
    board.course = daily ? CourseKind::Random : CourseKind::Daily;
    if (!daily) page.app.notify("The daily course is the same for everyone, until midnight UTC.");
  }
}

void showModes(Page& page, Rect row, BoardId& board, bool enabled) {
  const std::vector<Mode> modes = board.game->menuModes();
  const auto count = static_cast<int>(modes.size());
  if (!enabled || count == 1) {
    return drawPill(page.canvas, column(row, 1, 2).centre(), titleOf(board.mode), {.size = 15},
                    kWhite.alpha(0.1F));
  }
  for (int index = 0; index < count; ++index) {
    const Mode mode = modes[index];
    if (toggleButton(page, column(row, index, count, 6), titleOf(mode), mode == board.mode))
      board = BoardId::of(*board.game, mode, board.course);
  }
}

}  // namespace

std::optional<BoardId> GamePicker::show(Page& page, Rect area, BoardId chosen, bool enabled) {
  const auto games = currentGames();
  for (auto seat = static_cast<int>(previews_.size()); seat < std::ssize(games); ++seat)
    previews_.emplace_back(page.app, *games[seat], games[seat]->menuModes().front(), seat);

  Rect options = takeBottom(area, page.compact() ? 42 : 38, page.compact() ? 4 : 14);
  const Rect goal = page.compact() ? takeBottom(area, 26, 4) : takeLeft(options, options.w - 400);
  showGoal(page, goal, goalOf(*chosen.game, chosen.game->modeOrFirst(chosen.mode)));

  BoardId choice = chosen;
  const auto count = static_cast<int>(games.size());
  for (int index = 0; index < count; ++index) {
    const GameInfo* game = games[index];
    const bool isChosen = game->id == chosen.game->id;
    const Rect card = column(area, index, count, page.compact() ? 6 : 14);
    if (showCard(page, card, index, isChosen, enabled) && !isChosen) {
      choice = BoardId::of(*game, chosen.mode, chosen.course);
    }
  }
  showCourse(page, takeLeft(options, options.w / 6, 6), choice, enabled);
  showModes(page, options, choice, enabled);
  return choice == chosen ? std::nullopt : std::optional(choice);
}

bool GamePicker::showCard(Page& page, Rect card, std::size_t index, bool chosen, bool enabled) {
  Canvas& canvas = page.canvas;
  GamePreview& preview = previews_[index];

  const GameInfo& game = *preview.course().game;
  const GameArt& art = artOf(*preview.course().game);
  const UiNode node{.role = Role::Button,
                    .name = std::string(wordsOf(game).title),
                    .rect = card,
                    .pressed = chosen};
  const Ui::Control control = enabled ? page.ui.control(node) : Ui::Control{};
  const float caption = std::min(card.h * 0.24F, page.compact() ? 28.0F : 40.0F);
  const Rect window{card.x + 4, card.y + 4, card.w - 8, card.h - caption - 4};
  const Color frame = chosen ? art.accent : kRaised.lighter(control.hovered ? 0.25F : 0);
  if (chosen) canvas.blur(card, art.accent.alpha(0.45F), 14, 30);
  canvas.box(card, frame, 14);
  preview.draw(page, window);
  if (!chosen && !control.hovered) canvas.fill(window, kNight.alpha(enabled ? 0.2F : 0.6F));
  // Rounds off the corners of the picture.
  canvas.outline(window.inset(-4), frame, 14, 4.6F);
  canvas.text(wordsOf(game).title, {card.centre().x, card.bottom() - caption / 2},
              {.size = std::max(caption * 0.52F, 15.0F),
               .color = chosen ? kInk : kText,
               .align = Align::Centre,
               .maxWidth = card.w - 8});
  if (control.focused) drawFocusRing(page, card, 14);
  if (control.activated) page.app.play(Sound::Click);
  return control.activated;
}

}  // namespace arcade::client
