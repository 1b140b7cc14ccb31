#include "client/tv/race/big_race_screen.hpp"

#include "client/tv/parts/join_panel.hpp"
#include "client/view/draw/critter.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace palette;

void showHeader(Page& page, Rect rect, const RaceView& race) {
  const auto& cup = page.app.session()->room()->cup;
  const msg::Room* building = roomBuildingOn(page.app, race.course);
  const LiveBuildOff* live = building != nullptr ? &*building->buildOff : nullptr;
  const Rect title = takeTop(rect, 36, 0);
  showFittedHeading(page, live != nullptr ? buildOffTitle(live->game) : titleOf(race.course), title,
                    {.size = 28, .color = artOf(*race.course.game).accent});
  const bool running = page.app.session()->midRace();
  if ((cup || live != nullptr) && running) {
    showText(page, live != nullptr ? roundTitle(live->round, live->rounds) : raceOfCupText(*cup),
             {rect.x + 2, rect.centre().y}, {.size = 20, .color = kMuted});
  }
  if (race.course.isBattle() && running) {
    showText(page, leftText(race.leftCount()), {rect.right() - 70, rect.centre().y},
             {.size = 24, .color = kGold, .align = Align::Right});
  }
  const Text clock = wholeSeconds(static_cast<Tick>(std::max(race.clock, 0.0)));
  if (running)
    page.canvas.text(clock, {rect.right() - 4, rect.centre().y},
                     {.size = 24, .align = Align::Right});
}

void showOvertake(Page& page, Rect strip, const RaceView& race, const Overtakes::Call& call) {
  const Racer& racer = race.lanes[call.lane].racer;
  const Text::Value name{"name", distinctName(racer, race.lanes)};
  const Text::Value other{"other", distinctName(race.lanes[call.passed].racer, race.lanes)};
  const Text text = call.place == 1 ? tr("{name} takes the lead from {other}!", {name, other})
                                    : tr("{name} passes {other}", {name, other});
  page.ui.paragraph(text, strip);
  const auto age = static_cast<float>(race.clock - call.atTick);
  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(saturate(std::min(age + 1, Overtakes::kShownTicks - age) / 8));
  page.canvas.box(strip, call.place == 1 ? kGold : kGood, 12);
  drawCritter(page.canvas, racer, takeLeft(strip, 56, 0).centre() + Vec{0, 6}, 28,
              {.mood = Mood::Happy, .seconds = page.seconds});
  drawName(page.canvas, text, {strip.x, strip.centre().y},
           {.size = 30, .color = kInk, .maxWidth = strip.w - 12});
}

}  // namespace

bool BigRaceScreen::stillApplies(AppState& app) {
  if (!app.inRoom()) return false;
  const Session& session = *app.session();
  // Neither the finish nor its replay keeps anyone from what comes next.
  if (session.room()->buildOff && session.room()->buildOff->building) return false;
  if (stay_.lasts(app)) return true;
  return replay_.playing(app.now()) && session.race() && session.results() &&
         session.results()->race == race_;
}

bool BigRaceScreen::mustBeSeen(AppState& app) const {
  return !localPanes_.lanes().empty() && app.session()->race()->countingDown();
}

void BigRaceScreen::show(Page& page) {
  RaceView race = page.app.session()->race()->view();
  const std::vector<int> playedHere = localPanes_.lanes();
  localPanes_.follow(locals_->seated(), race);
  if (playedHere != localPanes_.lanes()) field_.reset();
  replay_.follow(page, race, !localPanes_.anyRacing());
  const bool overtaken = overtakes_.follow(race, seen_);
  if (overtaken) page.app.play(Sound::Overtake);
  race.standings = order_.follow(race, overtaken);

  page.canvas.fill(page.area, {kNight, kInk});
  Rect panes = page.area.inset(12);
  Rect side = takeRight(panes, 290, 12);
  Rect foot = takeBottom(panes, 44, kPaneGap);
  showHeader(page, takeTop(side, 68, 4), race);
  showSmallJoinPanel(page, takeBottom(side, 72));
  if (race.course.isBattle() && race.lanes.size() > 12)
    showField(page, takeTop(side, 92, 6), race, {});
  seen_ = showPanes(page, panes, race);
  order_.show(page, side, race, seen_);
  playSound(page, race);

  if (button(page, takeRight(foot, 72), {tr("Room"), Tone::Quiet})) page.app.open<RoomSheet>();
  if (page.ui.take(Command::Back)) page.app.open<RoomSheet>();
  page.status = foot;
  const Overtakes::Call* call = overtakes_.shownAt(race.clock);
  if (call != nullptr && !hasNotice(page.app)) return showOvertake(page, foot, race, *call);
  drawReactions(page, foot);
}

std::vector<int> BigRaceScreen::showPanes(Page& page, Rect area, const RaceView& race) {
  Rect rest = area;
  const std::vector<Rect> cells = localPanes_.takeCells(rest, race);
  if (rest.w > 0) {
    if (!field_) field_.emplace(slotsFor(race.course, rest), localPanes_.lanes());
    field_->follow(page, rest, race);
  }
  if (replay_.playing(page.app.now())) {
    replay_.show(page, area, race);
    return {};
  }
  localPanes_.show(page, cells, race);
  if (rest.w == 0) return localPanes_.lanes();
  std::vector<int> seen = field_->show(page, race);
  seen.insert(seen.end(), localPanes_.lanes().begin(), localPanes_.lanes().end());
  climax_.show(page, rest, race);
  const auto seconds = static_cast<float>(race.ticksSinceStart() / kTicksPerSecond);
  if (seconds < 0.5F && cells.empty())
    drawCount(
        page,
        {rest.x + rest.w * (sharesPanes(race.course) ? 0.78F : 0.5F), rest.y + rest.h * 0.35F}, 240,
        seconds);
  return seen;
}

void BigRaceScreen::playSound(Page& page, const RaceView& race) {
  voice_.follow(page, race.ticksSinceStart());
  const auto finished =
      std::count_if(race.standings.begin(), race.standings.end(),
                    [](const Standing& it) { return it.outcome == Outcome::Finished; });
  if (std::exchange(finished_, static_cast<int>(finished)) < finished) page.app.play(Sound::Finish);
  if (!race.course.game->isRally()) return;
  const bool heard = race.ticksSinceStart() >= 0 && page.app.session()->midRace();
  page.app.jukebox().ask(musicOf(race, race.standings.front().lane, heard));
}

}  // namespace arcade::client
