// Today's server is told what the released clients said, at the times at which they said it.

#include <algorithm>
#include <deque>
#include <map>

#include <gtest/gtest.h>

#include "common/protocol/ids.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "tests/conversations/released_client.hpp"
#include "tests/support/fake_server.hpp"
#include "tests/support/temporary_folder.hpp"

namespace arcade::test {
namespace {

using Kind = RecordedEvent::Kind;

/// When a run is stopped from outside depends on where the server's ticks fall on its clock.
constexpr int kStopSlackTicks = 4;
/// How much later than the release's an answer may come.
constexpr int kMaxWaitTicks = 10;

/// The ids, tokens and room codes that one server has made up, in the order of their first use.
class RandomValues {
 public:
  void learn(const Frame& frame) {
    const Json message = Json::parse(frame.bytes);
    const Json& type = message.at("type");
    if (type == "welcome" || type == "room" || type == "results" || type == "groups")
      learnFields(message);
  }

  /// `value`, with each of this server's values replaced by the one that `other` made in its place.
  Json translate(Json value, const RandomValues& other) const {
    if (value.is_structured()) {
      for (Json& inner : value) inner = translate(inner, other);
      // A name that has been reset is made from the id.
      if (value.contains("name") && value.at("name").get<std::string>().starts_with("Player "))
        value["name"] = plainNameOf(value.at("id").get<std::string>());
      return value;
    }
    for (const auto& [field, mine] : byField_) {
      const auto index = std::ranges::find(mine, value) - mine.begin();
      const std::vector<Json>& theirs = other.byField_.at(field);
      if (index < std::ssize(mine) && index < std::ssize(theirs)) return theirs[index];
    }
    return value;
  }

 private:
  void learnFields(const Json& parent) {
    for (const auto& [field, value] : parent.items()) {
      if (value.is_structured()) learnFields(value);
      const auto known = byField_.find(field);
      if (known == byField_.end() || !value.is_string()) continue;
      if (std::ranges::count(known->second, value) == 0) known->second.push_back(value);
    }
  }

  std::map<std::string, std::vector<Json>> byField_{
      {"id", {}}, {"token", {}}, {"code", {}}, {"replay", {}}};
};

/// Without the server's clock, a random seed, and the wording of an error, which is for people.
Json comparable(Json value) {
  if (!value.is_structured()) return value;
  for (const char* field :
       {"starts_in_ms", "starts_at_ms", "auto_start_at_ms", "server_ms", "clock", "message"}) {
    if (value.is_object()) value.erase(field);
  }
  if (value.contains("seed") && value.at("course") == "random") value.erase("seed");
  for (Json& inner : value) inner = comparable(inner);
  return value;
}

void allowForStops(Json& released, const Json& actual) {
  if (!released.contains("standings") || !actual.contains("standings")) return;
  for (std::size_t index = 0; Json & then : released["standings"]) {
    const Json& now = actual["standings"].at(index++);
    const int apart = std::abs(then.value("ticks", 0) - now.value("ticks", 0));
    if (then.at("outcome") != "stopped" || apart == 0 || apart > kStopSlackTicks) continue;
    then["ticks"] = now.at("ticks");
    then["score"] = now.at("score");
  }
}

/// The release let a person who was out tie with a bot that was still running, which is corrected.
/// This leaves out what follows from the places: their order, and the wins.
Json withoutPlaces(Json message) {
  if (message.contains("players")) {
    for (Json& player : message["players"]) player.erase("wins");
  }
  if (!message.contains("standings")) return message;
  Json& standings = message["standings"];
  std::sort(standings.begin(), standings.end(),
            [](const Json& a, const Json& b) { return a.at("seat") < b.at("seat"); });
  for (Json& standing : standings) {
    standing.erase("place");
    // Replay ids are matched up by their order.
    standing["replay"] = standing.at("replay").is_string();
  }
  return message;
}

class ReleasedClients : public testing::TestWithParam<std::filesystem::path> {
 protected:
  struct Connection {
    std::string client;
    ReleasedClient then;  ///< Reads what the released server sent.
    ReleasedClient now;   ///< Reads what today's server sends.
    FakeServer::ConnectionId id = 0;
  };

  void playBack() {
    const std::vector<RecordedEvent> events = loadConversation(GetParam());
    for (auto event = events.begin(); event != events.end(); ++event) {
      const auto start =
          std::find_if(event, events.end(), [](const auto& it) { return it.received("start"); });
      if (start != events.end()) server.daily.seed = start->message.at("seed");
      server.runUntil(event->time + delay);
      play(*event);
    }
  }

  void play(const RecordedEvent& event) {
    if (event.kind == Kind::Open) return open(event.client);
    Connection& connection = *latest.at(event.client);
    if (event.kind == Kind::Close) return server.disconnect(connection.id);
    if (event.kind == Kind::Sent) {
      connection.then.sent(event.message);
      connection.now.sent(event.message);
      server.receive(connection.id, {today(event.message).dump()});
      return answerGroupEdits();
    }
    releasedValues.learn(event.frame);
    connection.then.received(event.frame);
    // What a client says next may follow from this answer, so the playback waits for it.
    const auto behind = [&] {
      return connection.now.answers().size() < connection.then.answers().size();
    };
    for (int waited = 0; waited < kMaxWaitTicks && behind(); ++waited) {
      server.tick();
      delay = server.now() - event.time;
    }
  }

  void answerGroupEdits() {
    for (server::GroupEdit& edit : std::exchange(server.groupEdits, {})) {
      auto transaction = database.write();
      applyGroupEdit(database, edit);
      transaction.commit();
      server.hub().groupEdited(edit, server.now());
    }
  }

  void open(const std::string& client) {
    connections.push_back({client, ReleasedClient(reads), ReleasedClient(reads)});
    Connection& connection = *(latest[client] = &connections.back());
    const auto received = [this, &connection](const Frame& frame) {
      SCOPED_TRACE("Today's server to " + connection.client);
      todaysValues.learn(frame);
      if (Json::parse(frame.bytes).at("type") == "renamed")
        laterNames.insert(Json::parse(frame.bytes).at("name"));
      botOutlastedPeople |= frame.bytes.find("still_running") != std::string::npos;
      connection.now.received(frame);
    };
    connection.id = server.connect({received, [] {}});
  }

  /// A recorded message as it would be on today's server.
  Json today(const Json& recorded) const {
    return releasedValues.translate(recorded, todaysValues);
  }

  Json uncorrected(const Json& message) const {
    return botOutlastedPeople ? withoutPlaces(message) : message;
  }

  void expectSameAnswers(const Connection& connection) const {
    const std::vector<Json>& actual = connection.now.answers();
    ASSERT_EQ(actual.size(), connection.then.answers().size()) << Json(actual);
    for (std::size_t index = 0; index < actual.size(); ++index) {
      Json released = uncorrected(comparable(today(connection.then.answers()[index])));
      const Json answer = uncorrected(actual[index]);
      allowForStops(released, answer);
      EXPECT_EQ(withoutNewFields(answer, released), released);
    }
  }

  /// Today's server may show more forms of the room in between.
  void expectSameRooms(const Connection& connection) const {
    const std::vector<Json>& actual = connection.now.rooms();
    auto next = actual.begin();
    for (const Json& recorded : connection.then.rooms()) {
      const Json released = uncorrected(comparable(today(recorded)));
      next = std::find_if(next, actual.end(), [&](const Json& room) {
        Json expected = released;
        if (room.contains("ghost") && laterNames.contains(room["ghost"]["name"]) &&
            released.contains("ghost"))
          expected["ghost"]["name"] = room["ghost"]["name"];
        return withoutNewFields(room, released) == expected;
      });
      ASSERT_NE(next, actual.end()) << released << " is not in its place among " << Json(actual);
    }
  }

  /// Compares the states of the ticks on which both servers sent one, and returns their number.
  int expectSameStates(const Connection& connection) const {
    int compared = 0;
    for (const Json& recorded : connection.then.ownStates()) {
      for (const Json& state : connection.now.ownStates()) {
        if (state["race"] != recorded["race"] || state["tick"] != recorded["tick"]) continue;
        EXPECT_EQ(withoutNewFields(state, recorded), today(recorded));
        ++compared;
      }
    }
    return compared;
  }

  const Json reads = jsonOf(GetParam().parent_path().parent_path() / "client_reads.json");
  RandomValues releasedValues;
  RandomValues todaysValues;
  std::deque<Connection> connections;
  std::map<std::string, Connection*> latest;  ///< By client.
  Micros delay{};
  bool botOutlastedPeople = false;
  /// A release's ghost kept its first name.
  std::set<Json> laterNames{Json(server::kFormerPlayer)};
  TemporaryFolder folder;
  server::Database database{folder.path()};
  FakeServer server;
};

INSTANTIATE_TEST_SUITE_P(, ReleasedClients, testing::ValuesIn(pinnedFiles("conversations")),
                         [](const auto& row) { return labelOfPinned(row.param); });

TEST_P(ReleasedClients, CanReadTodaysServerAndGetTheSameResults) {
  playBack();
  int statesCompared = 0;
  for (const Connection& connection : connections) {
    SCOPED_TRACE(connection.client);
    expectSameAnswers(connection);
    expectSameRooms(connection);
    statesCompared += expectSameStates(connection);
  }
  // A cup is on random courses, so its clients asked for no `state`.
  EXPECT_EQ(statesCompared > 0, GetParam().stem() != "json_cup");
  EXPECT_FALSE(server.runs().empty());
}

}  // namespace
}  // namespace arcade::test
