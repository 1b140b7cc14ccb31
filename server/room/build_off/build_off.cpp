#include "server/room/build_off/build_off.hpp"

#include <algorithm>

namespace arcade::server {
namespace {

static_assert(build_off::kMostRounds <= limits::kMaxCupRaces);

void courseFields(auto& wire, auto& text, auto& pieces) {
  constexpr int kMostPieces = build_off::kMostRounds * build_off::kMostBuilders;
  wire.text(text, kMaxCourseBytes);
  field::list(wire, pieces, kMostPieces, [&](auto& it) {
    field::text(wire, it.at.piece);
    wire(it.at.x, 0, kFarthestTile);
    wire(it.at.y, 0, kFarthestTile);
    field::text(wire, it.owner);
    wire(it.round, 1, build_off::kMostRounds);
    field::count(wire, it.crashes);
  });
}

/// They keep their rows, since the table is where an owner has their name and colour.
std::vector<PlayerId> ownersOf(const build_off::GrowingCourse& course) {
  std::vector<PlayerId> owners;
  owners.reserve(course.pieces().size());
  for (const PlacedPiece& piece : course.pieces()) owners.push_back(piece.owner);
  return owners;
}

}  // namespace

Expected<BuildOff::Terms> BuildOff::Terms::of(const msg::BuildOff& request) {
  const auto game = resolveGame(request.game, Mode::Rally);
  if (!game) return game.problem();
  if (build_off::piecesOf(**game).empty()) {
    return Problem{ErrorCode::BadMode,
                   "The game " + std::string((*game)->id) + " has no build-off."};
  }
  const int rounds = request.rounds.value_or(build_off::kDefaultRounds);
  if (rounds < 1 || rounds > build_off::kMostRounds) {
    return Problem{ErrorCode::BadMessage, "The field \"rounds\" must be from 1 to " +
                                              std::to_string(build_off::kMostRounds) + "."};
  }
  if (auto refusal = checkTeams(request.teams)) return *refusal;
  return Terms{*game, rounds, request.teams};
}

BuildOff::BuildOff(std::string id, const Terms& terms, Seed seed)
    : standings(std::move(id), std::vector(terms.rounds, terms.board()), terms.teams),
      seed_(seed),
      course_(*terms.game, seed) {}

const ProvedWay& BuildOff::way() const {
  static const ProvedWay kGuess;
  return way_ ? *way_ : kGuess;
}

Dice BuildOff::diceOf(const PlayerId& id, int purpose) const {
  const auto own = static_cast<Seed>(Dice(seed_, round()).next() ^ hashBytes(id));
  return {own, purpose};
}

std::vector<const build_off::Piece*> BuildOff::handOf(const PlayerId& id) const {
  return build_off::dealHand(*course_.course().game, round(),
                             static_cast<Seed>(diceOf(id, 0).next()));
}

void BuildOff::follow(const Roster& roster, std::vector<PlayerId> racing, RoomTime now) {
  std::ranges::move(ownersOf(course_), std::back_inserter(racing));
  standings.follow(roster, racing);
  if (building() && builders.deal(round(), roster)) clock.giveGrace(now);
}

void BuildOff::strike(const PlayerId& id) {
  standings.strike(id);
  std::vector<PlacedPiece> pieces = course_.pieces();
  for (PlacedPiece& piece : pieces) {
    if (piece.owner == id) piece.owner.clear();
  }
  course_ = {course_.course(), std::move(pieces)};
  std::erase_if(points_, [&id](const RoundPoints& it) { return it.id == id; });
  if (bestCrash_ && bestCrash_->id == id) bestCrash_.reset();
}

void BuildOff::land(PlacedPiece piece, ProvedWay way) {
  builders.finish(piece.owner);
  clock.noteLanding();
  course_.add(std::move(piece));
  way_ = std::move(way);
}

void BuildOff::beginRace(const Roster& roster) {
  stage_ = Stage::Racing;
  builders.endRound(roster);
  clock.stop();
}

void BuildOff::record(std::vector<CupRun> runs, build_off::RoundOutcome outcome) {
  for (CupRun& run : runs) {
    const auto earned = std::ranges::find(outcome.points, run.id, &RoundPoints::id);
    run.points = earned != outcome.points.end() ? earned->total() : 0;
  }
  standings.recordWithPoints(std::move(runs), ownersOf(course_));
  for (const int piece : outcome.crashedOn) course_.countCrash(piece);
  // Someone may have been struck from the table during the race.
  points_ = std::move(outcome.points);
  std::erase_if(points_, [this](const RoundPoints& it) { return !standings.lists(it.id); });
  if (outcome.bestCrash && standings.lists(outcome.bestCrash->id))
    bestCrash_ = std::move(outcome.bestCrash);
  stage_ = Stage::Outcome;
  pageDue = over();
}

void BuildOff::beginNextRound() {
  stage_ = Stage::Building;
  points_.clear();
  bestCrash_.reset();
}

LiveBuildOff BuildOff::describe() const {
  return {.tables = standings.tables(),
          .game = std::string(course_.course().game->id),
          .round = round(),
          .rounds = rounds(),
          .building = building(),
          .over = over(),
          .held = standings.held,
          .stored = standings.stored,
          .text = course_.course().drawing->text,
          .pieces = course_.pieces(),
          .builders = builders.holders(),
          .way = way().inputs,
          .points = points_,
          .bestCrash = bestCrash_};
}

FinishedCup BuildOff::finished(const std::string& roomCode, const NameResets& resets) const {
  FinishedCup page = standings.finished(roomCode, resets);
  page.built = {course_.course().drawing->text, course_.pieces(), way().inputs};
  return page;
}

void BuildOff::writeCourse(WireWriter& wire) const {
  courseFields(wire, course_.course().drawing->text, course_.pieces());
}

void BuildOff::readCourse(WireReader& wire) {
  std::string text;
  std::vector<PlacedPiece> pieces;
  courseFields(wire, text, pieces);
  const auto course = parseCourseFile(text);
  if (!course || build_off::piecesOf(*course->game).empty()) return wire.fail();
  if (round() < 1 || round() > rounds() || rounds() > build_off::kMostRounds ||
      (bestCrash_ && bestCrash_->piece >= std::ssize(pieces)))
    return wire.fail();
  course_ = {*course, std::move(pieces)};
  const rally::Layout& layout = course->drawing->layout;
  for (int index = 0; const PlacedPiece& piece : course_.pieces()) {
    const build_off::Piece& kind = course_.kindOf(index++);
    if (piece.at.x + kind.width > std::ssize(layout.slices) ||
        piece.at.y + kind.height > layout.grid->cellsPerSlice)
      wire.fail();
  }
}

}  // namespace arcade::server
