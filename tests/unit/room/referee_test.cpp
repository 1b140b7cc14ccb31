#include "server/room/race/referee.hpp"

#include <gmock/gmock.h>

namespace arcade::server {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class Refereeing : public testing::Test {
 protected:
  void seat(std::size_t count) {
    field.assign(count, {.summary = {.score = 100, .lives = 3}});
    referee = Referee(count);
  }
  /// One round, in which these lanes have earned an attack.
  Referee::Ruling round(std::initializer_list<int> earners = {}) {
    tick += Referee::kRoundTicks;
    for (const int lane : earners) field.at(lane).earnedTick = tick - 1;
    return referee.judge(course, tick, field);
  }
  std::vector<std::pair<int, Input>> inputsUntil(Tick end) {
    std::vector<std::pair<int, Input>> inputs;
    while (tick < end) std::ranges::copy(round().inputs, std::back_inserter(inputs));
    return inputs;
  }
  /// How often each lane is the target of lane 0, over many seeds.
  std::vector<int> targetsOfFirst() {
    std::vector<int> counts(field.size());
    const Referee before = referee;
    for (course.seed = 0; course.seed < 2000; ++course.seed, tick -= Referee::kRoundTicks) {
      ++counts.at(round({0}).sent.at(0).to);
      referee = before;
    }
    return counts;
  }

  Course course{findGame("runner", Mode::Battle), Mode::Battle};
  std::vector<Referee::Contender> field;
  Referee referee;
  Tick tick = 1200;
};

TEST_F(Refereeing, AnAttackIsWrittenOnceItCanNoLongerBeCancelled) {
  seat(2);
  const Referee::Flight flight = round({0}).sent.at(0);
  EXPECT_EQ(flight.to, 1);
  EXPECT_EQ(flight.attack.earned, 1211);
  EXPECT_EQ(flight.attack.tick, 1452);
  EXPECT_THAT(inputsUntil(1356), IsEmpty());
  EXPECT_EQ(round().inputs, (std::vector{std::pair{1, flight.attack.asInput()}}));
  const Referee::Ruling tooLate = round({1});
  EXPECT_THAT(tooLate.cancelled, IsEmpty());
  EXPECT_THAT(tooLate.sent, SizeIs(1));
}

TEST_F(Refereeing, AnEarnedAttackFirstCancelsWhatIsOnItsWay) {
  seat(2);
  const Referee::Flight flight = round({0}).sent.at(0);
  inputsUntil(1356);
  const Referee::Ruling answer = round({1});
  EXPECT_THAT(answer.cancelled, testing::ElementsAre(flight));
  EXPECT_THAT(answer.sent, IsEmpty());
  EXPECT_THAT(answer.inputs, IsEmpty());
  EXPECT_THAT(inputsUntil(2000), IsEmpty());
}

TEST_F(Refereeing, NobodyIsAttackedInTheFirstTenSeconds) {
  seat(2);
  tick = 588;
  EXPECT_THAT(round({0}).sent, IsEmpty());
  EXPECT_THAT(round({0}).sent, SizeIs(1));
}

TEST_F(Refereeing, NobodyCanBeGangedUpOn) {
  for (const auto& [lives, leastGap] : {std::pair{3, 180}, {1, 480}}) {
    seat(6);
    field[5].summary.lives = lives;
    for (int lane = 0; lane < 5; ++lane) field[lane].recovering = true;
    std::vector<Tick> landings;
    int lastKind = -1;
    for (int count = 0; count < 200; ++count) {
      for (const Referee::Flight& flight : round({0, 1, 2, 3, 4}).sent) {
        EXPECT_EQ(flight.to, 5) << "the others are recovering from a crash";
        EXPECT_NE(std::exchange(lastKind, flight.attack.kind), flight.attack.kind);
        landings.push_back(flight.attack.tick);
      }
    }
    ASSERT_GT(landings.size(), 3U);
    for (std::size_t index = 1; index < landings.size(); ++index)
      EXPECT_EQ(landings[index] - landings[index - 1], leastGap);
  }
}

TEST_F(Refereeing, PrefersLeadersAndSparesThoseInTrouble) {
  seat(5);
  field[1].summary.score = 400;
  field[3].summary.lives = 1;
  field[4].summary.outcome = Outcome::Crashed;
  const std::vector<int> counts = targetsOfFirst();
  EXPECT_GT(counts[1], counts[2] * 5 / 4);
  EXPECT_GT(counts[2], counts[3] * 2);
  EXPECT_EQ(counts[0] + counts[4], 0);
}

TEST_F(Refereeing, PrefersWhoeverAttackedYou) {
  seat(100);
  for (int lane = 1; lane < 100; ++lane) field[lane].recovering = true;
  ASSERT_EQ(round({7}).sent.at(0).to, 0);
  for (Referee::Contender& it : field) it.recovering = false;
  inputsUntil(1500);
  const std::vector<int> counts = targetsOfFirst();
  EXPECT_GT(counts[7], 8 * counts[8]);
}

TEST_F(Refereeing, RaisesThePaceAsTheFieldThinsAndNamesTheLastOneStanding) {
  seat(100);
  std::vector<int> leftAtSpeedUps;
  for (int left = 99; left > 0; --left) {
    field[left].summary.outcome = Outcome::Crashed;
    const Referee::Ruling ruling = round();
    if (!ruling.inputs.empty()) leftAtSpeedUps.push_back(static_cast<int>(ruling.inputs.size()));
    EXPECT_EQ(ruling.winner, left == 1 ? std::optional(0) : std::nullopt);
  }
  EXPECT_THAT(leftAtSpeedUps, testing::ElementsAre(50, 25, 10, 4));
}

TEST_F(Refereeing, AKnockOutIsAnAttackThatLandedInTheLastTenSeconds) {
  seat(2);
  const Tick landing = round({0}).sent.at(0).attack.tick;
  EXPECT_EQ(referee.knockedOutBy(1, {.tick = tick, .outcome = Outcome::Crashed}), std::nullopt);
  inputsUntil(landing);
  EXPECT_EQ(referee.knockedOutBy(1, {.tick = landing + 600, .outcome = Outcome::Crashed}), 0);
  EXPECT_EQ(referee.knockedOutBy(1, {.tick = landing + 601, .outcome = Outcome::Crashed}),
            std::nullopt);
  EXPECT_EQ(referee.knockedOutBy(1, {.tick = landing + 1, .outcome = Outcome::Stopped}),
            std::nullopt);
}

}  // namespace
}  // namespace arcade::server
