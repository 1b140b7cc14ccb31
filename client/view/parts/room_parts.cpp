#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

namespace {

/// The players who are here and not ready, as in "Ann and you" or "5 players".
std::string unreadyText(const Session& session) {
  const msg::Room& room = *session.room();
  std::vector<std::string> unready;
  for (const auto& player : room.players) {
    if (player.ready || !player.connected) continue;
    unready.push_back(player.racer.id == session.self() ? "you"
                                                        : distinctName(player.racer, room.players));
  }
  if (unready.empty()) return {};
  if (unready.size() > 2) return std::to_string(unready.size()) + " players";
  return unready.front() + (unready.size() == 2 ? " and " + unready.back() : "");
}

/// In a cup nobody is left out, so its host need not wait for anyone.
bool beginsNext(const Session& session) {
  return session.hosting() &&
         (session.midCup() || (session.seat() != nullptr && session.seat()->ready));
}

}  // namespace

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

BoardId boardOf(AppState& app) {
  const msg::Room& room = *app.session()->room();
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  if (game == nullptr) return app.chosenBoard();
  return {game, room.mode, room.course == CourseKind::Daily ? room.course : CourseKind::Random};
}

Button nextStepButton(Page& page, const std::string& label) {
  const Session& session = *page.app.session();
  Button next{.label = label, .tone = Tone::Primary, .id = "next step", .wide = true};
  page.ui.suggestFocus(next.id);
  if (beginsNext(session)) {
    next.label = session.midCup() ? "Start now" : "Start without the others";
  } else if (session.seat() == nullptr) {
    next.label = "Take a seat";
  } else if (session.seat()->ready) {
    next.label = "Ready! (undo)";
    next.tone = Tone::Chosen;
  }
  return next;
}

void takeNextStep(AppState& app) {
  Session& session = *app.session();
  if (beginsNext(session)) return session.request(msg::Begin{});
  if (session.seat() == nullptr) return app.connector().ask(msg::Join{session.room()->code});
  session.request(msg::Ready{!session.seat()->ready});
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
  const std::string unready = unreadyText(session);
  return "Waiting for " + (unready.empty() ? "players" : unready);
}

}  // namespace arcade::client
