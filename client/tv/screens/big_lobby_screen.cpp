#include "client/tv/screens/big_lobby_screen.hpp"

#include <cmath>

#include "client/tv/parts/join_panel.hpp"
#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/parts/sofa_text.hpp"
#include "client/tv/screens/big_buttons.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/reaction_bar.hpp"

namespace arcade::client {
namespace {

using namespace palette;

SofaRow lobbyRowOf(const msg::Room& room, const msg::Room::Player& player) {
  const Text name = distinctName(player.racer, room.players);
  return {.racer = player.racer,
          .name = name,
          .spoken =
              joined({name, detailsOf(room, player), player.ready ? tr("ready") : tr("not ready")}),
          .ready = player.ready,
          .faint = !player.connected,
          .raised = player.racer.id == room.host};
}

void showPlayer(Page& page, Rect cell, const SofaRow& player) {
  page.ui.describe({Role::ListItem, player.spoken, cell});
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(player.faint ? 0.45F : 1);
  const float size = std::min(cell.h * 0.44F, cell.w * 0.5F);
  const float hop =
      player.ready && !page.calm
          ? std::abs(std::sin(page.seconds * 5 + static_cast<float>(player.racer.seat)))
          : 0;
  const Vec at{cell.centre().x, cell.y + cell.h * 0.44F};
  drawCritter(page.canvas, player.racer, at - Vec{0, hop * size * 0.14F}, size,
              {.mood = player.ready ? Mood::Happy : Mood::Calm,
               .seconds = page.seconds,
               .gaze = {},
               .stride = kPi / 2});
  if (player.ready) drawTick(page.canvas, at + Vec{size * 0.6F, size * 0.3F}, size * 0.24F);
  drawName(page.canvas, player.name, {cell.centre().x, cell.y + cell.h * 0.84F},
           {.size = 28,
            .color = player.raised ? kGold : kText,
            .align = Align::Centre,
            .maxWidth = cell.w});
}

void showPlayers(Page& page, Rect rect, float secondsSinceArrival) {
  const Session& session = *page.app.session();
  const auto& players = session.room()->players;
  const auto count = static_cast<int>(players.size());
  const Rect inside =
      showPanel(page, rect, tr("Players {number}", {{"number", count}}), waitingText(session));
  if (count == 0) {
    return showFitted(page, tr("Point a phone's camera at the code. There is nothing to install."),
                      around(inside.centre(), inside.w - 100, 120),
                      {.size = 28, .color = kMuted, .align = Align::Centre});
  }
  std::vector<SofaRow> rows;
  float widest = 0;
  for (const msg::Room::Player& player : players) {
    rows.push_back(lobbyRowOf(*session.room(), player));
    widest = std::max(widest, page.canvas.measure(rows.back().name, kSofaTextSize));
  }
  const int columns = std::min(count > 9 ? 4 : 3, static_cast<int>(inside.w / (widest + 8)));
  if (count > 4 * columns) {
    // Whoever has just come looks for their name.
    std::reverse(rows.begin(), rows.end());
    return showSofaTable(page, inside, tr("Players"), rows, secondsSinceArrival);
  }
  const int lines = std::max((count + columns - 1) / columns, 2);
  const Ui::Parent list(page.ui, Role::List, tr("Players"), inside);
  for (int index = 0; index < count; ++index)
    showPlayer(page, column(line(inside, index / columns, lines, 0), index % columns, columns, 6),
               rows[index]);
}

}  // namespace

void BigLobbyScreen::show(Page& page) {
  const msg::Room& room = *page.app.session()->room();
  drawBackdrop(page, artOf(*boardOf(page.app).game).accent);
  if (const GameRallyArt* rally = findRallyArt(room.game)) page.app.jukebox().ask({rally->song, 1});

  Rect rest = page.content();
  showLargeJoinPanel(page, takeLeft(rest, 420, 16));
  showTitle(page, rest, titleOf(page.app, room), {.size = 42});
  if (const msg::Room::Player* host = seatOf(room, room.host))
    showLines(page, rest, Edge::Top,
              tr("{name} is the host, and chooses the game.",
                 {{"name", distinctName(host->racer, room.players)}}),
              {.size = 22, .color = kMuted.lighter(0.3F)});
  showBigScreenButtons(page, rest);
  if (std::exchange(count_, room.players.size()) < room.players.size()) arrivalAt_ = page.app.now();
  showPlayers(page, rest, secondsIn(page.app.now() - arrivalAt_));
  drawReactions(page, rest);
}

}  // namespace arcade::client
