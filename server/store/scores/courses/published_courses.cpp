#include "server/store/scores/courses/published_courses.hpp"

#include "common/protocol/binary.hpp"
#include "common/protocol/course_file.hpp"
#include "common/protocol/runs_encoding.hpp"
#include "server/records/course_pages.hpp"
#include "server/records/results.hpp"
#include "server/store/base/base64.hpp"
#include "server/store/scores/courses/courses.hpp"

namespace arcade::server {
namespace {

constexpr const char* kWithShownAuthor =
    " players.id = author AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = author)";

/// `ids` is a query for the column `id`, and `values` are its parameters.
std::vector<CoursePage> listCourses(Database& database, const std::string& ids,
                                    const auto&... values) {
  using Text = std::string;
  std::vector<CoursePage> pages;
  for (const auto& [id, game, rules, title, author, name, authorTicks, publishedAtMs, remixOf,
                    champion, gold, silver, bronze, built, solving] :
       database.rows<Text, Text, int, Text, PlayerId, Text, Tick, std::int64_t, Text, Tick, Tick,
                     Tick, Tick, bool, bool>(
           "SELECT own.id, game, rules, title, author, name, author_ticks, published_at_ms,"
           " remix_of, champion, gold, silver, bronze, built,"
           " (SELECT count(*) FROM unsolved_courses WHERE unsolved_courses.id = own.id) FROM (" +
               ids +
               ") AS wanted CROSS JOIN published_courses AS own CROSS JOIN players"
               " WHERE own.id = wanted.id AND" +
               kWithShownAuthor + " ORDER BY published_at_ms DESC, own.id",
           values...)) {
    pages.push_back({.id = id,
                     .game = game,
                     .rules = rules,
                     .title = title,
                     .medals = MedalTimes{{champion, gold, silver, bronze}},
                     .author = Named{author, name},
                     .authorTicks = authorTicks,
                     .publishedAtMs = publishedAtMs,
                     .remixOf = remixOf.empty() ? std::nullopt : std::optional(remixOf),
                     .solving = solving,
                     .built = built});
  }
  return pages;
}

/// A query for the latest courses on the shelves of `groups`, which is a query for `group_id`.
std::string latestOnShelves(const std::string& groups) {
  return "SELECT id FROM (SELECT DISTINCT id, published_at_ms FROM (" + groups +
         ") AS shelves CROSS JOIN group_members AS members CROSS JOIN published_courses"
         " WHERE members.group_id = shelves.group_id AND author = members.player"
         " AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = author)"
         " AND NOT EXISTS (SELECT 1 FROM unshelved_courses AS taken"
         " WHERE taken.group_id = shelves.group_id AND course_id = id)"
         " ORDER BY published_at_ms DESC, id LIMIT " +
         std::to_string(limits::kMaxShelfCourses) + ") AS latest";
}

}  // namespace

std::optional<PublishedCourse> findPublishedCourse(Database& database, const std::string& id) {
  const auto row = database.row<PlayerId, std::string, std::string, std::string, std::string, bool>(
      std::string("SELECT author, name, file, clear, runs, built FROM published_courses"
                  " CROSS JOIN players WHERE published_courses.id = :id AND") +
          kWithShownAuthor,
      id);
  if (!row) return std::nullopt;
  const auto& [author, name, file, encodedClear, encodedRuns, built] = *row;
  const auto course = parseCourseFile(file);
  auto clear = InputLog::parse(fromBase64(encodedClear).value_or(""));
  auto runs = parseCourseRuns(fromBase64(encodedRuns).value_or(""));
  if (!course || !clear || !runs) return std::nullopt;
  return PublishedCourse{*course, {author, name}, std::move(*clear), std::move(*runs), built};
}

Expected<PlayableCourse> findPlayableCourse(Database& database, const std::string& id) {
  if (const TourCourse* known = findTourCourse(id)) return PlayableCourse{known->course};
  auto found = findPublishedCourse(database, id);
  if (found)
    return PlayableCourse{found->course, std::make_shared<CourseRuns>(std::move(found->runs))};
  const auto former = findFormerTourCourse(database, id);
  if (!former) return noSuchCourse();
  return PlayableCourse{*former};
}

std::optional<CoursePage> readCoursePage(Database& database, const std::string& id) {
  if (const TourCourse* known = findTourCourse(id)) return pageOfCourse(*known);
  std::vector<CoursePage> listed = listCourses(database, "SELECT CAST(:id AS TEXT) AS id", id);
  const auto course =
      listed.empty() ? findFormerTourCourse(database, id) : findCourse(database, id);
  if (!course) return std::nullopt;
  if (listed.empty()) return pageOfCourse(*course);
  listed.front().text = course->drawing->text;
  return std::move(listed.front());
}

std::vector<CoursePage> shelfOf(Database& database, const std::string& group) {
  return listCourses(database, latestOnShelves("SELECT CAST(:id AS TEXT) AS group_id"), group);
}

std::vector<CoursePage> coursesFor(Database& database, const PlayerId& player) {
  return listCourses(database,
                     "SELECT id FROM published_courses WHERE author = :author UNION " +
                         latestOnShelves("SELECT group_id FROM group_members WHERE player = :same"),
                     player, player);
}

}  // namespace arcade::server
