#include "tests/sim/room_audit.hpp"

#include <algorithm>

#include "common/build_off/way.hpp"
#include "common/protocol/course_file.hpp"
#include "tests/sim/world.hpp"

namespace arcade::test {
namespace {

void checkPlaces(const msg::Results& results) {
  for (int index = 0; index < std::ssize(results.standings); ++index) {
    const auto& standing = results.standings[index];
    require(standing.outcome != Outcome::Playing, "results came before a run had ended");
    const bool shared = index > 0 && standing.place == results.standings[index - 1].place;
    require(shared || standing.place == index + 1, "the places are out of order");
    if (index == 0 || infoOf(results.mode).rankedBy != RankedBy::Score) continue;
    const auto rank = [](const auto& it) {
      // Those who left in the countdown share the last place.
      return it.ticks == 0 ? std::pair(false, -1)
                           : std::pair(it.stillRunning.has_value(), it.score);
    };
    require(rank(standing) <= rank(results.standings[index - 1]), "a worse run is placed higher");
    require(shared == (rank(standing) == rank(results.standings[index - 1])),
            "equal results, and they alone, must share a place");
  }
}

}  // namespace

void RoomAudit::read(const Frame& frame) {
  // A broadcast is read once.
  if (frame.binary || frame.bytes == lastFrame_) return;
  lastFrame_ = frame.bytes;
  const ServerMessage message = orThrow(parseServerMessage(frame.bytes));
  if (const auto* room = std::get_if<msg::Room>(&message)) check(*room);
  if (const auto* results = std::get_if<msg::Results>(&message)) {
    checkPlaces(*results);
    for (const auto& standing : results->standings) {
      if (standing.replay) announcedRuns_.insert(*standing.replay);
    }
  }
  if (const auto* stored = std::get_if<msg::Stored>(&message))
    announcedRuns_.insert(stored->replay);
  if (const auto* error = std::get_if<msg::Error>(&message))
    errorCodes_.emplace(nameOf(error->code));
}

void RoomAudit::checkWay(const LiveBuildOff& buildOff) {
  // The starting course's way comes a moment after it.
  if (buildOff.pieces.empty() && buildOff.way.empty()) return;
  const auto [checked, isNew] = checkedWays_.try_emplace(buildOff.text);
  if (std::exchange(checked->second, buildOff.way) == buildOff.way && !isNew) return;
  require(build_off::holdsForAPerson(orThrow(parseCourseFile(buildOff.text)), buildOff.way),
          "a build-off's way is not clean");
}

void RoomAudit::check(const msg::Room& room) {
  require(!room.isPublic || !room.buildOff, "a public room has a build-off");
  if (room.buildOff) checkWay(*room.buildOff);
  require(!room.isPublic || !room.courseId, "a public room has a drawn course");
  std::set<int> seats;
  std::set<PlayerId> ids;
  std::set<int> colors;
  int hosts = 0;
  int people = 0;
  bool anyoneConnected = false;
  bool hostConnected = false;
  for (const auto& player : room.players) {
    require(player.racer.seat >= 0 && player.racer.seat < room.size, "a seat is over capacity");
    require(seats.insert(player.racer.seat).second, "two players share a seat");
    require(ids.insert(player.racer.id).second, "a player has two seats");
    const int color = player.racer.look.value_or(Look()).color;
    require(color == 0 || colors.insert(color).second, "two players wear one colour");
    if (player.racer.bot) continue;
    ++people;
    anyoneConnected = anyoneConnected || player.connected;
    if (player.racer.id != room.host) continue;
    ++hosts;
    hostConnected = player.connected;
  }
  if (hosts == 0 && people > 0) {
    require(!room.isPublic && !room.host.empty(), "a room must have a host");
    require(restarts_ || room.spectators > 0 || !anyoneConnected, "a host with no seat is away");
  } else {
    require(restarts_ || hostConnected == anyoneConnected,
            "the host is away while someone else is here");
  }
  if (std::ranges::count(codes_, room.code) == 0) codes_.push_back(room.code);
}

}  // namespace arcade::test
