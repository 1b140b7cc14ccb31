#include "client/view/screens/panels/player_list.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/person_dialog.hpp"
#include "client/view/ui/rows_that_fit.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/protocol/replay.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// A row of the list: a player, or the room's ghost.
struct Entry {
  msg::Room::Player player;
  std::string details;
  std::optional<msg::Configure> withoutGhost;
};

std::vector<Entry> entriesOf(const msg::Room& room) {
  std::vector<Entry> entries;
  entries.reserve(room.players.size() + 1);
  for (const auto& player : room.players) {
    entries.push_back({player, detailsOf(room, player)});
  }
  if (const auto& ghost = room.ghost) {
    const bool daily = room.course == CourseKind::Daily;
    entries.push_back({{{"ghost", ghostName(ghost->name), room.size, true}, true, false},
                       resultText(room.mode, ghost->score, ghost->ticks, ghost->outcome) +
                           (daily ? "" : " · Unranked"),
                       msg::Configure{room.game, room.mode, daily ? room.course : CourseKind{}}});
  }
  return entries;
}

void showEntry(Page& page, Rect cell, const Entry& entry) {
  const msg::Room::Player& player = entry.player;
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  Canvas& canvas = page.canvas;
  const bool own = player.racer.id == session.self();
  const float y = cell.centre().y;
  const float size = std::min(cell.h * 0.62F, cell.w * 0.12F);
  float right = cell.right() - 4;
  const std::string name = distinctName(player.racer, room.players);
  const Ui::Parent item(
      page.ui, Role::ListItem,
      listed({name, own ? "you" : "", entry.details, player.ready ? "ready" : "not ready"}), cell);
  canvas.box(cell, own ? kGold.alpha(0.14F) : kNight.alpha(0.45F), 10);
  // In a crowd there is no room for it, and the room's sheet has the same.
  if (session.mayStart() && !own && cell.h >= 24) {
    const float side = std::min(cell.h - 4, 32.0F);
    right -= side + 2;
    if (button(
            page, {right, y - side / 2, side, side}, "×",
            {.tone = Tone::Quiet, .name = "Remove " + name, .id = "remove " + player.racer.id})) {
      entry.withoutGhost ? session.request(*entry.withoutGhost)
                         : removeFromRoom(page.app, player.racer);
    }
  }
  if (player.ready) drawTick(canvas, {right - size * 0.6F, y}, size * 0.42F);
  if (player.ready || !page.compact()) right -= size * 1.2F;

  const Canvas::Scope scope(canvas);
  canvas.fade(player.connected ? 1 : 0.5F);
  const float bounce =
      player.ready ? 0.08F * std::sin(page.seconds * 8 + static_cast<float>(player.racer.seat)) : 0;
  drawCritter(canvas, player.racer, {cell.x + size * 0.9F, y + size * 0.18F}, size,
              {.mood = player.ready ? Mood::Happy : Mood::Calm,
               .seconds = page.seconds,
               .stretch = bounce});
  const float left = cell.x + size * 1.8F;
  const bool roomy = cell.h > 36;
  // A narrow cell has them under the name.
  const bool stacked = roomy && cell.w < 300 && !entry.details.empty();
  if (stacked) {
    canvas.text(entry.details, {left, y + 11},
                {.size = 12, .color = kMuted, .maxWidth = right - left});
  } else if (roomy) {
    right -= canvas.text(entry.details, {right, y},
                         {.size = 13, .color = kMuted, .align = Align::Right}) +
             8;
  }
  canvas.text(
      name, {left, stacked ? y - 7 : y},
      {.size = roomy ? 17.0F : 13.0F, .color = own ? kGold : kText, .maxWidth = right - left});
}

void offerBots(Page& page, Rect cell) {
  const Ui::Parent item(page.ui, Role::ListItem, "A free seat", cell);
  if (!button(page, cell, page.compact() ? "Race bots" : "Nobody here yet? Race bots",
              Tone::Chosen))
    return;
  Session& session = *page.app.session();
  for (int skill = 0; skill < std::min(session.room()->size - 1, 3); ++skill)
    session.request(msg::AddBot{static_cast<Skill>(skill)});
}

}  // namespace

void showPlayers(Page& page, Rect rect) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const std::vector<Entry> all = entriesOf(room);
  // Any more would be too small to read. The room's sheet lists everyone.
  constexpr int kMostCells = 36;
  const auto count = std::min(static_cast<int>(all.size()), kMostCells);
  const auto entries =
      rowsThatFit(all, std::ssize(all) > count ? count - 1 : count,
                  [&session](const Entry& it) { return it.player.racer.id == session.self(); });
  const std::size_t unseen = all.size() - entries.size();
  std::string aside = waitingText(session);
  if (room.spectators > 0) aside = std::to_string(room.spectators) + " watching  ·  " + aside;
  const Rect inside = showPanel(
      page, rect,
      "Players " + std::to_string(room.players.size()) + '/' + std::to_string(room.size), aside);

  const int columns = count <= 8 ? 2 : (page.compact() && count <= 18 ? 3 : 4);
  const int lines = std::max((count + columns - 1) / columns, 4);
  const float gap = lines > 6 ? 2 : 4;
  const auto cell = [&](int index) {
    return column(line(inside, index / columns, lines, gap), index % columns, columns, 6);
  };
  const Ui::Parent list(page.ui, Role::List, "Players", inside);
  for (int index = 0; const Entry& entry : entries) showEntry(page, cell(index++), entry);
  if (unseen > 0) {
    const Rect last = cell(count - 1);
    showText(page, "and " + std::to_string(unseen) + " more", last.centre(),
             {.size = 13, .color = kMuted, .align = Align::Centre, .maxWidth = last.w});
  }
  for (int index = count; index < std::min(lines * columns, room.size); ++index) {
    page.canvas.outline(cell(index), kWhite.alpha(0.07F), 10, 1.5F);
    if (index == 1 && session.mayStart()) offerBots(page, cell(index));
  }
}

}  // namespace arcade::client
