#include "server/store/system.hpp"

#include <stdexcept>

#include <openssl/rand.h>
#include <sys/resource.h>

namespace arcade::server {

WallTime wallClock() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

std::uint64_t secureRandomBits() {
  std::uint64_t bits = 0;
  if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
    throw std::runtime_error("The system has no source of random numbers.");
  }
  return bits;
}

void lowerThreadPriority() {
  constexpr int kNiceness = 19;
  // On Linux, niceness belongs to a thread.
  setpriority(PRIO_PROCESS, 0, kNiceness);
}

}  // namespace arcade::server
