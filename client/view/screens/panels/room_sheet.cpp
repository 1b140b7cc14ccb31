#include "client/view/screens/panels/room_sheet.hpp"

#include <algorithm>

#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/screens/panels/group_sheet.hpp"
#include "client/view/screens/panels/invitation_card.hpp"
#include "client/view/screens/panels/person_sheet.hpp"
#include "client/view/screens/runs/boards_sheet.hpp"
#include "client/view/screens/sheets/confirm_sheet.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/options_sheet.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

struct Attendees {
  std::vector<Racer> racers;
  std::vector<Row> rows;
};

Attendees attendeesOf(const Session& session) {
  const msg::Room& room = *session.room();
  const CupTables* tables = tablesIn(room);
  Attendees all;
  const auto add = [&](const Racer& racer, Text detail, bool seated = false) {
    all.racers.push_back(racer);
    all.rows.push_back({.racer = seated ? std::optional(racer) : std::nullopt,
                        .label = nameInRoom(session, racer),
                        .detail = std::move(detail),
                        .own = racer.id == session.self(),
                        .id = session.hosting() ? std::to_string(int{seated}) + racer.id : "",
                        .verb = translatable("Manage {name}")});
  };
  for (const auto& knock : session.visitors().knocks) add({knock.id, knock.name}, tr("Knocking"));
  for (const auto& player : room.players) {
    const CupRow* row = tables != nullptr ? tables->rowOf(player.racer.id) : nullptr;
    add(player.racer,
        joined({row != nullptr && row->team ? teamName(*row->team) : "", detailsOf(room, player)},
               " · "),
        true);
  }
  const auto addIfNew = [&](const Racer& racer, const Text& detail) {
    const auto isThem = [&racer](const Racer& it) { return it.id == racer.id; };
    if (parseId(racer.id) && std::none_of(all.racers.begin(), all.racers.end(), isThem))
      add(racer, detail);
  };
  for (const auto& spectator : session.visitors().spectators)
    addIfNew({spectator.id, spectator.name}, tr("Watching"));
  if (!session.hosting()) return all;
  // Their names are still on show, so the host must be able to reset them.
  if (tables != nullptr) {
    for (const CupRow& row : tables->table) addIfNew(row.racer, tr("Has left"));
  }
  if (session.results()) {
    for (const auto& standing : session.results()->standings)
      addIfNew(standing.racer, tr("Has left"));
  }
  return all;
}

void showSeats(Page& page, Rect& area) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const int least = std::max(room.size - room.freeSeats(), 1);
  // In ones up to the size of a usual party, and in larger steps beyond.
  constexpr std::array kSizes{
      1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 20, 24, 28, 32, 40, 50, 75, limits::kMaxSeats};
  const int fewer =
      std::max(*std::prev(std::lower_bound(kSizes.begin() + 1, kSizes.end(), room.size)), least);
  const int more = *std::upper_bound(kSizes.begin(), kSizes.end() - 1, room.size);
  Rect row = take(area, Edge::Top, kControlHeight);
  if (button(
          page, takeLeft(row, 70),
          {.label = "–", .name = tr("Fewer seats"), .enabled = fewer < room.size, .cycles = true}))
    session.request(msg::Configure{.size = fewer});
  if (button(page, takeRight(row, 70),
             {.label = "+", .name = tr("More seats"), .enabled = more > room.size, .cycles = true}))
    session.request(msg::Configure{.size = more});
  showFitted(page, trn("{count} seat", "{count} seats", room.size), row, {.align = Align::Centre});
}

void showHostTools(Page& page, Rect& area) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const bool builds = session.midBuildOff() && session.betweenRaces();
  const bool held = builds && room.buildOff->held;
  const auto [lock, hide, hold, stop, end] = showButtons(
      page, area, Edge::Top,
      {{.label = room.locked ? tr("Unlock") : tr("Lock"), .id = "lock"},
       {.label = room.codeHidden ? tr("Show code") : tr("Hide code"), .id = "hide"},
       {.label = held ? tr("Run the timer") : tr("Hold the timer"), .id = "hold", .shown = builds},
       {.label = tr("Stop the race"), .shown = session.midRace() && session.pause() == nullptr},
       {.label = session.midCup() ? tr("End the cup") : tr("End the build-off"),
        .shown = builds || (session.midCup() && session.betweenRaces())}});
  if (lock) session.request(msg::Lock{!room.locked});
  if (hide) session.request(msg::HideCode{!room.codeHidden});
  if (hold) session.request(msg::Hold{!held});
  if (stop) {
    session.request(msg::StopRace{});
    page.app.navigator().goBack();
  }
  if (end)
    page.app.open<ConfirmSheet>(session.midCup() ? tr("End the cup?") : tr("End the build-off?"),
                                tr("Its points are lost, and nobody wins."), tr("End it"),
                                std::vector<ClientMessage>{msg::Cup{std::vector<CupRace>()}});
  if (session.betweenRaces()) showSeats(page, area);
}

}  // namespace

void RoomSheet::show(Page& page) {
  AppState& app = page.app;
  if (!app.inRoom()) return app.navigator().goBack();
  const Session& session = *app.session();
  Panes panes = showSheet(page, name());
  showInvitation(page, panes.side());
  if (session.hosting()) showHostTools(page, panes.main());
  const auto [group, scores, rename, options] =
      showButtons(page, panes.main(), Edge::Top,
                  {groupButton(session),
                   {tr("Scores")},
                   {.label = tr("My name"), .shown = !app.isBigScreen()},
                   {tr("Options")}});
  if (group) openGroup(app);
  if (scores) app.open<BoardsSheet>(boardOf(app));
  if (rename) app.open<NameSheet>(app, NameSheet::Then::Rename);
  if (options) app.open<OptionsSheet>();

  const Attendees attendees = attendeesOf(session);
  if (const auto index = people_.show(page, panes.side(), tr("People"), attendees.rows))
    app.open<PersonSheet>(attendees.racers[*index]);
}

void showRoomBar(Page& page, Rect& area) {
  bool& reacting = page.app.reactions().offered();
  const bool mayReact = page.app.settings().showsReactions && !page.app.isBigScreen();
  if (reacting && mayReact) {
    Rect row = take(area, Edge::Top, kControlHeight);
    reacting = !button(
        page, takeRight(row, kControlHeight, 4),
        {.label = "×", .tone = Tone::Quiet, .name = tr("Close the reactions"), .id = "react"});
    return showReactionBar(page, row);
  }
  const auto [leave, react, room] =
      showButtons(page, area, Edge::Top,
                  {{tr("Leave"), Tone::Quiet},
                   {.label = tr("React"), .tone = Tone::Quiet, .id = "react", .shown = mayReact},
                   {tr("Room"), Tone::Quiet}});
  if (leave) page.app.leaveRoom();
  reacting = react;
  if (room) page.app.open<RoomSheet>();
}

}  // namespace arcade::client
