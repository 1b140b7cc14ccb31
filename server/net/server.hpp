#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/api/invitations.hpp"
#include "server/lobby/blocked_words.hpp"
#include "server/store/base/data_folder.hpp"

namespace arcade::server {

struct Options {
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string tlsCert;
  std::string tlsKey;
  std::string publicUrl;
  std::string nodeUrl;
  std::string password;
  BlockedWords blockedWords;
  std::string dataDir = kDefaultDataFolder;
  std::string database;
  std::optional<int> keepDays;
  int keepBackups = 3;
  std::size_t maxBacklog = 20'000;
  int drainSeconds = 20;
  bool noAddressLimits = false;
  std::vector<std::string> trustedProxies;
  std::vector<std::string> metricsFrom;
};

/// Serves on this thread until SIGTERM, SIGHUP or SIGINT, then drains. False if runs or rooms were
/// left unsaved. Throws std::runtime_error, with a sentence for the operator, if it cannot start.
/// `stopped` is called before the wait for its other threads.
bool serve(const Options& options, const std::function<void(const OwnUrls&)>& listening,
           const std::function<void(bool allStored)>& stopped);

}  // namespace arcade::server
