#include "client/view/screens/cup/podium_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/cup_table.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/big/big_lobby_screen.hpp"
#include "client/view/screens/panels/group_sheet.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/room/lobby_screen.hpp"
#include "client/view/screens/sheets/cup_sheet.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/podium.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;

struct PodiumLayout {
  Rect header;
  Rect podium;
  Rect awards;
  Rect table;
  Rect reactions;
  Rect buttons;
};

PodiumLayout podiumLayout(const Page& page, const LiveCup& cup) {
  Rect rest = page.content();
  PodiumLayout layout;
  const float awardLines = cup.awards.size() > 2 ? 2 : (cup.awards.empty() ? 0 : 1);
  if (page.form == Form::Sideways) layout.table = takeRight(rest, rest.w * 0.45F, 12);
  layout.header = takeTop(rest, page.compact() ? 46 : 72, 4);
  layout.buttons = takeBottom(rest, page.compact() || page.app.isBigScreen() ? 46 : 54, 8);
  if (page.form == Form::Wide)
    layout.table = takeRight(rest, cup.table.size() > 12 ? 500 : 420, 16);
  if (!page.app.isBigScreen())
    layout.reactions = takeBottom(page.upright() ? rest : layout.table, 40, 6);
  if (page.upright()) layout.table = takeBottom(rest, rest.h * 0.45F, 6);
  layout.awards = takeBottom(rest, awardLines * (page.compact() ? 50 : 70), 8);
  layout.podium = rest;
  return layout;
}

/// A team's best racer stands for it.
std::vector<PodiumStep> stepsOf(const LiveCup& cup) {
  std::vector<PodiumStep> steps;
  for (const CupTeam& team : cup.teams) {
    const auto best = std::find_if(cup.table.begin(), cup.table.end(),
                                   [&team](const CupRow& row) { return row.team == team.team; });
    if (best != cup.table.end())
      steps.push_back({best->racer, team.place, std::string(teamName(team.team))});
  }
  for (const CupRow& row : cup.table) {
    if (cup.teams.empty())
      steps.push_back({row.racer, row.place, distinctName(row.racer, cup.table)});
  }
  steps.resize(std::min<std::size_t>(steps.size(), 3));
  return steps;
}

void showAwards(Page& page, Rect area, const LiveCup& cup) {
  if (cup.awards.empty()) return;
  const Ui::Parent list(page.ui, Role::List, "Awards", area);
  const int count = std::min(static_cast<int>(cup.awards.size()), 4);
  for (int index = 0; index < count; ++index) {
    const CupRow* row = cup.rowOf(cup.awards[index].id);
    if (row == nullptr) continue;
    Rect cell = column(line(area, index / 2, (count + 1) / 2, 6), index % 2, std::min(count, 2), 6);
    const AwardWords words = wordsOf(cup.awards[index].award);
    const std::string name = distinctName(row->racer, cup.table);
    page.ui.describe({Role::ListItem, listed({words.title, name, words.reason}), cell});
    page.canvas.box(cell, kPanel.alpha(0.94F), 12);
    page.canvas.outline(cell, kGold.alpha(0.5F), 12, 1.5F);
    const float unit = cell.h;
    drawCritter(page.canvas, row->racer,
                takeLeft(cell, unit * 0.9F, 0).centre() + Vec{0, unit * 0.1F}, unit * 0.5F,
                {.mood = Mood::Happy, .seconds = page.seconds});
    page.canvas.text(std::string(words.title) + ": " + name, {cell.x, cell.y + unit * 0.35F},
                     {.size = unit * 0.32F, .color = kGold, .maxWidth = cell.w - 6});
    page.canvas.text(words.reason, {cell.x, cell.y + unit * 0.72F},
                     {.size = unit * 0.26F, .color = kMuted.lighter(0.3F), .maxWidth = cell.w - 6});
  }
}

}  // namespace

bool PodiumScreen::stillApplies(AppState& app) {
  if (!app.inRoom()) return false;
  const Session& session = *app.session();
  // A crash of the server can take the cup back to its last race.
  return session.room()->cup && session.room()->cup->id == cupId_ && !session.midCup();
}

void PodiumScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const LiveCup& cup = *session.room()->cup;
  const std::string headline = winnerText(cup, session.self());
  if (shownSeconds_ == 0) {
    page.app.play(Sound::Win);
    page.app.platform().announce(headline);
  }
  shownSeconds_ += secondsIn(std::min(page.elapsed, kLongestStep) + Micros{1});
  link_.follow(page.app);

  const PodiumLayout layout = podiumLayout(page, cup);
  drawBackdrop(page, kGold);
  showHeading(page, headline, layout.header.centre(),
              {.size = layout.header.h * 0.72F,
               .color = kGold,
               .align = Align::Centre,
               .maxWidth = layout.header.w,
               .shadow = true});
  drawPodium(page, layout.podium, stepsOf(cup), 1.4F);
  showAwards(page, layout.awards, cup);
  showCupTable(page, drawPanel(page.canvas, layout.table).inset(-6), cup, nullptr, shownSeconds_);
  if (!page.app.isBigScreen()) showReactionBar(page, layout.reactions);
  showButtons(page, layout.buttons);
  drawReactions(page, layout.table);
  drawConfetti(page, shownSeconds_);
}

void PodiumScreen::showButtons(Page& page, Rect row) {
  AppState& app = page.app;
  Session& session = *app.session();
  const LiveCup& cup = *session.room()->cup;
  const std::string url = link_.serverUrl() + cupPagePath(cup.id);
  const int count = session.mayChoose() ? 5 : 4;
  const Rect buttons = page.compact() ? row : takeLeft(row, 118 * static_cast<float>(count), 16);
  if (!page.compact()) {
    showRoomButton(page, takeRight(row, 88));
    showText(page, cup.stored ? url : "This cup's page is not stored yet.", {row.x, row.centre().y},
             {.size = 18, .color = kMuted.lighter(0.4F), .maxWidth = row.w});
  }
  page.ui.suggestFocus("Lobby");
  if (cup.stored)
    showSendButton(page, column(buttons, 0, count, 6), url, winnerText(cup, {}), link_.local());
  if (button(page, column(buttons, 1, count, 6), "Replays", {.enabled = cup.stored}))
    app.open<CupSheet>(app, cup.id, CupSheet::Tab::Races);
  showGroupButton(page, column(buttons, 2, count, 6));
  if (session.mayChoose() && button(page, column(buttons, 4, count, 6), "New cup", Tone::Primary))
    session.request(msg::Cup{cup.races, static_cast<int>(cup.teams.size())});
  if (!button(page, column(buttons, 3, count, 6), "Lobby") && !page.ui.take(Command::Back)) return;
  if (app.isBigScreen()) return app.navigator().setBase(std::make_unique<BigLobbyScreen>(session));
  app.navigator().setBase(std::make_unique<LobbyScreen>(session));
}

}  // namespace arcade::client
