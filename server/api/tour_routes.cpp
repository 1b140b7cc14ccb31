#include "server/api/tour_routes.hpp"

#include "common/protocol/http_bodies.hpp"
#include "server/api/board_query.hpp"
#include "server/records/course_pages.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/tour_ranking.hpp"

namespace arcade::server {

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

}  // namespace arcade::server
