#pragma once

#include <filesystem>

namespace arcade::server {

/// A file that is made in a private folder beside its destination, and appears there only
/// when it is whole. The destructor deletes the folder. Failures throw std::system_error.
class StagedFile {
 public:
  static constexpr std::string_view kFolderMark = ".partial-";

  explicit StagedFile(const std::filesystem::path& destination);
  ~StagedFile();
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;

  /// A data folder, whose database is the staged file.
  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path file() const;
  /// Syncs the file to disk and moves it to its destination. Only its owner may read it, because it
  /// holds names, and perhaps the secret of the daily courses.
  void publish() const;

 private:
  std::filesystem::path destination_;
  std::filesystem::path folder_;
};

}  // namespace arcade::server
