// What a client sends over its WebSocket, and what a player types.

#include "common/protocol/binary.hpp"
#include "common/protocol/ids.hpp"
#include "common/protocol/replay.hpp"
#include "common/protocol/room_code.hpp"
#include "server/records/identity.hpp"
#include "server/records/names.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace arcade::test {

int fuzz(std::string_view bytes) {
  if (const auto message = parseClientMessage(bytes)) {
    const std::string encoded = encode(*message).bytes;
    require(encode(orThrow(parseClientMessage(encoded))).bytes == encoded);
    if (const auto* play = std::get_if<msg::Play>(&*message)) std::ignore = inputsOf(*play);
  } else {
    // It may quote the client, and must still be valid to send back.
    orThrow(parseServerMessage(encode(msg::Error{message.problem()}).bytes));
  }
  if (const auto batch = parseInputBatch(bytes))
    require(orThrow(parseInputBatch(encode(*batch).bytes)) == *batch);
  if (const auto ping = parseClockProbe(bytes))
    require(orThrow(parseClockProbe(encode(*ping).bytes)) == *ping);

  if (const auto name = server::cleanName(bytes))
    require(orThrow(server::cleanName(*name)) == *name);
  std::ignore = server::cleanPassword(bytes);
  if (const auto code = parseRoomCode(bytes)) require(orThrow(parseRoomCode(*code)) == *code);
  if (const auto token = parseToken(bytes)) require(parseToken(spellToken(*token)) == token);
  return 0;
}

}  // namespace arcade::test
