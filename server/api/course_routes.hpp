#pragma once

#include "server/api/routes.hpp"

namespace arcade::server {

/// `path` is what follows `/api/v1/courses/`: an id, and perhaps `/crashes`, or `/runs/` and a
/// name.
Answer readCourseRoute(const std::string& path);
Answer publishRoute(const RouteContext& context, std::string body);
Answer withdrawRoute(const RouteContext& context, const std::string& typedId,
                     const HttpRequest& request);

/// Keeps search engines away from a reply about a drawn course, unless that is on the tour.
HttpReply unlistedIfOffTour(const std::string& courseId, HttpReply reply);
/// Plays a run on a drawn course that is stored without its result, and gives it as a replay.
HttpReply runReplyOf(const Named& runner, const Course& course, const std::vector<Input>& inputs);

}  // namespace arcade::server
