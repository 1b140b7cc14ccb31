#include "server/api/course_routes.hpp"

#include "common/protocol/http_bodies.hpp"
#include "server/api/publication_check.hpp"
#include "server/records/course_pages.hpp"
#include "server/records/identity.hpp"
#include "server/records/medal_replays.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/crashes.hpp"

namespace arcade::server {
namespace {

HttpReply missingCourse() { return refusalReply(noSuchCourse()); }

Answer courseReply(const std::string& id) {
  if (const TourCourse* course = findTourCourse(id))
    return HttpReply{.body = encodeCoursePage(pageOfCourse(*course))};
  return [id](Database& database) {
    const auto snapshot = database.read();
    const auto page = readCoursePage(database, id);
    return page ? unlistedIfOffTour(id, {.body = encodeCoursePage(*page)}) : missingCourse();
  };
}

StoredReply crashesReply(const std::string& id) {
  return [id](Database& database) {
    const auto snapshot = database.read();
    if (!findCourse(database, id)) return missingCourse();
    return unlistedIfOffTour(id, {.body = encodeCrashMap(readCrashMap(database, id))});
  };
}

/// The author's run, if `medal` is none.
HttpReply publishedRunReply(const PublishedCourse& published, Medal medal) {
  if (medal != Medal::None)
    return runReplyOf({.name = runnerNameOf(medal)}, published.course,
                      published.runs.forMedal(medal));
  return runReplyOf(published.built ? Named{.name = kCleanWayName} : published.author,
                    published.course, published.clear);
}

Answer runReply(const std::string& id, const std::string& name) {
  const TourCourse* course = findTourCourse(id);
  const Medal medal = named<Medal>(name).value_or(Medal::None);
  if (medal == Medal::None && (course != nullptr || name != "author")) {
    return errorReply(404, {ErrorCode::ReplayNotFound,
                            "The run must be bronze, silver, gold or champion, or author on a "
                            "player's course."});
  }
  if (course != nullptr)
    return [course, medal] { return HttpReply{.body = encodeReplay(medalReplay(*course, medal))}; };
  return ReplayReply{[id, medal](Database& database) {
    const auto published = findPublishedCourse(database, id);
    return published ? publishedRunReply(*published, medal) : missingCourse();
  }};
}

WrittenReply::Write writeOf(ClearedCourse cleared) {
  // Shared, since the store's writer copies its jobs.
  return [course = std::make_shared<const ClearedCourse>(std::move(cleared))](Database& database,
                                                                              WallTime askedAt) {
    const auto page = publishCourse(database, *course, askedAt);
    if (!page) return refusalReply(page.problem());
    return unlistedIfOffTour(page->id, {.status = 201, .body = encodeCoursePage(*page)});
  };
}

}  // namespace

Answer readCourseRoute(const std::string& path) {
  constexpr std::string_view kRuns = "/runs/";
  const std::size_t runs = path.find(kRuns);
  const bool crashes = runs == std::string::npos && path.ends_with("/crashes");
  const auto id = parseId(path.substr(0, crashes ? path.rfind('/') : runs));
  if (!id) return missingCourse();
  if (crashes) return crashesReply(*id);
  return runs == std::string::npos ? courseReply(*id)
                                   : runReply(*id, path.substr(runs + kRuns.size()));
}

Answer publishRoute(const RouteContext& context, std::string body) {
  if (const auto refusal = context.takeRateLimit(RateLimit::NewCourses)) return tooMany(*refusal);
  // The words never change once the server runs, so any thread may read them.
  return WrittenReply{
      [body = std::move(body),
       &words = context.hub.players().blockedWords()]() -> Expected<WrittenReply::Write> {
        auto cleared = checkPublication(body, words);
        if (!cleared) return cleared.problem();
        return writeOf(std::move(*cleared));
      }};
}

Answer withdrawRoute(const RouteContext& context, const std::string& typedId,
                     const HttpRequest& request) {
  const auto asker = ownerOfToken(request.token);
  if (!asker) return refusalReply(notAToken());
  const auto id = parseId(typedId);
  if (!id) return missingCourse();
  if (const auto refusal = context.takeRateLimit(RateLimit::Searches)) return tooMany(*refusal);
  const auto withdraw = [id = *id, asker = *asker](Database& database, WallTime askedAt) {
    const Refusal refusal = withdrawCourse(database, id, asker, askedAt);
    return refusal ? refusalReply(*refusal) : HttpReply{.status = 204};
  };
  return WrittenReply{[withdraw] { return Expected<WrittenReply::Write>(withdraw); }};
}

HttpReply runReplyOf(const Named& runner, const Course& course, const std::vector<Input>& inputs) {
  Replay run{.player = runner.id, .name = runner.name, .course = course, .inputs = inputs};
  run.endAs(timelineOf(run).predict(rally::kLimitTicks));
  // A replay has no input after its end.
  std::erase_if(run.inputs, [&run](const Input& input) { return input.tick > run.ticks; });
  return unlistedIfOffTour(course.id(), {.body = encodeReplay(run)});
}

HttpReply unlistedIfOffTour(const std::string& courseId, HttpReply reply) {
  if (isOffTour(courseId)) reply.headers.push_back(unlistedHeader());
  return reply;
}

}  // namespace arcade::server
