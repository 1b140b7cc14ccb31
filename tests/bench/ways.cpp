// Measures the search for a build-off's way, and its pilots, on the fullest courses.
// docs/contributors/play-measurements.md explains its tables.

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <numeric>

#include "common/build_off/bot_placing.hpp"
#include "common/build_off/bot_runs.hpp"
#include "common/courses/bot_run.hpp"

namespace arcade::test {
namespace {

using namespace build_off;

constexpr int kGreatEffort = 20;
constexpr std::array kSkills{Skill::Easy, Skill::Medium, Skill::Hard};
/// The pilots fly after these rounds. Before the first, the course is as it starts.
constexpr std::array kFlownRounds{0, 1, kDefaultRounds};
constexpr int kRunsPerCourse = 4;

class Timings {
 public:
  template <class Work>
  auto of(Work work) {
    const std::clock_t start = std::clock();
    auto result = work();
    milliseconds_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    return result;
  }
  std::size_t count() const { return milliseconds_.size(); }
  void print() const {
    const double sum = std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0);
    std::printf(" %.0f ms (%.0f ms) |", sum / static_cast<double>(count()),
                std::ranges::max(milliseconds_));
  }

 private:
  std::vector<double> milliseconds_;
};

/// Twelve bots of all skills build each course.
class Survey {
 public:
  Survey(const GameInfo& game, int courses, Seed firstSeed) : game_(&game), courses_(courses) {
    for (int index = 0; index < courses; ++index) grow(firstSeed + static_cast<Seed>(index));
  }

  bool everyWayHeld() const { return broken_ == 0; }
  void printWays() const {
    std::printf("| %s | %zu |", std::string(game_->id).c_str(), proofs_.count());
    proofs_.print();
    std::printf(" %d | %d | %d |\n", broken_, refused_, overturned_);
  }
  void printPilots() const {
    std::printf("| %s |", std::string(game_->id).c_str());
    flights_.print();
    const double runs = courses_ * kRunsPerCourse;
    for (const auto& [easy, medium, hard] : crashes_)
      std::printf(" %.2f, %.2f, %.2f |", easy / runs, medium / runs, hard / runs);
    const double seconds = runs * kFlownRounds.size() * kTicksPerSecond;
    std::printf(" %.1f s, %.1f s, %.1f s |\n", ticks_[0] / seconds, ticks_[1] / seconds,
                ticks_[2] / seconds);
  }

 private:
  void grow(Seed seed) {
    Dice dice(seed, 1);
    GrowingCourse course(*game_, seed);
    Way way = findWay(course.course(), {}).value();
    int round = 1;
    for (std::size_t column = 0; column < kFlownRounds.size(); ++column) {
      for (; round <= kFlownRounds.at(column); ++round) build(course, way, round, dice);
      fly(course.course(), way, column, dice);
    }
  }

  void build(GrowingCourse& course, Way& way, int round, Dice& dice) {
    for (int seat = 0; seat < kMostBuilders; ++seat) {
      const auto seed = static_cast<Seed>(dice.next());
      const PlayerId id = std::to_string(seat);
      for (const Placement& at : placesWanted(course, way, dealHand(*game_, round, seed), id,
                                              kSkills.at(seat % kSkills.size()), seed)) {
        if (tryToAdd(course, way, {at, id, round})) break;
      }
    }
  }

  bool tryToAdd(GrowingCourse& course, Way& way, const PlacedPiece& piece) {
    GrowingCourse grown = course;
    grown.add(piece);
    std::optional<Way> found = proofs_.of([&] { return findWay(grown.course(), way); });
    if (!found) {
      ++refused_;
      overturned_ += int{findWay(grown.course(), way, kGreatEffort).has_value()};
      return false;
    }
    broken_ += int{!holdsForAPerson(grown.course(), *found)};
    course = std::move(grown);
    way = std::move(*found);
    return true;
  }

  void fly(const Course& course, const Way& way, std::size_t column, Dice& dice) {
    for (std::size_t number = 0; number < kRunsPerCourse * kSkills.size(); ++number) {
      const std::size_t skill = number % kSkills.size();
      const std::vector<Input> inputs = flights_.of(
          [&] { return pilotRun(course, way, kSkills.at(skill), static_cast<Seed>(dice.next())); });
      solver::PlayedRun run{Lane(course)};
      while (run.goesOn()) run.play(inputs);
      crashes_.at(column).at(skill) += run.end.rallyStatus()->crashes;
      ticks_.at(skill) += run.ticks();
    }
  }

  const GameInfo* game_;
  int courses_;
  Timings proofs_;
  Timings flights_;
  int broken_ = 0;
  int refused_ = 0;
  int overturned_ = 0;
  std::array<std::array<int, kSkills.size()>, kFlownRounds.size()> crashes_{};
  std::array<Tick, kSkills.size()> ticks_{};
};

}  // namespace
}  // namespace arcade::test

int main(int argc, char** argv) try {
  using namespace arcade;
  const int count = argc > 1 ? std::stoi(argv[1]) : 20;
  const Seed firstSeed = argc > 2 ? static_cast<Seed>(std::stoul(argv[2])) : 50'000;
  if (count < 1) throw std::invalid_argument("COUNT must be 1 or more");
  std::vector<test::Survey> surveys;
  for (const GameInfo* classic : currentGames()) {
    const GameInfo& game = *findGame(classic->id, Mode::Rally);
    if (!build_off::piecesOf(game).empty()) surveys.emplace_back(game, count, firstSeed);
  }
  std::puts("| Game | Pieces | Proof: mean (worst) | Ways that fail | Refused | Overturned |");
  std::ranges::for_each(surveys, &test::Survey::printWays);
  std::puts("| Game | A run: mean (worst) | Crashes at the start | Round 1 | Last round | Time |");
  std::ranges::for_each(surveys, &test::Survey::printPilots);
  return std::ranges::all_of(surveys, &test::Survey::everyWayHeld) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "Usage: arcade-bench-ways [COUNT [FIRST_SEED]]: %s\n", error.what());
  return 2;
}
