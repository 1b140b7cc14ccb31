#include "client/view/screens/panels/final_standings.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/hud/battle/field_tiles.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/hud/rally/place_card.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/podium.hpp"
#include "client/view/ui/rows_that_fit.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using Final = msg::Results::Standing;

constexpr float kLeastStandingHeight = 21;

/// As in " by 0.12 s", if a rally was won narrowly.
std::string marginOf(const Session& session) {
  const auto& standings = session.results()->standings;
  const Tick margin = standings[1].ticks - standings[0].ticks;
  const bool close = infoOf(session.results()->mode).hasMedals &&
                     standings[1].outcome == Outcome::Finished && margin < kCloseFinishTicks;
  return close ? " by " + gapText(margin) : "";
}

/// What each run of the race has earned, once the course's times are known.
Medal medalOf(const Final& standing, const std::optional<MedalTimes>& times) {
  return times && standing.outcome == Outcome::Finished ? times->medalFor(standing.ticks)
                                                        : Medal::None;
}

void showStanding(Page& page, Rect row, const Final& standing, Medal medal) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  Canvas& canvas = page.canvas;
  const bool own = standing.racer.id == session.self();
  const float y = row.centre().y;
  const float size = std::min(row.h * 0.62F, page.app.isBigScreen() ? 23.0F : 18.0F);
  canvas.box(row, own ? kGold.alpha(0.14F) : kNight.alpha(0.45F), 10);
  drawPlace(canvas, {row.x + size + 4, y}, size * 0.72F, standing.place);
  drawCritter(canvas, standing.racer, {row.x + size * 3, y + size * 0.22F}, size * 1.3F,
              {.seconds = page.seconds});

  float right = row.right() - size * 2;
  const msg::Room::Player* player = seatOf(*session.room(), standing.racer.id);
  const bool ready = player != nullptr && player->ready;
  const std::string wins = winsText(player != nullptr ? player->wins : 0);
  const std::string running = standing.stillRunning == true
                                  ? "still running"
                                  : knockOutsText(standing.knockouts.value_or(0));
  const std::string name = distinctName(standing.racer, results.standings);
  const std::string result =
      resultText(results.mode, standing.score, standing.ticks, standing.outcome);
  page.ui.describe(
      {Role::ListItem,
       listed({ordinal(standing.place), name, own ? "you" : "", result,
               medal != Medal::None ? medalText(medal) : "", running, wins, ready ? "ready" : ""}),
       row});

  if (ready) drawTick(canvas, {row.right() - size, y}, size * 0.55F);
  right -= canvas.text(result, {right, y}, {.size = size * 1.1F, .align = Align::Right}) + 12;
  if (medal != Medal::None) {
    drawMedal(canvas, {right - size / 2, y}, size * 0.55F, medal);
    right -= size + 8;
  }
  const std::string_view aside = running.empty() ? wins : running;
  if (!aside.empty() && row.w > 360)
    right -=
        canvas.text(aside, {right, y}, {.size = 13, .color = kMuted, .align = Align::Right}) + 8;
  const float left = row.x + size * 4.2F;
  canvas.text(name, {left, y},
              {.size = size, .color = own ? kGold : kText, .maxWidth = right - left});
}

}  // namespace

const Final* ownStanding(const Session& session) {
  for (const Final& standing : session.results()->standings) {
    if (standing.racer.id == session.self()) return &standing;
  }
  return nullptr;
}

std::string headlineOf(const Session& session) {
  const auto& standings = session.results()->standings;
  if (session.results()->stopped) return "The host stopped the race";
  if (standings.size() < 2) return "Run over";
  const bool tied = standings[1].place == 1;
  const Final* own = ownStanding(session);
  if (own != nullptr && own->place == 1)
    return tied ? "You share first place!" : "You win" + marginOf(session) + '!';
  std::string winner =
      tied ? "A tie for first"
           : distinctName(standings[0].racer, standings) + " wins" + marginOf(session);
  // A phone has no room for both a margin and the own place, which the list shows anyway.
  if (own == nullptr || !marginOf(session).empty()) return winner;
  return winner + ". You are " + ordinal(own->place) + '.';
}

void drawResultsPodium(Page& page, Rect room) {
  std::vector<PodiumStep> steps;
  for (const Final& standing : page.app.session()->results()->standings)
    steps.push_back({standing.racer, standing.place});
  drawPodium(page, room, steps);
}

void showFinalStandings(Page& page, Rect rect) {
  const Session& session = *page.app.session();
  const msg::Results& results = *session.results();
  Rect list = showPanel(page, rect,
                        results.standings.size() > 12
                            ? "Results of " + std::to_string(results.standings.size())
                            : "Results",
                        waitingText(session));
  const int mostLines = std::max(static_cast<int>(list.h / kLeastStandingHeight), 8);
  const auto rows = rowsThatFit(results.standings, 2 * mostLines, [&session](const Final& it) {
    return it.racer.id == session.self();
  });
  const auto count = static_cast<int>(rows.size());
  const int columns = count > 12 ? 2 : 1;
  if (columns == 1 && !page.compact()) {
    constexpr float kPodiumWidth = 264;
    drawResultsPodium(page, {list.x, list.y, kPodiumWidth, list.h - 50});
    list = {list.x + kPodiumWidth + 16, list.y, list.w - kPodiumWidth - 16, list.h};
  }
  const int lines = std::max((count + columns - 1) / columns, page.upright() ? 6 : 8);
  const float pitch = (list.h + 3) / static_cast<float>(lines);
  const auto times =
      session.race() ? page.app.records().medalTimes(session.race()->course()) : std::nullopt;
  const Ui::Parent standings(page.ui, Role::List, "Standings", list);
  for (int index = 0; index < count; ++index) {
    const Rect line{list.x, list.y + pitch * static_cast<float>(index % lines), list.w, pitch - 3};
    showStanding(page, column(line, index / lines, columns), rows[index],
                 medalOf(rows[index], times));
  }
}

}  // namespace arcade::client
