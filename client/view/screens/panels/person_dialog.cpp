#include "client/view/screens/panels/person_dialog.hpp"

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

void showTeams(Page& page, Rect row, const LiveCup& cup, const CupRow& own) {
  std::vector<std::string_view> names;
  for (int team = 1; team <= std::ssize(cup.teams); ++team) names.push_back(teamName(team));
  if (const auto team = showTabs(page, row, "Team", names, own.team.value_or(0) - 1))
    page.app.session()->request(msg::SetTeam{own.racer.id, *team + 1});
}

}  // namespace

bool showPersonDialog(Page& page, const Attendee& person) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const Racer& racer = person.racer;
  const CupRow* row = session.midCup() && !session.midRace() ? room.cup->rowOf(racer.id) : nullptr;
  const bool hasTeam = row != nullptr && row->team;
  const bool other = racer.id != session.self();
  Rect inside = showDialog(page, nameInRoom(session, racer), hasTeam ? 268 : 210);
  page.ui.suggestFocus("Close");
  if (hasTeam) showTeams(page, takeTop(inside, 48), *room.cup, *row);

  const Rect first = takeTop(inside, 48);
  const bool mayHost = person.connected && !racer.bot;
  if (button(page, column(first, 0, 2), "Make host", {.enabled = other && mayHost})) {
    session.request(msg::MakeHost{racer.id});
    return false;
  }
  if (button(page, column(first, 1, 2), "Reset name", {.enabled = other && !racer.bot}))
    session.request(msg::ResetName{racer.id});
  const Rect second = takeTop(inside, 48);
  if (button(page, column(second, 0, 2), "Remove", {.enabled = other}))
    removeFromRoom(page.app, racer);
  return !button(page, column(second, 1, 2), "Close", Tone::Primary) &&
         !page.ui.take(Command::Back);
}

void removeFromRoom(AppState& app, const Racer& member) {
  Session& session = *app.session();
  if (!member.bot && !session.room()->locked) {
    session.request(msg::Lock{true});
    app.notify("Removed. The room is now locked, so newcomers knock.");
  }
  session.request(msg::Remove{member.id});
}

}  // namespace arcade::client
