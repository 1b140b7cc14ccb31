#include "client/tv/screens/big_results_screen.hpp"

#include "client/tv/parts/join_panel.hpp"
#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/screens/big_buttons.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/final_standings.hpp"
#include "client/view/ui/confetti.hpp"

namespace arcade::client {
namespace {

std::vector<SofaRow> resultRowsOf(const Session& session) {
  const msg::Results& results = *session.results();
  std::vector<SofaRow> rows;
  for (const msg::Results::Standing& it : results.standings) {
    const msg::Room::Player* seat = seatOf(*session.room(), it.racer.id);
    const Text knockOuts = knockOutsText(it.knockouts.value_or(0));
    rows.push_back({.racer = it.racer,
                    .name = distinctName(it.racer, results.standings),
                    .place = it.place,
                    .result = it.stillRunning == true ? tr("still running")
                              : !knockOuts.empty()
                                  ? knockOuts
                                  : resultText(results.mode, it.score, it.ticks, it.outcome),
                    .resultColor = it.place == 1 ? palette::kGold : palette::kText,
                    .ready = seat != nullptr && seat->ready});
  }
  return rows;
}

}  // namespace

void BigResultsScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  if (shown_.advance(page) && !results.stopped) page.app.play(Sound::Win);
  const GameArt* art = findArt(results.game);
  drawBackdrop(page, art != nullptr ? art->accent : palette::kGold);

  if (!results.stopped) drawConfetti(page, shown_.seconds());

  Rect rest = page.content();
  const std::vector<SofaRow> rows = resultRowsOf(session);
  // A large field needs the room of the podium and of the large QR code.
  const bool crowded = rows.size() > 8;
  if (crowded) {
    showBigHeading(page, rest, headlineOf(session), palette::kGold);
  } else {
    showFittedHeading(page, headlineOf(session), takeTop(rest, 58, 6),
                      {.size = 46, .color = palette::kGold});
  }
  showBigScreenButtons(page, rest);
  showVote(page, rest);
  if (!crowded) showLargeJoinPanel(page, takeRight(rest, 250, 12));
  if (rows.size() > 1 && rows.size() <= 14) {
    std::vector<PodiumStep> steps;
    steps.reserve(rows.size());
    for (const SofaRow& row : rows) steps.push_back({row.racer, *row.place, row.name});
    drawBigPodium(page, takeLeft(rest, 300, 12), std::move(steps));
  }
  const Text wait =
      session.room()->players.size() > 1 ? waitingText(session) : autoStartText(session);
  showSofaTable(page, showPanel(page, rest, tr("Results"), wait), tr("Standings"), rows,
                shown_.seconds());
  drawReactions(page, rest);
}

}  // namespace arcade::client
