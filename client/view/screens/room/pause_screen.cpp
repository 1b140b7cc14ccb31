#include "client/view/screens/room/pause_screen.hpp"

#include "client/view/games/stage.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/ui/dialog.hpp"

namespace arcade::client {
namespace {

constexpr std::chrono::seconds kLeaveOfferedAfter{5};

Text pauseText(const Session& session) {
  if (session.status() != Session::Status::Online || !session.pause()->waiting)
    return tr("The server is restarting. The race goes on from here, after a countdown.");
  std::vector<Text> away;
  for (const msg::Room::Player& player : session.room()->players) {
    if (!player.connected) away.push_back(nameInRoom(session, player.racer));
  }
  if (away.empty()) return tr("The server is back. Get ready!");
  if (away.size() == 1)
    return tr("The server is back. Waiting for {name} to reconnect.", {{"name", away.front()}});
  return trn("The server is back. Waiting for {count} player to reconnect.",
             "The server is back. Waiting for {count} players to reconnect.", std::ssize(away));
}

void drawWaitingDots(Page& page, Vec centre) {
  for (const float dot : {-1.0F, 0.0F, 1.0F}) {
    const float hop = page.calm ? 0 : std::max(std::sin(6 * page.seconds - dot), 0.0F);
    page.canvas.box(around({centre.x + 24 * dot, centre.y - 8 * hop}, 12, 12), palette::kGold, 6);
  }
}

}  // namespace

PauseScreen::PauseScreen(const Session& session, Micros now)
    : code_(session.room()->code), shownAt_(now) {
  if (session.race()) lastSeen_ = session.race()->view();
}

bool PauseScreen::stillApplies(AppState& app) {
  return isInRoom(app, code_) && app.session()->pause() != nullptr;
}

void PauseScreen::drawCourse(Page& page) const {
  page.canvas.fill(page.area, {palette::kNight, palette::kInk});
  if (!lastSeen_) return;
  const GameInfo& game = *lastSeen_->course.game;
  const int lane = lastSeen_->ownLane.value_or(lastSeen_->standings.front().lane);
  Stage stage = Stage::fit(game, page.area, page.form);
  stage.calm = page.calm;
  const msg::Room& room = *page.app.session()->room();
  const auto marks = page.app.session()->midBuildOff() ? marksIn(room) : std::vector<PieceMark>();
  stage.pieces = marks;
  stage.draw(page.canvas, artOf(game), lastSeen_->lanes.at(lane), {}, page.seconds);
}

void PauseScreen::show(Page& page) {
  drawCourse(page);
  // Not at first: the player may still be pressing away, and most pauses are over by then.
  const bool offersLeave = page.app.now() - shownAt_ > kLeaveOfferedAfter;
  Dialog dialog(page, tr("Back in a moment"), pauseText(*page.app.session()));
  // The dialog says all that a notice about the connection would.
  page.status.reset();
  drawWaitingDots(page, take(dialog.area(), Edge::Top, 24).centre());
  if (showButtons(page, dialog.area(), Edge::Top,
                  {{.label = tr("Leave the room"), .shown = offersLeave}})[0])
    page.app.leaveRoom();
}

}  // namespace arcade::client
