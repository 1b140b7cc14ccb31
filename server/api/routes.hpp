#pragma once

#include <functional>
#include <variant>

#include "server/api/http.hpp"
#include "server/api/invitations.hpp"
#include "server/rooms/hub.hpp"
#include "server/store/database.hpp"

namespace arcade::server {

struct RouteContext {
  Hub& hub;
  const OwnUrls& ownUrls;
  Day today = 0;
  Refusal unready;
  std::function<std::string()> metrics;
};

/// A reply that needs the database or takes long, and so must not be made on the rooms' thread.
using StoredReply = std::function<HttpReply(Database&)>;
using Answer = std::variant<HttpReply, StoredReply>;

/// The HTTP routes. They touch no socket and no clock.
Answer route(const RouteContext& context, const HttpRequest& request);

}  // namespace arcade::server
