#pragma once

#include "server/store/sql/database.hpp"

namespace arcade::server {

/// Tells whether another process that has saved rooms in this database is still running.
///
/// On PostgreSQL, its lease in the directory of nodes says so. On SQLite, each process locks one
/// byte of the data folder, chosen by its id, and the system frees that lock when the process ends.
class Liveness {
 public:
  /// The data folder must exist. `self` is a process id: 16 hexadecimal digits.
  Liveness(const DatabaseLocation& location, const std::string& self);
  ~Liveness();
  Liveness(const Liveness&) = delete;
  Liveness& operator=(const Liveness&) = delete;

  bool isGone(Database& database, const std::string& process) const;

 private:
  int folder_ = -1;
};

}  // namespace arcade::server
