#include "tests/sim/restarts/build_off_audit.hpp"

#include <algorithm>

#include "tests/sim/world.hpp"

namespace arcade::test {
namespace {

/// A piece is saved as soon as it lands.
constexpr Micros kMostLostToAKill = std::chrono::milliseconds(100);

bool shows(const LiveBuildOff& shown, const build_off::GrowingCourse& course) {
  const auto isSame = [](const PlacedPiece& one, const PlacedPiece& other) {
    return one.at == other.at && one.owner == other.owner && one.round == other.round;
  };
  return shown.text == course.course().drawing->text &&
         std::ranges::equal(shown.pieces, course.pieces(), isSame);
}

}  // namespace

void BuildOffAudit::read(const Frame& frame, Micros now) {
  // A broadcast is read once.
  if (frame.binary || std::exchange(lastFrame_, frame.bytes) == frame.bytes) return;
  const ServerMessage message = orThrow(parseServerMessage(frame.bytes));
  // What a vote begins afterwards is another game.
  const bool done = latest_ && latest_->over;
  if (const auto* room = std::get_if<msg::Room>(&message); room != nullptr && room->buildOff) {
    if (!done && room->cup) cupId_ = room->cup->id;
    if (!done || room->buildOff->tables.id == latest_->tables.id) checkRoom(*room->buildOff);
  }
  if (done) return;
  if (const auto* placed = std::get_if<msg::Placed>(&message)) notePlaced(*placed, now);
  if (const auto* start = std::get_if<msg::Start>(&message);
      start != nullptr && start->buildOff && !safeUntil_) {
    require(start->courseText == steps_.back().course.course().drawing->text,
            "a round is raced on another course than was built");
    require(!start->ranked, "a round is ranked");
  }
}

void BuildOffAudit::noteKill(Micros now) {
  safeUntil_ = safeUntil_.value_or(now - kMostLostToAKill);
}

void BuildOffAudit::notePlaced(const msg::Placed& placed, Micros now) {
  require(latest_ && latest_->building, "a piece landed while nobody was building");
  const int round = latest_->round;
  const auto isTheirs = [&](const Step& it) {
    return it.round == round && it.builder == placed.id;
  };
  require(std::ranges::none_of(steps_, isTheirs), "someone placed two pieces in one round");
  build_off::GrowingCourse course = steps_.back().course;
  require(!course.misfitOf(placed.at), "a piece landed where it does not fit");
  course.add({placed.at, placed.id, round});
  steps_.push_back({std::move(course), now, round, placed.id});
}

void BuildOffAudit::checkRoom(const LiveBuildOff& shown) {
  const std::optional<Micros> safeUntil = std::exchange(safeUntil_, std::nullopt);
  if (!latest_) steps_.push_back({{orThrow(parseCourseFile(shown.text)), {}}, Micros::min()});
  require(!latest_ || shown.tables.id == latest_->tables.id, "a build-off was replaced");
  if (safeUntil) takeBackTo(shown, *safeUntil);
  require(safeUntil || !latest_ || shown.round >= latest_->round, "a round was played again");
  require(shows(shown, steps_.back().course), "the course is not made of the pieces that landed");
  require(shown.building || shown.builders.empty(), "someone has a hand after building");
  checkPoints(shown);
  latest_ = shown;
}

void BuildOffAudit::takeBackTo(const LiveBuildOff& shown, Micros safeUntil) {
  for (; !shows(shown, steps_.back().course); steps_.pop_back())
    require(steps_.back().madeAt >= safeUntil, "a kill lost a piece that should have been saved");
  points_.erase(points_.lower_bound(shown.round), points_.end());
}

void BuildOffAudit::checkPoints(const LiveBuildOff& shown) {
  if (!shown.points.empty()) {
    require(points_.try_emplace(shown.round, shown.points).first->second == shown.points,
            "a round's points changed");
  }
  std::map<PlayerId, int> sums;
  for (const auto& [round, earned] : points_) {
    for (const RoundPoints& points : earned) sums[points.id] += points.total();
  }
  const CupTables& tables = shown.tables;
  for (const auto& [id, sum] : sums)
    require(sum == 0 || tables.rowOf(id) != nullptr, "points were lost");
  for (const CupRow& row : tables.table) {
    require(row.points == sums[row.racer.id], "the points do not add up");
    require(row.team.has_value() != tables.teams.empty(), "someone has no team");
  }
  require(std::ranges::is_sorted(tables.table, std::greater(), &CupRow::points),
          "the table is out of order");
  for (const PlacedPiece& piece : shown.pieces)
    require(tables.rowOf(piece.owner) != nullptr, "a piece's owner is not in the table");
  require(!shown.over || std::ssize(points_) == shown.rounds, "a round gave no points");
}

int BuildOffAudit::pointsForPieces() const {
  int sum = 0;
  for (const auto& [round, earned] : points_) {
    for (const RoundPoints& points : earned) sum += points.forPieces;
  }
  return sum;
}

bool BuildOffAudit::hasEnded(const std::vector<server::FinishedCup>& pages) const {
  const auto isStored = [&pages](const std::string& id) {
    return std::ranges::any_of(pages, [&id](const auto& it) { return it.page.id == id; });
  };
  return latest_ && latest_->over && isStored(latest_->tables.id) && (!cupId_ || isStored(*cupId_));
}

void BuildOffAudit::checkPages(const std::vector<server::FinishedCup>& pages) const {
  const auto idOf = [](const server::FinishedCup& it) { return it.page.id; };
  for (const server::FinishedCup& stored : pages) {
    require(std::ranges::count(pages, stored.page.id, idOf) == 1, "a page was stored twice");
    if (stored.page.id == cupId_) checkCupPage(stored.page);
  }
  const auto own = std::ranges::find(pages, latest_->tables.id, idOf);
  require(own->built.has_value(), "the page has no course");
  require(own->built->text == latest_->text && own->built->pieces == latest_->pieces &&
              own->built->way == latest_->way,
          "the page has another course");
  // Seats change in the room afterwards.
  const auto resultOf = [](const CupRow& it) {
    return std::tie(it.racer.id, it.points, it.place, it.team);
  };
  require(std::ranges::equal(own->page.table, latest_->tables.table, {}, resultOf, resultOf),
          "the page has another table");
}

void BuildOffAudit::checkCupPage(const CupPage& cup) const {
  const auto race = std::ranges::find(cup.races, latest_->tables.id, &CupRace::buildOffId);
  require(race != cup.races.end(), "the cup's page does not lead to its build-off");
  for (const CupRace::Standing& one : race->standings.value()) {
    for (const CupRace::Standing& other : race->standings.value()) {
      const int rank = latest_->tables.rowOf(one.racer.id)->place;
      const int otherRank = latest_->tables.rowOf(other.racer.id)->place;
      require((one.place < other.place) == (rank < otherRank),
              "the cup's places are not the build-off's");
    }
  }
}

}  // namespace arcade::test
