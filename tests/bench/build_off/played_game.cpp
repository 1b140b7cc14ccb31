#include "tests/bench/build_off/played_game.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <numeric>

#include "common/build_off/blame.hpp"
#include "common/build_off/bot_placing.hpp"
#include "common/build_off/bot_runs.hpp"
#include "common/build_off/scoring.hpp"
#include "common/courses/clear.hpp"
#include "common/protocol/limits.hpp"

namespace arcade::test {
namespace {

using namespace build_off;

constexpr int kLeastBuildingSeconds = 12;
/// A refused player has time for about this many more.
constexpr int kRandomTries = 4;

double processorMilliseconds() {
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}
double secondsOf(Micros time) { return std::chrono::duration<double>(time).count(); }
double secondsOf(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

struct Raced {
  std::vector<Input> inputs;
  Lane end;
};

class Table {
 public:
  Table(const GameInfo& game, int players, Seed seed)
      : dice_(seed, 1),
        course_(game, seed),
        way_(findWay(course_.course(), {}).value()),
        totals_(players),
        result_{.players = players} {
    checkWay();
  }

  PlayedGame play() && {
    for (int round = 1; round <= kDefaultRounds; ++round) {
      build(round);
      const std::vector<int> before = leaders();
      score(race(), round);
      const std::vector<int> after = leaders();
      result_.leadChangedInLastRound = std::ranges::find_first_of(before, after) == before.end();
    }
    const std::vector<int> winners = leaders();
    result_.wonByPlacingWell = static_cast<double>(std::ranges::count_if(winners, placesWell)) /
                               static_cast<double>(winners.size());
    return std::move(result_);
  }

  double millisecondsToScore(int racers) {
    for (int round = 1; round <= kDefaultRounds; ++round) build(round);
    std::vector<Raced> raced = race();
    for (std::size_t next = 0; std::ssize(raced) < racers; ++next) raced.push_back(raced[next]);
    const std::vector<RoundRun> runs = runsOf(raced);
    const double start = processorMilliseconds();
    scoreRound(course_, runs, kDefaultRounds, kDefaultRounds);
    return processorMilliseconds() - start;
  }

 private:
  static bool placesWell(int seat) { return seat % 2 == 0; }
  static PlayerId idOf(std::size_t seat) { return std::to_string(seat); }
  Seed nextSeed() { return static_cast<Seed>(dice_.next()); }

  std::vector<int> leaders() const {
    std::vector<int> seats;
    for (int seat = 0; seat < result_.players; ++seat) {
      if (totals_[seat] == std::ranges::max(totals_)) seats.push_back(seat);
    }
    return seats;
  }

  void checkWay() {
    ++result_.courses;
    result_.coursesWithoutWay += int{!holdsForAPerson(course_.course(), way_)};
  }

  /// Any piece of the hand, let go anywhere.
  std::vector<Placement> randomPlaces(std::span<const Piece* const> hand) {
    constexpr auto kTile = static_cast<int>(Place::kTile);
    const auto [first, end] = course_.buildable();
    const int rows = course_.course().game->tuning.grid->cellsPerSlice;
    std::vector<Placement> places;
    for (int attempt = 0; attempt < kRandomTries; ++attempt) {
      const Piece& piece = *hand[dice_.between(0, kHandSize - 1)];
      places.push_back(course_.landingOf(
          piece, {dice_.between(first * kTile, end * kTile), dice_.between(0, rows * kTile)}));
    }
    return places;
  }

  bool tryToPlace(const PlacedPiece& piece) {
    if (course_.misfitOf(piece.at)) return false;
    const double start = processorMilliseconds();
    GrowingCourse grown = course_;
    grown.add(piece);
    std::optional<Way> way = findWay(grown.course(), way_);
    result_.answerMilliseconds.push_back(processorMilliseconds() - start);
    if (!way) {
      ++result_.refusals;
      return false;
    }
    course_ = std::move(grown);
    way_ = std::move(*way);
    checkWay();
    return true;
  }

  void build(int round) {
    std::vector<int> order(totals_.size());
    std::iota(order.begin(), order.end(), 0);
    for (int last = result_.players - 1; last > 0; --last)
      std::swap(order[last], order[dice_.between(0, last)]);
    for (const int seat : order) {
      const auto hand = dealHand(*course_.course().game, round, nextSeed());
      const std::vector<Placement> places =
          placesWell(seat) ? placesWanted(course_, way_, hand, idOf(seat), Skill::Hard, nextSeed())
                           : randomPlaces(hand);
      result_.turnsWithoutPiece += int{std::ranges::none_of(
          places, [&](const Placement& at) { return tryToPlace({at, idOf(seat), round}); })};
    }
    result_.seconds +=
        dice_.between(kLeastBuildingSeconds, static_cast<int>(secondsOf(limits::kBuildTime)));
  }

  std::vector<Raced> race() {
    const Tick lastTick = checkClear(course_.course(), way_).tick + limits::kBuildOffSlackTicks;
    std::vector<Raced> raced;
    std::vector<Tick> ticks;
    int crashes = 0;
    for (int seat = 0; seat < result_.players; ++seat) {
      Raced run{pilotRun(course_.course(), way_, Skill::Medium, nextSeed()),
                Lane(course_.course())};
      std::span<const Input> unplayed = run.inputs;
      while (!run.end.over() && run.end.tick() < lastTick) stepWith(run.end, unplayed);
      crashes += run.end.rallyStatus()->crashes;
      ticks.push_back(run.end.tick());
      raced.push_back(std::move(run));
    }
    std::ranges::sort(ticks);
    result_.crashes.push_back(crashes);
    result_.raceSeconds.push_back(secondsOf(ticks[ticks.size() / 2]));
    result_.seconds += secondsOf(limits::kCountdown + limits::kOutcomeTime) +
                       secondsOf(ticks.back() + limits::kSettleTicks);
    return raced;
  }

  static std::vector<RoundRun> runsOf(const std::vector<Raced>& raced) {
    std::vector<std::int64_t> merits;
    merits.reserve(raced.size());
    for (const Raced& run : raced) merits.push_back(run.end.merit());
    const std::vector<int> places = placesOf(merits);
    std::vector<RoundRun> runs;
    runs.reserve(raced.size());
    for (std::size_t seat = 0; seat < raced.size(); ++seat)
      runs.push_back(
          {idOf(seat), places[seat], 0, Assist::None, raced[seat].inputs, raced[seat].end.tick()});
    return runs;
  }

  void score(const std::vector<Raced>& raced, int round) {
    const std::vector<RoundRun> runs = runsOf(raced);
    const RoundOutcome outcome = scoreRound(course_, runs, round, kDefaultRounds);
    for (const int piece : outcome.crashedOn) course_.countCrash(piece);
    const CrashJudge judge(course_);
    for (std::size_t seat = 0; seat < runs.size(); ++seat) {
      const RoundPoints& points = outcome.points[seat];
      totals_[seat] += points.total();
      result_.points.forPlace += points.forPlace;
      result_.points.forCleanRun += points.forCleanRun;
      result_.points.forPieces += points.forPieces;
      const BlamedRun blamed =
          judge.judge(Lane(course_.course()), runs[seat].inputs, runs[seat].ticks);
      for (const BlamedCrash& crash : blamed.crashes)
        result_.blamedCrashes += int{crash.culprit().has_value()};
    }
  }

  Dice dice_;
  GrowingCourse course_;
  Way way_;
  std::vector<int> totals_;
  PlayedGame result_;
};

}  // namespace

PlayedGame playGame(const GameInfo& game, int players, Seed seed) {
  return Table(game, players, seed).play();
}

double millisecondsToScore(const GameInfo& game, int racers, Seed seed) {
  return Table(game, kMostBuilders, seed).millisecondsToScore(racers);
}

}  // namespace arcade::test
