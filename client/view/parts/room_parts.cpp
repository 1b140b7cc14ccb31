#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

RoomLayout::RoomLayout(Rect content)
    : header{content.x, content.y, content.w, 80},
      main{content.x, content.y + 92, content.w - 330, content.h - 168},
      board{content.right() - 316, main.y, 316, main.h - 50},
      reactions{board.x, board.bottom() + 8, board.w, 42},
      buttons{content.x, content.bottom() - 60, content.w, 56} {}

LobbyStay::LobbyStay(const Session& session) : code_(session.room()->code) {
  if (session.results()) resultsSeen_ = session.results()->race;
}

bool LobbyStay::lasts(AppState& app) const {
  if (!isInRoom(app, code_)) return false;
  const Session& session = *app.session();
  if (session.midCup() || session.pause() != nullptr) return false;
  return session.results() ? session.results()->race == resultsSeen_ : !session.race();
}

bool isInRoom(AppState& app, const std::string& code) {
  return app.inRoom() && app.session()->room()->code == code;
}

std::string titleInRoom(AppState& app, std::string_view screen) {
  const msg::Room& room = *app.session()->room();
  return listed({room.codeHidden ? "" : room.code, screen}, " - ");
}

std::string nameShownIn(const msg::Room& room, const PlayerId& id, const std::string& stored) {
  if (!room.renamed) return stored;
  for (const Named& person : *room.renamed) {
    if (person.id == id) return person.name;
  }
  return stored;
}

const msg::Room::Player* seatOf(const msg::Room& room, const PlayerId& id) {
  for (const msg::Room::Player& player : room.players) {
    if (player.racer.id == id) return &player;
  }
  return nullptr;
}

std::string detailsOf(const msg::Room& room, const msg::Room::Player& player) {
  return listed(
      {player.racer.id == room.host && !room.isPublic ? "Host" : "", player.racer.bot ? "Bot" : "",
       player.connected ? "" : "Away", winsText(player.wins)},
      " · ");
}

std::string winsText(int wins) {
  return wins == 0 ? "" : std::to_string(wins) + (wins == 1 ? " win" : " wins");
}

void showReadyButton(Page& page, Rect rect, std::string_view label) {
  constexpr const char* kReadyButton = "ready";
  Session& session = *page.app.session();
  const msg::Room::Player* seat = session.seat();
  page.ui.suggestFocus(kReadyButton);
  if (seat == nullptr) {
    if (button(page, rect, "Take a seat", {.tone = Tone::Primary, .id = kReadyButton}))
      page.app.connector().ask(msg::Join{session.room()->code});
  } else if (button(page, rect, seat->ready ? "Ready! (undo)" : label,
                    {.tone = seat->ready ? Tone::Chosen : Tone::Primary, .id = kReadyButton})) {
    session.request(msg::Ready{!seat->ready});
  }
}

void showCupButton(Page& page, Rect rect, Tone tone) {
  Session& session = *page.app.session();
  if (session.mayChoose() && button(page, rect, "Start a cup", tone)) session.request(msg::Cup{});
}

std::string autoStartText(const Session& session) {
  const auto& startAtMs = session.room()->autoStartAtMs;
  // Until the first pong, the server's clock is not known.
  if (!startAtMs || !session.roundTrip()) return {};
  const auto leftMs = std::max<std::int64_t>(*startAtMs - toMillis(session.serverTime()), 0);
  const bool fills = session.room()->isPublic && infoOf(session.room()->mode).isBattle();
  return (fills ? "Bots fill the seats in " : "The race starts in ") +
         std::to_string((leftMs + 999) / 1000) + " s";
}

std::string waitingText(const Session& session) {
  if (std::string countdown = autoStartText(session); !countdown.empty()) return countdown;
  const msg::Room& room = *session.room();
  std::vector<std::string> unready;
  for (const auto& player : room.players) {
    if (player.ready || !player.connected) continue;
    unready.push_back(player.racer.id == session.self() ? "you"
                                                        : distinctName(player.racer, room.players));
  }
  if (unready.empty()) return "Waiting for players";
  if (unready.size() > 2) return "Waiting for " + std::to_string(unready.size()) + " players";
  return "Waiting for " + unready.front() + (unready.size() == 2 ? " and " + unready.back() : "");
}

}  // namespace arcade::client
