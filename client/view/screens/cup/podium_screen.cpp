#include "client/view/screens/cup/podium_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/sharing.hpp"
#include "client/view/screens/panels/ballot_panel.hpp"
#include "client/view/screens/panels/group_sheet.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/room/lobby_screen.hpp"
#include "client/view/screens/runs/cup_sheet.hpp"
#include "client/view/ui/confetti.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showAwards(Page& page, Rect& room, const CupTables& cup) {
  if (cup.awards.empty()) return;
  const float lines = cup.awards.size() > 2 ? 2 : 1;
  const Rect area = take(room, Edge::Bottom, lines * (page.compact() ? 52 : 70));
  const Ui::Parent list(page.ui, Role::List, tr("Awards"), area);
  const int count = std::min(static_cast<int>(cup.awards.size()), 4);
  for (int index = 0; index < count; ++index) {
    const CupRow* row = cup.rowOf(cup.awards[index].id);
    if (row == nullptr) continue;
    Rect cell = column(line(area, index / 2, (count + 1) / 2, 6), index % 2, std::min(count, 2), 6);
    const AwardWords words = wordsOf(cup.awards[index].award);
    const Text name = distinctName(row->racer, cup.table);
    page.ui.describe({Role::ListItem, joined({words.title, name, words.reason}), cell});
    page.canvas.box(cell, kPanel.alpha(0.94F), 12);
    page.canvas.outline(cell, kGold.alpha(0.5F), 12, 1.5F);
    const float unit = cell.h;
    drawCritter(page.canvas, row->racer,
                takeLeft(cell, unit * 0.9F, 0).centre() + Vec{0, unit * 0.1F}, unit * 0.5F,
                {.mood = Mood::Happy, .seconds = page.seconds});
    cell = around(cell.centre(), cell.w - 8, cell.h - 6);
    drawFitted(page, words.reason, takeBottom(cell, cell.h * 0.36F, 0),
               {.size = unit * 0.26F, .color = kMuted.lighter(0.3F)});
    drawFitted(page, labelled(words.title, name), cell, {.size = unit * 0.32F, .color = kGold});
  }
}

}  // namespace

std::vector<PodiumStep> podiumStepsOf(const CupTables& cup) {
  std::vector<PodiumStep> steps;
  for (const CupTeam& team : cup.teams) {
    const auto best = std::find_if(cup.table.begin(), cup.table.end(),
                                   [&team](const CupRow& row) { return row.team == team.team; });
    if (best != cup.table.end()) steps.push_back({best->racer, team.place, teamName(team.team)});
  }
  for (const CupRow& row : cup.table) {
    if (cup.teams.empty())
      steps.push_back({row.racer, row.place, distinctName(row.racer, cup.table)});
  }
  return steps;
}

Text podiumHeadline(const msg::Room& room, const PlayerId& self) {
  return room.cup ? winnerText(*room.cup, self) : buildOffWinnerText(room.buildOff->tables, self);
}

void playAgain(Session& session) {
  const msg::Room& room = *session.room();
  const auto teams = static_cast<int>(tablesIn(room)->teams.size());
  if (room.cup) return session.request(msg::Cup{room.cup->races, teams});
  session.request(msg::BuildOff{room.buildOff->game, room.buildOff->rounds, teams});
}

void PodiumScreen::showActions(Page& page, Panes& panes, bool stored) {
  AppState& app = page.app;
  Session& session = *app.session();
  const bool isCup = session.room()->cup.has_value();
  Button send = shareButton(app);
  send.enabled = stored;
  page.ui.suggestFocus("Lobby");
  // A vote makes a player ready, and its first choice after a build-off is to play again.
  const bool votes = showOwnBallot(page, panes.side());
  Button next = votes && session.seat()->ready ? nextStepButton(page, {}) : Button{.shown = false};
  next.wide = false;
  const auto [sends, replays, keeps, group, lobby, again, goes] = showButtons(
      page, panes.main(), Edge::Bottom,
      {send,
       {.label = tr("Replays"), .enabled = stored, .shown = isCup},
       {.label = kept_.value() != nullptr ? tr("Share the course") : tr("Keep the course"),
        .id = "keep",
        .enabled = !kept_.loading(),
        .shown = !isCup},
       groupButton(session),
       {tr("Lobby"), session.mayChoose() || votes ? Tone::Plain : Tone::Primary},
       {.label = isCup ? tr("New cup") : tr("Play again"),
        .tone = Tone::Primary,
        .shown = session.mayChoose() && (isCup || !votes) && !next.shown},
       next});
  if (sends) share(app, cupPagePath(cupId_), podiumHeadline(*session.room(), {}));
  if (replays) app.open<CupSheet>(app, cupId_, CupSheet::Tab::Races);
  if (!isCup) keepCourse(app, keeps);
  if (group) openGroup(app);
  if (again) playAgain(session);
  if (goes) takeNextStep(app);
  if (!lobby && !page.ui.take(Command::Back)) return;
  app.navigator().setBase(std::make_unique<LobbyScreen>(session));
}

void PodiumScreen::keepCourse(AppState& app, bool pressed) {
  const Session& session = *app.session();
  const LiveBuildOff& built = *session.room()->buildOff;
  if (kept_.update()) {
    if (kept_.problem() != nullptr) return app.notices().warn(kept_.problem()->text);
    app.notify(tr("The course is kept, and has a link of its own."));
    app.tour().refresh();
  }
  if (!pressed) return;
  if (const CoursePage* course = kept_.value())
    return share(app, coursePagePath(course->id),
                 tr("Race me at {title}!", {{"title", buildOffTitle(built.game)}}));
  // The way is the clean run that a course needs to be published.
  const Publication publication{session.token().value_or(""), session.name(), built.text,
                                built.way};
  kept_.load(app.account().download("/api/v1/courses",
                                    {.method = "POST", .body = encodePublication(publication)}));
}

bool PodiumScreen::stillApplies(AppState& app) {
  if (!app.inRoom() || app.isBigScreen()) return false;
  const Session& session = *app.session();
  // A crash of the server can take the cup back to its last race.
  const CupTables* tables = tablesIn(*session.room());
  return tables != nullptr && tables->id == cupId_ && !session.midCup() && !session.midBuildOff();
}

void PodiumScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const CupTables& cup = *tablesIn(room);
  const bool stored = room.cup ? room.cup->stored : room.buildOff->stored;
  const Text headline = podiumHeadline(room, session.self());
  if (shownSeconds_ == 0) {
    page.app.play(Sound::Win);
    page.app.announce(headline);
  }
  shownSeconds_ += secondsIn(std::min(page.elapsed, kLongestStep) + Micros{1});
  drawBackdrop(page, kGold);
  Panes panes(page);
  showRoomBar(page, panes.side());
  showTitle(page, panes.main(), headline,
            {.size = page.compact() ? 28.0F : 44.0F, .color = kGold, .align = Align::Centre});
  showActions(page, panes, stored);
  if (!page.compact()) {
    showLines(page, panes.side(), Edge::Bottom,
              stored ? page.app.link().serverUrl() + cupPagePath(cup.id)
                     : tr("This cup's page is not stored yet."),
              {.color = kMuted.lighter(0.4F)});
  }
  showAwards(page, panes.main(), cup);
  drawPodium(page, panes.takePicture(0.48F), podiumStepsOf(cup), 1.4F);
  showCupTable(page, drawPanel(page.canvas, panes.side()).inset(-6), cup, nullptr, shownSeconds_);
  drawReactions(page, panes.side());
  drawConfetti(page, shownSeconds_);
}

}  // namespace arcade::client
