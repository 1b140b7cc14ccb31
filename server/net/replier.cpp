#include "server/net/replier.hpp"

#include "common/sim/overloaded.hpp"

namespace arcade::server {

void Replier::reply(HttpRequest request, Answer answer, Connection& connection, Respond respond) {
  const Respond finish = [request = std::move(request), respond = std::move(respond),
                          unlisted = unlisted_](HttpReply reply) {
    if (unlisted) reply.headers.push_back(unlistedHeader());
    respond(revalidated(request, std::move(reply)));
  };
  const auto unavailable = [] { return errorReply(503, storeUnavailable()); };
  const Overloaded make{
      [&](HttpReply& ready) { finish(std::move(ready)); },
      [&](LaterReply& later) { later(finish); },
      [&](SlowReply& slow) {
        if (worker_.tryRun([slow, finish] { finish(slow()); })) return;
        finish(
            errorReply(503, {ErrorCode::Busy, tr("The server is too busy just now. Try again.")}));
      },
      [&](StoredReply& stored) {
        store_->reader().ask<HttpReply>(std::move(stored), unavailable, finish);
      },
      [&](ReplayReply& replay) {
        const auto unlessGone = [replay, gone = connection.watchForHangUp()](Database& database) {
          return gone.stop_requested() ? HttpReply{.status = 204} : replay.make(database);
        };
        store_->slowReader().ask<HttpReply>(unlessGone, unavailable, finish);
      }};
  std::visit(make, answer);
}

}  // namespace arcade::server
