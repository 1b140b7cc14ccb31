#include "client/view/screens/build_off/run_show.hpp"

#include "client/view/games/stage.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

constexpr Tick kRunUpTicks = 100;
constexpr Tick kAftermathTicks = 45;
constexpr Tick kSlowTicks = 20;

}  // namespace

RunShow::RunShow(const BuildSite& site, const LiveBuildOff& buildOff, Racer racer)
    : racer_(std::move(racer)),
      playback_({.course = site.course(), .inputs = buildOff.way, .ticks = kMaxRunTicks}),
      until_(static_cast<Tick>(site.wayLine().size())) {}

RunShow::RunShow(const BuildSite& site, const msg::Room& room, const BestCrash& crash)
    : racer_(builderIn(room, crash.id)),
      playback_({.course = site.course(),
                 .inputs = crash.inputs,
                 .ticks = kMaxRunTicks,
                 .assist = crash.assist}),
      from_(std::max(crash.tick - kRunUpTicks, 0)),
      until_(crash.tick + kAftermathTicks),
      crashTick_(crash.tick) {
  playback_.seek(crash.tick);
  crashRow_ = pixels(placeOf(playback_.present()).across);
  playback_.seek(from_);
}

void RunShow::followWay(const BuildSite& site, const LiveBuildOff& buildOff) {
  if (course() == site.course()) return;
  const double clock = playback_.clock();
  *this = {site, buildOff, racer_};
  playback_.seek(clock);
}

void RunShow::draw(Surface& surface, Rect area, const BuildSite& site) {
  const bool slow = crashTick_ && std::abs(playback_.clock() - *crashTick_) < kSlowTicks;
  const Micros step = std::min(surface.elapsed, kLongestStep) / (slow ? 3 : 1);
  const bool again = playback_.clock() >= until_;
  if (again) effects_ = {};
  playback_.seek(again ? from_ : playback_.clock() + ticksIn(step));

  const GameArt& art = artOf(*site.course().game);
  const LaneView lane = playback_.view(racer_);
  effects_.watch(lane, art, secondsIn(step));
  // The player is near the left of a game's view, which is square.
  const Rect part = crashTick_ ? Rect{-50, std::clamp(390 - 40 * crashRow_, 0.0F, 290.0F), 330, 270}
                               : Rect{0, 0, 560, 560};
  Stage stage = Stage::showing(part, area);
  stage.calm = surface.calm;
  stage.pieces = site.marks();
  stage.draw(surface.canvas, art, lane, {}, surface.seconds, &effects_);
}

float RunShow::column() const { return pixels(placeOf(playback_.present()).along); }

Text bestCrashText(const msg::Room& room) {
  const LiveBuildOff& live = *room.buildOff;
  if (!live.bestCrash || static_cast<std::size_t>(live.bestCrash->piece) >= live.pieces.size())
    return {};
  const PlacedPiece& piece = live.pieces[live.bestCrash->piece];
  return crashText(room, live.bestCrash->id, piece);
}

}  // namespace arcade::client
