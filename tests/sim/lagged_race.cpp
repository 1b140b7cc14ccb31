#include "tests/sim/lagged_race.hpp"

#include <algorithm>

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

void gather(World& world, const Course& course, std::span<const Assist> assists) {
  const auto ignore = [](SimPlayer& /*player*/) {};
  client::Session& host = world.players.front().session();
  host.request(msg::Create{std::string(course.game->id), course.mode});
  world.runUntil([&] { return host.room().has_value(); }, 10s, "no room was made", ignore);
  for (SimPlayer& player : world.players) player.session().request(msg::Join{host.room()->code});
  world.runUntil([&] { return host.room()->players.size() == world.players.size(); }, 10s,
                 "someone got no seat", ignore);
  for (auto player = world.players.begin(); const Assist assist : assists)
    player++->session().request(msg::SetAssist{assist});
  for (SimPlayer& player : world.players) player.session().request(msg::Ready{});
}

bool matchesOffline(const SimPlayer::Attempt& attempt, const Lane& stored) {
  Lane offline = attempt.offline.timeline().predict(stored.tick());
  if (stored.run().outcome == Outcome::Stopped) offline.stop();
  return offline.hash() == stored.hash();
}

bool converged(const client::Session& session, const Lane& stored) {
  return !session.race() || session.race()->own()->present().hash() == stored.hash();
}

}  // namespace

std::vector<LaggedRace::Result> LaggedRace::run(World& world) const {
  for (const FakePath::Quality network : networks) world.addPlayer(network, lastTick);
  gather(world, course, assists);

  const auto done = [&] {
    for (SimPlayer& player : world.players) {
      if (world.happensEvery(2s)) player.path().stall(stall);
    }
    return !world.server.runs().empty() && std::ranges::all_of(world.players, [](auto& player) {
      return player.session().results() || !player.session().room();
    });
  };
  world.runUntil(done, 31min, "the race did not end", [&](SimPlayer& player) {
    client::Session& session = player.session();
    if (!session.race()) return;
    if (onFrame && &player == &world.players.front()) onFrame(*session.race());
    if (infoOf(course.mode).hasFinishLine && session.race()->clock() > lastTick) session.leave();
  });
  world.runUntil([&] { return world.server.runs().size() == networks.size(); }, 5s,
                 "a run was not stored", [](SimPlayer& /*player*/) {});

  std::vector<Result> results;
  for (const server::FinishedRun& run : world.server.runs()) {
    SimPlayer& player = *std::ranges::find(world.players, run.receipt.player, &SimPlayer::id);
    const SimPlayer::Attempt& attempt = *player.attemptAt(run.receipt);
    const Lane stored = orThrow(verify(replayOf(run)));
    results.push_back({.exact = matchesOffline(attempt, stored),
                       .converged = converged(player.session(), stored),
                       .lateInputs = attempt.lateInputs,
                       .corrections = attempt.corrections,
                       .ticks = run.ticks,
                       .assist = run.assist});
  }
  return results;
}

}  // namespace arcade::test
