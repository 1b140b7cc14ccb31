#include "common/build_off/bot_placing.hpp"

#include <algorithm>
#include <array>

#include "common/build_off/trap_trial.hpp"

namespace arcade::build_off {
namespace {

/// How hard a bot of one skill thinks.
struct Cunning {
  int ideas = 0;       ///< Places that it looks at.
  int variations = 0;  ///< Of whichever looks best.
  int rehearsals = 0;  ///< Each of the one that looks best by then.
};
constexpr std::array<Cunning, 3> kCunningBySkill{{{0, 0, 0}, {4, 0, 0}, {14, 8, 12}}};

constexpr std::size_t kMostTrapsWanted = 3;
/// A hazard that the way passes within this many rows narrows it.
constexpr int kNarrowRows = 3;

bool catchesMore(const TrapTrial& one, const TrapTrial& other) {
  return one.crashesPerThousand() > other.crashesPerThousand();
}

/// Thinks of places as a player would who has watched the way.
class Schemer {
 public:
  Schemer(const GrowingCourse& course, const WatchedWay& way, const PlayerId& bot, Seed seed)
      : course_(&course), way_(&way), dice_(seed, 0) {
    for (int piece = 0; piece < std::ssize(course.pieces()); ++piece) {
      const Placement& at = course.pieces()[piece].at;
      const Piece& kind = course.kindOf(piece);
      const int row = placeOf(way.laneIn(at.x)).cell();
      if (!kind.hurts() || row < at.y - kNarrowRows || row >= at.y + kind.height + kNarrowRows)
        continue;
      (course.pieces()[piece].owner == bot ? ownNarrows_ : rivalsNarrows_).push_back(at.x);
    }
  }

  template <class Items>
  auto anyOf(const Items& items) {
    return items[dice_.between(0, static_cast<int>(items.size()) - 1)];
  }

  /// Anywhere along the way, and at most `spreadTiles` above or below it.
  std::optional<Placement> nearWay(const Piece& piece, int spreadTiles) {
    const auto [first, end] = course_->buildable();
    return nearWayAt(piece, dice_.between(first, end - 1), spreadTiles);
  }

  /// The most dangerous first.
  std::vector<Placement> bestTraps(std::span<const Piece* const> hand, Cunning cunning) {
    std::vector<const Piece*> traps;
    for (const Piece* piece : hand) {
      // One that only throws needs something else in just the right place.
      if (piece->role == Piece::Role::Trap)
        traps.insert(traps.end(), piece->hurts() ? 3 : 1, piece);
    }
    for (int idea = 0; idea < cunning.ideas && !traps.empty(); ++idea)
      consider(ideaFor(*anyOf(traps)));
    if (trials_.empty()) return {};
    for (int variation = 0; variation < cunning.variations; ++variation)
      consider(variationOf(best().trap()));
    for (int rehearsal = 0; rehearsal < cunning.rehearsals; ++rehearsal)
      best().rehearse(static_cast<Seed>(dice_.next()));

    std::stable_sort(trials_.begin(), trials_.end(), catchesMore);
    std::vector<Placement> places;
    for (const TrapTrial& trial : trials_) {
      if (places.size() < kMostTrapsWanted) places.push_back(trial.trap());
    }
    return places;
  }

 private:
  TrapTrial& best() { return *std::min_element(trials_.begin(), trials_.end(), catchesMore); }

  void consider(const std::optional<Placement>& trap) {
    if (!trap || std::count(considered_.begin(), considered_.end(), *trap) > 0) return;
    considered_.push_back(*trap);
    if (auto trial = TrapTrial::begin(*course_, *way_, *trap)) trials_.push_back(std::move(*trial));
  }

  /// Two hazards leave less room than either does alone, and then both catch more. So a bot builds
  /// on its own if it can.
  std::optional<Placement> ideaFor(const Piece& piece) {
    const std::vector<int>& narrows = ownNarrows_.empty() ? rivalsNarrows_ : ownNarrows_;
    if (narrows.empty() || dice_.chance(15)) return nearWay(piece, 1);
    const int narrow = anyOf(narrows);
    return nearWayAt(piece, narrow + dice_.between(-5, 5), 1);
  }

  std::optional<Placement> variationOf(const Placement& trap) {
    const Piece& piece = *findPiece(*course_->course().game, trap.piece);
    const Place middle{(2 * trap.x + piece.width) * Place::kTile / 2,
                       (2 * trap.y + piece.height) * Place::kTile / 2};
    return landing(piece, {middle.along + dice_.between(-2, 2) * Place::kTile,
                           middle.across + dice_.between(-1, 1) * Place::kTile});
  }

  std::optional<Placement> nearWayAt(const Piece& piece, int column, int spreadTiles) {
    const auto spread = static_cast<int>((2 * spreadTiles + piece.height) * Place::kTile / 2);
    Place held = placeOf(way_->laneIn(column));
    held.across += dice_.between(-spread, spread);
    return landing(piece, held);
  }

  /// A bot has no more choice than a thumb does.
  std::optional<Placement> landing(const Piece& piece, Place held) const {
    Placement place = course_->landingOf(piece, held);
    if (course_->misfitOf(place)) return std::nullopt;
    return place;
  }

  const GrowingCourse* course_;
  const WatchedWay* way_;
  Dice dice_;
  // The columns of the hazards that the way passes closely
  std::vector<int> ownNarrows_;
  std::vector<int> rivalsNarrows_;
  std::vector<Placement> considered_;
  std::vector<TrapTrial> trials_;
};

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
  const WatchedWay watched(course.course(), way);
  Schemer schemer(course, watched, bot, seed);
  std::vector<Placement> places =
      schemer.bestTraps(hand, kCunningBySkill.at(static_cast<std::size_t>(skill)));
  const auto want = [&places](std::optional<Placement> place) {
    if (place) places.push_back(std::move(*place));
  };
  const bool removes = std::any_of(hand.begin(), hand.end(), [](const Piece* piece) {
    return piece->role == Piece::Role::Remover;
  });
  if (removes && skill != Skill::Easy) want(bestRemoval(course, bot));
  // These are all that an easy bot has. The last are the mildest, since a full course may have room
  // for nothing else.
  for (const int spreadTiles : {2, 2, 4}) want(schemer.nearWay(*schemer.anyOf(hand), spreadTiles));
  for (const Piece* piece : hand) {
    if (!piece->hurts()) want(schemer.nearWay(*piece, 4));
  }
  return places;
}

}  // namespace arcade::build_off
