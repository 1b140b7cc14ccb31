#include "server/store/rooms/liveness.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "common/sim/wire.hpp"

namespace arcade::server {
namespace {

struct flock byteOf(const std::string& process, short type) {
  struct flock lock{};
  lock.l_type = type;
  lock.l_whence = SEEK_SET;
  lock.l_start = static_cast<off_t>(hashBytes(process) >> 2U);
  lock.l_len = 1;
  return lock;
}

}  // namespace

// On a file system without locks every other process counts as gone, which suits a lone server.
// NOLINTBEGIN(*-vararg): the system offers these calls in no other form.
Liveness::Liveness(const DatabaseLocation& location, const std::string& self) {
  if (location.isPostgres()) return;
  folder_ = open(location.dataDir.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  struct flock lock = byteOf(self, F_RDLCK);
  fcntl(folder_, F_OFD_SETLK, &lock);
}

Liveness::~Liveness() {
  if (folder_ >= 0) close(folder_);
}

bool Liveness::isGone(Database& database, const std::string& process) const {
  if (database.location().isPostgres())
    return !database.value<int>("SELECT 1 FROM nodes WHERE id = :id AND live = 1", process);
  struct flock lock = byteOf(process, F_WRLCK);
  return fcntl(folder_, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK;
}
// NOLINTEND(*-vararg)

}  // namespace arcade::server
