#pragma once

#include "server/room/saving/saved_room.hpp"

namespace arcade::test {

/// A room as one whole save would store it.
struct SavedBytes {
  std::string state;
  std::string log;

  bool operator==(const SavedBytes&) const = default;
};

inline SavedBytes bytesOf(const server::SavedRoom& room) {
  return {encodeRoomState(room.state, room.ledger, room.savedAt),
          server::RoomLogWriter().takeNews(room.state)};
}

}  // namespace arcade::test
