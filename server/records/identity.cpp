#include "server/records/identity.hpp"

#include <array>

#include <openssl/sha.h>

namespace arcade::server {

std::string digestOf(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < 8; ++index) bits = bits << 8U | digest.at(index);
  return hexOf(bits);
}

}  // namespace arcade::server
