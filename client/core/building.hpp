#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/protocol/messages.hpp"

namespace arcade::client {

/// A piece that someone holds over the course, has placed, or has had refused.
struct PieceNews {
  PlayerId id;
  Placement at;
  Micros heardAt{};  ///< On the clock that the session is given.
  std::optional<ErrorCode> refusal;
  /// Whose piece took the place, or would leave no way together with this one.
  std::optional<PlayerId> rival;
};

/// What has been said while a build-off's round is built, and is not in `room`.
struct Building {
  /// The kinds of piece that this player was last dealt, until they have placed one.
  std::vector<std::string> hand;
  /// What other people hold, for as long as they keep saying so.
  std::vector<PieceNews> hovering;
  /// The latest pieces of this round that were placed or refused, oldest first.
  std::vector<PieceNews> answers;
  /// This player's piece, while the server judges it.
  std::optional<Placement> awaited;

  void apply(const ServerMessage& message, const PlayerId& self, Micros now);
  void dropStaleHovers(Micros now);
};

}  // namespace arcade::client
