#include "server/store/reader.hpp"

#include <spdlog/spdlog.h>

namespace arcade::server {

void Reader::submit(const Query& query) {
  const auto run = [this, query] {
    try {
      query.run(database_);
    } catch (const std::exception& error) {
      spdlog::warn("A query failed: {}.", error.what());
      health_->noteIfDamaged(error);
      query.failed();
    }
  };
  if (!worker_.tryRun(run)) query.failed();
}

}  // namespace arcade::server
