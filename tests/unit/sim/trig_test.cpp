#include "common/sim/trig.hpp"

#include <cmath>

#include <gtest/gtest.h>

namespace arcade {
namespace {

TEST(Trig, SineAndCosineAreWithinTwoMillionths) {
  for (Angle angle = -4 * kRightAngle; angle <= 4 * kRightAngle; angle += 997) {
    const double radians = static_cast<double>(angle) / kRadian;
    ASSERT_NEAR(static_cast<double>(sine(angle)), std::sin(radians) * kTrigOne, 2) << angle;
    ASSERT_NEAR(static_cast<double>(cosine(angle)), std::cos(radians) * kTrigOne, 2) << angle;
  }
}

TEST(Trig, ArcTangentIsWithinThreeMillionths) {
  for (int opposite = -5000; opposite <= 5000; opposite += 7) {
    ASSERT_NEAR(static_cast<double>(arcTangent(opposite, 1000)),
                std::atan2(opposite, 1000) * kRadian, 3)
        << opposite;
  }
}

TEST(Trig, SquareRootIsExactAroundEverySquare) {
  EXPECT_EQ(squareRoot(-4), 0);
  for (std::int64_t root = 1; root < 3'000'000'000; root += 1 + root / 100) {
    ASSERT_EQ(squareRoot(root * root - 1), root - 1);
    ASSERT_EQ(squareRoot(root * root), root);
    ASSERT_EQ(squareRoot(root * root + 2 * root), root);
  }
}

}  // namespace
}  // namespace arcade
