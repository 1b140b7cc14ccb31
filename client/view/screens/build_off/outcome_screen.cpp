#include "client/view/screens/build_off/outcome_screen.hpp"

#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/ui/flow.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

void showPointSources(Page& page, Rect row, const RoundPoints& points) {
  // Translators: What a racer got points for in a round of a build-off.
  constexpr std::array kSources{translatable("Your place"), translatable("Clean run"),
                                translatable("Your traps")};
  const std::array amounts{points.forPlace, points.forCleanRun, points.forPieces};
  const Ui::Parent list(page.ui, Role::List, tr("Points"), row);
  for (int index = 0; index < std::ssize(kSources); ++index) {
    Rect cell = column(row, index, 3, 6);
    const Text amount = '+' + std::to_string(amounts.at(index));
    page.ui.describe({Role::ListItem, labelled(kSources.at(index), amount), cell});
    cell = drawPanel(page.canvas, cell).inset(-11);
    drawFitted(page, amount, takeTop(cell, cell.h * 0.55F, 0),
               {.size = 24,
                .color = amounts.at(index) > 0 ? palette::kGood : palette::kMuted,
                .align = Align::Centre});
    drawFitted(page, kSources.at(index), cell, {.size = 15, .align = Align::Centre});
  }
}

}  // namespace

Text outcomeHeadline(const Session& session) {
  const LiveBuildOff& live = *session.room()->buildOff;
  if (live.bestCrash) return bestCrashText(*session.room());
  if (session.results() && session.results()->stopped) return tr("The host stopped the race");
  return live.points.empty() ? buildOffTitle(live.game) : tr("Nobody crashed on a piece.");
}

void OutcomeScreen::show(Page& page) {
  AppState& app = page.app;
  Session& session = *app.session();
  const msg::Room& room = *session.room();
  const LiveBuildOff& live = *room.buildOff;
  const Text headline = outcomeHeadline(session);
  if (shownSeconds_ == 0) app.announce(headline);
  shownSeconds_ += secondsIn(std::min(page.elapsed, kLongestStep) + Micros{1});

  drawBackdrop(page, palette::kGold);
  Panes panes(page);
  showRoomBar(page, panes.side());
  showTitle(page, panes.main(), headline, {.size = 24});
  Button next = nextStepButton(page, tr("Ready"));
  next.wide = false;
  if (live.over) next = {.label = tr("Next"), .tone = Tone::Primary, .id = next.id};
  const auto [assist, goes] =
      showButtons(page, panes.main(), Edge::Bottom, {assistButton(app, *boardOf(app).game), next});
  if (assist) chooseNextAssist(app);
  if (goes) live.over ? session.skipLastOutcome() : takeNextStep(app);

  const Rect picture = panes.takePicture(0.42F);
  if (site_.follow(room)) {
    if (!run_ && live.bestCrash) run_.emplace(site_, room, *live.bestCrash);
    if (!run_) run_.emplace(site_, live, builderIn(room, session.self()));
    run_->draw(page, picture, site_);
    page.canvas.outline(picture.inset(-2), palette::kRaised, 6, 3);
  }
  for (const RoundPoints& points : live.points) {
    if (points.id == session.self())
      showPointSources(page, take(panes.side(), Edge::Top, 62), points);
  }
  const auto seconds = live.over ? std::nullopt : secondsToAutoStart(session);
  const Text wait = seconds ? tr("{seconds} s", {{"seconds", *seconds}}) : "";
  showCupTable(page,
               showPanel(page, panes.side(), roundTitle(live.round, live.rounds),
                         live.held ? tr("The host is holding the timer") : wait),
               live.tables, &room, live.points.empty() ? kTableMoveSeconds : shownSeconds_);
  drawReactions(page, panes.side());
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
