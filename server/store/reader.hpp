#pragma once

#include <functional>

#include "common/protocol/limits.hpp"
#include "server/store/base/background_worker.hpp"
#include "server/store/sql/database.hpp"
#include "server/store/sql/health.hpp"

namespace arcade::server {

/// Runs queries one after another, on a low-priority thread with a connection of its own.
class Reader {
 public:
  struct Query {
    std::function<void(Database&)> run;
    /// Called instead if too many queries are waiting, or afterwards if `run` throws.
    std::function<void()> failed;
  };

  Reader(const DatabaseLocation& location, std::chrono::seconds lockTimeout, StoreHealth& health)
      : database_(location, Database::Opening::AsItIs, lockTimeout), health_(&health) {}

  /// Call it from one thread only.
  void submit(const Query& query);

  /// `then` gets what `query` finds, or what `otherwise` makes if the store fails, on either
  /// thread.
  template <class Result>
  void ask(std::function<Result(Database&)> query, Result (*otherwise)(),
           const std::function<void(Result)>& then) {
    submit({[query = std::move(query), then](Database& database) { then(query(database)); },
            [otherwise, then] { then(otherwise()); }});
  }

 private:
  Database database_;
  StoreHealth* health_;
  // Last, so that it is joined before the members that it uses are destroyed.
  BackgroundWorker worker_{limits::kMaxWaitingQueries};
};

}  // namespace arcade::server
