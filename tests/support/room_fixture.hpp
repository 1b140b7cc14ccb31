#pragma once

#include <list>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "common/protocol/binary.hpp"
#include "common/protocol/replay.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// One connection to a FakeServer, which keeps all that it is sent.
class Visitor {
 public:
  explicit Visitor(FakeServer& server);
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;

  /// The code of the error that answers the request, or "" if it is carried out.
  std::string send(const ClientMessage& message) { return send(encode(message)); }
  std::string send(const Frame& frame);
  /// Sends a press as JSON, and gives the tick on which the server says that it counts.
  std::optional<Tick> press(Tick tick, std::optional<RaceId> race = {});
  void hangUp() { server_->disconnect(connection_); }

  template <class Message>
  std::vector<Message> all() const {
    std::vector<Message> found;
    for (const ServerMessage& message : messages_) {
      if (const auto* wanted = std::get_if<Message>(&message)) found.push_back(*wanted);
    }
    return found;
  }

  template <class Message>
  Message last() const {
    for (const ServerMessage& message : std::views::reverse(messages_)) {
      if (const auto* wanted = std::get_if<Message>(&message)) return *wanted;
    }
    throw std::runtime_error("no such message has come");
  }

  FakeServer::ConnectionId connection() const { return connection_; }
  PlayerId id() const { return last<msg::Welcome>().id; }
  msg::Room room() const { return last<msg::Room>(); }
  Course course() const;
  /// The `state` messages, as text.
  const std::vector<std::string>& states() const { return states_; }
  const std::vector<Update>& updates() const { return updates_; }
  bool closedByServer() const { return closed_; }

 private:
  void take(const Frame& frame);

  FakeServer* server_;
  FakeServer::ConnectionId connection_;
  std::vector<ServerMessage> messages_;
  std::vector<std::string> states_;
  std::vector<Update> updates_;
  // They wait for their Status.
  std::optional<RoomWins> wins_;
  std::optional<RoomBallot> ballot_;
  bool closed_ = false;
};

/// The steps that tests of rooms share. Those that wait throw if the wait does not end.
class RoomFixture : public ::testing::Test {
 protected:
  explicit RoomFixture(server::Hub::Setup setup = {}) : server(1, std::move(setup)) {}

  Visitor& connect() { return visitors_.emplace_back(server); }
  Visitor& greet(const msg::Hello& hello);
  /// The same player on a new connection.
  Visitor& comeBack(const Visitor& old, bool binary = false);
  Visitor& create(const msg::Hello& hello, const msg::Create& room = {"runner"});
  Visitor& join(const Visitor& member, const msg::Hello& hello, bool watch = false);

  static void makeReady(std::initializer_list<Visitor*> players);
  /// The clock of the latest race that `member` has been told of.
  Tick clockOf(const Visitor& member) const;
  void runToTick(const Visitor& member, Tick tick);
  void runToPhase(const Visitor& member, Phase phase);
  /// Plays the first `jumps` presses of a good run, each on time.
  std::vector<Input> playWell(Visitor& player, std::size_t jumps);
  /// Sends each on time, as JSON.
  void playInputs(Visitor& player, std::span<const Input> inputs);
  /// The latest run of this player that went to the store.
  Replay storedRunOf(const Visitor& player) const;

  FakeServer server;

 private:
  std::list<Visitor> visitors_;
};

}  // namespace arcade::test
