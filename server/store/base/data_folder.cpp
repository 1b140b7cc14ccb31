#include "server/store/base/data_folder.hpp"

#include <stdexcept>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <linux/securebits.h>
#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/posix/home.hpp"
#include "server/store/base/database_location.hpp"

namespace arcade::server {
namespace {

bool holdsScores(const std::string& folder) {
  std::error_code ignored;
  return std::filesystem::exists(DatabaseLocation(folder).sqliteFile(), ignored);
}

std::string quotedFolder(const std::string& folder) {
  std::string path = std::filesystem::absolute(folder).string();
  boost::algorithm::replace_all(path, "\r", "\\r");
  boost::algorithm::replace_all(path, "\n", "\\n");
  return '"' + path + '"';
}

}  // namespace

std::filesystem::path dataFolderOf(const std::string& typed) {
  if (typed.empty()) return {};
  std::string meant = withHomeExpanded(boost::algorithm::trim_copy(typed));
  if (meant.empty()) meant = kDefaultDataFolder;

  // Starting afresh in the other folder would look as if the scores were lost.
  if (meant != typed && holdsScores(typed)) {
    throw std::runtime_error("--data-dir means " + quotedFolder(meant) +
                             ", but there are scores in " + quotedFolder(typed) +
                             ", so rename that folder to the first name.");
  }
  if (meant.find("://") != std::string::npos)
    throw std::runtime_error("--data-dir takes a folder, and an address goes in --database.");
  if (meant.find_first_of("~$\"'") == 0) {
    throw std::runtime_error(std::string("--data-dir begins with ") + meant.front() +
                             ", which only a shell understands, so give the folder's full path.");
  }
  return meant;
}

void makeFilesForOwnerOf(const std::filesystem::path& dataDir) {
  struct stat owned{};
  if (stat(DatabaseLocation(dataDir).sqliteFile().c_str(), &owned) != 0 || owned.st_uid == 0)
    stat(dataDir.c_str(), &owned);
  if (geteuid() != 0 || owned.st_uid == 0) return;
  // Root keeps its rights, since the way to the folder, or to a backup, may be open only to root.
  // NOLINTNEXTLINE(*-vararg): the system offers this call in no other form.
  if (prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) != 0) return;
  setfsgid(owned.st_gid);
  setfsuid(owned.st_uid);
  // Root may have made it before.
  std::ignore = lchown((dataDir / "backups").c_str(), owned.st_uid, owned.st_gid);
}

}  // namespace arcade::server
