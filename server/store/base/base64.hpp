#pragma once

#include <optional>
#include <string>

// Bytes are stored as base64, because SOCI's blobs differ from one database to the next.

namespace arcade::server {

std::string toBase64(std::string bytes);
std::optional<std::string> fromBase64(std::string text);

}  // namespace arcade::server
