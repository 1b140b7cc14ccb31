#include "client/view/screens/panels/person_sheet.hpp"

#include <algorithm>

#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/sheets/confirm_sheet.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {

void PersonSheet::show(Page& page) {
  if (!page.app.inRoom() || !page.app.session()->mayStart()) return page.app.navigator().goBack();
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const PlayerId& id = racer_.id;
  const auto lists = [&id](const auto& people) {
    return std::any_of(people.begin(), people.end(), [&id](const auto& it) { return it.id == id; });
  };
  const msg::Room::Player* seat = seatOf(room, id);
  const bool knocks = lists(session.visitors().knocks);
  const bool here = seat != nullptr ? seat->connected : lists(session.visitors().spectators);
  const bool other = id != session.self() && !knocks;

  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, nameInRoom(session, racer_));
  page.ui.suggestFocus("Close");
  const bool moves = (session.midCup() || session.midBuildOff()) && session.betweenRaces();
  const CupRow* row = moves ? tablesIn(room)->rowOf(id) : nullptr;
  if (row != nullptr && row->team) {
    std::vector<Text> names;
    for (int team = 1; team <= std::ssize(tablesIn(room)->teams); ++team)
      names.push_back(teamName(team));
    if (const auto team = showTabs(page, dialog.area(), tr("Team"), names, *row->team - 1))
      session.request(msg::SetTeam{id, *team + 1});
  }
  const auto [admit, refuse, host, reset, removes, close] =
      showButtons(page, dialog.area(), Edge::Top,
                  {{.label = tr("Let in"), .tone = Tone::Chosen, .shown = knocks},
                   {.label = tr("Turn away"), .shown = knocks},
                   {.label = tr("Make host"), .shown = other && here && !racer_.bot},
                   {.label = tr("Reset name"), .shown = other && !racer_.bot},
                   {.label = tr("Remove"), .shown = other},
                   {.label = tr("Close"), .tone = Tone::Primary, .wide = true}});
  closeIf(page, admit || refuse || host || reset || removes || close);
  if (admit || refuse) session.request(msg::Admit{id, admit});
  if (host) session.request(msg::MakeHost{id});
  if (reset) session.request(msg::ResetName{id});
  if (removes) remove(page.app);
}

void PersonSheet::remove(AppState& app) const {
  if (racer_.bot) return app.session()->request(msg::Remove{racer_.id});
  // Whoever is removed could otherwise come straight back as someone new.
  app.open<ConfirmSheet>(
      tr("Remove {name}?", {{"name", nameInRoom(*app.session(), racer_)}}),
      tr("They cannot come back for 10 minutes. The room is locked, so newcomers knock."),
      tr("Remove"), std::vector<ClientMessage>{msg::Lock{true}, msg::Remove{racer_.id}});
}

void BotsSheet::show(Page& page) {
  if (!page.app.inRoom() || !page.app.session()->mayStart()) return page.app.navigator().goBack();
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const auto freeSeats = room.size - std::ssize(room.players);
  drawBackdrop(page, palette::kGold);
  Dialog dialog(page, name(),
                labelled(tr("Players"), seatsText(std::ssize(room.players), room.size)));
  page.ui.suggestFocus("One of each");
  const auto activated = showButtons(
      page, dialog.area(), Edge::Top,
      {{.label = tr("Easy"), .name = tr("Add an easy bot"), .enabled = freeSeats > 0},
       {.label = tr("Medium"), .name = tr("Add a medium bot"), .enabled = freeSeats > 0},
       {.label = tr("Hard"), .name = tr("Add a hard bot"), .enabled = freeSeats > 0},
       // Translators: Adds an easy, a medium and a hard bot.
       {.label = tr("One of each"), .tone = Tone::Primary, .enabled = freeSeats > 0, .wide = true},
       {tr("Back"), Tone::Quiet}});
  for (int skill = 0; skill < 3; ++skill) {
    if (activated.at(skill) || (activated[3] && skill < freeSeats))
      session.request(msg::AddBot{static_cast<Skill>(skill)});
  }
  closeIf(page, activated[3] || activated[4]);
}

}  // namespace arcade::client
