#pragma once

#include <span>
#include <string_view>

namespace soci {
class session;
}

namespace arcade::server {

/// The statements that take the schema from one version to the next. Version n is the first n.
using Migration = std::span<const std::string_view>;

std::span<const Migration> migrations();

/// 0 for an empty database.
int schemaVersion(soci::session& sql);

void refuseNewerSchema(soci::session& sql);

/// Applies whatever is missing, all or nothing. It always writes, so a read-only database fails.
void migrate(soci::session& sql, std::span<const Migration> steps = migrations());

}  // namespace arcade::server
