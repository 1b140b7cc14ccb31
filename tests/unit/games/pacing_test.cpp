#include <gtest/gtest.h>

#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

class Pacing : public testing::TestWithParam<Course> {};

TEST_P(Pacing, SuitsANewcomerAndAGoodPlayer) {
  std::vector<int> medianSeconds;
  for (const Skill skill : {Skill::Easy, Skill::Medium, Skill::Hard}) {
    const std::vector<Tick> lengths = runLengths(GetParam(), skill, 101);
    medianSeconds.push_back(lengths[50] / kTicksPerSecond);
    EXPECT_LT(lengths.back(), kMaxRunTicks);
  }
  const auto [easy, medium, hard] = std::tie(medianSeconds[0], medianSeconds[1], medianSeconds[2]);
  if (infoOf(GetParam().mode).hasFinishLine) {
    EXPECT_TRUE(45 <= hard && hard < medium && medium < easy && easy <= 100)
        << easy << ' ' << medium << ' ' << hard;
  } else if (GetParam().isBattle()) {
    // Alone, and so never attacked. tests/sim/battle_test.cpp has whole battles.
    EXPECT_TRUE(45 <= easy && easy < medium && medium < hard && hard <= 240)
        << easy << ' ' << medium << ' ' << hard;
  } else {
    EXPECT_TRUE(15 <= easy && easy <= 60) << easy;
    EXPECT_TRUE(easy < medium && medium < hard) << medium;
    EXPECT_TRUE(120 <= hard && hard <= 420) << hard;
  }
}

INSTANTIATE_TEST_SUITE_P(Games, Pacing, testing::ValuesIn(everyCourse()),
                         [](const auto& course) { return labelOf(course.param); });

}  // namespace
}  // namespace arcade::test
