// Preloaded into a server, this writes its calls on sockets to the file that FLOOR_TRACE names.

#include <cstdio>
#include <cstdlib>

#include <sys/syscall.h>
#include <unistd.h>

#include "tests/bench/floor/call.hpp"

namespace {

using Clock = std::chrono::steady_clock;

/// A server that makes no call for longer than this has slept, or could have.
constexpr std::chrono::microseconds kLongestGap{200};

long recorded(int socket, long bytes, int sign) {
  static std::FILE* const trace = std::fopen(secure_getenv("FLOOR_TRACE"), "wb");
  static Clock::time_point wokeAt;
  static Clock::time_point calledAt;
  if (bytes <= 0) return bytes;
  const auto now = Clock::now();
  if (now - calledAt > kLongestGap) wokeAt = now;
  calledAt = now;
  const arcade::bench::SocketCall call{wokeAt, socket, static_cast<std::int32_t>(sign * bytes)};
  std::fwrite(&call, sizeof call, 1, trace);
  return bytes;
}

}  // namespace

extern "C" long send(int socket, const void* data, std::size_t size, int flags) {
  return recorded(socket, syscall(SYS_sendto, socket, data, size, flags, nullptr, 0), 1);
}

extern "C" long recv(int socket, void* data, std::size_t size, int flags) {
  return recorded(socket, syscall(SYS_recvfrom, socket, data, size, flags, nullptr, nullptr), -1);
}
