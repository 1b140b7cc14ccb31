#pragma once

#include <cstdlib>
#include <stdexcept>

#include "server/records/identity.hpp"
#include "server/store/base/system.hpp"
#include "server/store/sql/database.hpp"

namespace arcade::test {

/// The URL of a new, empty database, on the server that tests/support/with_postgres.js started.
inline std::string freshPostgresUrl(const std::string& options = "") {
  const char* base = std::getenv("ARCADE_TEST_POSTGRES");  // NOLINT(concurrency-mt-unsafe)
  if (base == nullptr) throw std::runtime_error("Run this under tests/support/with_postgres.js.");
  const std::string name = "test_" + hexOf(server::secureRandomBits());
  server::Database({{}, std::string(base) + "/postgres"})
      .run("CREATE DATABASE " + name + " TEMPLATE template0 STRATEGY file_copy " + options);
  return std::string(base) + '/' + name;
}

}  // namespace arcade::test
