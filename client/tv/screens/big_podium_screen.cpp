#include "client/tv/screens/big_podium_screen.hpp"

#include "client/core/api_paths.hpp"
#include "client/tv/parts/sofa_table.hpp"
#include "client/tv/screens/big_buttons.hpp"
#include "client/tv/screens/course_rows.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/cup/podium_screen.hpp"
#include "client/view/screens/sheets/qr_sheet.hpp"
#include "client/view/ui/confetti.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

/// One at a time, from the bottom of `area`.
void showAwardInTurn(Page& page, Rect& area, const CupTables& tables, float seconds) {
  if (tables.awards.empty()) return;
  const Rect card = takeBottom(area, 104, 8);
  const Ui::Parent list(page.ui, Role::List, tr("Awards"), card);
  Rect inside = drawPanel(page.canvas, card).inset(-10);
  const RowRange turn = turnPages(page.canvas, takeBottom(inside, 8, 2),
                                  static_cast<int>(tables.awards.size()), 1, seconds);
  const CupAward& award = tables.awards[turn.first];
  const CupRow* winner = tables.rowOf(award.id);
  if (winner == nullptr) return;
  const AwardWords words = wordsOf(award.award);
  const Text name = distinctName(winner->racer, tables.table);
  drawFitted(page, labelled(words.title, words.reason), takeTop(inside, 29, 2),
             {.size = 21, .color = palette::kGold, .align = Align::Centre});
  showSofaRow(
      page, inside,
      {.racer = winner->racer, .name = name, .spoken = joined({words.title, name, words.reason})});
}

}  // namespace

bool BigPodiumScreen::stillApplies(AppState& app) {
  if (!app.isBigScreen()) return false;
  const Session& session = *app.session();
  const CupTables* tables = tablesIn(*session.room());
  // A crash of the server can take the cup back to its last race.
  return tables != nullptr && tables->id == id_ && !session.midCup() && !session.midBuildOff() &&
         firstPersonIn(*session.room()) != nullptr;
}

void BigPodiumScreen::show(Page& page) {
  const msg::Room& room = *page.app.session()->room();
  const CupTables& tables = *tablesIn(room);
  const Text headline = podiumHeadline(room, {});
  if (shown_.advance(page)) {
    page.app.play(Sound::Win);
    page.app.announce(headline);
  }
  drawBackdrop(page, palette::kGold);
  // Behind all else, so that it covers no name and no QR code.
  drawConfetti(page, shown_.seconds());

  // It has more to show than a menu's margins leave room for.
  Rect rest = page.area.inset(12);
  page.status = takeTop(rest, 24, 0).inset(-4).moved({0, -5});
  showBigHeading(page, rest, headline, palette::kGold);
  showBigScreenButtons(page, rest);
  const bool built = !room.cup && site_.follow(room);
  // With a vote and a course to show as well, the awards go beside the vote.
  const bool tight = built && room.ballot;
  Rect foot = rest;
  if (tight && !tables.awards.empty()) {
    Rect corner = takeLeft(foot, 340, 12);
    showAwardInTurn(page, corner, tables, shown_.seconds());
  }
  showVote(page, foot);
  rest.h = foot.h;
  if (built)
    showWholeCourse(page, takeBottom(rest, isGrounded(site_) ? 76 : 96, 8), site_,
                    shown_.seconds());
  Rect left = takeLeft(rest, 340, 12);
  if (!tight) showAwardInTurn(page, left, tables, shown_.seconds());
  drawBigPodium(page, left, podiumStepsOf(tables));
  showPageLink(page, takeRight(rest, 230, 12), room.cup ? room.cup->stored : room.buildOff->stored);
  showBigTable(page, drawPanel(page.canvas, rest).inset(-8), tables, shown_.seconds(), false);
  drawReactions(page, left);
}

void BigPodiumScreen::showPageLink(Page& page, Rect area, bool stored) {
  constexpr std::chrono::seconds kAskAgainAfter{5};
  AppState& app = page.app;
  pageLink_.update();
  const Invitation* link = pageLink_.value();
  if (stored && link == nullptr && !pageLink_.loading() && app.now() >= askAt_) {
    pageLink_.load(app.account().download(invitationPath(id_, app.session()->address())));
    askAt_ = app.now() + kAskAgainAfter;
  }
  Rect inside = drawPanel(page.canvas, area).inset(-6);
  const TextStyle small{.size = 15, .color = palette::kMuted.lighter(0.4F), .align = Align::Centre};
  if (!stored) return showFitted(page, tr("This cup's page is not stored yet."), inside, small);
  showFitted(page, app.link().serverUrl() + cupPagePath(id_), takeBottom(inside, 20, 4), small);
  if (link == nullptr) return;
  const Rect call = takeTop(inside, 28, 4);
  const float side = std::min(inside.w, inside.h);
  drawFitted(page, tr("Scan for the results"), call, {.size = 20, .align = Align::Centre});
  page.ui.describe({Role::Group, tr("Scan for the results"), inside});
  drawQr(page.canvas, around(inside.centre(), side, side), link->qr);
}

}  // namespace arcade::client
