#pragma once

#include <filesystem>
#include <string>

namespace arcade::server {

inline constexpr const char* kDefaultDataFolder = "arcade-data";

/// The folder that an operator means by `--data-dir`: without spaces and line ends around it, and
/// with `~` expanded. Throws std::runtime_error, with a sentence, if the meaning is unclear.
std::filesystem::path dataFolderOf(const std::string& typed);

/// If root is working on another user's data folder, the files that it makes from now on belong to
/// that user, whose server must be able to write them. Call it before any thread starts.
void makeFilesForOwnerOf(const std::filesystem::path& dataDir);

}  // namespace arcade::server
