#include "server/store/store.hpp"

#include <condition_variable>
#include <map>

#include "server/admin/moderation.hpp"
#include "tests/support/run_save.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A Store with its threads, on a clock that the test sets.
class Threaded : public Scores {
 protected:
  struct Heard {
    std::vector<std::string> jobs;  ///< A run's id, or an edit's player.
    std::map<CourseKind, std::vector<BoardEntry>> tops;
    Sanctions sanctions;
  };

  void start() {
    threaded.emplace(
        Store::Options{location, std::chrono::days(30), 2, [this] { return now.load(); }},
        Store::Listener{
            .done = [this](const std::vector<Store::Job>& jobs) { hear(jobs); },
            .topLoaded = [this](const BoardId& board,
                                const std::vector<BoardEntry>& top) { hear(board, top); },
            .policyLoaded =
                [this](const Policy& policy) {
                  note([&] { heard_.sanctions = policy.sanctions; });
                },
            .roomsClaimed = [](const RoomClaimer::Claim& /*claim*/) {}});
  }

  Heard waitUntil(const std::function<bool(Heard&)>& condition) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, 60s, [&] { return condition(heard_); })) {
      throw std::runtime_error("the store never said so");
    }
    return heard_;
  }

  void TearDown() override { threaded.reset(); }

  std::atomic<WallTime> now = kMonday;
  std::optional<Store> threaded;

 private:
  void note(const std::function<void()>& change) {
    const std::scoped_lock lock(mutex_);
    change();
    changed_.notify_all();
  }

  void hear(const std::vector<Store::Job>& jobs) {
    for (const Store::Job& job : jobs) {
      const auto* dated = std::get_if<DatedSave>(&job);
      if (dated != nullptr && dated->save.runs.empty()) continue;
      note([&] {
        heard_.jobs.push_back(dated != nullptr ? dated->save.runs.at(0).receipt.replayId
                                               : std::get<PlayerEdit>(job).player);
      });
    }
  }

  void hear(const BoardId& board, const std::vector<BoardEntry>& top) {
    if (board.game != kSurvival.game || board.mode != kSurvival.mode) return;
    note([&] { heard_.tops[board.course] = top; });
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  Heard heard_;
};

INSTANTIATE_TEST_SUITE_P(, Threaded, bothEngines(), engineName);

class TwoNodes : public Threaded {};
INSTANTIATE_TEST_SUITE_P(, TwoNodes, testing::Values(Engine::Postgres), engineName);

TEST_P(TwoNodes, OneHearsOfTheOthersRecordAlsoAfterLosingItsConnections) {
  start();
  waitUntil([](Heard& it) { return it.tops.size() == 2; });
  Store other({location, std::chrono::days(30), 2, [this] { return now.load(); }},
              {[](const auto&) {},
               [](const auto&, const auto&) {},
               [](const auto&) {},
               {},
               [](const auto&) {}});
  other.save(test::saveOf(runOf("a", 4).run));
  waitUntil([](Heard& it) { return it.tops[CourseKind::Random].size() == 1; });

  database->run(
      "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
      " WHERE datname = current_database() AND pid <> pg_backend_pid()");
  other.save(test::saveOf(runOf("b", 9).run));
  Heard heard = waitUntil([](Heard& it) { return it.tops[CourseKind::Random].size() == 2; });
  EXPECT_EQ(heard.tops[CourseKind::Random].front().id, "b");
}

TEST_P(Threaded, RunsWaitOutALockedDatabaseAndAreThenStoredOnce) {
  const DatedRun first = runOf("a", 4);
  const DatedRun second = runOf("b", 3);
  start();
  // PostgreSQL would end the transaction of a less patient one.
  database.emplace(location, 60s);
  {
    const auto lock = database->write();
    threaded->save(test::saveOf(first.run));
    EXPECT_TRUE(threaded->hasCapacity());
    threaded->save(test::saveOf(second.run));
    while (threaded->healthy()) std::this_thread::yield();
    EXPECT_EQ(threaded->backlog(), 2U);
    EXPECT_FALSE(threaded->hasCapacity());
  }
  const Heard heard = waitUntil([](Heard& it) { return it.tops[CourseKind::Random].size() == 2; });
  EXPECT_THAT(heard.jobs, ElementsAre(idOf(first), idOf(second)));
  EXPECT_TRUE(threaded->healthy());
  EXPECT_THAT(rows(), ElementsAre("1 a 4", "2 b 3"));
}

TEST_P(Threaded, APlayerWhoIsForgottenLosesTheRunThatWasStillWaiting) {
  start();
  const DatedRun dated = runOf("a", 4);
  threaded->save(test::saveOf(dated.run));
  threaded->edit({.player = "a"});
  EXPECT_THAT(waitUntil([](Heard& it) { return it.jobs.size() == 2; }).jobs,
              ElementsAre(idOf(dated), "a"));
  EXPECT_FALSE(holds(dated));
  EXPECT_THAT(rows(), IsEmpty());
}

TEST_P(Threaded, MidnightEmptiesTheDailyTop) {
  DatedRun dated = runOf("a", 4);
  dated.run.kind = CourseKind::Daily;
  dated.run.day = dayOf(kMonday);
  store(dated);
  start();
  EXPECT_EQ(waitUntil([](Heard& it) { return it.tops.size() == 2; }).tops[CourseKind::Daily].size(),
            1U);
  now = kMonday + 24h;
  waitUntil([](Heard& it) { return it.tops[CourseKind::Daily].empty(); });
}

TEST_P(Threaded, AnOperatorsBanReachesTheRoomsAndTheirTops) {
  store(runOf("a", 4));
  start();
  waitUntil([](Heard& it) { return it.tops[CourseKind::Random].size() == 1; });
  ban(*database, "a");
  EXPECT_THAT(
      waitUntil([](Heard& it) { return it.tops[CourseKind::Random].empty(); }).sanctions.banned,
      ElementsAre("a"));
}

TEST_P(Threaded, ARunThatTheDatabaseAlwaysRefusesHoldsUpNoOtherAndIsNotLost) {
  database->run("CREATE UNIQUE INDEX refusing ON runs (score)");
  store(runOf("first", 4));
  start();
  const DatedRun refused = runOf("a", 4);
  const DatedRun sameRoom = runOf("b", 5);
  const DatedRun later = runOf("c", 6);
  auto saves = test::saveOf(refused.run);
  saves[0].runs.push_back(sameRoom.run);
  threaded->save(saves);
  threaded->save(test::saveOf(later.run));
  EXPECT_THAT(waitUntil([](Heard& it) { return it.jobs.size() == 2; }).jobs,
              ElementsAre(idOf(sameRoom), idOf(later)));
  EXPECT_TRUE(threaded->healthy());
  EXPECT_EQ(threaded->stuck(), 1U);

  database->run("DROP INDEX refusing");
  waitUntil([](Heard& it) { return it.jobs.size() == 3; });
  EXPECT_TRUE(holds(refused));
}

}  // namespace
}  // namespace arcade::server
