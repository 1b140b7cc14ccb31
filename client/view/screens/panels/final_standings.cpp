#include "client/view/screens/panels/final_standings.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/hud/rally/place_card.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/podium.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using Final = msg::Results::Standing;

/// As in " by 0.12 s", if a rally was won narrowly.
/// Empty unless the win was a close one.
Text marginOf(const Session& session) {
  const auto& standings = session.results()->standings;
  const Tick margin = standings[1].ticks - standings[0].ticks;
  const bool close = infoOf(session.results()->mode).hasMedals &&
                     standings[1].outcome == Outcome::Finished && margin < kCloseFinishTicks;
  return close ? gapText(margin) : "";
}

/// What each run of the race has earned, once the course's times are known.
Medal medalOf(const Final& standing, const std::optional<MedalTimes>& times) {
  return times && standing.outcome == Outcome::Finished && standing.racer.assist == Assist::None
             ? times->medalFor(standing.ticks)
             : Medal::None;
}

Row rowOf(const Session& session, const Final& standing, Medal medal) {
  const msg::Results& results = *session.results();
  const msg::Room::Player* player = seatOf(*session.room(), standing.racer.id);
  const Text fate = standing.stillRunning == true ? tr("still running")
                                                  : knockOutsText(standing.knockouts.value_or(0));
  return {.place = standing.place,
          .racer = standing.racer,
          .label = distinctName(standing.racer, results.standings),
          .detail = joined({medal != Medal::None ? medalText(medal) : "",
                            assistText(standing.racer.assist), fate,
                            winsText(player != nullptr ? player->wins : 0)}),
          .result = resultText(results.mode, standing.score, standing.ticks, standing.outcome),
          .own = standing.racer.id == session.self(),
          .ready = player != nullptr && player->ready ? std::optional(true) : std::nullopt};
}

}  // namespace

const Final* ownStanding(const Session& session) {
  for (const Final& standing : session.results()->standings) {
    if (standing.racer.id == session.self()) return &standing;
  }
  return nullptr;
}

Text headlineOf(const Session& session) {
  const auto& standings = session.results()->standings;
  if (session.results()->stopped) return tr("The host stopped the race");
  if (standings.size() < 2)
    return standings.empty() || standings[0].outcome != Outcome::Finished ? tr("Run over")
                                                                          : tr("Finished!");
  const bool tied = standings[1].place == 1;
  const Final* own = ownStanding(session);
  const bool won = own != nullptr && own->place == 1;
  if (tied) return won ? tr("You share first place!") : tr("A tie for first");
  const Text::Value gap{"gap", marginOf(session)};
  if (won) return gap.text.empty() ? tr("You win!") : tr("You win by {gap}!", {gap});
  const Text::Value name{"name", distinctName(standings[0].racer, standings)};
  return gap.text.empty() ? tr("{name} wins", {name}) : tr("{name} wins by {gap}", {name, gap});
}

void drawResultsPodium(Page& page, Rect room) {
  std::vector<PodiumStep> steps;
  for (const Final& standing : page.app.session()->results()->standings)
    steps.push_back({standing.racer, standing.place});
  // Nobody wins a race of one.
  if (steps.size() > 1 && room.h > 80) drawPodium(page, room, steps, 1.2F);
}

void showFinalStandings(Page& page, Rect rect) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  const Rect list =
      showPanel(page, rect, tr("Results"),
                session.room()->players.size() > 1 ? waitingText(session) : autoStartText(session));
  const auto times =
      session.race() ? page.app.records().medalTimes(session.race()->course()) : std::nullopt;
  std::vector<Row> rows;
  rows.reserve(results.standings.size());
  for (const Final& standing : results.standings)
    rows.push_back(rowOf(session, standing, medalOf(standing, times)));
  showRows(page, list, tr("Standings"), rows);
}

}  // namespace arcade::client
