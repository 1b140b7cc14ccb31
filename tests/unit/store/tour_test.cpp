#include "common/protocol/course_file.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/records/medal_replays.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/scores/tour_bests.hpp"
#include "server/store/scores/tour_ranking.hpp"
#include "tests/support/tour_runs.hpp"
#include "tests/support/uneven_presses.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class StoredTour : public Scores {
 protected:
  /// Each ends two minutes after the one before.
  DatedRun finish(const PlayerId& player, const Course& course, Tick ticks,
                  std::span<const Input> inputs = {}) {
    now += 2min;
    return {test::finishOn(course, player, millisOf(now), ticks, inputs), now};
  }
  /// `laterTicks` after the medal's time.
  DatedRun earn(const PlayerId& player, const TourCourse& course, Medal medal,
                Tick laterTicks = 0) {
    DatedRun dated = finish(player, course.course, course.medals.times.of(medal) + laterTicks);
    store(dated);
    return dated;
  }
  void befriend(const std::string& group, const std::vector<PlayerId>& members) {
    for (const PlayerId& member : members) {
      using enum GroupEdit::Kind;
      GroupEdit edit{.kind = member == members.front() ? Create : Join,
                     .player = {member, "Name"},
                     .group = {group, "Club"}};
      applyGroupEdit(*database, edit);
    }
  }
  void sweep() {
    for (RetentionSweep sweep(now + 100 * 24h, std::chrono::days(1)); sweep.step(*database);) {
    }
  }

  std::vector<PlayerId> playersOn(const BoardQuery& query) {
    std::vector<PlayerId> players;
    for (const BoardEntry& entry : readBoard(*database, query).entries) players.push_back(entry.id);
    return players;
  }
  /// Each row as "rank player points".
  std::vector<std::string> ranking(const BoardQuery& query = {}) {
    std::vector<std::string> found;
    for (const BoardEntry& entry : readTourRanking(*database, query).entries)
      found.push_back(std::to_string(entry.rank) + ' ' + entry.id + ' ' +
                      std::to_string(entry.score));
    return found;
  }
  /// One that an earlier tour has stored: the first course, without its picture's last part.
  Course formerCourse() {
    const std::string& text = first.course.drawing->text;
    Course former = orThrow(parseCourseFile(text.substr(0, text.rfind("\n+\n") + 1)));
    database->run("INSERT INTO courses VALUES (:id, :file)", former.id(), former.drawing->text);
    return former;
  }
  int countOf(const std::string& table) {
    return database->value<int>("SELECT count(*) FROM " + table).value();
  }

  const TourCourse& first = tour().front();
  const TourCourse& second = tour()[1];
  WallTime now = kMonday;
};
INSTANTIATE_TEST_SUITE_P(, StoredTour, bothEngines(), engineName);

TEST_P(StoredTour, EachCourseHasABoardOfItsOwnForAllTime) {
  earn("a", first, Medal::Silver);
  earn("b", first, Medal::Gold);
  EXPECT_THAT(store(finish("c", second.course, 2000)), ElementsAre(second.board()));
  sweep();

  EXPECT_THAT(playersOn({first.board()}), ElementsAre("b", "a"));
  EXPECT_THAT(playersOn({second.board(), Period::Day, dayOf(now) + 9}), ElementsAre("c"));
  EXPECT_FALSE(readBoard(*database, {first.board()}).date);
  EXPECT_THAT(playersOn({{first.course.game, Mode::Rally}}), IsEmpty());
  EXPECT_EQ(countOf("courses"), 2);
}

TEST_P(StoredTour, APlayersPageHasTheMedalOfEachBestRunThatIsRanked) {
  earn("a", second, Medal::Bronze, 1);
  const DatedRun gold = earn("a", first, Medal::Gold);
  earn("a", first, Medal::Bronze);
  std::vector unranked(4, finish("a", first.course, 1));
  for (std::uint64_t id = 0; DatedRun & dated : unranked) dated.run.receipt.replayId = hexOf(++id);
  unranked[0].run.assist = static_cast<Assist>(1);
  unranked[1].run.bot = true;
  unranked[2].run.outcome = Outcome::Stopped;
  unranked[3].run.kind = CourseKind::Chosen;
  storeAll(unranked);

  const PlayerPage page = readPlayer(*database, "a", dayOf(now)).value();
  ASSERT_THAT(page.tour, SizeIs(2));
  EXPECT_THAT(page.tour[0], testing::FieldsAre(first.id(), Medal::Gold, gold.run.ticks, idOf(gold),
                                               std::nullopt, std::nullopt));
  EXPECT_EQ(page.tour[1].courseId, second.id());
  EXPECT_FALSE(page.tour[1].medal);
  EXPECT_EQ(page.recent.at(0).courseId, first.id());
  EXPECT_THAT(page.bests, IsEmpty());
  EXPECT_THAT(page.history, IsEmpty());
}

TEST_P(StoredTour, TheRankingAddsUpMedalsAndThenComparesTheirTimes) {
  const DatedRun early = earn("a", first, Medal::Bronze);
  const DatedRun late = earn("a", second, Medal::Champion);
  earn("b", first, Medal::Gold);
  earn("c", first, Medal::Gold);
  earn("d", first, Medal::Bronze, 1);
  EXPECT_THAT(ranking(), ElementsAre("1 a 5", "2 b 3", "3 c 3"));
  const BoardEntry top = readTourRanking(*database, {}).entries.at(0);
  EXPECT_EQ(top.ticks, early.run.ticks + late.run.ticks);
  EXPECT_EQ(top.replay, idOf(late));

  earn("c", first, Medal::Gold, -1);
  EXPECT_THAT(ranking({.limit = 1, .around = "c"}), ElementsAre("2 c 3"));
  const auto cursor = Cursor::parse(readTourRanking(*database, {.limit = 2}).next.value());
  EXPECT_THAT(ranking({.after = cursor}), ElementsAre("3 b 3"));
  befriend("club", {"b", "c", "d"});
  EXPECT_THAT(ranking({.group = "club"}), ElementsAre("1 c 3", "2 b 3"));
  EXPECT_THAT(playersOn({.board = first.board(), .group = "club"}), ElementsAre("c", "b", "d"));
}

TEST_P(StoredTour, TheMapNamesTheFriendJustAheadAndWhoHasPassed) {
  befriend("club", {"me", "ahead", "passer"});
  befriend("work", {"me", "behind", "passer"});
  const auto own = [this] { return tourMapOf(*database, "me").at(0); };
  store(finish("ahead", first.course, 1500));
  store(finish("passer", first.course, 1700));
  store(finish("me", first.course, 1600));
  store(finish("behind", first.course, 1600));
  store(finish("stranger", first.course, 1599));
  const DatedRun improved = finish("ahead", first.course, 1400);
  store(improved);
  EXPECT_EQ(own().next, (BoardEntry{1, "ahead", "Name", 7, 1400, idOf(improved)}));
  EXPECT_FALSE(own().passedBy);

  const DatedRun passing = finish("passer", first.course, 1300);
  RunReceipt receipt;
  storeRun(*database, passing, &receipt);
  EXPECT_EQ(receipt.friends.value().passed.value().id, "ahead");
  EXPECT_EQ(own().passedBy, (BoardEntry{1, "passer", "Name", 7, 1300, idOf(passing)}));
  EXPECT_EQ(own().next.value().id, "ahead");
  EXPECT_FALSE(readPlayer(*database, "me", 0).value().tour.at(0).next);

  store(finish("me", first.course, 1350));
  EXPECT_EQ(own().next.value().id, "passer");
  EXPECT_FALSE(own().passedBy);
}

TEST_P(StoredTour, ACourseThatTheTourLacksKeepsItsBoardAndReplaysAndEarnsNoPoints) {
  const Course former = formerCourse();
  ASSERT_EQ(findTourCourse(former.id()), nullptr);
  const Replay run = runBy({Skill::Hard, 1000}, former);
  DatedRun dated = finish("a", former, run.ticks, run.inputs);
  dated.run.score = run.score;
  store(dated);

  EXPECT_EQ(findCourse(*database, former.id()), former);
  EXPECT_EQ(orThrow(loadGhost(*database, idOf(dated))).replay.course, former);
  EXPECT_THAT(playersOn({BoardId::of(former)}), ElementsAre("a"));
  EXPECT_THAT(tourMapOf(*database, "a"), IsEmpty());
  EXPECT_THAT(ranking(), IsEmpty());
}

TEST_P(StoredTour, PointsThatWereCountedForAnotherTourAreCountedAgain) {
  std::vector<DatedRun> runs;
  runs.reserve(250);
  for (int index = 0; index < 250; ++index)
    runs.push_back(finish(hexOf(index), first.course, first.medals.times.of(Medal::Gold)));
  storeAll(runs);
  earn("z", second, Medal::Champion);
  earn("y", second, Medal::Champion);
  earn("y", first, Medal::Bronze);
  // As if the second course had been redrawn.
  database->run("UPDATE boards SET period = 'course:former' WHERE period = :period",
                "course:" + second.id());
  EXPECT_THAT(ranking({.limit = 2}), ElementsAre("1 y 5", "2 z 4"));

  for (TourRecount recount; recount.step(*database);) {
  }
  EXPECT_THAT(ranking({.limit = 1, .around = "y"}), ElementsAre("251 y 1"));
  EXPECT_THAT(ranking({.around = "z"}), IsEmpty());
  EXPECT_FALSE(TourRecount().step(*database));
}

TEST_P(StoredTour, BansAndDeletionsTakeMedalsAndPointsWithThem) {
  earn("a", first, Medal::Silver);
  const DatedRun cheat = earn("a", first, Medal::Champion);
  earn("a", second, Medal::Silver);
  earn("b", first, Medal::Gold);
  removeRun(*database, idOf(cheat));
  EXPECT_THAT(ranking(), ElementsAre("1 a 4", "2 b 3"));
  EXPECT_EQ(tourBestsOf(*database, "a").at(0).medal, Medal::Silver);

  ban(*database, "a");
  sweep();
  EXPECT_THAT(ranking(), ElementsAre("1 b 3"));
  EXPECT_THAT(playersOn({first.board()}), ElementsAre("b"));
  EXPECT_THAT(tourMapOf(*database, "a"), IsEmpty());
  unban(*database, "a");
  EXPECT_THAT(ranking(), ElementsAre("1 a 4", "2 b 3"));

  store(finish("a", first.course, 2400, test::unevenPresses(1, 40)));
  ASSERT_GT(countOf("stretches"), 0);
  removePlayer(*database, "a");
  EXPECT_THAT(ranking(), ElementsAre("1 b 3"));
  for (const std::string table : {"bests", "past_bests", "runs", "stretches"})
    EXPECT_EQ(countOf(table + " WHERE player = 'a'"), 0) << table;
}

TEST_P(StoredTour, OldRunsExpireUnlessTheyHoldAMedal) {
  const DatedRun beaten = finish("a", first.course, 9000, test::unevenPresses(1, 40));
  store(beaten);
  const DatedRun best = earn("a", first, Medal::Gold);
  sweep();
  EXPECT_FALSE(holds(beaten));
  EXPECT_EQ(countOf("stretches"), 0);
  EXPECT_TRUE(holds(best));
  EXPECT_THAT(ranking(), ElementsAre("1 a 3"));

  earn("a", first, Medal::Champion);
  sweep();
  EXPECT_FALSE(holds(best));
  EXPECT_THAT(ranking(), ElementsAre("1 a 4"));
}

TEST_P(StoredTour, ABackupBringsBackBoardsMedalsAndCourses) {
  earn("a", first, Medal::Gold);
  const DatedRun former = finish("a", formerCourse(), 1000);
  store(former);
  backUp(location, folder.path() / "backup.sqlite3");

  const test::TemporaryFolder elsewhere;
  const DatabaseLocation fresh = newLocation(elsewhere.path());
  restore(fresh, folder.path() / "backup.sqlite3", folder.path() / "safety.sqlite3");
  database.emplace(fresh);
  EXPECT_THAT(ranking(), ElementsAre("1 a 3"));
  EXPECT_THAT(playersOn({first.board()}), ElementsAre("a"));
  EXPECT_EQ(orThrow(loadReplay(*database, idOf(former))).course, former.run.course);
  database.reset();
}

TEST_P(StoredTour, ACopyIsCaughtHoweverOldItsOriginalIsAndWhereverThatRanks) {
  for (const int seconds : {9, 40}) {
    const std::vector<Input> inputs = test::unevenPresses(seconds, seconds);
    const DatedRun original = finish("original", first.course, 5000 - seconds, inputs);
    std::vector runs{original};
    for (Tick ticks = 3000; ticks < 3030; ++ticks)
      runs.push_back(finish(hexOf(ticks), first.course, ticks));
    storeAll(runs);
    sweep();

    RunReceipt receipt;
    storeRun(*database, finish("copier", first.course, 2900, test::shifted(inputs, 5)), &receipt);
    EXPECT_EQ(receipt.copyOf, idOf(original));
  }
  EXPECT_THAT(tourBestsOf(*database, "copier"), IsEmpty());
}

TEST_P(StoredTour, ANearCopyOfARecordIsCaughtAndItsOwnersRepeatIsNot) {
  const Tick record = first.medals.times.of(Medal::Champion);
  const std::vector<Input> inputs = test::unevenPresses(1, 30);
  store(finish("leader", first.course, record, inputs));
  store(finish("near", first.course, record - 1, test::jittered(inputs)));
  store(finish("leader", first.course, record - 2, inputs));
  store(finish("elsewhere", second.course, record, inputs));
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("by near")));
}

TEST_P(StoredTour, ARecordIsCopiedByMostOfItsInputsButNotByItsOpening) {
  const Tick record = first.medals.times.of(Medal::Champion);
  const std::vector<Input> inputs = test::unevenPresses(1, 20);
  store(finish("leader", first.course, record, inputs));
  store(finish("opener", first.course, record, std::vector(inputs.begin(), inputs.begin() + 35)));
  store(finish("copier", first.course, record, std::vector(inputs.begin(), inputs.end() - 8)));
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("by copier")));
}

TEST_P(StoredTour, APrecisePlayerMayStayWithinATickOfAShortRecord) {
  const Tick record = first.medals.times.of(Medal::Champion);
  const std::vector<Input> inputs = test::unevenPresses(1, 18);
  store(finish("leader", first.course, record, inputs));
  store(finish("precise", first.course, record, test::jittered(inputs)));
  store(finish("copier", first.course, record, test::shifted(inputs, 2)));
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("by copier")));
}

TEST_P(StoredTour, AnOrdinaryRunIsCopiedOnlyByOneThatHasAllOfItsInputs) {
  const Tick ticks = first.medals.times.of(Medal::Gold);
  std::vector<Input> inputs = test::unevenPresses(1, 30);
  store(finish("original", first.course, ticks, inputs));
  store(finish("steady", first.course, ticks, test::jittered(inputs)));
  inputs.push_back({inputs.back().tick + 40});
  store(finish("padder", first.course, ticks, inputs));
  EXPECT_THAT(flaggedRuns(*database), ElementsAre(HasSubstr("by padder")));
}

TEST_P(StoredTour, ACopyOfAMedalsRunEarnsNothingUntilAnOperatorClearsIt) {
  const TourCourse& last = tour().back();
  for (const Medal medal : kMedalsWithRuns) {
    const Replay& run = medalReplay(last, medal);
    store(finish("copier", last.course, run.ticks, run.inputs));
  }
  const std::vector<std::string> flagged = flaggedRuns(*database);
  ASSERT_THAT(flagged, SizeIs(4));
  EXPECT_THAT(flagged[0], HasSubstr("repeats the champion medal's run"));
  EXPECT_THAT(ranking(), IsEmpty());
  clearFlag(*database, flagged[0].substr(0, flagged[0].find(' ')));
  EXPECT_THAT(ranking(), ElementsAre("1 copier 4"));
}

TEST_P(StoredTour, PeopleAndAutopilotsWhoConvergeOnOneLineAreNotFlagged) {
  const Replay& champion = medalReplay(first, Medal::Champion);
  // On a first course, with a handful of inputs, two autopilots may play the very same run.
  const TourCourse& longest = tour()[kTourGrades * kCoursesPerGrade - 1];
  std::vector<DatedRun> runs;
  for (Seed seed = 1000; seed < 1040; ++seed) {
    runs.push_back(finish(hexOf(seed), first.course, champion.ticks + static_cast<Tick>(seed % 5),
                          test::followed(champion.inputs, 24, seed)));
    if (seed % 2 == 0) continue;
    const Replay run = runBy({Skill::Hard, seed}, longest.course);
    runs.push_back(finish(hexOf(~seed), longest.course, run.ticks, run.inputs));
  }
  // One at a time, so that each is compared with the board.
  auto transaction = database->write();
  for (const DatedRun& dated : runs) storeRun(*database, dated);
  transaction.commit();
  EXPECT_THAT(flaggedRuns(*database), IsEmpty());
  EXPECT_THAT(playersOn({first.board()}), SizeIs(40));
  EXPECT_THAT(playersOn({longest.board()}), SizeIs(20));
}

}  // namespace
}  // namespace arcade::server
