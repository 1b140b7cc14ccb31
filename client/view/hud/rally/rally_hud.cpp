#include "client/view/hud/rally/rally_hud.hpp"

#include "client/view/games/rally/rally_art.hpp"
#include "client/view/hud/battle/field_tiles.hpp"

namespace arcade::client {

void RallyHud::show(Page& page, const RaceView& race, int focusLane, bool running) {
  const GameInfo& game = *race.course.game;
  if (!game.isRally()) return;
  const RallyLayout layout(game, page.area, page.form, page.touch, 0,
                           page.app.settings().swapsPads);
  const LaneView& focus = race.lanes.at(focusLane);
  const rally::Status& status = *focus.after.rallyStatus();
  const bool heard = running && race.ticksSinceStart() >= 0 && !focus.out;
  if (!page.app.leavesMusicToBigScreen()) page.app.jukebox().ask(musicOf(race, focusLane, heard));

  std::optional<Duel> duel;
  if (race.course.isBattle()) {
    battle_.show(page, layout, race, focusLane, running);
  } else {
    gaps_.follow(race.standings);
    duel = duelOf(race, gaps_, focusLane);
    commentary_.show(page, layout.remarks, race, focusLane, duel);
  }
  if (race.isPlayedHere(focusLane)) {
    const auto due = heard ? prompts_.show(page, layout, game, focus) : std::nullopt;
    showThumbPads(page, layout, game, focus.after, due);
    signalChanges(page.app, status);
  } else if (race.ownLane == focusLane && focus.finished() && running) {
    finish_.show(page, layout.played, race, duel);
  }
}

bool RallyHud::showPlace(Page& page, Rect card, const RaceView& race, int focusLane) const {
  if (race.course.isBattle() && race.standings.size() > 1) {
    showBattleCard(page, card, race, focusLane);
    return true;
  }
  const std::optional<Duel> duel =
      race.course.game->isRally() ? duelOf(race, gaps_, focusLane) : std::nullopt;
  if (!duel) return false;
  drawPlaceCard(page, card, race, *duel);
  if (race.isPlayedHere(focusLane)) page.ui.describe({Role::Group, placeText(race, *duel), card});
  return true;
}

void RallyHud::signalChanges(AppState& app, const rally::Status& status) {
  using namespace std::chrono_literals;
  const rally::Status before = std::exchange(lastStatus_, status);
  if (status.canBoost() && !before.canBoost()) app.play(Sound::BoostReady);
  if (status.crashes > before.crashes) {
    app.vibrate(120ms);
  } else if (status.boosting && !before.boosting) {
    app.vibrate(40ms);
  } else if (before.nearHazard && !status.nearHazard) {
    app.vibrate(12ms);
  }
}

}  // namespace arcade::client
