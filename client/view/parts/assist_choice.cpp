#include "client/view/parts/assist_choice.hpp"

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {
namespace {

bool wasFarBehind(const msg::Results& results, const msg::Results::Standing& own) {
  constexpr Tick kShortBattleTicks = 40 * kTicksPerSecond;
  constexpr int kSlowPercent = 130;
  if (infoOf(results.mode).isBattle())
    return own.outcome == Outcome::Crashed && own.ticks < kShortBattleTicks;
  return own.outcome != Outcome::Finished ||
         own.ticks * 100 > results.standings.front().ticks * kSlowPercent;
}

}  // namespace

Button assistButton(AppState& app, const GameInfo& game) {
  const Assist assist = app.settings().assist;
  return {.label = assist == Assist::None ? tr("Add an assist") : assistText(assist),
          .tone = assist == Assist::None ? Tone::Plain : Tone::Chosen,
          .id = "assist",
          .cycles = true,
          .shown = game.hasAssists() && !app.isBigScreen()};
}

void chooseNextAssist(AppState& app) {
  Assist& assist = app.settings().assist;
  assist = static_cast<Assist>((static_cast<int>(assist) + 1) % (kTopAssist + 1));
  if (assist == Assist::None) return app.notices().clear();
  app.notify(joined({assistEffect(assist), noMedalsText()}, " "));
}

bool offersAssist(AppState& app) {
  const Session& session = *app.session();
  const auto& results = session.results();
  if (!results || results->stopped || !session.race() ||
      !session.race()->course().game->hasAssists() || !boardOf(app).game->hasAssists())
    return false;
  return std::any_of(results->standings.begin(), results->standings.end(), [&](const auto& it) {
    return it.racer.id == session.self() && it.racer.assist != Assist::Full && it.ticks > 0 &&
           wasFarBehind(*results, it);
  });
}

void showAssistOffer(Page& page, Rect& area) {
  if (offersAssist(page.app))
    showLines(page, area, Edge::Bottom, tr("That was a hard one. Would you like an assist?"),
              {.size = 16, .color = palette::kGold});
}

}  // namespace arcade::client
