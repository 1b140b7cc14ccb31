#include "client/view/screens/panels/board_panel.hpp"

#include "client/view/hud/battle/battle_guide.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/boards_sheet.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

using namespace palette;

void showBoardButton(Page& page, Rect rect, std::string_view label) {
  const msg::Room& room = *page.app.session()->room();
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  if (!button(page, rect, label, {.tone = Tone::Quiet, .enabled = game != nullptr})) return;
  const CourseKind course = room.course == CourseKind::Daily ? room.course : CourseKind::Random;
  page.app.open<BoardsSheet>(BoardId{game, room.mode, course});
}

void showBoardPanel(Page& page, Rect rect) {
  const Session& session = *page.app.session();
  if (const GameInfo* game = findGame(session.room()->game);
      game != nullptr && infoOf(session.room()->mode).isBattle())
    return showBattleGuide(page, rect, *game);
  Canvas& canvas = page.canvas;
  const auto& board = session.leaderboard();
  Rect inside = showPanel(page, rect, "Top ten",
                          board ? titleOf(board->game, board->mode, board->course) : "");
  showBoardButton(page, takeBottom(inside, 38, 6), "All scores and replays");
  if (!board || board->entries.empty()) {
    const TextStyle style{.size = 16, .color = kMuted, .align = Align::Centre};
    showText(page, board ? "No scores yet." : "Loading…", inside.centre() - Vec{0, 30}, style);
    if (board)
      canvas.text("The top spot is there for the taking.", inside.centre() - Vec{0, 4}, style);
    return;
  }

  Rect row{inside.x - 6, inside.y, inside.w + 12, inside.h / limits::kPushedBoardRows};
  const Ui::Parent list(page.ui, Role::List, "Top ten", inside);
  for (const BoardEntry& entry : board->entries) {
    if (row.centre().y > inside.bottom()) break;
    const bool own = entry.id == session.self();
    const float y = row.centre().y;
    if (own) canvas.box(row.inset(1), kGold.alpha(0.14F), 10);
    drawPlace(canvas, {row.x + 20, y}, 12, entry.rank);
    const std::string name = distinctName(entry, board->entries);
    const std::string result = resultText(board->mode, entry);
    page.ui.describe({Role::ListItem, listed({ordinal(entry.rank), name, result}), row});
    const float used =
        canvas.text(result, {row.right() - 10, y}, {.size = 17, .align = Align::Right});
    canvas.text(name, {row.x + 42, y},
                {.size = 16, .color = own ? kGold : kText, .maxWidth = row.w - 62 - used});
    row.y += row.h;
  }
}

}  // namespace arcade::client
