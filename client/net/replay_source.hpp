#pragma once

#include <string>

#include "common/protocol/replay.hpp"

namespace arcade::client {

/// Reads a replay from a file or an http(s) URL, and checks its result. It blocks.
Expected<Replay> fetchReplay(const std::string& fileOrUrl, const std::string& password);

}  // namespace arcade::client
