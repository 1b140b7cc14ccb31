#include "client/core/connection.hpp"

#include <deque>

#include <gmock/gmock.h>

namespace arcade::client {
namespace {

using namespace std::chrono_literals;
using Status = Connection::Status;
using testing::ElementsAre;

/// The test plays the server.
struct Script {
  std::vector<std::string> opened;
  std::vector<ClientMessage> sent;
  std::vector<std::string> sentBinary;
  std::deque<LinkEvent> events;
};

class ScriptedLink final : public Link {
 public:
  explicit ScriptedLink(Script& script) : script_(&script) {}

  std::string address() const override { return "http://arcade"; }
  void open(const std::string& nodeUrl) override {
    script_->opened.push_back(nodeUrl);
    script_->events = {LinkOpened{}};
  }
  void send(Frame frame) override {
    if (frame.binary) return script_->sentBinary.push_back(frame.bytes);
    script_->sent.push_back(orThrow(parseClientMessage(frame.bytes)));
  }
  void close() override { script_->events.clear(); }
  std::optional<LinkEvent> poll() override {
    if (script_->events.empty()) return std::nullopt;
    LinkEvent event = std::move(script_->events.front());
    script_->events.pop_front();
    return event;
  }

 private:
  Script* script_;
};

class ConnectionTest : public testing::Test {
 protected:
  /// Returns how many things were passed on.
  int frame(Micros elapsed = 1ms) {
    connection.advance(now += elapsed, false);
    int passedOn = 0;
    while (connection.poll()) ++passedOn;
    connection.keepAlive();
    return passedOn;
  }
  int hear(LinkEvent event) {
    script.events.push_back(std::move(event));
    return frame();
  }
  int hear(const ServerMessage& message) { return hear(encode(message)); }
  void sitDown() {
    hear(welcome);
    hear(msg::Room{.code = "ACE47"});
  }
  void followJoinElsewhere() {
    sitDown();
    connection.request(msg::Join{"KKKKK"});
    hear(msg::Redirect{"ws://two/ws?stay=1"});
  }
  template <class Message>
  const Message* lastSent() {
    return std::get_if<Message>(&script.sent.back());
  }

  const msg::Welcome welcome{.id = "red", .token = "secret", .node = "ws://one/ws"};
  const msg::Welcome otherWelcome{.id = "red", .token = "secret", .node = "ws://two/ws"};
  Micros now{};
  Script script;
  Connection connection{std::make_unique<ScriptedLink>(script), {.name = "Red"}, now};
};

TEST_F(ConnectionTest, ALookDisplacesNoRequestAndGoesIntoLaterGreetings) {
  const Look look{.hat = 2};
  connection.request(msg::Create{"swing"});
  frame();
  connection.request(msg::SetLook{look});
  hear(welcome);
  ASSERT_EQ(script.sent.size(), 3U);
  EXPECT_EQ(std::get<msg::SetLook>(script.sent[1]).look, look);
  EXPECT_NE(lastSent<msg::Create>(), nullptr);

  hear(msg::Room{.code = "ACE47"});
  hear(LinkClosed{});
  frame();
  hear(msg::Welcome{.id = "red", .token = "secret", .room = "ACE47"});
  connection.request(msg::SetLook{look});
  ASSERT_NE(lastSent<msg::Hello>(), nullptr);
  EXPECT_EQ(lastSent<msg::Hello>()->look, look);
}

TEST_F(ConnectionTest, GreetsWithAllThatThisBuildHasAndThenSendsTheLatestRequest) {
  connection.request(msg::ListRooms{});
  connection.request(msg::Create{"swing"});
  frame();
  ASSERT_EQ(script.sent.size(), 1U);
  EXPECT_EQ(encode(script.sent[0]).bytes, encode(asBinaryClient({.name = "Red"})).bytes);
  hear(welcome);
  EXPECT_EQ(connection.status(), Status::Online);
  ASSERT_EQ(script.sent.size(), 2U);
  EXPECT_TRUE(lastSent<msg::Create>());
}

TEST_F(ConnectionTest, ABreakIsRetriedWithTheTokenOnlyWhileThereIsASeat) {
  sitDown();
  hear(LinkClosed{"reset"});
  frame();
  EXPECT_EQ(connection.status(), Status::Reconnecting);
  EXPECT_THAT(script.opened, ElementsAre("", "ws://one/ws"));
  EXPECT_EQ(lastSent<msg::Hello>()->token, "secret");

  hear(welcome);
  EXPECT_EQ(connection.takeProblem().value().code, ErrorCode::SeatLost);
  hear(LinkClosed{"reset"});
  EXPECT_EQ(connection.status(), Status::Closed);
  EXPECT_EQ(connection.takeProblem().value().message, "Lost the connection to ws://one/ws: reset.");
}

TEST_F(ConnectionTest, ADeviceThatSleptThroughItsRetriesTriesAgainWhenItWakes) {
  sitDown();
  hear(LinkClosed{"reset"});
  frame();
  frame(5min);
  EXPECT_EQ(connection.status(), Status::Reconnecting);
  hear(msg::Welcome{.id = "red", .token = "secret", .room = "ACE47"});
  EXPECT_EQ(connection.status(), Status::Online);
  EXPECT_EQ(connection.takeProblem(), std::nullopt);
}

TEST_F(ConnectionTest, WhatANewerServerAddsDoesNotEndIt) {
  sitDown();
  hear(Frame{R"({"type":"confetti"})"});
  hear(Frame{R"({"type":"leaderboard","game":"runner","mode":"relay","entries":[]})"});
  hear(Frame{"\x40\x01", true});
  hear(Frame{R"({"type":"error","code":"too_sleepy","message":"Go to bed."})"});
  EXPECT_EQ(connection.status(), Status::Online);
  EXPECT_EQ(connection.takeProblem(), (Problem{ErrorCode::Unknown, "Go to bed."}));

  hear(Frame{"<html>"});
  EXPECT_EQ(connection.status(), Status::Closed);
}

TEST_F(ConnectionTest, ARedirectedJoinThatIsRefusedGoesBackToTheOldSeat) {
  followJoinElsewhere();
  hear(otherWelcome);
  EXPECT_EQ(lastSent<msg::Join>()->code, "KKKKK");
  hear(msg::Error{{ErrorCode::RoomFull, "Full."}});
  EXPECT_THAT(script.opened, ElementsAre("", "ws://two/ws?stay=1", "ws://one/ws"));
  hear(msg::Welcome{.id = "red", .token = "secret", .room = "ACE47"});
  EXPECT_TRUE(lastSent<msg::Hello>());
  EXPECT_EQ(connection.status(), Status::Online);
  EXPECT_EQ(connection.takeProblem().value().code, ErrorCode::RoomFull);
}

TEST_F(ConnectionTest, SoDoesOneWhoseNodeCannotBeReached) {
  followJoinElsewhere();
  hear(LinkClosed{"refused"});
  EXPECT_EQ(script.opened.back(), "ws://one/ws");
  EXPECT_EQ(connection.takeProblem().value().code, ErrorCode::Unreachable);
}

TEST_F(ConnectionTest, OnceTheNewSeatIsTakenThereIsNoGoingBack) {
  followJoinElsewhere();
  hear(otherWelcome);
  hear(msg::Room{.code = "KKKKK"});
  hear(msg::Error{{ErrorCode::NotHost, "No."}});
  EXPECT_EQ(script.opened.size(), 2U);
  EXPECT_EQ(connection.status(), Status::Online);
}

class PingTest : public ConnectionTest {
 protected:
  /// Races for 20 s once the first pings are over. Returns the kinds of the frames that pinged.
  std::vector<FrameKind> pingsInRace(Micros inputInterval) {
    hear(msg::Welcome{.id = "red", .token = "secret"});
    for (const Micros start = now; now < start + 22s;) {
      if (now < start + 2s) script.sentBinary.clear();
      connection.advance(now += 50ms, true);
      script.events.emplace_back(encode(Update{}, kDefaultMode));
      while (connection.poll()) continue;
      connection.keepAlive();
      if ((now - start) % inputInterval == 0s) connection.sendInputs({1, {Input{5}}});
    }
    std::vector<FrameKind> kinds;
    for (const std::string& bytes : script.sentBinary) {
      if (kindOf(bytes) != FrameKind::Inputs) kinds.push_back(kindOf(bytes));
    }
    return kinds;
  }
};

TEST_F(PingTest, ARacersPingsGoWithTheirInputs) {
  EXPECT_EQ(pingsInRace(1s), std::vector(10, FrameKind::PingAndInputs));
}

TEST_F(PingTest, APingWaitsOnlyHalfASecondForAnInput) {
  EXPECT_EQ(pingsInRace(1h), std::vector(8, FrameKind::Ping));
}

TEST_F(PingTest, TheTimeForWhichAPongWasHeldIsNotTakenForTravel) {
  sitDown();
  const Micros sentAt = now;
  script.events.emplace_back(encode(ClockProbe{sentAt, 1h, 40ms}));
  frame(60ms);
  EXPECT_EQ(connection.roundTrip(), 20ms);
  EXPECT_EQ(connection.serverTime(), 1h + 50ms);
}

}  // namespace
}  // namespace arcade::client
