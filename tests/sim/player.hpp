#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/bot/press_script.hpp"
#include "client/core/session.hpp"
#include "tests/support/fake_path.hpp"

namespace arcade::test {

/// A person at a computer, with the real client core between them and a FakeHost.
class SimPlayer {
 public:
  struct Machine {
    FakePath::Quality network;
    Micros frameTime{16'667};
    int fastPpm = 0;  ///< How much faster than the server's its clock runs.
    Micros clockOrigin{};

    /// 30 to 240 frames a second, on a clock that is up to 0.5% off.
    static Machine random(FakePath::Quality network, Dice& dice);
  };

  /// What the player did in one race.
  struct Attempt {
    client::LocalLane offline;  ///< Gets the same presses, and never hears from a server.
    std::int64_t startsAtMs = 0;
    std::vector<Tick> presses;
    Tick playedTick = -1;
    int lateInputs = 0;
    int corrections = 0;
    std::optional<client::PressScript> script;  ///< In a build-off.
  };

  /// The player takes their hands off the controls from `lastTick` of each race on.
  SimPlayer(FakeHost& server, Machine machine, Pilot pilot, Tick lastTick);

  /// Starts the client, with the token that it had before. One that is running is killed first.
  void launch();
  void kill();
  /// Makes no frames for a while, like a sleeping laptop or a hidden tab.
  void freeze(Micros duration) { nextFrameAt_ = server_->now() + duration; }
  /// Brings the network to the server's time. True if a frame was due, and has been made.
  bool step();

  FakePath& path() { return path_; }
  bool running() const { return session_.has_value(); }
  client::Session& session() { return session_.value(); }
  const PlayerId& id() const { return id_; }
  const Attempt* attemptAt(const server::RunReceipt& receipt) const;

 private:
  Micros localTime() const;
  /// The way through a build-off's course, with as many slips as the player's skill brings.
  client::PressScript scriptFor(const msg::Start& start) const;
  void play(const client::LiveRace& race);

  FakeHost* server_;
  Machine machine_;
  Pilot pilot_;
  Tick lastTick_;
  FakePath path_;
  std::optional<client::Session> session_;
  std::optional<std::string> token_;
  PlayerId id_;
  Micros nextFrameAt_{};
  std::map<std::pair<RaceId, std::string>, Attempt> attempts_;
};

}  // namespace arcade::test
