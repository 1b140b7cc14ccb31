#include "common/tour/tour.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/crashes.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/tour_ranking.hpp"
#include "tests/support/uneven_presses.hpp"
#include "tests/unit/store/published_fixture.hpp"

namespace arcade::server {

INSTANTIATE_TEST_SUITE_P(, Published, bothEngines(), engineName);

namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<std::string> idsOfPages(const std::vector<CoursePage>& pages) {
  std::vector<std::string> ids;
  ids.reserve(pages.size());
  for (const CoursePage& page : pages) ids.push_back(page.id);
  return ids;
}

/// A cup of one race, which `won` has won.
DatedCup cupWonWith(const DatedRun& won) {
  const CupRace::Standing winner{.racer = {won.run.receipt.player},
                                 .replay = won.run.receipt.replayId};
  const CupRace race{.game = "runner", .standings = {{winner}}, .courseId = won.run.course.id()};
  return {{.page = {{hexOf(1), {race}, {{winner.racer}}}}}, won.endedAt};
}

TEST_P(Published, TheSameTilesStayAsTheyWereFirstPublished) {
  const Course course = publish("a", 1);
  const CoursePage again = orThrow(publish(clearedBy("b", numbered(1, "Stolen"), {{31}})));
  EXPECT_EQ(again.title, "Mine");
  EXPECT_EQ(again.author, (Named{"a", "Author"}));
  EXPECT_EQ(again.text, course.drawing->text);
  EXPECT_TRUE(again.solving);
  EXPECT_FALSE(storedName(*database, "b"));
  EXPECT_EQ(orThrow(findPlayableCourse(*database, course.id())).runs->forMedal(Medal::Gold).at(0),
            Input{30});

  EXPECT_EQ(orThrow(publish(clearedBy("b", tour().front().course))).number, 1);
  EXPECT_EQ(countOf("published_courses"), 1);
}

TEST_P(Published, OtherTilesWithTheSameIdAreRefused) {
  const Course first = publish("a", 1);
  Course other = numbered(2);
  rally::Drawing colliding = *other.drawing;
  colliding.id = first.id();
  other.drawing = std::make_shared<rally::Drawing>(colliding);
  EXPECT_THAT(publish(clearedBy("b", other)).problem().message, HasSubstr("Another course"));
}

TEST_P(Published, OnlyAnAuthorWhoHasChosenNoNameTakesTheOneSent) {
  for (const auto& [player, name] : {std::pair("a", "Chosen"), {"b", "Guest"}}) {
    DatedRun dated = runOf(player, 1);
    dated.run.name = name;
    store(dated);
  }
  EXPECT_EQ(orThrow(publish(clearedBy("a", numbered(1)))).author->name, "Chosen");
  EXPECT_EQ(orThrow(publish(clearedBy("b", numbered(2)))).author->name, "Author");
  resetName(*database, "a");
  EXPECT_EQ(readCoursePage(*database, numbered(1).id())->author->name, plainNameOf("a"));
}

TEST_P(Published, AnAuthorHasLimitsForAnHourAndInAll) {
  const auto addCopies = [this](const std::string& prefix, int count) {
    database->run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count)"
        " INSERT INTO published_courses SELECT CAST(:prefix AS TEXT) || i, 'a', :published,"
        " 'runner', 2, '', '', 0, 0, 0, 0, 0, '', '', '', 0 FROM n",
        count, prefix, millisOf(now));
  };
  addCopies("first", limits::kMaxCoursesPerHour - 1);
  publish("a", 1);
  EXPECT_EQ(publish(clearedBy("a", numbered(2))).problem().code, ErrorCode::TooManyRequests);
  EXPECT_TRUE(publish(clearedBy("a", numbered(1))));

  addCopies("later", limits::kMaxCoursesPerAuthor - limits::kMaxCoursesPerHour - 1);
  now += 1h;
  const Course last = publish("a", 2);
  EXPECT_EQ(publish(clearedBy("a", numbered(3))).problem().code, ErrorCode::TooManyCourses);
  EXPECT_FALSE(withdraw("a", last));
  EXPECT_TRUE(publish(clearedBy("a", numbered(3))));
}

TEST_P(Published, RunsHaveABoardButNoPointsAndShowOnlyOnTheOwnersPage) {
  const Course course = publish("a", 1);
  const PlayerId racer = hexOf(7);
  const DatedRun won = finish(racer, course);
  EXPECT_THAT(store(won), ElementsAre(BoardId::of(course)));
  storeCup(*database, cupWonWith(won));

  EXPECT_THAT(rows({BoardId::of(course)}), ElementsAre("1 " + racer + " 7"));
  EXPECT_EQ(orThrow(loadReplay(*database, idOf(won))).course.drawing->text, course.drawing->text);
  EXPECT_THAT(readTourRanking(*database, {}).entries, IsEmpty());
  const PlayerPage shown = readPlayer(*database, racer, dayOf(now)).value();
  EXPECT_EQ(shown.recent.size() + shown.cups.size() + shown.bests.size() + shown.tour.size(), 0U);
  const PlayerPage own = readPlayer(*database, racer, dayOf(now), /*forOwner=*/true).value();
  EXPECT_EQ(own.recent.at(0).courseId, course.id());
  EXPECT_THAT(own.cups, SizeIs(1));
}

TEST_P(Published, ARunThatRepeatsAPublishedOneIsNotRanked) {
  const std::vector<Input> clear = test::unevenPresses(1, 20);
  const std::vector<Input> bots = test::unevenPresses(2, 20);
  ClearedCourse cleared = clearedBy("author", numbered(1), clear);
  cleared.runs.byMedal.at(2).push_back(bots);
  orThrow(publish(cleared));
  storeAll({finish("b", cleared.course, 200, test::shifted(clear, 1)),
            finish("c", cleared.course, 201, bots), finish("author", cleared.course, 202, clear),
            finish("d", cleared.course, 203, test::unevenPresses(3, 20))});
  EXPECT_THAT(rows({BoardId::of(cleared.course)}), ElementsAre("1 author 7", "2 d 7"));
  EXPECT_THAT(flaggedRuns(*database),
              ElementsAre(HasSubstr("the author's run"), HasSubstr("the silver medal's run")));
}

TEST_P(Published, TheMapCountsEachTryOnceAndKeepsOnlyTheLatest) {
  const Course course = publish("a", 1);
  const DatedRun finished = finish("b", course);
  DatedRun bots = finish("bot", course);
  bots.run.bot = true;
  // The last was dropped before it reached the crate.
  const std::vector tries{finished, bots, finish("c", course), finish("c", course, 5)};
  store(finished);
  storeTries(*database, tries);
  storeTries(*database, tries);
  const CrashMap map = readCrashMap(*database, course.id());
  EXPECT_EQ(map.tries, 3);
  EXPECT_THAT(map.tiles,
              ElementsAre(FieldsAre(
                  testing::AllOf(testing::Ge(kCrateSlice - 1), testing::Le(kCrateSlice)), 1, 2)));

  ban(*database, "b");
  EXPECT_EQ(readCrashMap(*database, course.id()).tries, 2);
  std::vector<DatedRun> many;
  many.reserve(limits::kMappedTriesPerPlayer);
  while (many.size() < limits::kMappedTriesPerPlayer) many.push_back(finish("c", course, 5));
  storeTries(*database, many);
  EXPECT_THAT(readCrashMap(*database, course.id()),
              FieldsAre(limits::kMappedTriesPerPlayer, IsEmpty()));

  database->run(
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count)"
      " INSERT INTO course_tries SELECT 'try' || i, :course, 'p' || i, i, '' FROM n",
      limits::kMappedTries, course.id());
  store(finish("d", course));
  EXPECT_EQ(countOf("course_tries"), limits::kMappedTries);
  EXPECT_THAT(readCrashMap(*database, course.id()).tiles, SizeIs(1));
}

TEST_P(Published, AWithdrawnCourseLeavesNothingButItsCupsAndNoLateRunBringsItBack) {
  const Course course = publish("a", 1);
  const PlayerId racer = hexOf(7);
  store(finish(racer, course, 900, test::unevenPresses(1, 40)));
  const DatedRun won = finish(racer, course);
  store(won);
  storeCup(*database, cupWonWith(won));
  constexpr std::array kTables{"runs",       "bests",     "blocks",       "boards",
                               "past_bests", "stretches", "course_tries", "unsolved_courses"};
  for (const char* table : kTables) ASSERT_GT(countOf(table), 0) << table;

  EXPECT_EQ(withdraw(racer, course)->code, ErrorCode::NotAuthor);
  EXPECT_EQ(withdraw("a", tour().front().course)->code, ErrorCode::NotAuthor);
  EXPECT_FALSE(withdraw("a", course));
  EXPECT_EQ(withdraw("a", course)->code, ErrorCode::CourseNotFound);
  store(finish(racer, course));

  for (const char* table : kTables) EXPECT_EQ(countOf(table), 0) << table;
  EXPECT_FALSE(findCourse(*database, course.id()));
  EXPECT_THAT(courseChangesAfter(*database, 0).ids, ElementsAre(course.id()));
  EXPECT_TRUE(readPlayer(*database, racer, dayOf(now), /*forOwner=*/true));
  const CupBody cup = readCup(*database, hexOf(1)).value();
  EXPECT_EQ(cup.table.at(0).racer.id, racer);
  EXPECT_FALSE(cup.races.at(0).standings->at(0).replay);
}

TEST_P(Published, OnlyItsAuthorMayBringAWithdrawnCourseBackAndNobodyAfterTheirDeletion) {
  const Course withdrawn = publish("a", 1);
  const Course kept = publish("a", 2);
  withdraw("a", withdrawn);
  EXPECT_EQ(publish(clearedBy("b", withdrawn)).problem().code, ErrorCode::Removed);
  EXPECT_EQ(orThrow(publish(clearedBy("a", numbered(1, "Better")))).title, "Better");
  withdraw("a", withdrawn);
  erasePlayer(*database, "a", now);
  for (const Course& course : {withdrawn, kept}) {
    for (const char* author : {"a", "b"})
      EXPECT_EQ(publish(clearedBy(author, course)).problem().code, ErrorCode::Removed);
  }
}

TEST_P(Published, ThoseWhomARemovalLeavesWithNothingExpireLikeRuns) {
  const Course course = publish("a", 1);
  const Course other = publish("b", 2);
  storeAll({finish("guest", course), finish("b", course), finish("c", other)});
  withdraw("a", course);
  const auto playersAfter = [this](std::chrono::hours wait) {
    for (RetentionSweep sweep(now + wait, std::chrono::days(1)); sweep.step(*database);) {
    }
    return countOf("players");
  };
  EXPECT_EQ(playersAfter(23h), 4);
  EXPECT_EQ(countOf("course_tries"), 1);
  EXPECT_EQ(playersAfter(25h), 2);
  EXPECT_EQ(countOf("course_tries") + countOf("players_to_sweep"), 0);
  EXPECT_THAT(rows({BoardId::of(other)}), ElementsAre("1 c 7"));
}

TEST_P(Published, ARequestThatHasWaitedUndoesNoRemoval) {
  const Course course = publish("a", 1);
  const WallTime askedAt = now;
  withdraw("a", course);
  EXPECT_FALSE(publishCourse(*database, clearedBy("a", course), askedAt));
  erasePlayer(*database, "a", now);
  EXPECT_FALSE(publishCourse(*database, clearedBy("a", numbered(2)), askedAt));
  EXPECT_FALSE(storedName(*database, "a"));
  EXPECT_TRUE(publish(clearedBy("a", numbered(2))));
}

TEST_P(Published, ABanHidesACourseWithItsReplaysUntilItIsLifted) {
  const Course course = publish("a", 1);
  const PlayerId racer = hexOf(7);
  const DatedRun won = finish(racer, course);
  store(won);
  storeCup(*database, cupWonWith(won));
  editGroup(GroupEdit::Kind::Create, "a");
  const auto sightings = [&] {
    return std::vector<bool>{
        readCoursePage(*database, course.id()).has_value(),
        findCourse(*database, course.id()).has_value(),
        static_cast<bool>(findPlayableCourse(*database, course.id())),
        nameInReplay(*database, idOf(won)).has_value(),
        !shelfOf(*database, "club").empty(),
        !readPlayer(*database, racer, dayOf(now), /*forOwner=*/true)->recent.empty(),
        readCup(*database, hexOf(1))->races.at(0).standings->at(0).replay.has_value()};
  };
  ban(*database, "a");
  EXPECT_THAT(sightings(), testing::Each(false));
  EXPECT_EQ(loadGhost(*database, idOf(won)).problem().code, ErrorCode::ReplayNotFound);
  EXPECT_THAT(courseChangesAfter(*database, 0).ids, ElementsAre(course.id()));
  EXPECT_EQ(publish(clearedBy("a", numbered(2))).problem().code, ErrorCode::Banned);
  EXPECT_EQ(publish(clearedBy("b", course)).problem().code, ErrorCode::Removed);
  EXPECT_THAT(coursesBy(*database, "a"), ElementsAre(course.id() + "  2026-12-21  runner  Mine"));

  for (RetentionSweep sweep(now + 100 * 24h, std::chrono::days(1)); sweep.step(*database);) {
  }
  unban(*database, "a");
  EXPECT_THAT(sightings(), testing::Each(true));
  EXPECT_THAT(rows({BoardId::of(course)}), SizeIs(1));
}

TEST_P(Published, WhatTheOperatorDeletesCannotBePublishedAgainButARestoreBringsItBack) {
  const Course course = publish("a", 1);
  store(finish("b", course));
  backUp(location, folder.path() / "backup");
  EXPECT_THAT(deleteCourse(*database, course.id()), HasSubstr("(Mine) by a (Author)"));
  EXPECT_EQ(publish(clearedBy("b", course)).problem().code, ErrorCode::Removed);
  EXPECT_THROW(deleteCourse(*database, tour().front().id()), std::runtime_error);

  const Course later = publish("a", 2);
  const std::int64_t heard = lastCourseChangeNumber(*database);
  EXPECT_THAT(restore(location, folder.path() / "backup", folder.path() / "safety").undone,
              testing::Contains(HasSubstr("The course " + course.id())));
  EXPECT_THAT(courseChangesAfter(*database, heard).ids, ElementsAre(later.id()));
  EXPECT_THAT(rows({BoardId::of(course)}), ElementsAre("1 b 7"));
  EXPECT_EQ(readCrashMap(*database, course.id()).tries, 1);
  store(finish("b", later));
  EXPECT_FALSE(findCourse(*database, later.id()));
}

TEST_P(Published, DeletingAPlayerTakesTheirCoursesAndTheirCrashes) {
  const Course own = publish("a", 1);
  const Course others = publish("b", 2);
  storeAll({finish("a", others), finish("b", own), finish("b", others)});
  const DatedRun waiting = finish("a", others);
  erasePlayer(*database, "a", now += 1min);
  storeTries(*database, {&waiting, 1});

  EXPECT_FALSE(findCourseEvenIfHidden(*database, own.id()));
  EXPECT_EQ(countOf("course_tries"), 1);
  EXPECT_EQ(readPlayer(*database, "b", 0, /*forOwner=*/true)->recent.at(0).courseId, others.id());
  EXPECT_EQ(countOf("runs"), 1);
}

TEST_P(Published, ACourseAndItsAuthorOutlastTheAuthorsRuns) {
  DatedRun unranked = runOf("a", 1);
  unranked.run.kind = CourseKind::Chosen;
  store(unranked);
  const Course course = publish("a", 1);
  for (RetentionSweep sweep(now + 900 * 24h, std::chrono::days(1)); sweep.step(*database);) {
  }
  EXPECT_FALSE(holds(unranked));
  EXPECT_TRUE(readCoursePage(*database, course.id()));
}

TEST_P(Published, AShelfHasTheMembersCoursesThatItsMakerHasLeftThere) {
  using enum GroupEdit::Kind;
  editGroup(Create, "maker");
  editGroup(Join, "member");
  const std::string makers = publish("maker", 1).id();
  const std::string members = publish("member", 2).id();
  const std::string strangers = publish("stranger", 3).id();
  EXPECT_THAT(idsOfPages(shelfOf(*database, "club")), ElementsAre(members, makers));
  EXPECT_FALSE(shelfOf(*database, "club").at(0).text);
  EXPECT_THAT(idsOfPages(coursesFor(*database, "stranger")), ElementsAre(strangers));

  EXPECT_EQ(editGroup(Unshelve, "member", makers)->code, ErrorCode::NotMaker);
  EXPECT_EQ(editGroup(Unshelve, "maker", strangers)->code, ErrorCode::CourseNotFound);
  EXPECT_FALSE(editGroup(Unshelve, "maker", members));
  EXPECT_FALSE(editGroup(Unshelve, "maker", members));
  editGroup(Leave, "member");
  editGroup(Join, "member");
  EXPECT_THAT(idsOfPages(coursesFor(*database, "maker")), ElementsAre(makers));
  EXPECT_THAT(idsOfPages(coursesFor(*database, "member")), ElementsAre(members, makers));

  editGroup(Leave, "maker");
  EXPECT_THAT(shelfOf(*database, "club"), IsEmpty());
  editGroup(Leave, "member");
  EXPECT_EQ(countOf("unshelved_courses"), 0);
}

}  // namespace
}  // namespace arcade::server
