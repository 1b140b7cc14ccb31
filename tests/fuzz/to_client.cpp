// What a server sends, over the WebSocket and over HTTP, and what a client has saved.

#include "client/core/settings.hpp"
#include "common/protocol/binary.hpp"
#include "common/protocol/http_bodies.hpp"
#include "tests/fuzz/fuzzer.hpp"
#include "tests/support/piloted_run.hpp"

namespace arcade::test {
namespace {

/// A client steps whatever state it is sent.
void playOn(const Update& update) {
  if (update.settledLanes.empty()) return;
  LaneTimeline timeline(update.settledLanes.front().lane);
  for (const Relay& relay : update.relays) {
    if (relay.counted) timeline.add(*relay.counted);
  }
  timeline.predict(timeline.settled().tick() + kTicksPerSecond).hash();
}

}  // namespace

int fuzz(std::string_view bytes) {
  if (const auto message = parseServerMessage(bytes);
      message && !std::holds_alternative<msg::Unknown>(*message)) {
    const std::string encoded = encode(*message).bytes;
    require(encode(orThrow(parseServerMessage(encoded))).bytes == encoded);
    require(encode(orThrow(parseServerMessage(encodeWithTables(*message).bytes))).bytes == encoded);
  }
  if (const auto status = parseRoomStatus(bytes))
    require(orThrow(parseRoomStatus(encode(*status).bytes)) == *status);
  if (const auto wins = parseRoomWins(bytes))
    require(orThrow(parseRoomWins(encode(*wins).bytes)) == *wins);
  if (const auto ballot = parseRoomBallot(bytes))
    require(orThrow(parseRoomBallot(encode(*ballot).bytes)) == *ballot);
  for (const Course& course : test::everyCourse()) {
    if (const auto update =
            parseUpdate(bytes, Lane(course), std::array{Racer{.assist = Assist::Full}}))
      playOn(*update);
  }

  std::ignore = parseBoardPage(bytes);
  std::ignore = parsePlayerPage(bytes);
  std::ignore = parseCupPage(bytes);
  std::ignore = parseInvitation(bytes);
  require(!bodyOfReply(404, std::string(bytes)));
  splitInvitation(bytes);
  if (const auto settings = client::parseSettings(bytes))
    require(orThrow(client::parseSettings(client::encodeSettings(*settings))) == *settings);
  return 0;
}

}  // namespace arcade::test
