// One more try, with the real client core at 100 ms of ping.

#include "tests/sim/seeds.hpp"
#include "tests/sim/world.hpp"
#include "tests/support/party_requests.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

class LonePlayer {
 public:
  explicit LonePlayer(Seed seed) : world(seed) {
    session.request(onTour(tour()[seed % tour().size()]));
    runUntil([this] { return session.seat() != nullptr; }, 5s, "no room was made");
  }

  void runUntil(auto done, Micros timeout, const char* failure) {
    world.runUntil(done, timeout, failure, [this](SimPlayer& /*player*/) {
      require(!session.takeProblem(), "the server refused something");
    });
  }
  void wait(Micros duration) {
    const Micros end = world.server.now() + duration;
    runUntil([&] { return world.server.now() >= end; }, duration + 1s, "time stood still");
  }
  RaceId race() const { return session.race() ? session.race()->start().race : 0; }

  /// Returns how long it took until the player's lane was moving.
  Micros retry() {
    const Micros pressedAt = world.server.now();
    const RaceId before = race();
    session.request(msg::Retry{});
    runUntil([&] { return race() > before && session.race()->own()->present().tick() > 0; }, 5s,
             "no race followed a retry");
    return world.server.now() - pressedAt;
  }

  World world;
  SimPlayer& player = world.addPlayer({100ms, 10ms}, kMaxRunTicks);
  client::Session& session = player.session();
};

TEST(Retries, HaveThePlayerPlayingAgainWithinOneAndAHalfSeconds) {
  Micros slowest{};
  forEachSeed(20, [&slowest](Seed seed) {
    LonePlayer lone(seed);
    for (int count = 0; count < 5; ++count) {
      slowest = std::max(slowest, lone.retry());
      lone.wait(lone.world.randomTime(3s));
    }
    require(lone.world.server.runs().empty(), "a run that was dropped was stored");
  });
  EXPECT_LT(slowest, 1500ms);
  RecordProperty("slowest ms", std::to_string(toMillis(slowest)));
}

TEST(Retries, LoseNoRunWhenTheyAreSentOnTheFrameOfTheFinish) {
  forEachSeed(12, [](Seed seed) {
    LonePlayer lone(seed * 5);
    lone.retry();
    const client::OwnLane& own = *lone.session.race()->own();
    lone.runUntil([&] { return own.present().over(); }, 3min, "the run did not end");
    const std::uint64_t seen = own.present().hash();
    if (seed % 2 == 1) lone.player.path().cut(0s, false);
    if (seed % 2 == 1)
      lone.runUntil([&] { return lone.session.status() != client::Session::Status::Online; }, 1s,
                    "the break went unnoticed");
    lone.retry();

    require(lone.world.server.runs().size() == 1, "the run was not stored once");
    const Replay run = replayOf(lone.world.server.runs().front());
    require(run.outcome == Outcome::Finished, "the stored run did not finish");
    // A break may make the last inputs late, and its news may be lost with it.
    if (seed % 2 == 1) return;
    require(orThrow(verify(run)).hash() == seen, "the stored run is not the one that was played");
    require(lone.session.takeRetriedRun().value().replay == run.id, "the player was not told");
  });
}

TEST(Retries, AreNeverRefusedAtTwoASecondForAnHour) {
  constexpr int kRetries = 2 * 60 * 60;
  LonePlayer lone(1);
  for (int count = 0; count < kRetries; ++count) {
    lone.session.request(msg::Retry{});
    lone.wait(500ms);
  }
  EXPECT_EQ(lone.race(), kRetries);
  EXPECT_TRUE(lone.session.race()->start().ranked);
  EXPECT_TRUE(lone.world.server.runs().empty());
}

}  // namespace
}  // namespace arcade::test
