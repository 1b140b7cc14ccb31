#include "client/view/screens/coach/moment_screen.hpp"

#include "client/view/hud/hud.hpp"
#include "client/view/screens/coach/advice_text.hpp"

namespace arcade::client {
namespace {

/// Time to see what is coming, before the two lines part.
constexpr Tick kLeadInTicks = 60;

Replay withLineOf(const coach::Advice& advice, Replay run) {
  while (!run.inputs.empty() && run.inputs.back().tick > advice.start.tick()) run.inputs.pop_back();
  for (const Input& input : advice.inputs) run.inputs.push_back(input);
  run.ticks = advice.endTick;
  run.outcome = Outcome::Stopped;
  run.name.clear();
  return run;
}

}  // namespace

MomentScreen::MomentScreen(const Replay& run, const coach::Advice& advice, Practise practise)
    : tip_(tipText(advice)),
      saving_(savingText(advice)),
      fromTick_(std::max(advice.start.tick() - kLeadInTicks, 0)),
      own_(run),
      better_(withLineOf(advice, run)),
      practise_(practise) {}

void MomentScreen::show(Page& page) {
  const Course& course = own_.replay().course;
  // On its last tick the line would be shown as given up.
  Page above = transport_.advance(page, better_.replay().ticks - 1 - fromTick_);
  if (transport_.takeJump()) arena_ = {};
  own_.seek(fromTick_ + transport_.clock());
  better_.seek(own_.clock());
  const Racer you{.id = "you", .name = page.app.translator()(tr("You")), .seat = 1};
  const RaceView race{.course = course,
                      .clock = better_.clock(),
                      .lanes = {better_.view({}), own_.view(you)},
                      .standings = standingsOf({better_.present(), own_.present()})};
  arena_.show(above, race, 0);

  const HudLayout layout(*course.game, above.area, page.form, false, 84);
  showReadings(page, layout, race, 0);
  page.canvas.box(layout.caption, palette::kNight.alpha(0.62F), 14);
  Rect words = layout.caption.inset(8);
  showFitted(page, saving_, takeBottom(words, 20, 0), {.size = 14, .color = palette::kGold});
  showFittedHeading(page, tip_, words, {.size = 18});

  if (transport_.show(page, {tr("Practise")})[0] || page.ui.take(Command::Practise)) {
    page.app.navigator().goBack();
    practise_(page.app, own_.replay(), fromTick_, better_.replay());
  }
}

}  // namespace arcade::client
