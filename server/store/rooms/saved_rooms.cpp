#include "server/store/rooms/saved_rooms.hpp"

#include <algorithm>
#include <map>

#include "server/store/base/base64.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

constexpr std::array kSavedRoomTables{"saved_states", "saved_logs", "saved_rooms"};

/// One room's row, and what the saves so far are to change.
struct RoomWrite {
  std::string owner;  ///< Empty if it has no row.
  long long epoch = 0;
  long long step = 0;
  long long topEpoch = 0;
  long long attendedEpoch = 0;
  bool changed = false;
  bool clearsLog = false;
  const std::string* state = nullptr;
  std::vector<const RoomSave*> logged;

  bool isOwnedBy(const std::string& self, const RoomSave& save) const {
    const bool ended = owner == owner::kClosed || owner == owner::kSetAside;
    // A lower epoch means that the database has gone back in time, as in a failover.
    return topEpoch < save.epoch || (epoch == save.epoch && owner == self) ||
           (ended && save.step == 1);
  }

  SaveOutcome take(const std::string& self, const RoomSave& save) {
    const bool deletes = save.then == RoomSave::Then::Delete;
    if (!isOwnedBy(self, save)) {
      if (attendedEpoch != save.epoch || epoch == save.epoch) return SaveOutcome::NotOwner;
      if (!save.takesBack && !deletes) return SaveOutcome::Unattended;
    }
    const bool continues = owner == self && epoch == save.epoch;
    // A transaction is tried again if its commit was not confirmed, though it may have succeeded.
    if (continues && step >= save.step) return SaveOutcome::Saved;
    const bool follows = continues && step + 1 == save.step;
    if (!save.whole && !deletes && !follows) return SaveOutcome::NeedsWhole;

    changed = true;
    epoch = save.epoch;
    topEpoch = std::max(topEpoch, epoch);
    if (save.attended) attendedEpoch = epoch;
    step = save.step;
    owner = self;
    if (save.then != RoomSave::Then::Keep) owner = deletes ? owner::kClosed : owner::kNobody;
    if (save.whole || deletes) {
      clearsLog = true;
      logged.clear();
    }
    if (!save.state.empty()) state = &save.state;
    if (!save.log.empty()) logged.push_back(&save);
    return SaveOutcome::Saved;
  }
};

using RoomWrites = std::map<std::string, RoomWrite>;

RoomWrites readOwners(Database& database, std::span<const RoomSave* const> saves) {
  RoomWrites writes;
  BulkStatement select(
      "SELECT code, owner, epoch, step, top_epoch, attended_epoch FROM saved_rooms WHERE code IN (",
      ")");
  for (const RoomSave* save : saves) {
    if (writes.try_emplace(save->code).second) select.add(save->code);
  }
  for (const auto& [code, owner, epoch, step, topEpoch, attendedEpoch] :
       select.rows<std::string, std::string, long long, long long, long long, long long>(database))
    writes.at(code) = {owner, epoch, step, std::max(topEpoch, epoch), attendedEpoch};
  return writes;
}

void applyWrites(Database& database, const RoomWrites& writes, WallTime now) {
  BulkStatement deleteLogs("DELETE FROM saved_logs WHERE code IN (", ")");
  BulkStatement deleteStates("DELETE FROM saved_states WHERE code IN (", ")");
  BulkStatement deleteRooms("DELETE FROM saved_rooms WHERE code IN (", ")");
  BulkStatement logs("INSERT INTO saved_logs (code, step, bytes) VALUES ");
  BulkStatement states("INSERT INTO saved_states (code, bytes) VALUES ",
                       " ON CONFLICT (code) DO UPDATE SET bytes = excluded.bytes");
  BulkStatement rooms(
      "INSERT INTO saved_rooms (code, owner, epoch, step, top_epoch, attended_epoch, saved_at_ms)"
      " VALUES ",
      " ON CONFLICT (code) DO UPDATE SET owner = excluded.owner, epoch = excluded.epoch,"
      " step = excluded.step, top_epoch = excluded.top_epoch,"
      " attended_epoch = excluded.attended_epoch, saved_at_ms = excluded.saved_at_ms, loads = 0");
  for (const auto& [code, write] : writes) {
    if (!write.changed) continue;
    const bool closed = write.owner == owner::kClosed;
    if (write.clearsLog) deleteLogs.add(code);
    for (const RoomSave* save : write.logged) logs.add(code, save->step, toBase64(save->log));
    if (closed) {
      deleteStates.add(code);
    } else if (write.state != nullptr) {
      states.add(code, toBase64(*write.state));
    }
    if (closed && write.topEpoch == 1) {
      // It never had another owner.
      deleteRooms.add(code);
    } else {
      rooms.add(code, write.owner, write.epoch, write.step, write.topEpoch, write.attendedEpoch,
                millisOf(now));
    }
  }
  for (const auto* statement : {&deleteLogs, &deleteStates, &deleteRooms, &logs, &states, &rooms})
    statement->run(database);
}

}  // namespace

std::vector<SaveOutcome> writeSaves(Database& database, const std::string& self,
                                    std::span<const RoomSave* const> saves, WallTime now) {
  RoomWrites writes = readOwners(database, saves);
  std::vector<SaveOutcome> outcomes;
  for (const RoomSave* save : saves) outcomes.push_back(writes.at(save->code).take(self, *save));
  applyWrites(database, writes, now);
  return outcomes;
}

std::string readSavedState(Database& database, const std::string& code) {
  const auto text =
      database.value<std::string>("SELECT bytes FROM saved_states WHERE code = :code", code);
  return fromBase64(text.value_or("")).value_or("");
}

void emptyRoomsWithOldNames(Database& database) {
  for (const auto& [code, savedAtMs, text] : database.rows<std::string, std::int64_t, std::string>(
           "SELECT code, saved_at_ms, bytes FROM saved_rooms JOIN saved_states USING (code)"
           " WHERE owner = :aside",
           owner::kSetAside)) {
    // Every format has a player's id as text beside their name, so it need not be understood.
    const auto state = fromBase64(text);
    const auto mayHold = [&state](const NameChange& change) {
      return !state || state->find(change.player) != std::string::npos;
    };
    const WallTime savedAt{std::chrono::milliseconds(std::max<std::int64_t>(savedAtMs, 0))};
    if (std::ranges::none_of(nameChangesSince(database, savedAt), mayHold)) continue;
    for (const std::string table : {"saved_states", "saved_logs"})
      database.run("DELETE FROM " + table + " WHERE code = :code", code);
  }
}

bool anyRoomIsSetAside(Database& database) {
  return database
      .value<int>("SELECT 1 FROM saved_rooms WHERE owner = :aside LIMIT 1", owner::kSetAside)
      .has_value();
}

void deleteEndedRooms(Database& database, WallTime cutoff) {
  for (const std::string table : kSavedRoomTables) {
    database.run("DELETE FROM " + table +
                     " WHERE code IN (SELECT code FROM saved_rooms"
                     " WHERE owner IN (:closed, :aside) AND saved_at_ms < :cutoff)",
                 owner::kClosed, owner::kSetAside, millisOf(cutoff));
  }
}

void deleteAllSavedRooms(Database& database) {
  for (const std::string table : kSavedRoomTables) database.run("DELETE FROM " + table);
}

}  // namespace arcade::server
