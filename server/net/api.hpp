#pragma once

#include "server/net/http.hpp"
#include "server/rooms/hub.hpp"
#include "server/store/store.hpp"

namespace arcade::server {

struct ApiContext {
  const Hub& hub;
  Store& store;
  WallTime now;
  bool draining = false;
};

/// The HTTP routes. Whatever needs the database is answered from the store's thread.
void route(const ApiContext& context, const HttpRequest& request, Respond respond);

}  // namespace arcade::server
