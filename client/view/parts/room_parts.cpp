#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

namespace {

/// The players who are here and not ready, as in "Ann and you" or "5 players".
std::vector<Text> unreadyIn(const Session& session) {
  const msg::Room& room = *session.room();
  std::vector<Text> unready;
  for (const auto& player : room.players) {
    if (player.ready || !player.connected) continue;
    unready.push_back(player.racer.id == session.self()
                          ?
                          // Translators: In a list after "Waiting for".
                          trc("waited for", "you")
                          : distinctName(player.racer, room.players));
  }
  if (unready.empty()) return {};
  return unready;
}

/// In a cup nobody is left out, so its host need not wait for anyone.
bool beginsNext(const Session& session) {
  return session.hosting() && (session.midCup() || session.midBuildOff() ||
                               (session.seat() != nullptr && session.seat()->ready));
}

}  // namespace

LobbyStay::LobbyStay(const Session& session) : code_(session.room()->code) {
  if (session.results()) resultsSeen_ = session.results()->race;
}

bool LobbyStay::lasts(AppState& app) const {
  if (!isInRoom(app, code_)) return false;
  const Session& session = *app.session();
  if (session.midCup() || session.midBuildOff() || session.pause() != nullptr) return false;
  return session.results() ? session.results()->race == resultsSeen_ : !session.race();
}

RoundStay::RoundStay(const Session& session)
    : id_(session.room()->buildOff->tables.id),
      round_(session.room()->buildOff->round),
      building_(session.room()->buildOff->building) {}

bool RoundStay::lasts(AppState& app) const {
  if (!app.inRoom() || !app.session()->showsBuildOff() || !app.session()->betweenRaces())
    return false;
  const msg::Room& room = *app.session()->room();
  // The race's `start` may come a frame later, and no other screen should flash up meanwhile.
  if (room.phase == Phase::Countdown) return true;
  const LiveBuildOff& live = *room.buildOff;
  return live.tables.id == id_ && live.round == round_ && live.building == building_;
}

const CupTables* tablesIn(const msg::Room& room) {
  if (room.cup) return &*room.cup;
  return room.buildOff ? &room.buildOff->tables : nullptr;
}

bool isInRoom(AppState& app, const std::string& code) {
  return app.inRoom() && app.session()->room()->code == code;
}

Text titleInRoom(AppState& app, const Text& screen) {
  const msg::Room& room = *app.session()->room();
  return joined({room.codeHidden ? "" : room.code, screen}, " - ");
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

Text detailsOf(const msg::Room& room, const msg::Room::Player& player) {
  return joined({player.racer.id == room.host && !room.isPublic ? tr("Host") : "",
                 player.racer.bot ? tr("Bot") : "", player.connected ? "" : tr("Away"),
                 assistText(player.racer.assist), winsText(player.wins)},
                " · ");
}

Text winsText(int wins) { return wins == 0 ? "" : trn("{count} win", "{count} wins", wins); }

BoardId boardOf(AppState& app) {
  const msg::Room& room = *app.session()->room();
  const GameInfo* game = findGame(room.game, room.mode, room.rules);
  if (game == nullptr) return app.chosenBoard();
  if (room.courseId) return {game, room.mode, CourseKind::Drawn, room.courseId};
  return {game, room.mode, room.course == CourseKind::Daily ? room.course : CourseKind::Random};
}

Button nextStepButton(Page& page, const Text& label) {
  const Session& session = *page.app.session();
  Button next{.label = label, .tone = Tone::Primary, .id = "next step", .wide = true};
  page.ui.suggestFocus(next.id);
  if (beginsNext(session)) {
    next.label = session.midCup() || session.midBuildOff() ? tr("Start now")
                                                           : tr("Start without the others");
  } else if (session.seat() == nullptr) {
    next.label = tr("Take a seat");
  } else if (session.seat()->ready) {
    next.label = tr("Ready! (undo)");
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

std::optional<std::int64_t> secondsToAutoStart(const Session& session) {
  const auto& startAtMs = session.room()->autoStartAtMs;
  // Until the first pong, the server's clock is not known.
  if (!startAtMs || !session.roundTrip() || session.status() != Session::Status::Online)
    return std::nullopt;
  const auto leftMs = std::max<std::int64_t>(*startAtMs - toMillis(session.serverTime()), 0);
  return (leftMs + 999) / 1000;
}

Text autoStartText(const Session& session) {
  const auto seconds = secondsToAutoStart(session);
  if (!seconds) return {};
  const bool fills = session.room()->isPublic && infoOf(session.room()->mode).isBattle();
  return fills ? tr("Bots fill the seats in {seconds} s", {{"seconds", *seconds}})
               : tr("The race starts in {seconds} s", {{"seconds", *seconds}});
}

Text waitingText(const Session& session) {
  if (Text countdown = autoStartText(session); !countdown.empty()) return countdown;
  const std::vector<Text> unready = unreadyIn(session);
  if (unready.empty()) return tr("Waiting for players");
  if (unready.size() > 2)
    return trn("Waiting for {count} player", "Waiting for {count} players", std::ssize(unready));
  return tr("Waiting for {names}", {{"names", listOf(unready)}});
}

}  // namespace arcade::client
