#pragma once

#include <string>
#include <vector>

#include "server/store/sql/database.hpp"

namespace arcade::server {

/// A line for each ban, barred name and deletion that is undone by replacing `current` with
/// `backup`. Where `current` is too damaged to tell, a line says that.
std::vector<std::string> undoneByRestore(Database& current, Database& backup);

}  // namespace arcade::server
