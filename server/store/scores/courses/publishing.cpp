#include "server/store/scores/courses/publishing.hpp"

#include "common/protocol/binary.hpp"
#include "common/protocol/runs_encoding.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/copies.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/cups/build_offs.hpp"
#include "server/store/scores/name_changes.hpp"
#include "server/store/scores/players.hpp"

namespace arcade::server {
namespace {

Problem courseIsBarred() {
  return {ErrorCode::Removed, tr("A course with these tiles has been removed. Change any tile.")};
}

/// For a course whose id is taken by `first`.
Expected<CoursePage> pageIfSame(Database& database, const Course& course, const Course& first) {
  if (course.game != first.game || course.drawing->layout.slices != first.drawing->layout.slices) {
    return Problem{ErrorCode::BadCourse,
                   "Another course has the id that these tiles give. Change any tile."};
  }
  auto page = readCoursePage(database, course.id());
  if (!page) return courseIsBarred();
  return std::move(*page);
}

Refusal checkAuthorsLimits(Database& database, const PlayerId& author, WallTime now) {
  const auto [courses, inLastHour] =
      database
          .row<int, int>(
              "SELECT count(*), count(CASE WHEN published_at_ms > :since THEN 1 END)"
              " FROM published_courses WHERE author = :author",
              millisOf(now - std::chrono::hours(1)), author)
          .value();
  if (courses >= limits::kMaxCoursesPerAuthor) {
    return Problem{ErrorCode::TooManyCourses,
                   // Translators: The number is 500.
                   tr("You have published {limit} courses. Withdraw one first.",
                      {{"limit", limits::kMaxCoursesPerAuthor}})};
  }
  if (inLastHour < limits::kMaxCoursesPerHour) return std::nullopt;
  return Problem{ErrorCode::TooManyRequests, tr("Too many new courses. Try again later.")};
}

void insertCourse(Database& database, const ClearedCourse& cleared, WallTime now) {
  const Course& course = cleared.course;
  const auto [champion, gold, silver, bronze] = cleared.runs.times.ticks;
  InputLog clear;
  for (const Input& input : cleared.clear) clear.append(input);
  database.run(
      "INSERT INTO published_courses (id, author, published_at_ms, game, rules, title, remix_of,"
      " author_ticks, champion, gold, silver, bronze, file, clear, runs, built) VALUES (:id,"
      " :author, :published, :game, :rules, :title, :remix, :ticks, :champion, :gold, :silver,"
      " :bronze, :file, :clear, :runs, :built)",
      course.id(), cleared.author.id, millisOf(now), course.game->id, course.game->rules,
      course.drawing->title, course.drawing->remixOf, cleared.clearTicks, champion, gold, silver,
      bronze, course.drawing->text, toBase64(clear.bytes()),
      toBase64(encodeCourseRuns(cleared.runs)), isWayOfBuildOff(database, course, cleared.clear));
  database.run("INSERT INTO unsolved_courses (id, attempts, due_at_ms) VALUES (:id, 0, :due)",
               course.id(), millisOf(now));
}

}  // namespace

Expected<CoursePage> publishCourse(Database& database, const ClearedCourse& cleared,
                                   WallTime askedAt) {
  const std::string& id = cleared.course.id();
  const Named& author = cleared.author;
  if (isBanned(database, author.id)) return bannedByOperator();
  if (const auto first = findCourseEvenIfHidden(database, id))
    return pageIfSame(database, cleared.course, *first);
  if (database.value<int>("SELECT 1 FROM barred_courses WHERE id = :id AND except_for <> :author",
                          id, author.id))
    return courseIsBarred();
  // A request that has waited must not undo what another node has done meanwhile.
  if (courseChangedAfter(database, id, askedAt) ||
      deletionsOf(database, {author.id})[author.id] > askedAt)
    return storeUnavailable();
  if (auto refusal = checkAuthorsLimits(database, author.id, askedAt)) return *refusal;

  if (const auto name = storedName(database, author.id); !name) {
    addPlayer(database, author.id, author.name);
  } else if (*name == cleared.standInName) {
    renamePlayer(database, author.id, author.name, askedAt);
  }
  database.run("DELETE FROM barred_courses WHERE id = :id", id);
  insertCourse(database, cleared, askedAt);
  return readCoursePage(database, id).value();
}

Refusal withdrawCourse(Database& database, const std::string& id, const PlayerId& asker,
                       WallTime now) {
  const auto page = readCoursePage(database, id);
  if (!page) return noSuchCourse();
  if (!page->author || page->author->id != asker)
    return Problem{ErrorCode::NotAuthor, tr("Only the course's author can do that.")};
  removeCourse(database, id, now, asker);
  return std::nullopt;
}

void removeCourse(Database& database, const std::string& id, WallTime now,
                  const PlayerId& mayPublishAgain) {
  const auto [game, rules] =
      database.row<std::string, int>("SELECT game, rules FROM published_courses WHERE id = :id", id)
          .value();
  deleteBoard(database, {game, Mode::Rally, rules, nameOf(CourseKind::Drawn),
                         std::string(BoardKey::kCoursePeriod) + id});
  // Their pages stay for now. The condition on an empty id lets SQLite use the partial index.
  database.run(
      "INSERT INTO players_to_sweep (player, since_ms) SELECT player, :now FROM"
      " (SELECT player FROM runs WHERE course_id = :id AND course_id <> ''"
      " UNION SELECT author FROM published_courses WHERE id = :same) AS touched WHERE true"
      " ON CONFLICT (player) DO UPDATE SET since_ms = excluded.since_ms",
      millisOf(now), id, id);
  std::vector<std::string> runs;
  for (const auto& [run] : database.rows<std::string>(
           "DELETE FROM runs WHERE course_id = :id AND course_id <> '' RETURNING id", id))
    runs.push_back(run);
  forgetStretchesOfRuns(database, runs);
  forgetPublication(database, id);
  database.run("INSERT INTO barred_courses (id, except_for) VALUES (:id, :player)", id,
               mayPublishAgain);
  noteCourseChanges(database, {&id, 1}, now);
}

void removeCoursesOf(Database& database, const PlayerId& author, WallTime now) {
  for (const std::string& id : courseIdsOf(database, author)) removeCourse(database, id, now);
  database.run("UPDATE barred_courses SET except_for = '' WHERE except_for = :author", author);
}

void forgetPublication(Database& database, const std::string& id) {
  database.run("DELETE FROM published_courses WHERE id = :id", id);
  database.run("DELETE FROM unsolved_courses WHERE id = :id", id);
  database.run("DELETE FROM course_tries WHERE course_id = :id", id);
}

std::vector<std::string> courseIdsOf(Database& database, const PlayerId& author) {
  std::vector<std::string> ids;
  for (const auto& [id] : database.rows<std::string>(
           "SELECT id FROM published_courses WHERE author = :author", author))
    ids.push_back(id);
  return ids;
}

}  // namespace arcade::server
