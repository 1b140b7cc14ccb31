#include "server/store/rooms/saved_rooms.hpp"

#include "server/room/saving/saved_room.hpp"
#include "server/store/base/system.hpp"
#include "server/store/rooms/liveness.hpp"
#include "server/store/rooms/room_claimer.hpp"
#include "server/store/scores/players.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;

/// Rooms whose state is their code, so that the test can see what a claimer is given.
class RoomTables : public Scores {
 protected:
  /// Stands for the end of the process, since a claimer catches only `std::exception`.
  struct Crash {};

  SaveOutcome write(const std::string& process, const RoomSave& save) {
    auto transaction = database->write();
    const SaveOutcome outcome = writeSaves(*database, process, std::array{&save}, kMonday).at(0);
    transaction.commit();
    return outcome;
  }

  static RoomSave first(const std::string& code) {
    return {.code = code, .whole = true, .state = code, .log = "a"};
  }

  /// Every process but `process` counts as gone, unless it is `living`.
  RoomClaimer claimerOf(const std::string& process) {
    const auto isGone = [this](Database&, const std::string& other) { return other != living; };
    const auto load = [this](std::string_view /*code*/, std::string_view state,
                             std::string_view log) -> std::shared_ptr<SavedRoom> {
      if (state == "CRASH") throw Crash();
      if (state == "THROW") throw std::out_of_range("damaged");
      if (state == "EMPTY" || (state.starts_with("NEW") && !upgraded)) return nullptr;
      logs.emplace_back(log);
      return std::make_shared<SavedRoom>();
    };
    return {process, isGone, load};
  }
  RoomClaimer::Claim claim(const std::string& process) {
    return claimerOf(process).claim(*database, kMonday + 5s);
  }

  std::string living;
  bool upgraded = false;
  std::vector<std::string> logs;
};

INSTANTIATE_TEST_SUITE_P(, RoomTables, bothEngines(), engineName);

TEST_P(RoomTables, TheNextOwnerGetsEveryPieceOnceAndTheOldOneCanWriteNoMore) {
  const RoomSave second{.code = "ACE47", .step = 2, .log = std::string("\0b\xff", 3)};
  for (const RoomSave& save : {first("ACE47"), second, second})
    EXPECT_EQ(write("old", save), SaveOutcome::Saved);
  living = "old";
  EXPECT_TRUE(claim("new").empty());

  living = "new";
  const ClaimedRoom room = claim("new").rooms.at(0);
  EXPECT_EQ(std::tie(room.epoch, room.step, room.age), std::tuple(2, 2, 5s));
  EXPECT_THAT(logs, ElementsAre('a' + second.log));
  RoomSave late{.code = "ACE47", .step = 3, .whole = true, .state = "ACE47"};
  EXPECT_EQ(write("old", late), SaveOutcome::NotOwner);
  EXPECT_EQ(write("new", {.code = "ACE47", .epoch = 2, .step = 3, .then = RoomSave::Then::Delete}),
            SaveOutcome::Saved);
  EXPECT_EQ(write("old", late), SaveOutcome::NotOwner);
  EXPECT_TRUE(claim("third").empty());
}

TEST_P(RoomTables, ARoomThatIsHandedOverIsTakenWhileItsProcessLives) {
  RoomSave save = first("ACE47");
  save.then = RoomSave::Then::HandOver;
  write(living = "old", save);
  EXPECT_EQ(claim("new").rooms.size(), 1U);
}

TEST_P(RoomTables, AGapInTheSavesIsNoticedAndAWholeOneMendsIt) {
  write("old", first("ACE47"));
  EXPECT_EQ(write("old", {.code = "ACE47", .step = 3, .log = "c"}), SaveOutcome::NeedsWhole);
  EXPECT_EQ(write("old", {"ACE47", 1, 4, true, "ACE47", "abcd"}), SaveOutcome::Saved);
  claim("new");
  EXPECT_THAT(logs, ElementsAre("abcd"));
}

TEST_P(RoomTables, RoomsThatCannotBeReadAreSetAsideAndLaterDeleted) {
  for (const char* code : {"ACE47", "BYTES", "EMPTY", "THROW"}) write("old", first(code));
  database->run("UPDATE saved_logs SET bytes = '!' WHERE code = 'BYTES'");
  RoomClaimer claimer = claimerOf(living = "new");
  const RoomClaimer::Claim claimed = claimer.claim(*database, kMonday);
  EXPECT_EQ(claimed.rooms.size(), 1U);
  EXPECT_EQ(claimed.setAside.size(), 3U);
  EXPECT_TRUE(claimer.claim(*database, kMonday).empty());

  deleteEndedRooms(*database, kMonday);
  EXPECT_EQ(database->rows<std::string>("SELECT code FROM saved_states").size(), 4U);
  deleteEndedRooms(*database, kMonday + 1s);
  for (const std::string table : {"saved_rooms", "saved_states", "saved_logs"})
    EXPECT_THAT(database->rows<std::string>("SELECT code FROM " + table),
                ElementsAre(std::tuple("ACE47")));
}

TEST_P(RoomTables, ARoomOfANewerVersionWaitsForAProcessThatCanReadIt) {
  write("newer", first("NEW47"));
  for (int older = 0; older <= RoomClaimer::kMaxLoads; ++older)
    EXPECT_EQ(claim("older " + std::to_string(older)).setAside.size(), 1U);
  upgraded = true;
  EXPECT_EQ(claim("upgraded").rooms.size(), 1U);
  EXPECT_THAT(logs, ElementsAre("a"));
}

TEST_P(RoomTables, ARoomThatIsSetAsideIsEmptiedOnlyForItsOwnPlayersNames) {
  const WallTime now = wallClock();
  for (const std::string player : {"erased", "renamed", "other"}) {
    write("old", {.code = player, .whole = true, .state = "NEW " + player, .log = "a"});
  }
  write("old", {.code = "open", .whole = true, .state = "erased", .log = "a"});
  database->run("UPDATE saved_rooms SET saved_at_ms = :saved", millisOf(now));
  erasePlayer(*database, "erased", now);
  ASSERT_EQ(claim("new").setAside.size(), 3U);
  renamePlayer(*database, "renamed", "Later", now);
  emptyRoomsWithOldNames(*database);
  for (const std::string table : {"saved_states", "saved_logs"})
    EXPECT_THAT(database->rows<std::string>("SELECT code FROM " + table + " ORDER BY code"),
                ElementsAre(std::tuple("open"), std::tuple("other")));
}

TEST_P(RoomTables, OnlyTheRoomThatCrashesTheServerIsSetAside) {
  for (const char* code : {"ACE47", "CRASH", "XYZ34"}) write("old", first(code));
  std::set<std::string> resumed;
  std::vector<std::string> setAside;
  int crashes = 0;
  for (bool more = true; more && crashes < 10;) {
    try {
      const RoomClaimer::Claim claimed = claim("process " + std::to_string(crashes));
      for (const ClaimedRoom& room : claimed.rooms) resumed.insert(room.code);
      for (const auto& room : claimed.setAside) setAside.push_back(room.code);
      more = !claimed.empty();
    } catch (const Crash&) {
      ++crashes;
      resumed.clear();
    }
  }
  EXPECT_EQ(crashes, RoomClaimer::kMaxLoads);
  EXPECT_THAT(setAside, ElementsAre("CRASH"));
  EXPECT_THAT(resumed, ElementsAre("ACE47", "XYZ34"));
}

TEST_P(RoomTables, ManyRoomsAreWrittenTogetherAndClaimedInParts) {
  std::vector<RoomSave> saves(RoomClaimer::kRoomsPerClaim + 71);
  std::vector<const RoomSave*> batch;
  batch.reserve(saves.size());
  for (RoomSave& save : saves) batch.push_back(&(save = first(std::to_string(batch.size()))));
  auto transaction = database->write();
  EXPECT_THAT(writeSaves(*database, "old", batch, kMonday), testing::Each(SaveOutcome::Saved));
  transaction.commit();
  EXPECT_EQ(std::ssize(claim(living = "one").rooms), RoomClaimer::kRoomsPerClaim);
  EXPECT_EQ(claim("two").rooms.size(), 71U);
}

TEST(Liveness, OnSqliteAProcessIsGoneWhenItsLockIs) {
  const test::TemporaryFolder folder;
  Database database(folder.path());
  const Liveness own(database.location(), "0000000000000001");
  std::optional<Liveness> other(std::in_place, database.location(), "0000000000000002");
  EXPECT_FALSE(own.isGone(database, "0000000000000002"));
  other.reset();
  EXPECT_TRUE(own.isGone(database, "0000000000000002"));
}

TEST_P(RoomTables, TheNodeThatHasARoomsPeopleTakesItBackUntilSomeoneComesToItElsewhere) {
  RoomSave save = first("ACE47");
  save.attended = true;
  write("old", save);
  claim(living = "new");
  EXPECT_EQ(write("new", {.code = "ACE47", .epoch = 2, .step = 2}), SaveOutcome::Saved);

  save.step = 2;
  EXPECT_EQ(write("old", save), SaveOutcome::Unattended);
  save.takesBack = true;
  EXPECT_EQ(write("old", save), SaveOutcome::Saved);
  EXPECT_EQ(write("new", {.code = "ACE47", .epoch = 2, .step = 3}), SaveOutcome::NotOwner);

  // No epoch is given out twice.
  EXPECT_EQ(claim(living = "third").rooms.at(0).epoch, 3);
  write("third", {.code = "ACE47", .epoch = 3, .step = 3, .attended = true});
  save.step = 3;
  EXPECT_EQ(write("old", save), SaveOutcome::NotOwner);
}

}  // namespace
}  // namespace arcade::server
