#include "server/cluster/directory.hpp"

#include <future>

#include <gmock/gmock.h>

#include "server/cluster/coordinator.hpp"
#include "tests/support/fresh_postgres.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::UnorderedElementsAre;
using Kind = NodeQuery::Kind;

class Directories : public testing::Test {
 protected:
  void SetUp() override {
    for (Directory* node : {&one, &two}) {
      node->heartbeat({});
      node->takeLostSeats();
      node->takeResyncNeeded();
    }
  }

  /// Node two beats until it finds that node one's lease has run out.
  void silenceOne(bool twoWasCutOff = false) {
    raw.run("SELECT pg_sleep_until(pg_postmaster_start_time() + :lease * interval '1 millisecond')",
            toMillis(limits::kNodeLease));
    raw.run("UPDATE nodes SET seen_at = now() - interval '1 minute'");
    if (!twoWasCutOff) raw.run("UPDATE nodes SET seen_at = now() WHERE id <> 'one'");
    two.heartbeat({});
  }

  const DatabaseLocation location{{}, test::freshPostgresUrl()};
  Database raw{location};
  Directory one{location, "http://one", "one"};
  Directory two{location, "http://two", "two"};
};

TEST_F(Directories, ACodeBelongsToOneNodeUntilThatReleasesIt) {
  EXPECT_THAT(one.reserve({"AAAAA", "CCCCC"}), ElementsAre("AAAAA", "CCCCC"));
  EXPECT_THAT(two.reserve({"AAAAA", "EEEEE"}), ElementsAre("EEEEE"));
  two.release({"AAAAA"});
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "http://one");
  EXPECT_EQ(one.answer({Kind::Room, "AAAAA"}), "");
  one.release({"AAAAA"});
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "");
  one.leave();
  EXPECT_THAT(two.reserve({"CCCCC"}), ElementsAre("CCCCC"));
}

TEST_F(Directories, ASilentNodeIsSentNobodyButKeepsItsCodesForItsReturn) {
  one.reserve({"AAAAA"});
  one.noteSeats({{"red", "AAAAA"}});
  one.heartbeat({.publicRooms = {{.code = "AAAAA", .autoStartAtMs = 5}}});
  EXPECT_THAT(two.overview().publicRooms, ElementsAre(msg::Room{.code = "AAAAA"}));

  silenceOne();
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "");
  EXPECT_EQ(two.answer({Kind::Seat, "red"}), "");
  EXPECT_EQ(two.answer({Kind::Spare}), "");
  EXPECT_THAT(two.overview().publicRooms, IsEmpty());
  EXPECT_THAT(two.reserve({"AAAAA"}), IsEmpty());

  one.heartbeat({});
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "http://one");
}

TEST_F(Directories, ANodeWhoseRowsAreLostWritesThemAgainAndRobsNobody) {
  raw.run("DELETE FROM nodes WHERE url = 'http://one'");
  two.reserve({"CCCCC"});
  two.noteSeats({{"blue", "CCCCC"}});
  one.heartbeat({});
  ASSERT_TRUE(one.takeResyncNeeded());
  EXPECT_THAT(one.restore({"AAAAA", "CCCCC"}, {{"red", "AAAAA"}, {"blue", "AAAAA"}}),
              ElementsAre("CCCCC"));
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "http://one");
  EXPECT_EQ(two.answer({Kind::Seat, "red"}), "http://one");
  EXPECT_EQ(one.answer({Kind::Seat, "blue"}), "http://two");

  one.restore({}, {});
  EXPECT_EQ(two.answer({Kind::Room, "AAAAA"}), "");
  EXPECT_EQ(two.answer({Kind::Seat, "red"}), "");
}

TEST_F(Directories, ARestartedNodeSendsNobodyInCircles) {
  one.noteSeats({{"red", "AAAAA"}});
  one.reserve({"AAAAA"});
  Directory again(location, "http://one");
  again.heartbeat({});
  EXPECT_EQ(again.answer({Kind::Room, "AAAAA"}), "");
  EXPECT_EQ(again.answer({Kind::Seat, "red"}), "");
  EXPECT_EQ(two.answer({Kind::Seat, "red"}), "");
}

TEST_F(Directories, SittingDownOnOneNodeTellsTheOther) {
  one.noteSeats({{"red", "AAAAA"}, {"blue", "AAAAA"}});
  two.noteSeats({{"red", "CCCCC"}});
  one.noteSeats({{"red", ""}, {"blue", "EEEEE"}});
  EXPECT_THAT(one.takeLostSeats(), ElementsAre(Pair("red", "AAAAA")));
  EXPECT_EQ(one.answer({Kind::Seat, "red"}), "http://two");
}

TEST_F(Directories, QuickMatchesGatherOnOneNodeUntilItIsBusierOrDrains) {
  const NodeQuery quick{Kind::QuickMatch, "runner survival 1 random"};
  const auto oneGathers = [&] {
    raw.run("DELETE FROM gatherers");
    EXPECT_EQ(one.answer(quick), "");
    raw.run("UPDATE gatherers SET expires_at = now() + interval '1 hour'");
  };
  oneGathers();
  EXPECT_EQ(two.answer(quick), "http://one");
  EXPECT_EQ(two.answer({Kind::QuickMatch, "swing survival 1 random"}), "");

  raw.run("UPDATE gatherers SET expires_at = now()");
  EXPECT_EQ(two.answer(quick), "");
  for (const NodeReport& report : {NodeReport{.players = 1000}, NodeReport{.draining = true}}) {
    oneGathers();
    one.heartbeat(report);
    EXPECT_EQ(two.answer(quick), "");
  }
}

TEST_F(Directories, ASavedRoomIsMovingUntilItsNewOwnerHasTakenItsCodeAndSeats) {
  one.reserve({"AAAAA"});
  one.noteSeats({{"red", "AAAAA"}, {"blue", "AAAAA"}, {"unsaved", "AAAAA"}});
  raw.run("INSERT INTO saved_rooms VALUES ('AAAAA', 'one', 1, 1, 0, 0)");
  EXPECT_FALSE(two.isMoving({Kind::Room, "AAAAA"}));
  one.leave();
  Directory three(location, "http://three");
  three.heartbeat({});
  three.noteSeats({{"blue", "CCCCC"}});
  raw.run("UPDATE saved_rooms SET owner = 'two'");
  EXPECT_TRUE(three.isMoving({Kind::Room, "AAAAA"}));
  EXPECT_TRUE(three.isMoving({Kind::Seat, "red"}));

  EXPECT_THAT(two.takeOver({"AAAAA"}, {{"red", "AAAAA"}, {"blue", "AAAAA"}}),
              ElementsAre(Pair("blue", "AAAAA")));
  EXPECT_FALSE(three.isMoving({Kind::Seat, "red"}));
  EXPECT_EQ(three.answer({Kind::Seat, "red"}), "http://two");
  EXPECT_EQ(three.answer({Kind::Room, "AAAAA"}), "http://two");
  EXPECT_EQ(three.answer({Kind::Seat, "unsaved"}), "");
}

TEST_F(Directories, ANodeLearnsThatItHadBeenGivenUp) {
  EXPECT_TRUE(one.heartbeat({}));
  silenceOne();
  EXPECT_FALSE(one.heartbeat({}));
  EXPECT_TRUE(one.heartbeat({}));
}

TEST_F(Directories, ANodeThatWasItselfCutOffGivesTheOthersTimeToComeBack) {
  silenceOne(true);
  EXPECT_TRUE(one.heartbeat({}));
}

TEST_F(Directories, TheSuccessorIsTheEmptiestThatIsNotDraining) {
  Directory three(location, "http://three");
  two.heartbeat({.players = 9});
  three.heartbeat({.players = 3});
  EXPECT_EQ(one.answer({Kind::Spare}), "http://three");
  three.heartbeat({.draining = true});
  EXPECT_EQ(one.answer({Kind::Spare}), "http://two");
}

TEST_F(Directories, ACoordinatorsCodesLeadToItFromTheFirstMomentUntilItGoes) {
  std::promise<void> located;
  std::optional<Coordinator> three;
  three.emplace(location, "http://three", "0000000000000003",
                Coordinator::Listener{[&](auto, const auto&) { located.set_value(); },
                                      [](const auto&) {}, [](const auto&) {}, [] {}, [] {}});
  const std::string code = three->takeCode().value();
  EXPECT_EQ(one.answer({Kind::Room, code}), "http://three");

  three->noteSeat("red", code);
  // An answer at once means that it could not take the question.
  while (three->locate({Kind::Spare})) std::this_thread::yield();
  located.get_future().wait();
  EXPECT_EQ(one.answer({Kind::Seat, "red"}), "http://three");

  std::vector<std::string> next(20);
  for (std::string& each : next) each = three->takeCode().value();
  EXPECT_FALSE(std::ranges::is_sorted(next, std::greater()));

  while (!three->healthy()) std::this_thread::yield();
  three.reset();
  EXPECT_THAT(one.overview().nodeUrls, UnorderedElementsAre("http://one", "http://two"));
}

}  // namespace
}  // namespace arcade::server
