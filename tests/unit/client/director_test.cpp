#include "client/tv/race/director.hpp"

#include <set>

#include <gmock/gmock.h>

namespace arcade::client {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// Eight racers, in the order of their lanes, for four panes.
class Directing : public testing::Test {
 protected:
  Directing() {
    for (int lane = 0; lane < 8; ++lane) {
      race.lanes.push_back({{.seat = lane}, Lane(race.course), Lane(race.course)});
      race.standings.push_back({lane, lane + 1});
    }
    after(0);
  }

  std::vector<int> after(Tick ticks) {
    race.clock += ticks;
    return director.follow(race, 4);
  }

  RaceView race{.course = {&Runner::kInfo}};
  Director director;
};

TEST_F(Directing, KeepsTheLeadersAndGivesEveryOtherPersonATurn) {
  race.lanes[7].racer.bot = true;
  std::set<int> featured;
  for (int turn = 0; turn < 8; ++turn) {
    const std::vector<int> lanes = after(Director::kFeatureTicks);
    EXPECT_THAT(lanes, ElementsAre(0, 1, 2, testing::_));
    featured.insert(lanes.back());
  }
  EXPECT_THAT(featured, ElementsAre(3, 4, 5, 6));
}

TEST_F(Directing, DoesNotShuffleThePanesWhenTheLeadersSwapPlaces) {
  std::swap(race.standings[0].lane, race.standings[2].lane);
  EXPECT_THAT(after(1), ElementsAre(0, 1, 2, 3));
}

TEST_F(Directing, CutsToANewLeaderAndHoldsThem) {
  std::swap(race.standings[0].lane, race.standings[7].lane);
  EXPECT_THAT(after(1), Contains(7));
  std::swap(race.standings[0].lane, race.standings[7].lane);
  EXPECT_THAT(after(Director::kHoldTicks - 1), Contains(7));
  EXPECT_THAT(after(1), Contains(0));
}

TEST_F(Directing, LingersOnARunThatHasEndedAndThenMovesOn) {
  race.lanes[0].out = true;
  after(1);
  EXPECT_THAT(after(Director::kLingerTicks - 1), Contains(0));
  EXPECT_THAT(after(1), testing::Not(Contains(0)));
}

}  // namespace
}  // namespace arcade::client
