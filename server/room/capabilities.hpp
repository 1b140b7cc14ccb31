#pragma once

#include <bitset>

#include "common/protocol/features.hpp"
#include "common/protocol/limits.hpp"

namespace arcade::server {

/// What one client can play and read, as its `hello` says.
class Capabilities {
 public:
  explicit Capabilities(const msg::Hello& hello);

  /// True if it has the games' rules, and so gets binary updates in place of `state` and `ack`.
  bool simulates() const { return simulates_; }
  bool has(Feature feature) const { return features_.test(static_cast<std::size_t>(feature)); }
  int stateHz() const { return stateHz_; }
  StateLanes stateLanes() const { return stateLanes_; }

  bool canFollow(int seats) const {
    return seats <= limits::kMaxSmallRoomSeats || has(Feature::LargeRooms);
  }
  bool canPlay(const GameInfo& game, Mode mode) const;
  bool canPlay(const msg::Room& room) const;
  /// The newest version of a game that the client can play in this mode.
  Expected<const GameInfo*> newestVersion(std::string_view typedGame, Mode mode) const;

 private:
  void add(const msg::Hello::Game& listed, std::span<const int> rules);

  /// One bit for each mode of each entry of `allGames`.
  std::bitset<128> playable_;
  std::bitset<enumNames(Feature{}).size()> features_;
  bool simulates_;
  StateLanes stateLanes_;
  int stateHz_;
};

/// The refusal for a client that cannot play this game. `owner` is "Your", or as in "Red's".
Problem needsUpgrade(const std::string& owner, const GameInfo& game, Mode mode);
Problem needsLargeRooms(const std::string& owner);

}  // namespace arcade::server
