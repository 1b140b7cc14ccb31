#include "server/store/rooms/room_claimer.hpp"

#include "server/store/base/base64.hpp"
#include "server/store/scores/name_changes.hpp"

namespace arcade::server {

RoomClaimer::Claim RoomClaimer::claim(Database& database, WallTime now) {
  giveBack(database);
  releaseUntried(database);
  Claim claim;
  // First without the write lock, since there is hardly ever anything to take.
  if (!findAbsentOwner(database)) return claim;
  const std::vector<Taken> rooms = take(database);
  for (const Taken& taken : rooms) load(taken, now, claim);

  auto transaction = database.write();
  for (const Taken& taken : rooms) {
    if (taken.loads >= kMaxLoads) continue;
    database.run("UPDATE saved_rooms SET loads = 0 WHERE code = :code AND owner = :self",
                 taken.code, self_);
  }
  for (const Claim::SetAside& room : claim.setAside) {
    for (const auto& key : database.rows<std::string, std::int64_t>(
             "UPDATE saved_rooms SET owner = :aside WHERE code = :code AND owner = :self"
             " RETURNING code, step",
             owner::kSetAside, room.code, self_))
      unreadable_.insert(key);
  }
  transaction.commit();
  undelivered_.clear();
  return claim;
}

void RoomClaimer::releaseUntried(Database& database) {
  auto rooms = database.rows<std::string, std::int64_t>(
      "SELECT code, step FROM saved_rooms JOIN saved_states USING (code)"
      " WHERE owner = :aside AND loads < :most",
      owner::kSetAside, kMaxLoads);
  std::erase_if(rooms, [this](const auto& room) { return unreadable_.contains(room); });
  if (rooms.empty()) return;
  auto transaction = database.write();
  for (const auto& [code, step] : rooms) {
    database.run("UPDATE saved_rooms SET owner = :nobody WHERE code = :code AND owner = :aside",
                 owner::kNobody, code, owner::kSetAside);
  }
  transaction.commit();
}

std::optional<std::string> RoomClaimer::findAbsentOwner(Database& database) const {
  for (const auto& [process] : database.rows<std::string>(
           "SELECT DISTINCT owner FROM saved_rooms WHERE owner NOT IN (:self, :closed, :aside)",
           self_, owner::kClosed, owner::kSetAside)) {
    if (process == owner::kNobody || isGone_(database, process)) return process;
  }
  return std::nullopt;
}

std::vector<RoomClaimer::Taken> RoomClaimer::take(Database& database) {
  auto transaction = database.write();
  // Asked again under the lock: an owner that has come back may have saved since.
  const auto absent = findAbsentOwner(database);
  std::vector<Taken> rooms;
  if (!absent) return rooms;
  using Number = std::int64_t;
  for (const auto& [code, epoch, topEpoch, attendedEpoch, step, savedAtMs, loads] :
       database.rows<std::string, Number, Number, Number, Number, Number, int>(
           "SELECT code, epoch, top_epoch, attended_epoch, step, saved_at_ms, loads"
           " FROM saved_rooms WHERE owner = :absent ORDER BY loads, code LIMIT :rows",
           *absent, kRoomsPerClaim)) {
    if (loads > 0 && !rooms.empty()) break;
    Taken& taken = rooms.emplace_back(code, std::max(epoch, topEpoch) + 1, step, savedAtMs, loads,
                                      attendedEpoch);
    taken.missedNames = nameChangesSince(
        database, WallTime(std::chrono::milliseconds(std::max<Number>(savedAtMs, 0))));
    undelivered_.push_back(code);
    database.run(
        "UPDATE saved_rooms SET owner = :self, epoch = :epoch, loads = loads + 1"
        " WHERE code = :code",
        self_, taken.epoch, code);
    taken.state =
        database.value<std::string>("SELECT bytes FROM saved_states WHERE code = :code", code)
            .value_or("");
    for (auto& [piece] : database.rows<std::string>(
             "SELECT bytes FROM saved_logs WHERE code = :code ORDER BY step", code))
      taken.log.push_back(std::move(piece));
  }
  transaction.commit();
  return rooms;
}

void RoomClaimer::load(const Taken& taken, WallTime now, Claim& claim) const {
  if (taken.loads >= kMaxLoads) {
    return claim.setAside.push_back({taken.code, "the server ended " + std::to_string(taken.loads) +
                                                     " times while loading it"});
  }
  std::shared_ptr<SavedRoom> room;
  try {
    std::string log;
    for (const std::string& piece : taken.log) log += fromBase64(piece).value();
    room = load_(taken.code, fromBase64(taken.state).value(), log);
  } catch (const std::exception&) {
    room.reset();
  }
  if (!room)
    return claim.setAside.push_back({taken.code, "it is damaged, or is from a newer Arcade"});
  // Clamped, so that a nonsensical time cannot overflow.
  const std::chrono::milliseconds age(millisOf(now) -
                                      std::clamp<std::int64_t>(taken.savedAtMs, 0, millisOf(now)));
  claim.rooms.push_back({taken.code, std::move(room), taken.epoch, taken.step, age,
                         taken.attendedEpoch, taken.missedNames});
}

void RoomClaimer::giveBack(Database& database) {
  if (undelivered_.empty()) return;
  auto transaction = database.write();
  for (const std::string& code : undelivered_) {
    database.run(
        "UPDATE saved_rooms SET owner = :nobody, loads = 0 WHERE code = :code AND owner = :self",
        owner::kNobody, code, self_);
  }
  transaction.commit();
  undelivered_.clear();
}

}  // namespace arcade::server
