#include "client/view/hud/arena.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr std::size_t kMaxGhosts = 10;
constexpr std::size_t kMaxSmallBoards = 6;

/// The best of the other lanes, those still playing first.
std::vector<int> rivalsOf(const RaceView& race, int focusLane, std::size_t most) {
  std::vector<int> rivals;
  for (const bool out : {false, true}) {
    for (const Standing& standing : race.standings) {
      if (standing.lane != focusLane && race.lanes[standing.lane].followed &&
          race.lanes[standing.lane].out == out && rivals.size() < most) {
        rivals.push_back(standing.lane);
      }
    }
  }
  // In lane order, so that they do not swap whenever the lead does.
  std::sort(rivals.begin(), rivals.end());
  return rivals;
}

/// Those rivals, and then the pacers.
std::vector<const LaneView*> lanesOf(const RaceView& race, const std::vector<int>& rivals) {
  std::vector<const LaneView*> lanes;
  lanes.reserve(rivals.size() + race.pacers.size());
  for (const int lane : rivals) lanes.push_back(&race.lanes[lane]);
  for (const PacerView& pacer : race.pacers) lanes.push_back(&pacer.lane);
  return lanes;
}

void drawNames(Page& page, const RaceView& race, const Stage& stage, const LaneView& focus,
               std::span<const LaneView* const> ghosts) {
  const GameArt& art = artOf(*race.course.game);
  std::vector<Rect> taken;
  for (const LaneView* ghost : ghosts) {
    // A rally is often close, and a name must not stand over the player.
    const bool alongside = std::abs(ghost->position().x - focus.position().x) < 70;
    if (race.course.game->isRally() && alongside) continue;
    const Text name = distinctName(ghost->racer, race.lanes);
    const TextStyle style{
        .size = 13, .color = colorOf(ghost->racer).lighter(0.45F), .maxWidth = 120};
    Rect label = around(stage.toScreen(art.toView(focus, ghost->position()) + art.labelOffset),
                        std::min(page.canvas.measure(name, style.size), style.maxWidth) + 18, 24);
    if (!page.area.inset(-40).contains(label.centre())) continue;
    label.x = std::clamp(label.x, page.area.x + 2, page.area.right() - label.w - 2);
    const auto collides = [&label](Rect other) {
      const Vec apart = other.centre() - label.centre();
      return std::abs(apart.x) < (other.w + label.w) / 2 && std::abs(apart.y) < label.h;
    };
    while (std::any_of(taken.begin(), taken.end(), collides)) label.y -= 4;
    taken.push_back(label);
    drawPill(page.canvas, label.centre(), name, style, kNight.alpha(0.45F));
  }
}

/// A rally leaves room for a thumb on the right, and nobody may see further ahead there.
void coverWhatIsBeyond(Page& page, const Stage& stage, const GameInfo& game) {
  const float edge = stage.toScreen({static_cast<float>(game.viewWidthPx), 0}).x;
  if (edge < page.area.right() - 1)
    page.canvas.fill({edge, page.area.y, page.area.right() - edge, page.area.h}, {kPanel, kNight});
}

std::optional<int> showSmallBoards(Page& page, const RaceView& race, const Stage& main,
                                   int focusLane) {
  const GameInfo& game = *race.course.game;
  const Rect view{0, 0, static_cast<float>(game.viewWidthPx),
                  static_cast<float>(game.viewHeightPx)};
  const std::vector<int> rivals = rivalsOf(race, focusLane, kMaxSmallBoards);
  const std::vector<const LaneView*> lanes = lanesOf(race, rivals);
  if (lanes.empty()) return std::nullopt;
  const float left = main.toScreen({view.w, 0}).x + 22;
  // A classic game has its score in that corner.
  const float top = page.area.y + (game.isRally() ? 12.0F : 92.0F);
  const Rect room{left, top, page.area.right() - 8 - left, page.area.bottom() - 8 - top};

  constexpr float kCaption = 30;
  const auto count = static_cast<float>(lanes.size());
  const auto scaleWith = [&](int columns) {
    const auto across = static_cast<float>(columns);
    return std::min((room.w / across - 10) / view.w,
                    (room.h / std::ceil(count / across) - kCaption) / view.h);
  };
  const int columns =
      std::max({1, 2, 3}, [&](int a, int b) { return scaleWith(a) < scaleWith(b); });
  // The player's own board stays the largest.
  const Vec size = Vec{view.w, view.h} * std::min(scaleWith(columns), 0.8F * main.scale);

  std::optional<int> clicked;
  for (int index = 0; index < std::ssize(lanes); ++index) {
    const LaneView& lane = *lanes[index];
    const int row = index / columns;
    const Rect board{room.x + static_cast<float>(index % columns) * (size.x + 10),
                     room.y + static_cast<float>(row) * (size.y + kCaption), size.x, size.y};
    Stage small = Stage::showing(view, board);
    small.calm = page.calm;
    small.draw(page.canvas, artOf(game), lane, {}, page.seconds);
    if (lane.out) {
      page.canvas.fill(board, kNight.alpha(0.6F));
      // Translators: Over a rival's small board, once their run has ended.
      page.canvas.text(lane.finished() ? tr("Finished") : tr("Out"), board.centre(),
                       {.size = 20, .align = Align::Centre, .maxWidth = board.w});
    }
    page.canvas.outline(board.inset(-2), colorOf(lane.racer), 5, 2.5F);
    const Text name = distinctName(lane.racer, race.lanes);
    drawFitted(page, name, {board.x - 3, board.bottom() + 2, board.w + 6, 24},
               {.size = 13, .align = Align::Centre, .shadow = true});
    if (index < std::ssize(rivals) &&
        page.ui.target(tr("Watch the board of {name}", {{"name", name}}), board,
                       "board " + lane.racer.id))
      clicked = rivals[index];
  }
  return clicked;
}

}  // namespace

std::optional<int> Arena::show(Page& page, const RaceView& race, int focusLane) {
  const GameArt& art = artOf(*race.course.game);
  const LaneView& focus = race.lanes.at(focusLane);
  Stage stage = Stage::fit(*race.course.game, page.area, page.form);
  stage.calm = page.calm;
  const msg::Room* building = roomBuildingOn(page.app, race.course);
  const auto marks = building != nullptr ? marksIn(*building) : std::vector<PieceMark>();
  stage.pieces = marks;

  voice_.follow(page, race.ticksSinceStart());
  for (const Sound sound : effects_.watch(focus, art, page.elapsedSeconds())) page.app.play(sound);
  if (!std::exchange(finished_, focus.finished()) && finished_) page.app.play(Sound::Finish);

  const std::vector<const LaneView*> ghosts = lanesOf(race, rivalsOf(race, focusLane, kMaxGhosts));
  const Stage shot = camera_.follow(stage, *race.course.game, focus, page.elapsedSeconds());
  shot.draw(page.canvas, art, focus, ghosts, page.seconds, &effects_);
  // A narrow screen has no room for boards, and names would cover the player.
  if (page.upright()) return std::nullopt;
  if (art.layout == GameArt::Layout::Board) {
    // In the countdown they would all look alike, and its card needs their room.
    return race.ticksSinceStart() < 0 ? std::nullopt
                                      : showSmallBoards(page, race, stage, focusLane);
  }
  coverWhatIsBeyond(page, stage, *race.course.game);
  drawNames(page, race, shot, focus, ghosts);
  return std::nullopt;
}

}  // namespace arcade::client
