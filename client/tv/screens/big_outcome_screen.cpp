#include "client/tv/screens/big_outcome_screen.hpp"

#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/screens/big_buttons.hpp"
#include "client/tv/screens/course_rows.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/build_off/outcome_screen.hpp"
#include "common/sim/order.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

/// Those whose traps earned most, from the bottom of `area`.
void showBestTraps(Page& page, Rect& area, const msg::Room& room, float seconds) {
  const std::vector<RoundPoints>& points = room.buildOff->points;
  std::vector<SofaRow> rows;
  for (const int index : orderBy(points.size(), [&](int at) { return -points[at].forPieces; })) {
    if (points[index].forPieces <= 0 || rows.size() == 3) break;
    const Racer builder = builderIn(room, points[index].id);
    rows.push_back({.racer = builder,
                    .name = distinctName(builder, room.buildOff->tables.table),
                    .result = '+' + std::to_string(points[index].forPieces),
                    .resultColor = palette::kGood});
  }
  if (rows.empty()) return;
  Rect strip = takeBottom(area, kSofaRowPitch + 8, 10);
  // Translators: Before those who got points because rivals crashed on their pieces.
  showFitted(page, tr("Traps"), takeLeft(strip, 80, 4).moved({0, -5}),
             {.size = 22, .color = palette::kGold});
  showSofaTable(page, strip, tr("Traps"), rows, seconds);
}

}  // namespace

void BigOutcomeScreen::show(Page& page) {
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const LiveBuildOff& live = *room.buildOff;
  const Text headline = outcomeHeadline(session);
  if (shown_.advance(page)) page.app.announce(headline);
  drawBackdrop(page, palette::kGold);

  Rect rest = page.content();
  showBigHeading(page, rest, headline, palette::kGold);
  Rect side = takeRight(rest, 430, 14);
  showSeriesButtons(page, side);
  showBestTraps(page, rest, room, shown_.seconds());
  if (site_.follow(room)) showCrash(page, rest);
  const auto seconds = live.over ? std::nullopt : secondsToAutoStart(session);
  const Text wait = seconds ? tr("{seconds} s", {{"seconds", *seconds}}) : "";
  showBigTable(page,
               showPanel(page, side, roundTitle(live.round, live.rounds),
                         live.held ? tr("The host is holding the timer") : wait),
               live.tables, shown_.seconds(), !live.points.empty());
  drawReactions(page, side);
}

void BigOutcomeScreen::showCrash(Page& page, Rect area) {
  const msg::Room& room = *page.app.session()->room();
  const std::optional<BestCrash>& best = room.buildOff->bestCrash;
  if (!best || static_cast<std::size_t>(best->piece) >= site_.marks().size())
    return showWholeCourse(page, area, site_, shown_.seconds());
  if (!crash_) crash_.emplace(site_, room, *best);
  page.ui.describe({Role::Group, tr("Replay"), area});
  page.canvas.box(area, site_.marks()[best->piece].color, 8);
  crash_->draw(page, area.inset(5), site_);
}

}  // namespace arcade::client
