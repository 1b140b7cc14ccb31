#pragma once

#include <span>
#include <string_view>

#include "server/store/database.hpp"

namespace arcade::server {

/// The statements that take the schema from one version to the next. Version n is the first n.
using Migration = std::span<const std::string_view>;

std::span<const Migration> migrations();

struct Table {
  std::string_view name;
  std::string_view columns;
};

/// Every table of the latest schema whose rows outlast the servers.
std::span<const Table> tables();

/// 0 for an empty database. Throws if it is newer than `steps`.
int schemaVersion(Database& database, std::span<const Migration> steps = migrations());

/// Applies whatever is missing, all or nothing. It always writes, so a read-only database fails.
void migrate(Database& database, std::span<const Migration> steps = migrations());

}  // namespace arcade::server
