// A cup's points, teams and awards, from given places.

#include "server/room/cup/cup.hpp"

#include <gmock/gmock.h>

namespace arcade::server {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

class CupPoints : public testing::Test {
 protected:
  /// Each letter is a player's id.
  void begin(std::string_view players, std::size_t races, int teams = 0) {
    cup = Cup("id", std::vector<BoardId>(races, {&RunnerRally::kInfo, Mode::Rally}), teams);
    for (const char id : players) seat(id);
  }
  void seat(char id, std::optional<Skill> skill = {}) {
    roster.add({.id = {id}, .bot = skill.has_value(), .seat = roster.freeSeat(), .skill = skill});
    cup.follow(roster);
  }
  /// Finishers in this order, two seconds apart.
  static std::vector<CupRun> runsOf(std::string_view order) {
    std::vector<CupRun> runs;
    for (const char id : order) {
      const int place = static_cast<int>(runs.size()) + 1;
      runs.push_back({{id}, place, 0, 120 * place, Outcome::Finished});
    }
    return runs;
  }

  /// Each row as "place id points".
  std::vector<std::string> table() const {
    std::vector<std::string> rows;
    for (const CupRow& row : cup.describe().table)
      rows.push_back(std::to_string(row.place) + ' ' + row.racer.id + ' ' +
                     std::to_string(row.points));
    return rows;
  }
  std::string membersOf(int team) const {
    std::string ids;
    for (const CupRow& row : cup.describe().table) ids += row.team == team ? row.racer.id : "";
    return ids;
  }
  std::vector<std::pair<Award, PlayerId>> awards() const {
    std::vector<std::pair<Award, PlayerId>> given;
    for (const CupAward& award : cup.describe().awards) given.emplace_back(award.award, award.id);
    return given;
  }

  Roster roster{limits::kMaxSeats};
  Cup cup;
};

TEST_F(CupPoints, EightRacersEarnTenEightSixAndSoOnDown) {
  begin("abcdefgh", 2);
  cup.record(runsOf("abcdefgh"));
  EXPECT_THAT(table(),
              ElementsAre("1 a 10", "2 b 8", "3 c 6", "4 d 5", "5 e 4", "6 f 3", "7 g 2", "8 h 1"));
}

TEST_F(CupPoints, EqualPlacesEarnTheSame) {
  begin("abc", 2);
  std::vector<CupRun> runs = runsOf("abc");
  runs[1].place = 1;
  cup.record(runs);
  EXPECT_THAT(table(), ElementsAre("1 a 5", "1 b 5", "3 c 1"));
}

TEST_F(CupPoints, TheLastRaceCountsDoubleAndBreaksATie) {
  begin("ab", 3);
  cup.record(runsOf("ab"));
  cup.record(runsOf("ab"));
  EXPECT_THAT(table(), ElementsAre("1 a 8", "2 b 4"));
  cup.record(runsOf("ba"));
  EXPECT_THAT(table(), ElementsAre("1 b 12", "2 a 12"));
  EXPECT_TRUE(cup.over());
}

TEST_F(CupPoints, ALatecomerStartsOnNothingAndALeaverKeepsWhatTheyEarned) {
  begin("abx", 3);
  cup.record(runsOf("ab"));
  roster.remove("a");
  roster.remove("x");
  seat('c');
  EXPECT_THAT(table(), ElementsAre("1 a 4", "2 b 2", "3 c 0"));
}

TEST_F(CupPoints, StrikingSomeoneLeavesTheOthersTheirPoints) {
  begin("abc", 2);
  cup.record(runsOf("abc"));
  cup.strike("a");
  EXPECT_THAT(table(), ElementsAre("1 b 3", "2 c 1"));
}

TEST_F(CupPoints, ATeamScoresTheMeanOfItsRacers) {
  begin("abcde", 2, 2);
  ASSERT_EQ(membersOf(1), "ace");
  cup.record(runsOf("abcde"));
  // 7, 3 and 1 against 5 and 2.
  EXPECT_THAT(cup.describe().teams, ElementsAre(CupTeam{1, 3.7, 1}, CupTeam{2, 3.5, 2}));

  EXPECT_FALSE(cup.setTeam("a", 2));
  EXPECT_EQ(cup.describe().teams.front().points, 3.7) << "points stay where they were earned";
  EXPECT_EQ(cup.setTeam("a", 3)->code, ErrorCode::BadMessage);
  EXPECT_EQ(cup.setTeam("z", 1)->code, ErrorCode::PlayerNotFound);
}

TEST_F(CupPoints, TeamsShareOutWinnersAndBots) {
  begin("", 1);
  for (const char id : {'a', 'c', 'b', 'd'}) seat(id);
  for (const char id : {'x', 'y'}) seat(id, Skill::Hard);
  roster.addWin("a");
  roster.addWin("b");
  begin("", 1, 2);
  cup.follow(roster);
  EXPECT_EQ(membersOf(1), "acx");
  EXPECT_EQ(membersOf(2), "bdy");
}

TEST_F(CupPoints, AwardsGoToWhoeverWasBestAtThemFromTheBottomOfTheTableUp) {
  begin("abcde", 1);
  seat('x', Skill::Hard);
  std::vector<CupRun> runs = runsOf("abcdex");
  for (CupRun& run : runs) run.crashes = 1;
  runs[1].crashes = 0;
  runs[2].score = 900;
  runs[3].ticks = runs[4].ticks - 3;
  runs[4].crashes = 7;
  runs[5].crashes = 20;
  EXPECT_THAT(awards(), IsEmpty());
  cup.record(runs);
  EXPECT_THAT(awards(), ElementsAre(Pair(Award::PhotoFinish, "d"), Pair(Award::Daredevil, "c"),
                                    Pair(Award::SmoothDriver, "b"), Pair(Award::CrashTester, "e")));
}

TEST_F(CupPoints, AComebackIsCountedFromTheEndOfTheFirstAct) {
  begin("abc", 1);
  std::vector<CupRun> runs = runsOf("abc");
  for (CupRun& run : runs) run.firstActTicks = 100 - run.place;
  runs[0].crashes = runs[2].crashes = 1;
  cup.record(runs);
  EXPECT_THAT(awards(), ElementsAre(Pair(Award::Comeback, "a"), Pair(Award::SmoothDriver, "b"),
                                    Pair(Award::FastStarter, "c")));
}

}  // namespace
}  // namespace arcade::server
