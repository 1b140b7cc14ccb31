#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/sim/enum_names.hpp"

namespace arcade {

/// Why something was refused, for programs. docs/programmers/json.md explains those that a server
/// sends.
enum class ErrorCode : std::uint8_t {
  // A message that cannot be taken
  BadMessage,
  HelloFirst,
  AlreadyGreeted,
  ProtocolMismatch,
  // Identity
  BadName,
  BadToken,
  Banned,
  Replaced,
  PasswordRequired,
  WrongPassword,
  // Limits
  Busy,
  RateLimited,
  TooManyRequests,
  TooManyRooms,
  TooManyWrongCodes,
  TooManyWrongPasswords,
  TooManyBots,
  TooManyConnections,
  ServerFull,
  Draining,
  // Games and replays
  UnknownGame,
  BadMode,
  RulesMismatch,
  ReplayNotFound,
  BadReplay,
  ReplayMismatch,
  CourseNotFound,
  BadCourse,
  NotCleared,
  NotAuthor,
  TooManyCourses,
  StoreUnavailable,
  // Rooms
  RoomNotFound,
  RoomFull,
  RoomLocked,
  RoomClosed,
  RoomPublic,
  RoomMoved,
  Removed,
  Idle,
  NotInRoom,
  NotSeated,
  NotRacing,
  NotHost,
  NotAlone,
  WrongPhase,
  PlayerNotFound,
  InputTooLate,
  NoCup,
  CupNotFound,
  NoWayThrough,
  BadPlace,
  // Groups
  GroupNotFound,
  GroupFull,
  TooManyGroups,
  NotMaker,
  NotMember,
  // HTTP
  BadRequest,
  BadParameter,
  NotFound,
  MethodNotAllowed,
  BodyTooLarge,
  HeadersTooLarge,
  UpgradeRequired,
  // Met by a program on its own machine, and never sent
  Unreachable,
  SeatLost,
  BadRedirect,
  BadReply,
  BadAddress,
  BadPassword,
  BadSettings,
  BadProfile,
  ProfileInUse,
  NotSaved,
  NoFile,
  Unreadable,
  TooLarge,
  // A code from a newer server
  Unknown,
};

constexpr auto enumNames(ErrorCode /*tag*/) {
  return std::to_array<std::string_view>(
      {// A message that cannot be taken
       "bad_message", "hello_first", "already_greeted", "protocol_mismatch",
       // Identity
       "bad_name", "bad_token", "banned", "replaced", "password_required", "wrong_password",
       // Limits
       "busy", "rate_limited", "too_many_requests", "too_many_rooms", "too_many_wrong_codes",
       "too_many_wrong_passwords", "too_many_bots", "too_many_connections", "server_full",
       "draining",
       // Games and replays
       "unknown_game", "bad_mode", "rules_mismatch", "replay_not_found", "bad_replay",
       "replay_mismatch", "course_not_found", "bad_course", "not_cleared", "not_author",
       "too_many_courses", "store_unavailable",
       // Rooms
       "room_not_found", "room_full", "room_locked", "room_closed", "room_public", "room_moved",
       "removed", "idle", "not_in_room", "not_seated", "not_racing", "not_host", "not_alone",
       "wrong_phase", "player_not_found", "input_too_late", "no_cup", "cup_not_found",
       "no_way_through", "bad_place",
       // Groups
       "group_not_found", "group_full", "too_many_groups", "not_maker", "not_member",
       // HTTP
       "bad_request", "bad_parameter", "not_found", "method_not_allowed", "body_too_large",
       "headers_too_large", "upgrade_required",
       // Met by a program on its own machine, and never sent
       "unreachable", "seat_lost", "bad_redirect", "bad_reply", "bad_address", "bad_password",
       "bad_settings", "bad_profile", "profile_in_use", "not_saved", "no_file", "unreadable",
       "too_large",
       // A code from a newer server
       "unknown"});
}
static_assert(nameOf(ErrorCode::Unknown) == "unknown", "each code needs its name, in order");

}  // namespace arcade
