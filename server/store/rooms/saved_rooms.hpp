#pragma once

#include "server/records/room_save.hpp"
#include "server/store/base/periods.hpp"
#include "server/store/sql/database.hpp"

// Saved rooms. `saved_rooms` says who owns each and how far its saves have come, and the tables
// `saved_states` and `saved_logs` hold the two parts that server/room/saving/saved_room.hpp
// describes.
//
// A row's `epoch` is its owner's, `top_epoch` the highest that it has had, and `attended_epoch` the
// latest in which a person was in the room. The process of that epoch may take the room back.

namespace arcade::server {

/// An owner is the id of a process, or one of these.
namespace owner {
/// The room has been handed over, and any process may take it.
inline constexpr std::string_view kNobody = "nobody";
/// A process could not load it. It is kept for a while, since a newer version may be able to.
inline constexpr std::string_view kSetAside = "set aside";
/// It has closed. Its row stays for a while, so that an earlier owner cannot write it anew.
inline constexpr std::string_view kClosed = "closed";
}  // namespace owner

/// Writes the saves of the process `self` in order, inside the caller's write transaction, and
/// returns the outcome of each. It leaves their runs and cups to the caller. Retrying is safe.
std::vector<SaveOutcome> writeSaves(Database& database, const std::string& self,
                                    std::span<const RoomSave* const> saves, WallTime now);

/// How an open room was last saved, whichever node has it. Empty if there is none.
std::string readSavedState(Database& database, const std::string& code);

/// No rename or deletion can be applied to a room that is set aside, so this deletes the state and
/// the log of each one that has such a player in it. Call it inside a write transaction.
void emptyRoomsWithOldNames(Database& database);
bool anyRoomIsSetAside(Database& database);
/// Deletes the rooms that were closed or set aside, and last saved before `cutoff`.
void deleteEndedRooms(Database& database, WallTime cutoff);
void deleteAllSavedRooms(Database& database);

}  // namespace arcade::server
