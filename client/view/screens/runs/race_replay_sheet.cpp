#include "client/view/screens/runs/race_replay_sheet.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {

RaceReplaySheet::RaceReplaySheet(AppState& app, const std::string& cupId, int number)
    : number_(number) {
  cup_.load(app.account().download(cupPath(cupId)));
}

Text RaceReplaySheet::load(AppState& app) {
  const bool arrived = cup_.update();
  const CupBody* cup = cup_.value();
  if (cup == nullptr) return cup_.problem() ? cup_.problem()->text : tr("Loading…");
  if (number_ < 1 || number_ > std::ssize(cup->races) || !cup->races[number_ - 1].standings)
    return tr("This cup has no race {number}.", {{"number", number_}});
  for (const CupRace::Standing& standing : *cup->races[number_ - 1].standings) {
    if (!arrived || !standing.replay || std::ssize(runs_) == limits::kMaxLanes) continue;
    runs_.emplace_back(standing.racer, Remote<Replay>(parseVerifiedReplay))
        .second.load(app.account().download(replayPath(*standing.replay)));
  }
  bool loading = false;
  for (auto& [racer, run] : runs_) {
    run.update();
    loading = loading || run.loading();
  }
  if (loading) return tr("Loading…");

  Text why = tr("No run of this race is stored any more.");
  for (const auto& [racer, run] : runs_) {
    if (run.problem() != nullptr) why = run.problem()->text;
    if (run.value() == nullptr) continue;
    if (racer.id == app.account().id()) focus_ = playback_.laneCount();
    playback_.add(racer, *run.value());
  }
  if (const auto missing = std::ssize(runs_) - playback_.laneCount();
      missing > 0 && !playback_.empty())
    app.notices().warn(joined({trn("{count} of the runs could not be loaded.",
                                   "{count} of the runs could not be loaded.", missing),
                               why},
                              " "));
  return why;
}

void RaceReplaySheet::show(Page& page) {
  if (playback_.empty()) {
    const Text status = load(page.app);
    if (!playback_.empty()) page.ui.reset();
    return showEmptyPanel(page, showSheet(page, tr("Replay")).side(),
                          playback_.empty() ? status : tr("Loading…"));
  }
  Page above = transport_.advance(page, playback_.ticks());
  if (transport_.takeJump()) {
    arena_ = {};
    rally_ = {};
  }
  const RaceView race = playback_.viewAt(transport_.clock());
  const CupBody& cup = *cup_.value();
  page.ui.unseenHeading(cup.buildOff ? roundTitle(number_, static_cast<int>(cup.races.size()))
                                     : raceTitle(number_, titleOf(race.course)));
  const std::optional<int> board = arena_.show(above, race, focus_);
  rally_.show(above, race, focus_, !transport_.paused());
  const HudLayout layout(*race.course.game, above.area, page.form, false,
                         standingsHeight(above, race));
  showReadings(page, layout, race, focus_);
  const bool hasPlace = rally_.showPlace(page, layout.place, race, focus_);
  const std::optional<int> row = hasPlace && layout.place == layout.caption
                                     ? std::nullopt
                                     : showStandings(page, layout.caption, race, focus_);
  showBanner(page,
             tr("Watching {name}", {{"name", distinctName(race.lanes[focus_].racer, race.lanes)}}),
             {});
  focus_ = board.value_or(row.value_or(focus_));
  if (transport_.show(page, {tr("Switch")})[0]) focus_ = (focus_ + 1) % playback_.laneCount();
}

}  // namespace arcade::client
