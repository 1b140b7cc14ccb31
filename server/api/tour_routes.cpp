#include "server/api/tour_routes.hpp"

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "server/api/board_query.hpp"
#include "server/records/medal_replays.hpp"
#include "server/store/scores/courses.hpp"
#include "server/store/scores/groups.hpp"
#include "server/store/scores/tour_ranking.hpp"

namespace arcade::server {
namespace {

CoursePage pageOfCourse(const Course& course) {
  return {.id = course.id(),
          .game = std::string(course.game->id),
          .rules = course.game->rules,
          .title = course.drawing->title,
          .text = course.drawing->text};
}

CoursePage pageOfCourse(const TourCourse& course) {
  CoursePage page = pageOfCourse(course.course);
  page.grade = course.grade();
  page.number = course.number;
  page.medals = course.medals.times;
  return page;
}

Answer courseReply(const std::string& id) {
  if (const TourCourse* course = findTourCourse(id))
    return HttpReply{.body = encodeCoursePage(pageOfCourse(*course))};
  return [id](Database& database) {
    const auto course = findCourse(database, id);
    return course ? HttpReply{.body = encodeCoursePage(pageOfCourse(*course))}
                  : errorReply(404, noSuchCourse());
  };
}

Answer medalRunReply(const std::string& id, const std::string& medalName) {
  const TourCourse* course = findTourCourse(id);
  if (course == nullptr) return errorReply(404, noSuchCourse());
  const Medal medal = named<Medal>(medalName).value_or(Medal::None);
  if (medal == Medal::None) {
    return errorReply(
        404, {ErrorCode::ReplayNotFound, "The medal must be bronze, silver, gold or champion."});
  }
  return [course, medal] { return HttpReply{.body = encodeReplay(medalReplay(*course, medal))}; };
}

}  // namespace

HttpReply tourList() {
  std::vector<CoursePage> courses;
  for (const TourCourse& course : tour()) {
    courses.push_back(pageOfCourse(course));
    courses.back().text.reset();
  }
  return {.body = encodeTour(courses)};
}

Answer tourRanking(const boost::urls::url_view& url) {
  const auto query = parsePageQuery(url.params());
  if (!query) return errorReply(400, query.problem());
  return [query = *query](Database& database) {
    if (query.group && !groupExists(database, *query.group)) return errorReply(404, noSuchGroup());
    return HttpReply{.body = encodeBoardPage(readTourRanking(database, query))};
  };
}

Answer courseOrMedalRun(const std::string& path) {
  constexpr std::string_view kRuns = "/runs/";
  const std::size_t runs = path.find(kRuns);
  const auto id = parseId(path.substr(0, runs));
  if (!id) return errorReply(404, noSuchCourse());
  return runs == std::string::npos ? courseReply(*id)
                                   : medalRunReply(*id, path.substr(runs + kRuns.size()));
}

}  // namespace arcade::server
