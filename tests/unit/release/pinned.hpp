#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/protocol/messages.hpp"

// The data in tests/release, which released programs wrote. See docs/programmers/compatibility.md.

namespace arcade::test {

using Json = nlohmann::json;

/// One folder for each release.
std::vector<std::filesystem::path> pinnedReleases();
/// The files in the subfolder `name` of every release.
std::vector<std::filesystem::path> pinnedFiles(const std::string& name);
/// As in `ea11c78_desktop`, for a file from `pinnedFiles`.
std::string labelOfPinned(const std::filesystem::path& file);

std::string textOf(const std::filesystem::path& file);
Json jsonOf(const std::filesystem::path& file);

/// `actual` without the fields that `released` lacks, since a later version may add some.
Json withoutNewFields(const Json& actual, const Json& released);

/// One line of a recorded conversation, as its client saw it.
struct RecordedEvent {
  enum class Kind : std::uint8_t { Open, Sent, Received, Close };

  Micros time{};
  std::string client;
  Kind kind = Kind::Open;
  Frame frame;
  Json message;  ///< An empty object unless `frame` is text.

  bool received(std::string_view type) const {
    return kind == Kind::Received && message.value("type", "") == type;
  }
};

std::vector<RecordedEvent> loadConversation(const std::filesystem::path& file);

}  // namespace arcade::test
