// What a lane step costs, and how long each autopilot lasts. The figures are in docs/contributors.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "tests/support/piloted_run.hpp"

namespace {

using namespace arcade;

long& allocationCount() {
  static long count = 0;
  return count;
}

constexpr double kBudgetNs = 200;
/// A rally also looks its surroundings up in the pictures of its course.
constexpr double kRallyBudgetNs = 400;
constexpr Seed kPacingSeeds = 501;

/// True if it is within the budget.
bool measureSteps(Course course) {
  std::vector<LaneTimeline> runs;
  for (course.seed = 0; course.seed < 100; ++course.seed) {
    runs.push_back(timelineOf(test::pilotedRun(course, Skill::Hard)));
  }
  std::array<double, 7> roundsNs{};
  const long allocationsBefore = allocationCount();
  for (double& stepNs : roundsNs) {
    double steps = 0;
    const auto start = std::chrono::steady_clock::now();
    for (const LaneTimeline& run : runs) steps += run.predict(kMaxRunTicks).tick();
    stepNs =
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
        steps;
  }
  const long allocations = allocationCount() - allocationsBefore;
  std::ranges::sort(roundsNs);
  const double medianNs = roundsNs[roundsNs.size() / 2];
  const double budgetNs = course.game->isRally() ? kRallyBudgetNs : kBudgetNs;
  std::printf("| %s | %.0f | %.2f | %ld |\n", test::labelOf(course).c_str(), medianNs,
              medianNs / budgetNs, allocations);
  return medianNs < budgetNs && allocations == 0;
}

void measurePacing(const Course& course) {
  std::printf("| %s |", test::labelOf(course).c_str());
  Tick longest = 0;
  for (const Skill skill : {Skill::Easy, Skill::Medium, Skill::Hard}) {
    const std::vector<Tick> lengths = test::runLengths(course, skill, kPacingSeeds);
    std::printf(" %d |", lengths[kPacingSeeds / 2] / kTicksPerSecond);
    longest = std::max(longest, lengths.back());
  }
  std::printf(" %d |\n", longest / kTicksPerSecond);
}

}  // namespace

void* operator new(std::size_t bytes) {
  ++allocationCount();
  if (void* memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

int main() try {
  std::puts(
      "| Game | Easy, s | Medium, s | Hard, s | Longest, s |\n| --- | --- | --- | --- | --- |");
  for (const Course& course : test::everyCourse()) {
    if (!course.game->isRally()) measurePacing(course);
  }

  std::printf("\nA lane is %zu bytes.\n\n", sizeof(Lane));
  std::puts("| Game | Step, ns | Share of its budget | Allocations |\n| --- | --- | --- | --- |");
  bool withinBudget = allocationCount() > 0;  // Or else the counter is not at work.
  for (const Course& course : test::everyCourse())
    withinBudget = measureSteps(course) && withinBudget;
  return withinBudget ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
