#include <array>
#include <limits>

#include <gmock/gmock.h>

#include "common/sim/dice.hpp"
#include "common/sim/timeline.hpp"
#include "common/sim/wire.hpp"

namespace arcade {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// A state that only remembers what it was stepped with.
struct Tape {
  Tick now = 0;
  Tick lastTick = 100;
  std::vector<Input> seen;

  Tick tick() const { return now; }
  bool over() const { return now >= lastTick; }
  void step(std::span<const Input> inputs) {
    ++now;
    for (const Input& input : inputs) seen.push_back({now, input.kind, input.value});
  }
};

Timeline<Tape> timelineWith(std::initializer_list<Input> inputs, const Tape& start = {}) {
  Timeline timeline(start);
  for (const Input& input : inputs) EXPECT_TRUE(timeline.add(input));
  return timeline;
}

TEST(Timeline, AnInputActsInTheStepThatMakesItsTick) {
  const auto timeline = timelineWith({{5}});
  EXPECT_THAT(timeline.predict(4).seen, IsEmpty());
  EXPECT_THAT(timeline.predict(5).seen, ElementsAre(Input{5}));
  EXPECT_EQ(timeline.settled().tick(), 0);
}

TEST(Timeline, ATickHoldsOnePressAndThenItsLatestSteering) {
  const Input aim{3, InputKind::Aim, 40};
  const auto timeline = timelineWith({{7}, {3, InputKind::Move, 1}, {3}, aim, {3}});
  EXPECT_THAT(timeline.predict(10).seen, ElementsAre(Input{3}, aim, Input{7}));
  EXPECT_EQ(*timeline.occupant({3, InputKind::Move}), aim);
  EXPECT_EQ(timeline.occupant({7, InputKind::Move}), nullptr);
}

TEST(Timeline, SettlingRecordsEachInputOnceAndIsFinal) {
  auto timeline = timelineWith({{2}, {5}, {6}});
  std::vector<Input> recorded;
  for (const Tick tick : {3, 5, 5, 4}) {
    timeline.settle(tick, [&](const Input& input) { recorded.push_back(input); });
  }
  EXPECT_THAT(recorded, ElementsAre(Input{2}, Input{5}));
  EXPECT_FALSE(timeline.add({5}));
  EXPECT_EQ(timeline.predict(1).tick(), 5);
  EXPECT_THAT(timeline.predict(9).seen, ElementsAre(Input{2}, Input{5}, Input{6}));
}

TEST(Timeline, NothingCountsAfterTheEndOfARun) {
  auto timeline = timelineWith({{4}, {5}}, {.lastTick = 4});
  std::vector<Input> recorded;
  timeline.settle(50, [&](const Input& input) { recorded.push_back(input); });
  EXPECT_EQ(timeline.settled().tick(), 4);
  EXPECT_THAT(recorded, ElementsAre(Input{4}));
  EXPECT_TRUE(timeline.pending().empty());
  EXPECT_FALSE(timeline.add({60}));
}

TEST(Timeline, AdoptingAStateKeepsOnlyTheInputsAfterIt) {
  auto timeline = timelineWith({{2}, {8}, {9}});
  timeline.adopt({.now = 8});
  EXPECT_THAT(timeline.predict(20).seen, ElementsAre(Input{9}));
}

std::string written(std::int64_t value, std::int64_t min) {
  std::string bytes;
  WireWriter wire(bytes);
  wire(value, min, std::numeric_limits<std::int64_t>::max());
  return bytes;
}

TEST(Wire, FieldsAreVarintsAndZigzagWhenTheRangeIsSigned) {
  EXPECT_EQ(written(0, 0), "\x00"s);
  EXPECT_EQ(written(127, 0), "\x7F");
  EXPECT_EQ(written(300, 0), "\xAC\x02");
  EXPECT_EQ(written(-1, -9), "\x01");
  EXPECT_EQ(written(1, -9), "\x02");
  EXPECT_EQ(written(-65, -99), "\x81\x01");
}

TEST(Wire, ValuesOfEveryWidthComeBack) {
  constexpr std::int64_t kFar = std::int64_t{1} << 61U;
  for (std::int64_t power = 1; power <= kFar; power *= 2) {
    for (const std::int64_t value : {power, power - 1, -power}) {
      const std::string bytes = written(value, -kFar);
      WireReader wire(bytes);
      EXPECT_EQ(wire.take(-kFar, kFar), value);
      EXPECT_TRUE(wire.complete());
    }
  }
}

TEST(Wire, AShortEndlessOrOutOfRangeFieldFailsEveryLaterOne) {
  for (const std::string& bytes :
       {""s, "\x85"s, std::string(12, '\x85') + "\x05", "\x02\x05"s, "\x0A\x05"s}) {
    WireReader wire(bytes);
    EXPECT_EQ(wire.take(3, 9), 3);
    EXPECT_EQ(wire.take(3, 9), 3);
    EXPECT_FALSE(wire.ok());
  }
}

TEST(Wire, TheHashIsFnv1a) {
  EXPECT_EQ(hashBytes("a"), 0xAF63DC4C8601EC8CU);
  EXPECT_EQ(hashBytes("bar", hashBytes("foo")), 0x85944171F73967E8U);
}

TEST(Dice, TheStreamIsSplitMix64) {
  Dice dice(0, 0);
  EXPECT_EQ(dice.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(dice.next(), 0x6E789E6AA1B965F4U);
}

TEST(Dice, BothTheSeedAndTheIndexChooseTheStream) {
  EXPECT_NE(Dice(1, 2).next(), Dice(1, 3).next());
  EXPECT_NE(Dice(1, 2).next(), Dice(2, 2).next());
  EXPECT_NE(Dice(1, 2).next(), Dice(2, 1).next());
}

TEST(Dice, RollsCoverTheirRangeEvenly) {
  std::array<int, 6> counts{};
  for (int index = 0; index < 60'000; ++index) ++counts.at(Dice(7, index).between(-2, 3) + 2);
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Units, EachTickBeginsAtItsOwnTimeAlsoInTheCountdown) {
  EXPECT_EQ(timeOfTick(60), 1s);
  for (Tick tick = -200; tick <= 200; ++tick) {
    EXPECT_EQ(tickAfter(timeOfTick(tick)), tick);
    EXPECT_EQ(tickAfter(timeOfTick(tick) - 1us), tick - 1);
  }
}

}  // namespace
}  // namespace arcade
