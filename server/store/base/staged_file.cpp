#include "server/store/base/staged_file.hpp"

#include <cstdio>
#include <memory>

#include <unistd.h>

#include "common/protocol/ids.hpp"
#include "server/store/base/database_location.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

void syncToDisk(const fs::path& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "r"),
                                                             std::fclose);
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (!file || (fsync(fileno(file.get())) != 0 && errno != EINVAL))
    throw fs::filesystem_error("sync", path, {errno, std::generic_category()});
}

}  // namespace

StagedFile::StagedFile(const fs::path& destination)
    : destination_(fs::absolute(destination)),
      folder_(destination_.string() + std::string(kFolderMark) + hexOf(secureRandomBits())) {
  fs::create_directory(folder_);
  fs::permissions(folder_, fs::perms::owner_all);
}

StagedFile::~StagedFile() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path StagedFile::file() const { return DatabaseLocation(folder_).sqliteFile(); }

void StagedFile::publish() const {
  fs::permissions(file(), fs::perms::owner_read | fs::perms::owner_write);
  syncToDisk(file());
  fs::rename(file(), destination_);
  syncToDisk(destination_.parent_path());
}

}  // namespace arcade::server
