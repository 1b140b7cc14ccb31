#pragma once

#include <string>

#include "common/protocol/scores.hpp"

// The HTTP routes that the client reads, to go after a server's URL.

namespace arcade::client {

/// `position` is empty, or one more parameter, such as `around=…`.
inline std::string boardPath(BoardId board, Period period, int rows, const std::string& position) {
  return "/api/v1/leaderboards/" + std::string(board.game->id) +
         "?rules=" + std::to_string(board.game->rules) +
         "&mode=" + std::string(nameOf(board.mode)) +
         "&course=" + std::string(nameOf(board.course)) + "&period=" + std::string(nameOf(period)) +
         "&limit=" + std::to_string(rows) + (position.empty() ? "" : '&' + position);
}

inline std::string playerPath(const PlayerId& id) { return "/api/v1/players/" + id; }
inline std::string replayPath(const std::string& id) { return "/api/v1/replays/" + id; }

}  // namespace arcade::client
