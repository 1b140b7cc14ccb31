#include "server/store/course_solver.hpp"

#include <semaphore>

#include "server/store/scores/courses/course_changes.hpp"
#include "tests/unit/store/published_fixture.hpp"

namespace arcade::server {
namespace {

/// One node's solver, whose work ends only when the test lets it.
class HeldSolver {
 public:
  static constexpr Tick kChampionTicks = 90;

  explicit HeldSolver(Database& database, bool fails = false)
      : database_(&database), fails_(fails) {}

  void tend(WallTime now) { solver_.tend(*database_, now); }
  void finish(WallTime now) {
    mayEnd_.release();
    ended_.acquire();
    tend(now);
  }

 private:
  std::optional<CourseRuns> solve(const Course& /*course*/, std::span<const Input> /*clear*/,
                                  const std::function<bool()>& mustStop) {
    while (!mayEnd_.try_acquire_for(1ms)) {
      if (mustStop()) return std::nullopt;
    }
    if (fails_) throw std::runtime_error("out of order");
    const std::vector<std::vector<Input>> runs{{{40}}};
    return CourseRuns{{{kChampionTicks, 200, 300, 400}}, {runs, runs, runs, runs}};
  }

  Database* database_;
  bool fails_;
  std::counting_semaphore<> mayEnd_{0};
  std::counting_semaphore<> ended_{0};
  CourseSolver solver_{[this] { ended_.release(); }, std::bind_front(&HeldSolver::solve, this)};
};

class Solving : public Published {
 protected:
  /// Whether it is still being solved, and its champion's time.
  std::pair<bool, Tick> stateOf(const Course& course) {
    const CoursePage page = readCoursePage(*database, course.id()).value();
    return {page.solving, page.medals->of(Medal::Champion)};
  }
  int claims() {
    return database->value<int>("SELECT coalesce(sum(attempts), 0) FROM unsolved_courses").value();
  }

  const std::pair<bool, Tick> waiting{true, 100};
  const std::pair<bool, Tick> solved{false, HeldSolver::kChampionTicks};
  const std::pair<bool, Tick> givenUp{false, 100};
};
INSTANTIATE_TEST_SUITE_P(, Solving, bothEngines(), engineName);

TEST_P(Solving, ANodeKeepsItsCourseWhileItWorksAndTheOtherTakesTheNext) {
  const Course first = publish("a", 1);
  HeldSolver one(*database);
  HeldSolver other(*database);
  for (int round = 0; round < 5; ++round, now += kSolverLease / 2) {
    one.tend(now);
    other.tend(now);
  }
  EXPECT_EQ(claims(), 1);

  const Course second = publish("a", 2);
  one.tend(now);
  other.tend(now);
  other.finish(now);
  EXPECT_EQ(stateOf(first), waiting);
  EXPECT_EQ(stateOf(second), solved);
  EXPECT_THAT(courseChangesAfter(*database, 0).ids, testing::ElementsAre(second.id()));
  EXPECT_EQ(orThrow(findPlayableCourse(*database, second.id())).runs->forMedal(Medal::Gold).at(0),
            Input{40});
}

TEST_P(Solving, ACourseWhoseSolverWasStoppedIsTakenUpAgain) {
  const Course course = publish("a", 1);
  HeldSolver(*database).tend(now);
  EXPECT_EQ(stateOf(course), waiting);
  HeldSolver next(*database);
  next.tend(now += kSolverLease);
  next.finish(now);
  EXPECT_EQ(stateOf(course), solved);
}

TEST_P(Solving, ACourseThatEndsItsServerAgainAndAgainIsGivenUp) {
  const Course course = publish("a", 1);
  for (int attempt = 0; attempt < kMaxSolverAttempts; ++attempt)
    HeldSolver(*database).tend(now += kSolverLease);
  EXPECT_EQ(stateOf(course), waiting);
  HeldSolver(*database).tend(now += kSolverLease);
  EXPECT_EQ(stateOf(course), givenUp);
}

TEST_P(Solving, ACourseThatTheSolverFailsOnKeepsItsAuthorsMedals) {
  const Course course = publish("a", 1);
  HeldSolver solver(*database, /*fails=*/true);
  solver.tend(now);
  solver.finish(now);
  EXPECT_EQ(stateOf(course), givenUp);
}

TEST_P(Solving, AnAnswerForAWithdrawnCourseDoesNotAlterItsSuccessor) {
  const Course course = publish("a", 1);
  HeldSolver solver(*database);
  solver.tend(now);
  withdraw("a", course);
  orThrow(publish(clearedBy("a", course, {{31}})));
  solver.finish(now);
  EXPECT_EQ(stateOf(course), waiting);
  solver.finish(now);
  EXPECT_EQ(stateOf(course), solved);
}

}  // namespace
}  // namespace arcade::server
