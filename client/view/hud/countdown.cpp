#include "client/view/hud/countdown.hpp"

#include "client/view/games/rally/battle_parts.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/parts/hints.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/games/battle/step.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr float kNumberHeight = 104;
constexpr float kCardHeight = 124;
constexpr float kStakesHeight = 24;
/// For the medal times, and a second line of its goal.
constexpr float kRallyHeight = 48;

void showCard(Page& page, Rect card, const Course& course, Assist assist, const Stakes& stakes) {
  const GameArt& art = artOf(*course.game);
  const Ui::Parent group(page.ui, Role::Group, tr("How to play"), card);
  page.canvas.box(card, kNight.alpha(0.82F), 18);
  Rect inside = card.inset(10);
  const Text title = stakes.title.empty() ? titleOf(course) : stakes.title;
  page.canvas.text(title, takeTop(inside, 28, 0).centre(),
                   {.size = std::min(22.0F, (inside.w - 4) / page.canvas.measure(title, 1)),
                    .color = art.accent,
                    .align = Align::Centre});
  if (infoOf(course.mode).hasMedals) {
    const Rect row = takeBottom(inside, 26, 4);
    if (assist == Assist::None) {
      showMedalTimes(page, row, course);
    } else {
      showFitted(page, assistText(assist), row,
                 {.size = 16, .color = kGold, .align = Align::Centre});
    }
  }
  if (course.isBattle()) {
    const Text note = assist == Assist::Full
                          ? tr("The full assist lasts {seconds} s",
                               {{"seconds", battle::kFullAssistTicks / kTicksPerSecond}})
                          : tr("A full violet bar blocks or attacks");
    showText(page, note, takeBottom(inside, 22, 4).centre(),
             {.size = 15,
              .color = kAttackColor.lighter(0.4F),
              .align = Align::Centre,
              .maxWidth = inside.w});
  }
  if (!stakes.text.empty()) {
    showText(page, stakes.text, takeBottom(inside, kStakesHeight - 4, 4).centre(),
             {.size = 15, .color = stakes.color, .align = Align::Centre, .maxWidth = inside.w});
  }
  const Rect hints = takeBottom(inside, 30, 2);
  const auto controls = page.touch ? art.touchControls : art.controls;
  drawHints(page, hints, assist == Assist::Full ? controls.first(1) : controls, 16);
  // A goal speaks of every control, and of what a crash costs without an assist.
  showFitted(page,
             assist == Assist::None ? goalOf(*course.game, course.mode) : assistEffect(assist),
             inside, {.size = 17, .align = Align::Centre});
}

/// `stakes` is null for a countdown with no card.
void showCount(Page& page, const HudLayout& layout, const RaceView& race, int focusLane,
               const Stakes* stakes) {
  const auto seconds = static_cast<float>(race.ticksSinceStart() / kTicksPerSecond);
  if (seconds > 0.5F) return;
  const GameInfo& game = *race.course.game;
  const LaneView& focus = race.lanes.at(focusLane);
  const Rect figure = figureOf(focus, artOf(game), Stage::fit(game, page.area, page.form));
  const bool hasStakes = stakes != nullptr && !stakes->text.empty();
  Rect place =
      layout.countdown(figure, kNumberHeight + kCardHeight + (hasStakes ? kStakesHeight : 0) +
                                   (game.isRally() ? kRallyHeight : 0));

  const Canvas::Scope scope(page.canvas);
  page.canvas.fade(saturate(1 - seconds * 2));
  drawCount(page, takeTop(place, kNumberHeight, 0).centre(), 100, seconds);
  // In the middle of a race, the player needs to see the course and not the rules.
  if (stakes != nullptr && race.clock < 0)
    showCard(page, place, race.course, focus.after.run().assist, *stakes);
}

}  // namespace

void drawCount(Page& page, Vec at, float size, float seconds) {
  const float pop = std::pow(1 - (seconds - std::floor(seconds)), 6.0F);
  const int left = std::min(static_cast<int>(std::ceil(-seconds)), 3);
  page.canvas.text(left > 0 ? std::to_string(left) : tr("Go!"), at,
                   {.size = size * (page.calm ? 1 : 1 + 0.3F * pop),
                    .color = left > 0 ? kWhite : kGood,
                    .align = Align::Centre,
                    .shadow = true});
}

void showCountdown(Page& page, const HudLayout& layout, const RaceView& race, int focusLane,
                   const Stakes& stakes) {
  showCount(page, layout, race, focusLane, &stakes);
}

void drawBareCountdown(Page& page, const HudLayout& layout, const RaceView& race, int focusLane) {
  showCount(page, layout, race, focusLane, nullptr);
}

void CountdownVoice::follow(Page& page, double clock) {
  const int secondsLeft = std::clamp(static_cast<int>(std::ceil(-clock / kTicksPerSecond)), 0, 3);
  if (secondsLeft != secondsLeft_ && (secondsLeft > 0 || secondsLeft_)) {
    page.app.play(secondsLeft > 0 ? Sound::Count : Sound::Go);
    page.app.announce(secondsLeft > 0 ? std::to_string(secondsLeft) : tr("Go!"));
  }
  secondsLeft_ = secondsLeft;
}

}  // namespace arcade::client
