#include "client/core/own_lane.hpp"

#include <gmock/gmock.h>

namespace arcade::client {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

Intent aimAt(int x, int presses = 0) { return {presses, {true, static_cast<std::int16_t>(x)}}; }

class MovingPointer : public testing::Test {
 protected:
  /// Plays one tick, and returns what is then sent.
  std::vector<Input> play(const Intent& intent, bool mayHoldAims = true) {
    lane.advance(ticks++);
    lane.play(intent);
    return lane.takeUnsent(mayHoldAims);
  }

  OwnLane lane{0, {findGame("shooter")}};
  int ticks = 0;
};

TEST_F(MovingPointer, SendsAThirdOfTheMessagesWithTheSameInputsAndNoLag) {
  OwnLane eager = lane;
  std::vector<Input> sent;
  std::vector<Input> sentEagerly;
  int messages = 0;
  while (ticks <= 60) {
    const Intent intent = aimAt(100 + 7 * ticks);
    eager.advance(ticks);
    eager.play(intent);
    std::ranges::copy(eager.takeUnsent(false), std::back_inserter(sentEagerly));
    const std::vector<Input> batch = play(intent);
    messages += batch.empty() ? 0 : 1;
    std::ranges::copy(batch, std::back_inserter(sent));
    EXPECT_EQ(lane.present().position().x, eager.present().position().x);
  }
  EXPECT_THAT(sent, SizeIs(61));
  EXPECT_EQ(sent, sentEagerly);
  EXPECT_EQ(messages, 21);
}

TEST_F(MovingPointer, APressGoesAtOnceAndTakesTheWaitingAimsAlong) {
  EXPECT_THAT(play(aimAt(100)), SizeIs(1));
  EXPECT_THAT(play(aimAt(110)), IsEmpty());
  EXPECT_THAT(play(aimAt(110, 1)), SizeIs(2));
}

TEST_F(MovingPointer, ItsLastAimIsSentWithinThreeTicks) {
  play(aimAt(100));
  EXPECT_THAT(play(aimAt(110)), IsEmpty());
  lane.advance(ticks + 2);
  EXPECT_THAT(lane.takeUnsent(true), SizeIs(1));
}

}  // namespace
}  // namespace arcade::client
