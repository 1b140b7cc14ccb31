#pragma once

#include "server/api/routes.hpp"
#include "server/net/connection.hpp"
#include "server/store/store.hpp"

namespace arcade::server {

/// Turns a route's answer into a reply, on the thread that suits the work.
class Replier {
 public:
  explicit Replier(Store& store) : store_(&store) {}

  /// `request` came over `connection`.
  void reply(HttpRequest request, Answer answer, Connection& connection, Respond respond);

 private:
  Store* store_;
  BackgroundWorker worker_{limits::kMaxWaitingQueries};
};

}  // namespace arcade::server
