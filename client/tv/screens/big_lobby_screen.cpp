#include "client/tv/screens/big_lobby_screen.hpp"

#include <cmath>

#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/game_sheet.hpp"
#include "client/view/screens/panels/join_panel.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/sheets/language_sheet.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showPlayer(Page& page, Rect cell, const msg::Room::Player& player) {
  const msg::Room& room = *page.app.session()->room();
  const Text name = distinctName(player.racer, room.players);
  page.ui.describe(
      {Role::ListItem,
       joined({name, detailsOf(room, player), player.ready ? tr("ready") : tr("not ready")}),
       cell});
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(player.connected ? 1 : 0.45F);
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
  drawFitted(
      page, name, {cell.x, cell.y + cell.h * 0.68F, cell.w, cell.h * 0.32F},
      {.size = 28, .color = player.racer.id == room.host ? kGold : kText, .align = Align::Centre});
}

void showPlayers(Page& page, Rect rect) {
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
  // Any more would be too small to read from across a room.
  const int shown = std::min(count, 30);
  const int columns =
      std::clamp(static_cast<int>(std::ceil(std::sqrt(static_cast<float>(shown)))), 3, 5);
  const int lines = std::max((shown + columns - 1) / columns, 2);
  const Ui::Parent list(page.ui, Role::List, tr("Players"), inside);
  for (int index = 0; index < shown; ++index)
    showPlayer(page, column(line(inside, index / columns, lines, 0), index % columns, columns, 6),
               players[index]);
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
  showPlayers(page, rest);
  drawReactions(page, rest);
}

void showBigScreenButtons(Page& page, Rect& area) {
  AppState& app = page.app;
  Session& session = *app.session();
  const bool empty = firstPersonIn(*session.room()) == nullptr;
  const bool starts = session.hosting() && !empty;
  bool& handsOver = app.connector().handsOver();
  page.ui.suggestFocus(starts ? "Start" : "Full screen");
  const auto [start, change, first, fill, language, room, leave] =
      showButtons(page, area, Edge::Bottom,
                  {{.label = tr("Start"), .tone = Tone::Primary, .shown = starts},
                   {.label = tr("Change game"), .shown = starts},
                   // Translators: A switch: whoever joins first becomes the host.
                   {.label = tr("The first phone hosts"),
                    .pressed = handsOver,
                    .shown = session.hosting() && empty},
                   {tr("Full screen"), Tone::Quiet},
                   languageButton(),
                   {tr("Room"), Tone::Quiet},
                   {tr("Leave"), Tone::Quiet}});
  if (start) session.request(msg::Begin{});
  if (change) app.open<GameSheet>(app);
  if (first) handsOver = !handsOver;
  if (fill) app.platform().toggleFullScreen();
  if (language) page.app.open<LanguageSheet>();
  if (room) app.open<RoomSheet>();
  if (leave) app.leaveRoom();
}

}  // namespace arcade::client
