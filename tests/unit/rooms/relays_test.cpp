// Who is told of an input that changes nothing.

#include <gmock/gmock.h>

#include "tests/support/room_fixture.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr Input move(Tick tick, std::int16_t direction) {
  return {tick, InputKind::Move, direction};
}

class Relays : public RoomFixture {
 protected:
  void SetUp() override {
    makeReady({&red, &blue});
    runToTick(red, 10);
  }
  void send(std::vector<Input> inputs) {
    red.send(encode(InputBatch{1, std::move(inputs)}));
    server.advance(100ms);
  }
  static std::vector<std::optional<Input>> relaysTo(const Visitor& visitor) {
    std::vector<std::optional<Input>> inputs;
    for (const Update& update : visitor.updates()) {
      for (const Relay& relay : update.relays) inputs.push_back(relay.counted);
    }
    return inputs;
  }

  Visitor& red = create(asBinaryClient({"Red"}), {"breakout"});
  Visitor& blue = join(red, asBinaryClient({"Blue"}));
};

TEST_F(Relays, AnInputWithNoEffectIsAcknowledgedToItsSenderAlone) {
  const std::size_t framesBefore = blue.updates().size();
  send({Input{5000}, move(5000, 1)});
  EXPECT_EQ(blue.updates().size(), framesBefore);

  send({Input{20}, Input{20}, Input{21}});
  EXPECT_THAT(relaysTo(red),
              ElementsAre(std::nullopt, std::nullopt, Input{20}, std::nullopt, Input{21}));
  EXPECT_THAT(relaysTo(blue), ElementsAre(Input{20}, Input{21}));
}

TEST_F(Relays, SteeringThatRepeatsItselfCountsButIsNoNews) {
  const Input aim{23, InputKind::Aim, 1};
  send({move(19, 0), move(20, 1), move(21, 1), move(20, 1), aim});
  EXPECT_THAT(relaysTo(red), ElementsAre(move(19, 0), move(20, 1), move(21, 1), move(20, 1), aim));
  EXPECT_THAT(relaysTo(blue), ElementsAre(move(20, 1), aim));
}

TEST_F(Relays, ARepeatBecomesNewsWhenSteeringArrivesBeforeIt) {
  send({move(20, 1), move(40, 1), move(30, -1)});
  EXPECT_THAT(relaysTo(red), ElementsAre(move(20, 1), move(40, 1), move(30, -1)));
  EXPECT_THAT(relaysTo(blue), ElementsAre(move(20, 1), move(30, -1), move(40, 1)));
}

TEST_F(Relays, WhateverOrderSteeringComesInARivalFollowsTheSameRun) {
  Dice dice(1, 0);
  while (clockOf(red) < 280) {
    std::vector<Input> inputs(3);
    for (Input& input : inputs) {
      input = move(std::max(clockOf(red) + dice.between(-40, 40), 1),
                   static_cast<std::int16_t>(dice.between(-1, 1)));
    }
    send(inputs);
  }
  runToTick(red, 340);
  const auto follow = [](const Visitor& visitor) {
    LaneTimeline timeline{Lane(visitor.course())};
    for (const auto& input : relaysTo(visitor)) timeline.add(input.value());
    std::vector<Steering> steering;
    for (Tick tick = 1; tick <= 320; ++tick) {
      timeline.settle(tick);
      steering.push_back(timeline.settled().steering());
    }
    return steering;
  };
  EXPECT_TRUE(follow(blue) == follow(red));
}

TEST_F(Relays, RequestsThatChangeNothingAreAnsweredToTheirSenderAlone) {
  const std::size_t toRed = red.all<msg::Room>().size();
  const std::size_t toBlue = blue.all<msg::Room>().size();
  red.send(msg::Lock{false});
  red.send(msg::Join{red.room().code});
  red.send(msg::Rename{"Red"});
  EXPECT_EQ(red.all<msg::Room>().size(), toRed + 3);
  EXPECT_EQ(blue.all<msg::Room>().size(), toBlue);
}

}  // namespace
}  // namespace arcade::test
