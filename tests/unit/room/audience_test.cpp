#include "server/room/feed/audience.hpp"

#include <gtest/gtest.h>

#include "tests/support/recording_ports.hpp"

namespace arcade::test {
namespace {

class AudienceTest : public testing::Test {
 protected:
  void SetUp() override {
    audience.connect(guestOn(1, {.name = "json"}));
    audience.connect(guestOn(2, asBinaryClient({.name = "red"})));
    audience.connect(guestOn(3, asBinaryClient({.name = "blue"})));
  }
  std::string heardBy(server::ConnectionId connection) {
    std::string heard;
    for (const Frame& frame : ports.sent[connection]) heard += frame.bytes;
    return heard;
  }

  RecordingPorts ports;
  server::Audience audience{ports};
};

TEST_F(AudienceTest, EncodesOnceForAllWhoWantItAndNeverForNobody) {
  int encodings = 0;
  const auto encoder = [&encodings] { return Frame{std::to_string(++encodings)}; };
  audience.broadcastTo([](const auto& client) { return client.format.binary; }, encoder);
  audience.broadcastTo([](const auto& /*client*/) { return false; }, encoder);
  EXPECT_EQ(encodings, 1);
  EXPECT_EQ(heardBy(1) + '|' + heardBy(2) + '|' + heardBy(3), "|1|1");
}

TEST_F(AudienceTest, OnlyAPlayersLatestConnectionHearsAnything) {
  audience.disconnect("red");
  audience.remove("blue");
  audience.connect(guestOn(4, {.name = "json"}));
  audience.broadcast(Frame{"a"});
  for (const char* id : {"json", "red", "blue", "bot-1"}) audience.send(id, Frame{"b"});
  EXPECT_EQ(ports.sent.size(), 1U);
  EXPECT_EQ(heardBy(4), "ab");
}

TEST_F(AudienceTest, KnowsWhichKindsOfReaderAreConnected) {
  EXPECT_TRUE(audience.anyoneNeedsJsonState());
  EXPECT_FALSE(audience.everyoneIsBinary());
  audience.disconnect("json");
  EXPECT_FALSE(audience.anyoneNeedsJsonState());
  EXPECT_TRUE(audience.everyoneIsBinary());
}

}  // namespace
}  // namespace arcade::test
