#include "tests/unit/release/pinned.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "client/net/files.hpp"

namespace arcade::test {

namespace fs = std::filesystem;

std::vector<fs::path> pinnedReleases() {
  std::vector<fs::path> releases;
  for (const fs::path& folder : fs::directory_iterator(ARCADE_RELEASES_DIR)) {
    if (fs::is_directory(folder) && folder.filename() != "tools") releases.push_back(folder);
  }
  std::ranges::sort(releases);
  return releases;
}

std::vector<fs::path> pinnedFiles(const std::string& name) {
  std::vector<fs::path> files;
  for (const fs::path& release : pinnedReleases()) {
    files.insert(files.end(), fs::directory_iterator(release / name), {});
  }
  std::ranges::sort(files);
  return files;
}

std::string labelOfPinned(const fs::path& file) {
  return file.parent_path().parent_path().filename().string() + '_' + file.stem().string();
}

std::string textOf(const fs::path& file) {
  constexpr std::size_t kMaxBytes = std::size_t{1} << 22U;
  return orThrow(client::readFile(file, kMaxBytes));
}

Json jsonOf(const fs::path& file) { return Json::parse(textOf(file)); }

Json withoutNewFields(const Json& actual, const Json& released) {
  if (actual.is_array() && released.is_array() && actual.size() == released.size()) {
    Json items = Json::array();
    for (const Json& item : actual) items.push_back(withoutNewFields(item, released[items.size()]));
    return items;
  }
  if (!actual.is_object() || !released.is_object()) return actual;
  Json fields = Json::object();
  for (const auto& [name, value] : released.items()) {
    if (actual.contains(name)) fields[name] = withoutNewFields(actual[name], value);
  }
  return fields;
}

std::vector<RecordedEvent> loadConversation(const fs::path& file) {
  using enum RecordedEvent::Kind;
  const std::map<std::string, RecordedEvent::Kind> kinds{
      {"open", Open}, {"sent", Sent}, {"received", Received}, {"close", Close}};
  std::vector<RecordedEvent> events;
  std::ifstream lines(file);
  for (std::string text; std::getline(lines, text);) {
    const Json line = Json::parse(text);
    RecordedEvent& event = events.emplace_back();
    event.time = Micros(line.at("us").get<std::int64_t>());
    event.client = line.at("client");
    event.kind = kinds.at(line.at("event"));
    event.message = line.value("json", Json::object());
    if (line.contains("json")) event.frame = {event.message.dump()};
  }
  return events;
}

}  // namespace arcade::test
