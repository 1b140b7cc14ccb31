#pragma once

#include <functional>
#include <future>
#include <thread>

#include "server/store/scores/courses/unsolved_courses.hpp"

namespace arcade::server {

/// Gives published courses their medals and bots, one at a time, on a thread of the lowest
/// priority. That thread never touches the database, so no writer ever waits for it.
class CourseSolver {
 public:
  /// Empty if it was told to stop.
  using Solve = std::function<std::optional<CourseRuns>(const Course&, std::span<const Input> clear,
                                                        const std::function<bool()>& mustStop)>;

  /// `solved` is called on the solver's thread, when `tend` has something to store.
  explicit CourseSolver(std::function<void()> solved, Solve solve = solveRuns)
      : solved_(std::move(solved)), solve_(std::move(solve)) {}

  /// Stores what has been solved, and begins the next course. Call it on the writer thread, at
  /// least once a second. It may be called again after it has thrown.
  void tend(Database& database, WallTime now);

 private:
  void begin(PublishedCourse course);
  /// With the runs that it had, if the solver fails.
  PublishedCourse work(PublishedCourse course, const std::stop_token& stop) const;

  std::function<void()> solved_;
  Solve solve_;
  std::string claimedId_;
  WallTime claimedAt_;
  std::shared_future<PublishedCourse> result_;  ///< Valid from a claim until it is stored.
  // Last, so that it is stopped and joined before the members that it uses are destroyed.
  std::jthread thread_;
};

}  // namespace arcade::server
