#include "server/store/base/base64.hpp"

#include <algorithm>

#include <openssl/evp.h>

namespace arcade::server {
namespace {

unsigned char* bytesOf(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

}  // namespace

std::string toBase64(std::string bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  text.resize(EVP_EncodeBlock(bytesOf(text), bytesOf(bytes), static_cast<int>(bytes.size())));
  return text;
}

std::optional<std::string> fromBase64(std::string text) {
  std::string bytes(text.size(), '\0');
  // The length that OpenSSL gives includes a zero for each padding character.
  const auto size = EVP_DecodeBlock(bytesOf(bytes), bytesOf(text), static_cast<int>(text.size())) -
                    std::ranges::count(text, '=');
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace arcade::server
