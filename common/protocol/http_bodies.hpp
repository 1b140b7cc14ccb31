#pragma once

#include "common/protocol/cup_body.hpp"
#include "common/protocol/invitation.hpp"
#include "common/protocol/messages.hpp"

// What the HTTP routes give, apart from replays. server/api/openapi.json describes them.

namespace arcade {

std::string encodeGameList();
std::string encodeRoomList(const std::vector<msg::Room>& rooms);
std::string encodeRoom(const msg::Room& room);

std::string encodeInvitation(const Invitation& invitation);
Expected<Invitation> parseInvitation(std::string_view text);

/// Of a game's daily course.
struct DailySeed {
  Seed seed = 0;
};
std::string encodeDailySeed(const DailySeed& daily);
Expected<DailySeed> parseDailySeed(std::string_view text);

std::string encodeBoardPage(const BoardPage& page);
Expected<BoardPage> parseBoardPage(std::string_view text);

std::string encodeCoursePage(const CoursePage& page);
Expected<CoursePage> parseCoursePage(std::string_view text);
std::string encodeTour(const std::vector<CoursePage>& courses);

// Their inputs are as in a replay, so these two are in replay.cpp.
std::string encodePublication(const Publication& publication);
Expected<Publication> parsePublication(std::string_view text);

std::string encodeCrashMap(const CrashMap& map);

std::string encodePlayerPage(const PlayerPage& page);
Expected<PlayerPage> parsePlayerPage(std::string_view text);

std::string encodeCalendar(const Calendar& calendar);
std::string encodeGroupPage(const GroupPage& page);
Expected<GroupChange> parseGroupChange(std::string_view text);

std::string encodeOwnPage(const OwnPage& page);
Expected<OwnPage> parseOwnPage(std::string_view text);
/// The same without the tour, which a change to a group does not read.
std::string encodeOwnGroups(const PlayerId& id, const std::vector<Named>& groups);

std::string encodeCupPage(const CupPage& page);
std::string encodeCupPage(const CupBody& body);
Expected<CupBody> parseCupPage(std::string_view text);

/// What a page keeps in its identity cookie.
struct BrowserIdentity {
  std::string token;
  std::string name;
  std::optional<std::string> password;  ///< The server's.
};
std::string encodeBrowserIdentity(const BrowserIdentity& identity);
Expected<BrowserIdentity> parseBrowserIdentity(std::string_view text);

std::string encodeErrorBody(const Problem& problem);
/// The body of a successful reply, or the problem that any other states.
Expected<std::string> bodyOfReply(unsigned status, std::string body);

}  // namespace arcade
