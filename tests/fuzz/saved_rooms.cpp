// A saved room: the length of its state, the state, and then its log.

#include "server/room/saving/saved_room.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace arcade::test {

int fuzz(std::string_view bytes) {
  if (bytes.size() < 2) return 0;
  const std::size_t length =
      static_cast<unsigned char>(bytes[0]) * 256U + static_cast<unsigned char>(bytes[1]);
  const std::string_view state = bytes.substr(2, length);
  const auto room = server::parseSavedState(state);
  if (!room) return 0;

  const auto encoded = [](const server::SavedRoom& it) {
    return server::encodeRoomState(it.state, it.ledger, it.savedAt);
  };
  require(encoded(server::parseSavedState(encoded(*room)).value()) == encoded(*room));
  try {
    server::loadSavedRoom(room->state.code, state, bytes.substr(2 + state.size()));
  } catch (const std::logic_error&) {
    // The server sets such a room aside.
    return kMaxRunTicks;
  }
  return kMaxRunTicks;
}

}  // namespace arcade::test
