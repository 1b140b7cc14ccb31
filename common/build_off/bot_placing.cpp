#include "common/build_off/bot_placing.hpp"

#include <algorithm>
#include <array>

#include "common/build_off/blame.hpp"
#include "common/courses/clear.hpp"
#include "common/courses/solver.hpp"

namespace arcade::build_off {
namespace {

constexpr std::size_t kMostTrapsWanted = 3;
/// A racer meets a piece from this far before it, and is clear of it this far after.
constexpr Milli kApproach = px(280);
constexpr Milli kGetaway = px(200);
constexpr solver::Options kTrialSearch{
    .asPerson = true, .boosts = false, .width = 12, .budgetStrides = 12'000, .mostWidenings = 1};

/// A way of landing an input badly, and how common it is against the others.
struct Mistiming {
  Tick ticks = 0;
  int weight = 0;
};
constexpr auto kMistimings = std::to_array<Mistiming>({{3, 4}, {4, 3}, {6, 2}, {8, 1}});
constexpr Tick kMistimingShowsTicks = 45;

/// Thinks of places as a player would who has watched the way.
class Schemer {
 public:
  Schemer(const GrowingCourse& course, std::span<const Input> way, Seed seed)
      : course_(&course), dice_(seed, 0) {
    const rally::Grid& grid = *course.course().game->tuning.grid;
    Lane lane(course.course());
    while (!lane.over() && lane.tick() < rally::kLimitTicks) {
      if (lane.progress() >= std::ssize(lanes_) * grid.sliceLength) {
        lanes_.push_back(lane);
        heights_.push_back(lane.position().y);
      } else {
        stepWith(lane, way);
      }
    }
  }

  const Piece& anyOf(std::span<const Piece* const> pieces) { return *pieces[below(pieces.size())]; }

  /// Within `spreadTiles` of the way's height, anywhere along it.
  std::optional<Placement> nearWay(const Piece& piece, int spreadTiles) {
    const auto [first, end] = course_->buildable();
    return nearWayAt(piece, dice_.between(first, end - 1), spreadTiles);
  }

  /// Two pieces leave less room than either does alone.
  std::optional<Placement> nearAnother(const Piece& piece) {
    const std::vector<PlacedPiece>& pieces = course_->pieces();
    if (pieces.empty()) return nearWay(piece, 1);
    const int x = pieces[below(pieces.size())].at.x;
    return nearWayAt(piece, x + dice_.between(-6, 6), 1);
  }

  /// How likely a racer is to crash on a piece here. Empty if it seems to leave no way.
  std::optional<int> dangerOf(const Placement& place) const {
    auto drawing = std::make_shared<rally::Drawing>();
    drawing->layout = course_->layoutWith(place);
    const GrowingCourse trial({course_->course().game, Mode::Rally, 0, drawing}, {{place}});
    const Milli sliceLength = drawing->layout.grid->sliceLength;
    const Piece& kind = trial.kindOf(0);

    const Lane start = laneIn(place.x - kApproach / sliceLength).withLayout(drawing->layout);
    solver::Options options = kTrialSearch;
    options.goal = std::min((place.x + kind.width + kind.carriesTiles / 2) * sliceLength + kGetaway,
                            start.finishLine());
    options.plainLine = heights_;
    const solver::Solution plan = solver::solve(start, options);
    if (!plan.solved) return std::nullopt;
    return dangerIn(CrashJudge(trial), start, plan.inputs);
  }

 private:
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(dice_.between(0, static_cast<int>(count) - 1));
  }
  const Lane& laneIn(std::int64_t slice) const {
    return lanes_[std::clamp<std::int64_t>(slice, 0, std::ssize(lanes_) - 1)];
  }

  std::optional<Placement> nearWayAt(const Piece& piece, int column, int spreadTiles) {
    const auto spread =
        static_cast<int>(spreadTiles * Place::kTile + piece.height * Place::kTile / 2);
    const Place held{column * Place::kTile + Place::kTile / 2,
                     placeOf(laneIn(column)).across + dice_.between(-spread, spread)};
    Placement place = course_->landingOf(piece, held);
    if (course_->misfitOf(place)) return std::nullopt;
    return place;
  }

  /// Mistimes each input of a plan in turn, and weighs the crashes on the judge's only piece.
  static int dangerIn(const CrashJudge& judge, const Lane& start, const std::vector<Input>& plan) {
    int danger = 0;
    for (std::size_t index = 0; index < plan.size(); ++index) {
      for (const auto& [ticks, weight] : kMistimings) {
        for (const Tick by : {-ticks, ticks}) {
          std::vector<Input> inputs = plan;
          inputs[index].tick = std::max(plan[index].tick + by, start.tick() + 1);
          std::sort(inputs.begin(), inputs.end(), slotBefore);
          if (judge.judge(start, inputs, plan[index].tick + kMistimingShowsTicks).crashedOn(0))
            danger += weight;
        }
      }
    }
    return danger;
  }

  const GrowingCourse* course_;
  Dice dice_;
  // Of the way, as it enters each slice
  std::vector<Lane> lanes_;
  std::vector<Milli> heights_;
};

/// The most dangerous of so many tries.
std::vector<Placement> bestTraps(Schemer& schemer, std::span<const Piece* const> hand, int tries) {
  std::vector<const Piece*> traps;
  for (const Piece* piece : hand) {
    if (piece->role == Piece::Role::Trap) traps.insert(traps.end(), piece->hurts() ? 3 : 1, piece);
  }
  std::vector<std::pair<int, Placement>> tried;
  for (int attempt = 0; attempt < tries && !traps.empty(); ++attempt) {
    const Piece& piece = schemer.anyOf(traps);
    const auto place = attempt % 2 == 0 ? schemer.nearAnother(piece) : schemer.nearWay(piece, 1);
    if (const auto danger = place ? schemer.dangerOf(*place) : std::nullopt)
      tried.emplace_back(*danger, *place);
  }
  std::stable_sort(tried.begin(), tried.end(),
                   [](const auto& one, const auto& other) { return one.first > other.first; });
  std::vector<Placement> places;
  for (const auto& [danger, place] : tried) {
    if (places.size() < kMostTrapsWanted && std::count(places.begin(), places.end(), place) == 0)
      places.push_back(place);
  }
  return places;
}

/// On the rival's piece that has caught the most, if any has.
std::optional<Placement> bestRemoval(const GrowingCourse& course, const PlayerId& bot) {
  const PlacedPiece* worst = nullptr;
  for (const PlacedPiece& piece : course.pieces()) {
    if (piece.owner != bot && piece.crashes > (worst != nullptr ? worst->crashes : 0))
      worst = &piece;
  }
  if (worst == nullptr) return std::nullopt;
  return Placement{std::string(kRemover.id), worst->at.x, worst->at.y};
}

}  // namespace

std::vector<Placement> placesWanted(const GrowingCourse& course, const Way& way,
                                    std::span<const Piece* const> hand, const PlayerId& bot,
                                    Skill skill, Seed seed) {
  if (hand.empty()) return {};
  Schemer schemer(course, way, seed);
  std::vector<Placement> places = bestTraps(schemer, hand, Pilot{skill}.bySkill(0, 4, 14));
  const auto want = [&places](std::optional<Placement> place) {
    if (place) places.push_back(std::move(*place));
  };
  const bool removes = std::any_of(hand.begin(), hand.end(), [](const Piece* piece) {
    return piece->role == Piece::Role::Remover;
  });
  if (removes && skill != Skill::Easy) want(bestRemoval(course, bot));
  // These are all that an easy bot has. The last are the mildest, since a full course may have room
  // for nothing else.
  for (const int spreadTiles : {2, 2, 4}) want(schemer.nearWay(schemer.anyOf(hand), spreadTiles));
  for (const Piece* piece : hand) {
    if (!piece->hurts()) want(schemer.nearWay(*piece, 4));
  }
  return places;
}

}  // namespace arcade::build_off
