#include "tests/frames/staged_race.hpp"

#include <chrono>
#include <string>

#include "client/view/hud/arena.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/rally/rally_hud.hpp"

namespace arcade::test {
namespace {

using namespace client;

/// The client's clock at tick 0.
constexpr Micros kStart = std::chrono::minutes(1);
constexpr Tick kAttackFlightTicks = 180;

/// Draws what `RaceScreen` does for a player, without its session.
class StagedScreen final : public Screen {
 public:
  explicit StagedScreen(const RaceView& race) : race_(&race) {}

  Phrase name() const override { return translatable("Race"); }
  bool showsGame() const override { return true; }
  void show(Page& page) override {
    const RaceView& race = *race_;
    const HudLayout layout(*race.course.game, page.area, page.form, page.touch,
                           standingsHeight(page, race), page.app.settings().swapsPads);
    arena_.show(page, race, 0);
    rally_.show(page, race, 0);
    showReadings(page, layout, race, 0);
    showCountdown(page, layout, race, 0);
    if (!rally_.showPlace(page, layout.place, race, 0) || layout.place != layout.caption)
      showStandings(page, layout.caption, race, 0);
  }

 private:
  const RaceView* race_;
  Arena arena_;
  RallyHud rally_;
};

std::optional<Input> attackOn(const Course& course, Tick tick) {
  if (!course.isBattle() || tick % StagedRace::kAttackEveryTicks != 0) return std::nullopt;
  const auto kinds = static_cast<int>(course.game->attacks.size());
  const int kind = (tick / StagedRace::kAttackEveryTicks - 1) % kinds;
  return battle::Attack{tick, kind, tick - kAttackFlightTicks}.asInput();
}

}  // namespace

StagedRace::StagedRace(const Plan& plan)
    : sizePx_(plan.sizePx), touch_(plan.touch), app_(platform_, font_, plan.settings, {}, {}) {
  if (touch_) platform_.page.emplace().phone = true;
  playback_.add({"player", "You"}, play(plan, {plan.skill, ~plan.course.seed}, true));
  for (int seat = 1; seat <= plan.rivals; ++seat) {
    const Pilot pilot{seat % 2 == 0 ? Skill::Medium : plan.skill, plan.course.seed + seat};
    const std::string name = "Rival " + std::to_string(seat);
    playback_.add({name, name, seat}, play(plan, pilot, false));
  }
  app_.state().open<StagedScreen>(view_);
}

Replay StagedRace::play(const Plan& plan, Pilot pilot, bool own) {
  if (own && plan.run) {
    endTick_ = plan.run->ticks;
    return *plan.run;
  }
  const Course& course = plan.course;
  Replay replay{.course = course, .assist = own ? app_.state().settings().assist : Assist::None};
  Lane lane = Lane(course).withAssist(replay.assist);
  while (!lane.over()) {
    std::vector<Input> inputs = lane.inputsBy(pilot);
    if (const auto attack = attackOn(course, lane.tick() + 1); attack && own)
      inputs.push_back(*attack);
    replay.inputs.insert(replay.inputs.end(), inputs.begin(), inputs.end());
    lane.step(inputs);
    if (own && lane.run().cued(Cue::Crash)) crashTicks_.push_back(lane.tick());
  }
  replay.ticks = lane.tick();
  if (own) endTick_ = lane.tick();
  return replay;
}

const Mesh& StagedRace::frameAt(Tick tick) {
  view_ = playback_.viewAt(tick);
  view_.ownLane = 0;
  return app_.frame(kStart + timeOfTick(tick), {.touch = touch_}, sizePx_);
}

}  // namespace arcade::test
