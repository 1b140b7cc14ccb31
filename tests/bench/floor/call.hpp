#pragma once

#include <chrono>
#include <cstdint>

namespace arcade::bench {

/// A call on a socket by which a server sent or read some bytes. A trace is a file of these.
struct SocketCall {
  /// When the server last woke up. The calls of one waking follow each other without a pause.
  std::chrono::steady_clock::time_point wokeAt;
  std::int32_t socket = 0;
  std::int32_t bytes = 0;  ///< Negative if they were read.
};

}  // namespace arcade::bench
