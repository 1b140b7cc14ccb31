#include "client/view/screens/coach/advice_text.hpp"

#include "client/view/games/rally/rally_art.hpp"
#include "common/wording/wording.hpp"

namespace arcade::client {
namespace {

using TipKind = coach::Tip::Kind;

Phrase tipPhrase(const coach::Tip& tip) {
  switch (tip.kind) {
    case TipKind::Move:
      // Translators: The coach, about a crash. {control} is a control's name, such as Jump.
      if (tip.amount > 0) return translatable("{control} {millis} ms later to clear this");
      // Translators: The coach, about a crash. {control} is a control's name, such as Jump.
      return translatable("{control} {millis} ms sooner to clear this");
    case TipKind::Drop:
      // Translators: The coach, about a crash. {control} is a control's name, such as Jump.
      return translatable("Do not press {control} here");
    case TipKind::Add:
      // Translators: The coach, about a crash. {control} is a control's name, such as Jump.
      return translatable("{control} here to clear this");
    case TipKind::Steer:
      if (tip.amount == 0) return translatable("Steer there sooner to clear this");
      return tip.amount < 0 ? translatable("Steer further left to clear this")
                            : translatable("Steer further right to clear this");
    case TipKind::AvoidCrash:
      return translatable("Another line avoids this crash");
    case TipKind::Boost:
      return translatable("Use your boost here");
    case TipKind::SaveBoost:
      return translatable("Wait for a full meter here");
    case TipKind::Dash:
      return translatable("You missed a dash here");
    case TipKind::FasterLine:
      break;
  }
  return translatable("There is a faster line here");
}

/// Empty in a game that steers, where no tip names a control.
Phrase controlOf(const coach::Advice& advice) {
  const GameRallyArt& art = rallyArtOf(*advice.start.run().game);
  const Input& input = advice.tip.input;
  if (art.steers()) return {};
  if (input.isPress()) return art.action(advice.start).name;
  return input.value < 0 ? art.duck.name : translatable("Boost");
}

}  // namespace

Text tipText(const coach::Advice& advice) {
  // To the nearest 10 ms
  const int millis = (std::abs(advice.tip.amount) * 200 / kTicksPerSecond + 1) / 2 * 10;
  return tr(tipPhrase(advice.tip).source,
            {{"control", controlOf(advice)}, {"millis", number(millis)}});
}

Text savingText(const coach::Advice& advice) {
  // Translators: As in "Saves 1.20 s at 0:12".
  return tr("Saves {gap} at {time}",
            {{"gap", gapText(advice.savedTicks)}, {"time", wholeSeconds(advice.momentTick)}});
}

}  // namespace arcade::client
