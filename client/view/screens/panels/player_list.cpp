#include "client/view/screens/panels/player_list.hpp"

#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/person_sheet.hpp"
#include "client/view/ui/rows.hpp"

namespace arcade::client {

void showPlayers(Page& page, Rect rect) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  std::vector<Row> rows;
  for (const auto& player : room.players) {
    const bool own = player.racer.id == session.self();
    rows.push_back({.racer = player.racer,
                    .label = distinctName(player.racer, room.players),
                    .detail = detailsOf(room, player),
                    .own = own,
                    .ready = player.ready,
                    .faint = !player.connected,
                    .id = session.mayStart() && !own ? player.racer.id : "",
                    .verb = "Manage"});
  }
  const bool daily = room.course == CourseKind::Daily;
  if (const auto& ghost = room.ghost) {
    rows.push_back({.racer = Racer{"ghost", ghost->name, room.size, true},
                    .label = ghostName(ghost->name),
                    .detail = daily ? "" : "Unranked",
                    .result = resultText(room.mode, ghost->score, ghost->ticks, ghost->outcome),
                    .id = session.mayChoose() ? "ghost" : "",
                    .verb = "Remove"});
  }

  const std::string watching =
      room.spectators > 0 ? std::to_string(room.spectators) + " watching" : "";
  const Rect inside = showPanel(
      page, rect, "Players " + std::to_string(room.players.size()),
      listed({watching, room.players.size() > 1 || room.isPublic ? waitingText(session) : ""},
             " · "));
  const auto index = showRows(page, inside, "Players", rows);
  if (!index) return;
  if (*index < room.players.size()) return page.app.open<PersonSheet>(room.players[*index].racer);
  session.request(msg::Configure{room.game, room.mode, daily ? room.course : CourseKind::Random});
}

}  // namespace arcade::client
