#pragma once

#include <optional>

#include <boost/asio/ip/address.hpp>

namespace arcade::server {

/// Where others on this machine's network most likely find a server that listens on `listening`.
/// It reads the interfaces, and contacts nothing.
std::optional<boost::asio::ip::address> networkAddress(const boost::asio::ip::address& listening);

}  // namespace arcade::server
