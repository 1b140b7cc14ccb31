#include "server/store/scores/cups/build_offs.hpp"

#include <algorithm>

#include "common/protocol/http_bodies.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/publishing.hpp"
#include "server/store/scores/courses/round_courses.hpp"
#include "server/store/scores/players.hpp"

namespace arcade::server {

std::optional<BuiltWay> findBuiltWay(Database& database, const std::string& id) {
  const auto page =
      database.value<std::string>("SELECT page FROM cups WHERE id = :id AND course_id <> ''", id);
  if (!page) return std::nullopt;
  BuiltCourse built = orThrow(parseCupPage(*page)).buildOff.value().built;
  const auto course = courseIn(built.text);
  return course ? std::optional(BuiltWay{*course, std::move(built.way)}) : std::nullopt;
}

std::vector<std::string> buildOffsOf(Database& database, const std::string& courseId) {
  std::vector<std::string> ids;
  // The condition on an empty id lets SQLite use the partial index.
  for (const auto& [id] : database.rows<std::string>(
           "SELECT id FROM cups WHERE course_id = :course AND course_id <> ''", courseId))
    ids.push_back(id);
  return ids;
}

bool isWayOfBuildOff(Database& database, const Course& course, std::span<const Input> clear) {
  return std::ranges::any_of(buildOffsOf(database, course.id()), [&](const std::string& id) {
    const auto built = findBuiltWay(database, id);
    // A clear has lost any inputs that come after its finish.
    return built && std::ranges::mismatch(clear, built->way).in1 == clear.end();
  });
}

bool removeBuildOff(Database& database, const std::string& id, WallTime now) {
  std::set<PlayerId> players = deleteRoundsOf(database, id);
  const auto courseId = database.value<std::string>(
      "SELECT course_id FROM cups WHERE id = :id AND course_id <> ''", id);
  if (!courseId && players.empty()) return false;
  database.run("INSERT INTO removed_build_offs (id) VALUES (:id) ON CONFLICT DO NOTHING", id);
  if (courseId) {
    players.merge(deleteCup(database, id));
    if (database.value<int>("SELECT 1 FROM published_courses WHERE id = :id", *courseId))
      removeCourse(database, *courseId, now);
    database.run(
        "INSERT INTO barred_courses (id, except_for) VALUES (:id, '')"
        " ON CONFLICT (id) DO UPDATE SET except_for = ''",
        *courseId);
  }
  eraseUnusedPlayers(database, players);
  return true;
}

}  // namespace arcade::server
