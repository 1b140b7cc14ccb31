#include "server/store/scores/groups/groups.hpp"

#include "common/protocol/ids.hpp"
#include "server/admin/moderation.hpp"
#include "server/store/retention.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/players.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::SizeIs;
using EditKind = GroupEdit::Kind;

/// The code of the refusal, or "".
std::string editClub(Database& database, EditKind kind, const PlayerId& player,
                     const PlayerId& removed = "", const std::string& title = "Club") {
  GroupEdit edit{
      .kind = kind, .player = {player, "Name"}, .group = {"club", title}, .removed = removed};
  auto transaction = database.write();
  applyGroupEdit(database, edit);
  transaction.commit();
  return edit.refusal ? std::string(nameOf(edit.refusal->code)) : "";
}

void foundClubOfABC(Database& database) {
  editClub(database, EditKind::Create, "a");
  for (const char* member : {"b", "c"}) editClub(database, EditKind::Join, member);
}

DatedRun onDailyCourse(DatedRun dated) {
  dated.run.kind = CourseKind::Daily;
  dated.run.day = dayOf(dated.endedAt);
  return dated;
}

TEST_P(Scores, ABoardIsNarrowedToAGroup) {
  foundClubOfABC(*database);
  storeAll({runOf("stranger", 9), runOf("a", 3), runOf("b", 5), runOf("c", 1)});
  BoardQuery query{.board = kSurvival, .limit = 2, .group = "club"};
  EXPECT_THAT(rows(query), ElementsAre("1 b 5", "2 a 3"));
  query.after = Cursor::parse(readBoard(*database, query).next.value());
  EXPECT_THAT(rows(query), ElementsAre("3 c 1"));
  EXPECT_EQ(readBoard(*database, query).previous, "");
}

TEST_P(Scores, OnlyTheMakerRemovesAndAGroupEndsWithItsLastMember) {
  foundClubOfABC(*database);
  EXPECT_EQ(editClub(*database, EditKind::Remove, "b", "c"), "not_maker");
  EXPECT_EQ(editClub(*database, EditKind::Remove, "a", "c"), "");
  EXPECT_EQ(editClub(*database, EditKind::Join, "c"), "removed");
  editClub(*database, EditKind::Leave, "a");
  EXPECT_EQ(readGroup(*database, "club", dayOf(kMonday)).value().maker, "b");
  editClub(*database, EditKind::Leave, "b");
  EXPECT_EQ(editClub(*database, EditKind::Join, "a"), "group_not_found");
  EXPECT_FALSE(storedName(*database, "b"));
}

TEST_P(Scores, AGroupsMonthCountsOnlyItsMembersAndThatMonth) {
  foundClubOfABC(*database);
  for (const DatedRun& run : {runOf("a", 9, kMonday - 24h * 25), runOf("a", 3), runOf("b", 5),
                              runOf("stranger", 9), runOf("b", 1, kMonday + 24h)})
    store(onDailyCourse(run));
  EXPECT_THAT(
      readGroup(*database, "club", dayOf(kMonday) + 1).value().month,
      ElementsAre(FieldsAre(Named{"b", "Name"}, 1, 3, 2), FieldsAre(Named{"a", "Name"}, 2, 1, 0)));
}

TEST_P(Scores, ARunSaysWhichFriendItPassedAndWhoIsNext) {
  foundClubOfABC(*database);
  storeAll({runOf("a", 1), runOf("b", 5), runOf("c", 9), runOf("stranger", 8)});
  const auto friendsAfter = [this](int score) {
    const DatedRun dated = runOf("a", score);
    RunReceipt receipt = dated.run.receipt;
    auto transaction = database->write();
    storeRun(*database, dated, &receipt);
    transaction.commit();
    return receipt.friends.value();
  };
  const msg::Friends first = friendsAfter(6);
  EXPECT_EQ(first.passed.value().id, "b");
  EXPECT_EQ(first.next.value().id, "c");
  EXPECT_FALSE(friendsAfter(7).passed);
}

TEST_P(Scores, PastDailyCoursesKeepTheirBoardsAndGiveMedalsAndAStreak) {
  for (const DatedRun& run : {runOf("a", 5), runOf("b", 3), runOf("a", 2, kMonday + 24h),
                              runOf("b", 4, kMonday + 24h), runOf("a", 7, kMonday + 48h)})
    store(onDailyCourse(run));
  const Day wednesday = dayOf(kMonday) + 2;
  const PlayerPage page = readPlayer(*database, "a", wednesday).value();
  EXPECT_THAT(page.medals, FieldsAre(1, 1, 0));
  EXPECT_EQ(page.streakDays, 3);
  EXPECT_THAT(page.history.at(0).points, SizeIs(3));
  EXPECT_EQ(readPlayer(*database, "a", wednesday + 2).value().streakDays, 0);

  for (RetentionSweep sweep(kMonday + 24h * 100, std::chrono::days(1)); sweep.step(*database);) {
  }
  const BoardId daily{kSurvival.game, Mode::Survival, CourseKind::Daily};
  EXPECT_THAT(rows({.board = daily, .today = dayOf(kMonday)}), ElementsAre("1 a 5", "2 b 3"));
  const Calendar calendar = readCalendar(*database, daily, dayOf(kMonday) - 20, wednesday);
  ASSERT_THAT(calendar.days, SizeIs(3));
  EXPECT_EQ(calendar.days[1].date, "2026-12-22");
  EXPECT_EQ(calendar.days[1].leader.id, "b");
}

TEST_P(Scores, APlayersHistoryHasEachNewBest) {
  storeAll({runOf("a", 2), runOf("a", 6), runOf("a", 4), runOf("a", 9)});
  const PlayerPage page = readPlayer(*database, "a", dayOf(kMonday)).value();
  std::vector<int> scores;
  for (const auto& point : page.history.at(0).points) scores.push_back(point.score);
  EXPECT_THAT(scores, ElementsAre(2, 6, 9));
}

TEST_P(Scores, ABannedMakerIsFollowedByTheNextMemberUntilTheBanIsLifted) {
  foundClubOfABC(*database);
  ban(*database, "a");
  EXPECT_EQ(readGroup(*database, "club", 0).value().maker, "b");
  EXPECT_EQ(editClub(*database, EditKind::Remove, "b", "c"), "");
  unban(*database, "a");
  EXPECT_EQ(readGroup(*database, "club", 0).value().maker, "a");
}

TEST_P(Scores, AGroupWithNoNameIsCalledAfterItsMakerUntilTheyRenameIt) {
  const auto title = [this] { return readGroup(*database, "club", 0).value().group.name; };
  editClub(*database, EditKind::Create, "a", "", "");
  editClub(*database, EditKind::Join, "b");
  renamePlayer(*database, "a", "Red", kMonday);
  EXPECT_EQ(title(), "Red & co");
  erasePlayer(*database, "a", kMonday);
  EXPECT_EQ(title(), "Name & co");

  editClub(*database, EditKind::Join, "c");
  EXPECT_EQ(editClub(*database, EditKind::Rename, "c", "", "Mine"), "not_maker");
  EXPECT_EQ(editClub(*database, EditKind::Rename, "b", "", "Ours"), "");
  EXPECT_EQ(title(), "Ours");
  EXPECT_THAT(groupsOf(*database, "c"), ElementsAre(Named{"club", "Ours"}));
}

TEST_P(Scores, AGroupListsACupWhileTwoOfItsPlayersAreMembers) {
  const PlayerId red = hexOf(1);
  const PlayerId blue = hexOf(2);
  storeAll({runOf(red, 1), runOf(blue, 1)});
  const auto storeTheirCup = [&](int number) {
    const CupTables cup{hexOf(number), {}, {{Racer{red}}, {Racer{blue}}}};
    storeCup(*database, {{.page = {cup}}, kMonday + number * 1s});
  };
  const auto listed = [this] { return readGroup(*database, "club", 0).value().cups.size(); };
  storeTheirCup(1);
  editClub(*database, EditKind::Create, red);
  EXPECT_EQ(listed(), 0U);
  editClub(*database, EditKind::Join, blue);
  storeTheirCup(2);
  EXPECT_EQ(listed(), 2U);
  editClub(*database, EditKind::Leave, blue);
  EXPECT_EQ(listed(), 0U);
}

TEST_P(Scores, AScoreOfZeroEarnsNoMedalAndNothingInAGroupsMonth) {
  foundClubOfABC(*database);
  store(onDailyCourse(runOf("a", 0)));
  const Day tuesday = dayOf(kMonday) + 1;
  EXPECT_THAT(readPlayer(*database, "a", tuesday).value().medals, FieldsAre(0, 0, 0));
  EXPECT_THAT(readGroup(*database, "club", tuesday).value().month, SizeIs(0));
}

TEST_P(Scores, ADailyRunThatGoesPastMidnightKeepsTheStreak) {
  DatedRun late = onDailyCourse(runOf("a", 5, kMonday + 48h - 3s));
  late.endedAt += 10s;
  const DatedRun monday = onDailyCourse(runOf("a", 5));
  const DatedRun wednesday = onDailyCourse(runOf("a", 5, kMonday + 50h));
  // Another node may store the late run last.
  for (const auto& runs : {std::array{monday, late, wednesday}, {monday, wednesday, late}}) {
    for (const DatedRun& run : runs) store(run);
    EXPECT_EQ(readPlayer(*database, "a", dayOf(kMonday) + 2).value().streakDays, 3);
    erasePlayer(*database, "a", kMonday);
  }
}

TEST_P(Scores, APlayersHistoryOutlastsABanThoughItsRunsHaveExpired) {
  storeAll({runOf("a", 2), runOf("a", 6), runOf("a", 9)});
  for (RetentionSweep sweep(kMonday + 24h * 100, std::chrono::days(1)); sweep.step(*database);) {
  }
  ban(*database, "a");
  unban(*database, "a");
  EXPECT_THAT(readPlayer(*database, "a", 0).value().history.at(0).points, SizeIs(3));
}

}  // namespace
}  // namespace arcade::server
