#include "client/tv/race/local_panes.hpp"

#include "client/tv/parts/sofa_text.hpp"
#include "client/tv/race/pane_grid.hpp"
#include "client/view/games/rally/rally_art.hpp"
#include "client/view/hud/countdown.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

constexpr int kMostCells = 4;
constexpr int kPressesToLearn = 3;
/// Whoever has not used a control by then is doing without it.
constexpr Tick kPromptTicks = 12 * kTicksPerSecond;

/// Null until their own connection has heard of the race that the screen shows.
const LiveRace* ownRaceOf(const LocalPlayer& player, const RaceView& race, int lane) {
  const std::optional<LiveRace>& own = player.session->race();
  const bool same = own && own->own() && own->own()->index() == lane &&
                    own->start().lanes.size() == race.lanes.size() && own->course() == race.course;
  return same ? &*own : nullptr;
}

Text withControls(Phrase phrase, const LocalPlayer& player) {
  return Text(
      Text::Parts{Text::Parts::Kind::Sentence, std::string(phrase.source), player.controls});
}

/// Along the bottom, where it hides no hazard.
void drawPrompt(Page& page, Rect picture, const Text& text, Color background) {
  if (text.empty()) return;
  drawPill(page.canvas, takeBottom(picture, 38, 0).centre(), text,
           {.size = kSofaTextSize, .color = palette::kInk, .maxWidth = picture.w - 30}, background);
}

}  // namespace

void LocalPanes::follow(std::vector<LocalPlayer> players, const RaceView& race) {
  players_.clear();
  lanes_.clear();
  for (LocalPlayer& player : players) {
    const auto lane = std::find_if(race.lanes.begin(), race.lanes.end(), [&](const LaneView& it) {
      return it.racer.id == player.session->self();
    });
    if (lane == race.lanes.end()) continue;
    lanes_.push_back(static_cast<int>(lane - race.lanes.begin()));
    players_.push_back(std::move(player));
  }
}

bool LocalPanes::anyRacing() const {
  return std::any_of(players_.begin(), players_.end(), [](const LocalPlayer& player) {
    const Session& session = *player.session;
    return session.midRace() && session.race()->own() && !session.race()->own()->present().over();
  });
}

std::vector<Rect> LocalPanes::takeCells(Rect& area, const RaceView& race) const {
  const auto here = static_cast<int>(lanes_.size());
  const int count = std::min(here + int{std::ssize(race.lanes) > here}, kMostCells);
  const bool inRows = count > 2 && artOf(*race.course.game).layout == GameArt::Layout::Scrolling;
  std::vector<Rect> cells;
  for (int index = 0; index < count; ++index) {
    // A third cell that has no neighbour gets the whole second row.
    const int row = index / 2;
    cells.push_back(inRows ? column(line(area, row, 2, kPaneGap), index % 2,
                                    std::min(count - 2 * row, 2), kPaneGap)
                           : column(area, index, count, kPaneGap));
  }
  area = count > here ? cells.back() : Rect{};
  cells.resize(lanes_.size());
  return cells;
}

void LocalPanes::show(Page& page, std::span<const Rect> cells, const RaceView& race) {
  std::vector<RaceView> views;
  views.reserve(players_.size());
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const LiveRace* own = ownRaceOf(players_[index], race, lanes_[index]);
    views.push_back(own != nullptr ? own->view() : race);
  }
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const int lane = lanes_[index];
    RaceView& view = views[index];
    view.standings = race.standings;
    // Those beside them on the sofa are shown as they see themselves, and not a moment late.
    std::vector<int> rivals = neighboursOf(race, lane);
    for (std::size_t other = 0; other < players_.size(); ++other) {
      if (other == index) continue;
      view.lanes[lanes_[other]] = views[other].lanes[lanes_[other]];
      if (!hasLane(rivals, lanes_[other])) rivals.push_back(lanes_[other]);
    }
    describeCourse(page, cells[index], race, lane);
    Pane& pane = panes_[lane];
    const Rect picture = pane.picture.draw(page, cells[index], view, lane, rivals);
    if (const auto seconds = static_cast<float>(view.ticksSinceStart() / kTicksPerSecond);
        seconds < 0.5F)
      drawCount(page, {picture.centre().x, picture.y + picture.h * 0.3F}, 110, seconds);
    if (players_[index].unplugged) {
      drawPrompt(page, picture, tr("Plug the gamepad in"), palette::kBad);
    } else if (!view.lanes[lane].out) {
      drawPrompt(page, picture,
                 promptFor(pane, players_[index], *race.course.game, view.lanes[lane]),
                 palette::kGold);
    }
  }
}

Text LocalPanes::promptFor(Pane& pane, const LocalPlayer& player, const GameInfo& game,
                           const LaneView& own) {
  const Lane& lane = own.after;
  for (const Lane* step : {&own.before, &lane}) {
    if (step->run().cued(Cue::Action) && step->tick() > pane.lastPressTick) {
      pane.lastPressTick = step->tick();
      ++pane.presses;
    }
  }
  pane.moved = pane.moved || lane.steering().value != 0;
  const bool early = lane.tick() < kPromptTicks;
  const bool steers = artOf(game).layout == GameArt::Layout::Board;
  const bool mayBoost = game.isRally() && lane.rallyStatus()->canBoost();
  pane.boosted = pane.boosted || (game.isRally() && lane.rallyStatus()->boosting);

  const auto say = [&player](Phrase phrase) { return withControls(phrase, player); };
  if (steers && early && !pane.moved) return say(translatable("{left} {right} to steer"));
  if (!steers && early && pane.presses < kPressesToLearn) {
    if (game.isRally()) return say(rallyArtOf(game).action(lane).byKey);
    return labelled(say(Phrase{"{action}"}), artOf(game).controls.front().does);
  }
  if (mayBoost && !pane.boosted) return say(translatable("{boost} to boost"));
  if (early && !pane.moved && game.isRally() && rallyArtOf(game).ducks())
    return say(rallyArtOf(game).duck.byKey);
  return {};
}

}  // namespace arcade::client
