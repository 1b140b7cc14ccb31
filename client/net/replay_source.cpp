#include "client/net/replay_source.hpp"

#include "client/net/files.hpp"
#include "client/net/network.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/secrets.hpp"

namespace arcade::client {
namespace {

Expected<std::string> awaitDownload(const std::string& url, const std::string& password) {
  Network network;
  const auto download = network.download(url, {password});
  for (;; network.run(std::chrono::milliseconds(2))) {
    if (auto body = download->poll()) return std::move(*body);
  }
}

}  // namespace

Expected<Replay> fetchReplay(const std::string& fileOrUrl, const std::string& password) {
  const bool isUrl = fileOrUrl.find("://") != std::string::npos;
  const auto text = isUrl ? awaitDownload(fileOrUrl, password)
                          : readFile(withHomeExpanded(fileOrUrl), kMaxReplayBytes);
  auto replay = text ? parseVerifiedReplay(*text) : text.problem();
  if (replay) return replay;
  const Problem& problem = replay.problem();
  return Problem{problem.code,
                 withoutCredentials(fileOrUrl) + ": " + problem.message +
                     (problem.code == ErrorCode::PasswordRequired ? " Set ARCADE_PASSWORD." : "")};
}

}  // namespace arcade::client
