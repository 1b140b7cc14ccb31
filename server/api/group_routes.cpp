#include "server/api/group_routes.hpp"

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "server/api/board_query.hpp"
#include "server/records/identity.hpp"
#include "server/store/rooms/saved_rooms.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/groups/group_boards.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/tour_bests.hpp"

namespace arcade::server {
namespace {

std::optional<GroupPage> readGroupAndItsRoom(Database& database, const std::string& id, Day today,
                                             Day inMonth, const PlayerId& asker) {
  auto page = readGroup(database, id, today, inMonth, asker);
  if (!page || !page->room) return page;
  if (const auto saved = parseSavedState(readSavedState(database, *page->room)))
    page->roomHidden = saved->state.codeHidden;
  return page;
}

/// Only a member is told a code that the room's host hides.
HttpReply groupReply(GroupPage page, RoomTable& rooms, const std::optional<PlayerId>& asker) {
  // The page has what was last saved, and a room that is here may have changed since.
  if (const Room* room = page.room ? rooms.find(*page.room) : nullptr)
    page.roomHidden = room->state().codeHidden;
  if (page.roomHidden && std::ranges::count(page.members, asker, &Named::id) == 0)
    page.room.reset();
  return {.body = encodeGroupPage(page), .headers = {unlistedHeader()}};
}

HttpReply ownReply(std::string body) {
  return {.body = std::move(body), .headers = {{"Cache-Control", "no-store"}}};
}

}  // namespace

Answer groupPage(const RouteContext& context, const std::string& typedId,
                 const HttpRequest& request, const boost::urls::url_view& url) {
  const auto id = parseId(typedId);
  if (!id) return errorReply(404, noSuchGroup());
  const auto month = parseMonth(url.params(), context.today);
  if (!month) return errorReply(400, month.problem());
  return
      [id = *id, month = *month, today = context.today, readStore = context.readStore,
       &rooms = context.hub.rooms(), asker = ownerOfToken(request.token)](const Respond& respond) {
        const auto page = std::make_shared<std::optional<GroupPage>>();
        readStore(
            [=](Database& database) {
              *page = readGroupAndItsRoom(database, id, today, month, asker.value_or(""));
            },
            [=, &rooms](bool done) {
              if (!done) return respond(errorReply(503, storeUnavailable()));
              respond(*page ? groupReply(std::move(**page), rooms, asker)
                            : errorReply(404, noSuchGroup()));
            });
      };
}

Answer changeGroup(Hub& hub, const std::string& typedId, const HttpRequest& request) {
  const auto player = ownerOfToken(request.token);
  if (!player) return refusalReply(notAToken());
  const auto change = parseGroupChange(request.body);
  if (!change) return errorReply(400, change.problem());
  return [&hub, asker = request.connection, player = *player, typedId,
          change = *change](const Respond& respond) {
    const auto answered = [respond](const GroupEdit& edit) {
      respond(edit.refusal ? refusalReply(*edit.refusal)
                           : ownReply(encodeOwnGroups(edit.player.id, edit.playersGroups)));
    };
    if (const auto refusal = hub.groups().change(asker, player, typedId, change, answered))
      respond(refusalReply(*refusal));
  };
}

Answer ownPage(const HttpRequest& request) {
  if (request.token.empty()) return ownReply(encodeOwnPage({}));
  const auto id = ownerOfToken(request.token);
  if (!id) return refusalReply(notAToken());
  // With thousands of friends it takes long enough to hold up the boards.
  return ReplayReply{[id](Database& database) {
    const auto snapshot = database.read();
    return ownReply(encodeOwnPage(
        {id, groupsOf(database, *id), tourMapOf(database, *id), coursesFor(database, *id)}));
  }};
}

}  // namespace arcade::server
