#include "client/tv/couch/absence.hpp"

namespace arcade::client {
namespace {

/// Whether there are people apart from the `absent`, and all of them are `done`.
bool othersWait(const auto& crowd, const std::vector<PlayerId>& absent, const auto& done) {
  bool anyone = false;
  for (const auto& item : crowd) {
    if (item.racer.bot || std::count(absent.begin(), absent.end(), item.racer.id) > 0) continue;
    if (!done(item)) return false;
    anyone = true;
  }
  return anyone;
}

bool othersAreReady(const Session& screen, const std::vector<PlayerId>& absent) {
  auto players = screen.room()->players;
  std::erase_if(players, [](const auto& player) { return !player.connected; });
  return othersWait(players, absent, [](const auto& player) { return player.ready; });
}

bool othersHaveEnded(const Session& screen, const std::vector<PlayerId>& absent) {
  struct Run {
    Racer racer;
    bool over = false;
  };
  const RaceView race = screen.race()->view();
  std::vector<Run> runs;
  runs.reserve(race.standings.size());
  for (const Standing& standing : race.standings)
    runs.push_back({race.lanes[standing.lane].racer, standing.outcome != Outcome::Playing});
  return othersWait(runs, absent, [](const Run& run) { return run.over; });
}

/// True if it has sent anything.
bool excuse(CouchPlayer& player, const Session& screen, const std::vector<PlayerId>& absent) {
  Session& session = *player.seat.session();
  if (screen.midRace()) {
    // A build-off waits for nobody who is idle, and a locked room would not give the seat back.
    if (!player.racing() || screen.midBuildOff() || (screen.room()->locked && !screen.hosting()) ||
        !othersHaveEnded(screen, absent))
      return false;
    player.seat.stepOutOfRace();
    return true;
  }
  if (session.seat()->ready || !session.betweenRaces()) return false;
  // With a hand, being ready only says not to wait for the piece.
  if (session.hand().empty() && !othersAreReady(screen, absent)) return false;
  session.request(msg::Ready{true});
  return true;
}

}  // namespace

void excuseUnplugged(std::list<CouchPlayer>& players, const Session& screen, Micros now) {
  constexpr std::chrono::seconds kAnswerWait{2};
  std::vector<PlayerId> absent;
  for (const CouchPlayer& player : players) {
    if (player.unplugged()) absent.push_back(player.seat.id());
  }
  for (CouchPlayer& player : players) {
    const Session* session = player.seat.session();
    if (player.unplugged() && session != nullptr && session->status() == Session::Status::Online &&
        now >= player.excusedUntil && excuse(player, screen, absent))
      player.excusedUntil = now + kAnswerWait;
  }
}

}  // namespace arcade::client
