#pragma once

#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "server/store/waiting/jobs.hpp"

namespace arcade::server {

/// The files in the data folder that carry waiting saves, renames and deletions over to the next
/// process. Writing one of those twice does no harm, so a file goes only once its jobs are safe.
/// A process keeps its files locked, so nodes may share a folder. Failures are logged, not thrown.
class WaitingFiles {
 public:
  WaitingFiles(const std::filesystem::path& dataDir, std::string self)
      : folder_(dataDir.empty() ? "." : dataDir), self_(std::move(self)) {}

  const std::filesystem::path& folder() const { return folder_; }
  /// Takes over the files of processes that have ended, and returns their jobs, oldest first. A
  /// file that cannot be read stays as it is.
  SharedJobs adopt();
  /// Puts these jobs in the place of all that was adopted or written before. False if it cannot.
  bool replace(const SharedJobs& jobs);

 private:
  using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  using LockedFiles = std::map<std::filesystem::path, OpenFile>;

  /// Null if another process has the file, or has just deleted it.
  static OpenFile openLocked(const std::filesystem::path& path, const char* mode);
  OpenFile write(const std::filesystem::path& path, const std::string& bytes) const;
  void remove(const std::filesystem::path& path);

  std::filesystem::path folder_;
  std::string self_;
  LockedFiles files_;
  SharedJobs jobsInFiles_;
  std::set<std::filesystem::path> passedOver_;  ///< Those that cannot be read, or deleted.
  bool failing_ = false;
};

}  // namespace arcade::server
