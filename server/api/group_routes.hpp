#pragma once

#include <boost/url/url_view.hpp>

#include "server/api/routes.hpp"

namespace arcade::server {

Answer groupPage(const RouteContext& context, const std::string& typedId,
                 const HttpRequest& request, const boost::urls::url_view& url);
Answer changeGroup(Hub& hub, const std::string& typedId, const HttpRequest& request);
/// The id and the groups of whoever's token the request shows.
Answer ownPage(const HttpRequest& request);

}  // namespace arcade::server
