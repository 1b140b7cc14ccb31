#include "server/store/sql/health.hpp"

#include <spdlog/spdlog.h>

#include "server/store/sql/database_error.hpp"

namespace arcade::server {

void StoreHealth::writeFailed(const std::exception& error) {
  noteIfDamaged(error);
  if (writable_.exchange(false))
    spdlog::error("Runs are waiting for the database: {}.", error.what());
}

void StoreHealth::writeSucceeded() {
  if (!writable_.exchange(true)) spdlog::info("The database takes runs again.");
}

void StoreHealth::noteIfDamaged(const std::exception& error) {
  if (faultOf(error) == Fault::Damaged && !damaged_.exchange(true))
    spdlog::error("The database is damaged, so restore a backup: {}.", error.what());
}

void StoreHealth::checkPassed() {
  if (damaged_.exchange(false)) spdlog::info("The database shows no damage any more.");
}

}  // namespace arcade::server
