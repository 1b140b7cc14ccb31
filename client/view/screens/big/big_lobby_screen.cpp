#include "client/view/screens/big/big_lobby_screen.hpp"

#include <cmath>

#include "client/view/draw/critter.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/sheets/device_buttons.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showPlayer(Page& page, Rect cell, const msg::Room::Player& player) {
  const msg::Room& room = *page.app.session()->room();
  const std::string name = distinctName(player.racer, room.players);
  page.ui.describe({Role::ListItem,
                    listed({name, detailsOf(room, player), player.ready ? "ready" : "not ready"}),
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
  page.canvas.text(name, {at.x, cell.y + cell.h * 0.83F},
                   {.size = std::min(cell.h * 0.24F, 28.0F),
                    .color = player.racer.id == room.host ? kGold : kText,
                    .align = Align::Centre,
                    .maxWidth = cell.w});
}

void showPlayers(Page& page, Rect rect) {
  const Session& session = *page.app.session();
  const auto& players = session.room()->players;
  const auto count = static_cast<int>(players.size());
  const Rect inside =
      showPanel(page, rect, "Players " + std::to_string(count), waitingText(session));
  if (count == 0) {
    return showParagraph(page, "Point a phone's camera at the code. There is nothing to install.",
                         around(inside.centre(), inside.w - 100, 120),
                         {.size = 28, .color = kMuted, .align = Align::Centre});
  }
  const int columns =
      std::max(static_cast<int>(std::ceil(std::sqrt(static_cast<float>(count)))), 3);
  const int lines = std::max((count + columns - 1) / columns, 2);
  const Ui::Parent list(page.ui, Role::List, "Players", inside);
  for (int index = 0; index < count; ++index)
    showPlayer(page, column(line(inside, index / columns, lines, 0), index % columns, columns, 6),
               players[index]);
}

}  // namespace

void BigLobbyScreen::show(Page& page) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  handOverToFirstPhone(session);
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  drawBackdrop(page, game != nullptr ? artOf(*game).accent : kGold);
  if (const GameRallyArt* rally = findRallyArt(room.game)) page.app.jukebox().ask({rally->song, 1});

  Rect rest = page.content();
  join_.showLarge(page, takeLeft(rest, 420, 16));
  const Rect header = takeTop(rest, 76, 6);
  showHeading(page, titleOf(room.game, room.mode, room.course), {header.x + 2, header.y + 22},
              {.size = 42, .maxWidth = header.w, .shadow = true});
  if (const msg::Room::Player* host = seatOf(room, room.host)) {
    showText(page, distinctName(host->racer, room.players) + " is the host, and can start a cup.",
             {header.x + 4, header.y + 61},
             {.size = 22, .color = kMuted.lighter(0.3F), .maxWidth = header.w});
  }
  showButtons(page, takeBottom(rest, 44));
  showPlayers(page, rest);
  drawReactions(page, rest);
}

void BigLobbyScreen::handOverToFirstPhone(Session& session) {
  const auto& players = session.room()->players;
  const auto person = std::find_if(players.begin(), players.end(),
                                   [](const auto& it) { return it.connected && !it.racer.bot; });
  const bool empty = person == players.end();
  if (std::exchange(wasEmpty_, empty) && !empty && handsOver_ && session.hosting())
    session.request(msg::MakeHost{person->racer.id});
}

void BigLobbyScreen::showButtons(Page& page, Rect row) {
  Session& session = *page.app.session();
  page.ui.suggestFocus("Full screen");
  showSoundButton(page, takeRight(row, row.h, 6));
  if (button(page, takeRight(row, 72, 6), "Leave", Tone::Quiet)) page.app.leaveRoom();
  showRoomButton(page, takeRight(row, 72, 6));
  if (button(page, takeRight(row, 112, 6), "Full screen", Tone::Quiet))
    page.app.platform().toggleFullScreen();
  if (!session.hosting()) return;
  if (wasEmpty_) {
    if (toggleButton(page, row, "The first phone hosts", handsOver_)) handsOver_ = !handsOver_;
    return;
  }
  showCupButton(page, column(row, 0, 2, 6), Tone::Primary);
  if (button(page, column(row, 1, 2, 6), "One race")) session.request(msg::Begin{});
}

}  // namespace arcade::client
