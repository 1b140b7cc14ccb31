#include "server/store/waiting/waiting_files.hpp"

#include <algorithm>
#include <regex>
#include <utility>

#include <spdlog/spdlog.h>
#include <sys/file.h>

#include "common/protocol/ids.hpp"
#include "server/store/base/staged_file.hpp"
#include "server/store/base/system.hpp"
#include "server/store/waiting/waiting_format.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

/// By then the process that began a file has been killed, and is not still writing it.
constexpr std::chrono::minutes kPartialFileKeep{1};

/// Oldest first. It also deletes those that were never finished.
std::set<fs::path> waitingFilesIn(const fs::path& folder) {
  static const std::regex kOwnName(
      R"(waiting-(\d{1,18})-[0-9a-f]{16}\.bin(\.partial-[0-9a-f]{16})?)");
  std::set<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); file != end(file); file.increment(error)) {
    const std::string name = file->path().filename();
    std::smatch parts;
    if (!std::regex_match(name, parts, kOwnName)) continue;
    if (!parts[2].matched) {
      files.insert(*file);
    } else if (std::stoll(parts[1]) < millisOf(wallClock() - kPartialFileKeep)) {
      fs::remove_all(*file, error);
    }
  }
  return files;
}

std::vector<WaitingJob> readWaitingJobs(std::FILE* file, std::size_t byteCount) {
  std::string bytes(byteCount, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  auto jobs = parseWaitingJobs(bytes);
  if (!jobs) throw std::runtime_error("it is damaged, or is from a newer Arcade");
  return std::move(*jobs);
}

}  // namespace

// On a file system without locks every file counts as left behind, which suits a lone server.
WaitingFiles::OpenFile WaitingFiles::openLocked(const fs::path& path, const char* mode) {
  OpenFile file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file && errno != ENOENT) throw std::system_error(errno, std::generic_category());
  const bool taken =
      file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (taken || !fs::exists(path)) file.reset();
  return file;
}

SharedJobs WaitingFiles::adopt() {
  SharedJobs jobs;
  for (const fs::path& path : waitingFilesIn(folder_)) {
    if (files_.contains(path) || passedOver_.contains(path)) continue;
    try {
      OpenFile file = openLocked(path, "r+e");
      if (!file) continue;
      for (WaitingJob& job : readWaitingJobs(file.get(), fs::file_size(path)))
        jobs.push_back(share(std::move(job)));
      files_.emplace(path, std::move(file));
      spdlog::info("Storing the runs and rooms that wait in {}.", path.string());
    } catch (const std::exception& error) {
      passedOver_.insert(path);
      spdlog::error("Cannot store the runs that wait in {}, so the file stays: {}.", path.string(),
                    error.what());
    }
  }
  jobsInFiles_.insert(jobsInFiles_.end(), jobs.begin(), jobs.end());
  return jobs;
}

bool WaitingFiles::replace(const SharedJobs& jobs) {
  if (jobs == jobsInFiles_) return true;
  WaitingJobsEncoder encoder(self_);
  for (const SharedJob& job : jobs) encoder.add(*job);
  const fs::path path = folder_ / ("waiting-" + std::to_string(millisOf(wallClock())) + '-' +
                                   hexOf(secureRandomBits()) + ".bin");
  LockedFiles written;
  try {
    if (const std::string bytes = encoder.bytes(); !bytes.empty())
      written.emplace(path, write(path, bytes));
  } catch (const std::system_error& error) {
    remove(path);
    if (!std::exchange(failing_, true)) {
      spdlog::error("Cannot keep the waiting runs in {}: {}.", folder_.string(),
                    error.code().message());
    }
    return false;
  }
  jobsInFiles_ = jobs;
  failing_ = false;
  for (const auto& [old, lock] : std::exchange(files_, std::move(written))) remove(old);
  return true;
}

void WaitingFiles::remove(const fs::path& path) {
  std::error_code error;
  if (!fs::exists(path, error) || fs::remove(path, error) || !error) return;
  passedOver_.insert(path);
  spdlog::error("Cannot delete {}: {}.", path.string(), error.message());
}

WaitingFiles::OpenFile WaitingFiles::write(const fs::path& path, const std::string& bytes) const {
  fs::create_directories(folder_);
  const StagedFile staged(path);
  OpenFile file = openLocked(staged.file(), "we");
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0)
    throw std::system_error(errno, std::generic_category());
  staged.publish();
  return file;
}

}  // namespace arcade::server
