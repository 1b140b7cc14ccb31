// Today's client core is told what the released server said to the released bot and desktop client.

#include <algorithm>
#include <deque>

#include <gtest/gtest.h>

#include "client/core/session.hpp"
#include "tests/unit/release/pinned.hpp"

namespace arcade::test {
namespace {

using client::Session;
using Kind = RecordedEvent::Kind;

struct Script {
  std::deque<client::LinkEvent> incoming;
  std::vector<Frame> sent;
};

class ScriptedLink final : public client::Link {
 public:
  explicit ScriptedLink(Script& script) : script_(&script) {}

  std::string address() const override { return "released"; }
  void open(const std::string& /*nodeUrl*/) override {}
  void send(Frame frame) override { script_->sent.push_back(std::move(frame)); }
  void close() override {}
  std::optional<client::LinkEvent> poll() override {
    if (script_->incoming.empty()) return std::nullopt;
    client::LinkEvent event = std::move(script_->incoming.front());
    script_->incoming.pop_front();
    return event;
  }

 private:
  Script* script_;
};

/// The events of the one client in a conversation that has the rules, on that client's own clock.
std::vector<RecordedEvent> eventsOfBinaryClient(const std::filesystem::path& file) {
  std::vector<RecordedEvent> events = loadConversation(file);
  const auto isPing = [](const RecordedEvent& event) {
    return event.frame.binary && kindOf(event.frame.bytes) == FrameKind::Ping;
  };
  const auto ping = std::ranges::find_if(events, isPing);
  if (ping == events.end()) return {};
  const std::string client = ping->client;
  const Micros offset = orThrow(parseClockProbe(ping->frame.bytes)).sentAt - ping->time;
  std::erase_if(events, [&client](const RecordedEvent& event) { return event.client != client; });
  for (RecordedEvent& event : events) event.time += offset;
  // The last close is the end of the recording, and no break.
  if (events.back().kind == Kind::Close) events.pop_back();
  return events;
}

std::vector<std::filesystem::path> binaryConversations() {
  std::vector<std::filesystem::path> files = pinnedFiles("conversations");
  std::erase_if(files, [](const auto& file) { return file.stem().string().starts_with("json"); });
  return files;
}

class ReleasedServer : public testing::TestWithParam<std::filesystem::path> {
 protected:
  msg::Hello hello() const {
    const Json& said = std::ranges::find(events, Kind::Sent, &RecordedEvent::kind)->message;
    return {.name = said.at("name"), .bot = said.at("bot")};
  }

  void runUntil(Micros time) {
    for (; now + timeOfTick(1) < time; now += timeOfTick(1)) session.update(now);
    session.update(now = time);
  }

  void play(const RecordedEvent& event) {
    runUntil(event.time);
    if (event.kind == Kind::Open) script.incoming.emplace_back(client::LinkOpened{});
    if (event.kind == Kind::Close) script.incoming.emplace_back(client::LinkClosed{"it was cut"});
    if (event.kind == Kind::Received) script.incoming.emplace_back(event.frame);
    session.update(now);
    if (event.kind == Kind::Sent && !event.frame.binary) expectToSay(event);
  }

  /// The released server understands today's client if that words its requests as the release did.
  void expectToSay(const RecordedEvent& event) {
    if (event.message.at("type") != "hello") {
      session.request(orThrow(parseClientMessage(event.frame.bytes)));
    }
    std::erase_if(script.sent, [](const Frame& frame) { return frame.binary; });
    ASSERT_EQ(script.sent.size(), 1U) << event.message;
    EXPECT_EQ(withoutNewFields(Json::parse(script.sent.front().bytes), event.message),
              event.message);
    script.sent.clear();
  }

  template <class Message>
  static void expectToHold(const std::optional<Message>& held, const Json& told) {
    ASSERT_TRUE(held) << told;
    EXPECT_EQ(withoutNewFields(Json::parse(encode(ServerMessage(*held)).bytes), told), told);
  }

  /// The lanes come from binary frames alone, so the results are a check of how those were read.
  void expectLanesToMatch(const Json& results) const {
    ASSERT_TRUE(session.race());
    const client::RaceView view = session.race()->view();
    Json shown = Json::object();
    for (const client::Standing& standing : view.standings) {
      shown[view.lanes.at(standing.lane).racer.id] = {{"score", standing.score},
                                                      {"ticks", standing.ticks},
                                                      {"outcome", nameOf(standing.outcome)}};
    }
    for (const Json& standing : results.at("standings")) {
      const Json& lane = shown.at(standing.value("id", ""));
      EXPECT_EQ(lane, withoutNewFields(standing, lane));
    }
  }

  const std::vector<RecordedEvent> events = eventsOfBinaryClient(GetParam());
  Script script;
  Micros now = events.at(0).time;
  Session session{std::make_unique<ScriptedLink>(script), hello(), now};
};

INSTANTIATE_TEST_SUITE_P(, ReleasedServer, testing::ValuesIn(binaryConversations()),
                         [](const auto& row) { return labelOfPinned(row.param); });

TEST_P(ReleasedServer, LeadsTodaysClientToTheSameRoomsAndResults) {
  int races = 0;
  for (const RecordedEvent& event : events) {
    play(event);
    const auto problem = session.takeProblem();
    ASSERT_FALSE(problem) << problem->message;
    ASSERT_NE(session.status(), Session::Status::Closed);
    if (event.received("room")) expectToHold(session.room(), event.message);
    if (event.received("leaderboard")) expectToHold(session.leaderboard(), event.message);
    if (event.received("start")) {
      EXPECT_NE(session.room().value().phase, Phase::Lobby) << "The Status frame was not applied.";
    }
    if (!event.received("results")) continue;
    expectToHold(session.results(), event.message);
    expectLanesToMatch(event.message);
    ++races;
  }
  EXPECT_GT(races, 0);
}

}  // namespace
}  // namespace arcade::test
