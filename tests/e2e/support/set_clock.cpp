// Preloaded into a server, this makes its wall clock show when a file was last modified.

#include <chrono>
#include <cstdlib>
#include <filesystem>

std::chrono::system_clock::time_point std::chrono::system_clock::now() noexcept {
  std::error_code ignored;
  const char* file = secure_getenv("TEST_CLOCK_FILE");
  return file_clock::to_sys(filesystem::last_write_time(file != nullptr ? file : "", ignored));
}
