#pragma once

#include <boost/url/url_view.hpp>

#include "server/api/routes.hpp"

namespace arcade::server {

/// Too long to make on the rooms' thread.
HttpReply tourList();
Answer tourRanking(const boost::urls::url_view& url);
/// `path` is what follows `/api/v1/courses/`: an id, and perhaps `/runs/` and a medal.
Answer courseOrMedalRun(const std::string& path);

}  // namespace arcade::server
