#include "common/protocol/binary.hpp"

#include <gtest/gtest.h>

namespace arcade {
namespace {

std::string bytesOf(std::initializer_list<std::uint8_t> values) {
  return {values.begin(), values.end()};
}

const Course kCourse{&Runner::kInfo, Mode::Survival, 1};

Lane laneAt(Tick tick) { return LaneTimeline(Lane(kCourse)).predict(tick); }

TEST(InputFrame, HasTheseBytes) {
  const InputBatch batch{3, {{100}, {1, InputKind::Move, -1}, {2, InputKind::Aim, 300}}};
  const std::string bytes = bytesOf({1, 3, 0x90, 0x03, 0x05, 0x01, 0x0A, 0xD8, 0x04});
  EXPECT_TRUE(encode(batch).binary);
  EXPECT_EQ(encode(batch).bytes, bytes);
  EXPECT_EQ(*parseInputBatch(bytes), batch);
}

TEST(InputFrame, IsRefusedWholeWhenAnyPartIsWrong) {
  EXPECT_TRUE(parseInputBatch(bytesOf({1, 1}) + std::string(32, 4)));
  for (const std::string& bytes : {
           bytesOf({}), bytesOf({2, 1, 4}),          // A server's frame
           bytesOf({1, 1}),                          // No inputs
           bytesOf({1, 1}) + std::string(33, 4),     // Too many
           bytesOf({1, 1, 4, 5}),                    // A move with no value
           bytesOf({1, 1, 5, 4}),                    // A move of 2
           bytesOf({1, 1, 6, 1}),                    // An aim of -1
           bytesOf({1, 1, 6, 0x82, 0x10}),           // An aim of 1025
           bytesOf({1, 1, 3}),                       // The mark for no effect
           bytesOf({1, 1, 0xFC, 0xFF, 0xFF, 0x7F}),  // A tick beyond any run
       }) {
    EXPECT_FALSE(parseInputBatch(bytes)) << testing::PrintToString(bytes);
  }
}

TEST(UpdateFrame, RelaysCountFromTheSettledTick) {
  const Update update{.settledTick = 200, .relays = {{1, Input{231}}, {0, std::nullopt}}};
  const std::string bytes = bytesOf({2, 0xC8, 0x01, 4, 0x7C, 0, 3});
  EXPECT_EQ(encode(update, kCourse.mode).bytes, bytes);

  const auto parsed = parseUpdate(bytes, Lane(kCourse), std::vector<Racer>(2));
  ASSERT_TRUE(parsed);
  EXPECT_EQ(parsed->settledTick, 200);
  EXPECT_EQ(parsed->relays, update.relays);
  EXPECT_FALSE(parseUpdate(bytes, Lane(kCourse), std::vector<Racer>(1)))
      << "lane 1 is not in a race of one";
}

TEST(UpdateFrame, OfABattleHasTheseBytesAndIsReadBack) {
  const Input attack = battle::Attack{684, 2, 440}.asInput();
  const std::vector<LaneSummary> summaries{
      {.tick = 600, .score = 9, .lives = 2, .hindered = true},
      {.outcome = Outcome::Crashed, .tick = 100, .score = 3, .knockedOutBy = 0}};
  std::string bytes = encode({.settledTick = 600,
                              .relays = {{1, Input{601}}, {0, attack}},
                              .limitTick = 100,
                              .summaries = summaries},
                             Mode::Battle)
                          .bytes;
  EXPECT_EQ(bytes, bytesOf({2, 0xD8, 4}) + bytesOf({3, 100}) + bytesOf({7, 20, 9, 1, 3, 100, 1}) +
                       bytesOf({4, 4}) + bytesOf({0, 0xD7, 2, 3, 0xA4, 0x0F}));

  const Course course{findGame("runner", Mode::Battle), Mode::Battle, 1};
  appendRecord(bytes, SettledLane{1, Lane(course), 5}, 600);
  const Update update = orThrow(parseUpdate(bytes, Lane(course), std::vector<Racer>(2)));
  EXPECT_EQ(update.relays, (std::vector<Relay>{{1, Input{601}}, {0, attack}}));
  EXPECT_EQ(update.summaries, summaries);
  EXPECT_EQ(update.limitTick, 100);
  EXPECT_EQ(update.find(0), nullptr);
  EXPECT_EQ(update.find(1)->receivedCount, 5);
  EXPECT_FALSE(parseUpdate(bytes, Lane(course), std::vector<Racer>(1)))
      << "lane 1 is not in a race of one";
}

TEST(InputsFrame, CannotHoldWhatOnlyTheServerWrites) {
  for (const InputKind kind : {InputKind::Attack, InputKind::SpeedUp})
    EXPECT_FALSE(parseInputBatch(encode(InputBatch{1, {{5, kind, 1}}}).bytes));
}

TEST(UpdateFrame, ASnapshotHasTheseBytes) {
  const Lane lane = laneAt(2);
  const auto landingPx = static_cast<std::uint8_t>(lane.as<Runner>().oldestRow.landingPx);
  const std::string header = bytesOf({2, 5, 3, 100, 1});
  const std::string run = bytesOf({3, 0, 0});
  const std::string runner = bytesOf({0x90, 0x4E, 0, 0, 0xCC, 0x08, 1, 0x9C, 0x04, landingPx, 0});
  EXPECT_EQ(
      encode(Update{.settledTick = 5, .settledLanes = {{0, lane}}, .limitTick = 100}, kCourse.mode)
          .bytes,
      header + run + runner);
}

TEST(UpdateFrame, ASyncCarriesLanesThatPlayOnTheSame) {
  const Update sync{.settledTick = 300,
                    .relays = {{1, Input{301}}},
                    .settledLanes = {{0, laneAt(300), 0}, {1, laneAt(150), 7}}};
  const std::string bytes = encode(sync, kCourse.mode).bytes;
  const auto parsed = parseUpdate(bytes, Lane(kCourse), std::vector<Racer>(2));
  ASSERT_TRUE(parsed);
  EXPECT_EQ(parsed->settledLanes.at(0).receivedCount, 0);
  EXPECT_EQ(parsed->settledLanes.at(1).receivedCount, 7);
  EXPECT_EQ(parsed->relays, sync.relays);
  EXPECT_EQ(parsed->limitTick, std::nullopt);
  EXPECT_EQ(parsed->settledLanes.at(0).lane.run().outcome, Outcome::Crashed);
  EXPECT_EQ(LaneTimeline(parsed->settledLanes.at(1).lane).predict(300).hash(), laneAt(300).hash());

  // A frame may end only after its head or a whole record: here a lane, a lane and a relay.
  int whole = 0;
  for (std::size_t size = 0; size <= bytes.size(); ++size)
    whole += parseUpdate(bytes.substr(0, size), Lane(kCourse), std::vector<Racer>(2)) ? 1 : 0;
  EXPECT_EQ(whole, 4);
}

TEST(InputLog, CountsEachTickFromTheOneBefore) {
  const std::vector<Input> inputs{{100}, {100, InputKind::Move, 1}, {110}};
  InputLog log;
  for (const Input& input : inputs) log.append(input);
  EXPECT_EQ(log.bytes(), bytesOf({0x90, 0x03, 0x01, 0x02, 0x28}));
  EXPECT_EQ(InputLog::parse(log.bytes()), inputs);
  EXPECT_EQ(InputLog::parse(""), std::vector<Input>{});
  EXPECT_EQ(InputLog::parse(log.bytes().substr(0, 3)), std::nullopt);
}

TEST(LeanFrames, AreLaidOutAsDocumented) {
  using namespace std::chrono_literals;
  EXPECT_EQ(encode(RoomWins{{2, 0, 1}}).bytes, bytesOf({9, 2, 0, 1}));
  EXPECT_EQ(encode(ClockProbe{3us, 5us, 40ms}).bytes, bytesOf({6, 6, 5, 40}));
  const InputBatch batch{1, {Input{5}}, 3us};
  EXPECT_EQ(encode(batch).bytes, bytesOf({10, 6, 1, 20}));
  EXPECT_EQ(orThrow(parseInputBatch(encode(batch).bytes)), batch);
}

TEST(RoomStatusFrames, HaveOnlyAsManyWordsAsTheReadySeatsNeed) {
  msg::Room room;
  for (const int seat : {0, 31, 32, 99}) room.players.push_back({{.seat = seat}, seat == 0});
  EXPECT_EQ(encode(RoomStatus::of(room)).bytes, bytesOf({7, 0, 1}));
  msg::Room later = room;
  for (auto& player : later.players) player.ready = player.racer.seat > 31;
  const std::string bytes = encode(RoomStatus::of(later)).bytes;
  EXPECT_EQ(bytes, bytesOf({7, 0, 0, 1, 0, 8}));
  parseRoomStatus(bytes)->applyTo(room);
  EXPECT_EQ(room, later);
  EXPECT_FALSE(parseRoomStatus(bytes + '\0'));
}

}  // namespace
}  // namespace arcade
