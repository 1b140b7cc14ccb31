#pragma once

#include <optional>
#include <string_view>

#include <boost/asio/ip/address.hpp>

#include "server/net/networks.hpp"

namespace arcade::server {

/// An IPv4 client of a server that listens on IPv6 is still an IPv4 client.
boost::asio::ip::address unmapped(const boost::asio::ip::address& address);

/// The reverse proxies whose word is taken for where a request comes from.
class TrustedProxies {
 public:
  using Address = boost::asio::ip::address;

  explicit TrustedProxies(std::span<const std::string> typed)
      : networks_(typed, "--trusted-proxy") {}

  bool trusts(const Address& address) const { return networks_.contains(address); }
  /// The nearest address that is not a trusted proxy's. Anything beyond it, its owner could forge.
  Address clientOf(const Address& peer, std::string_view forwardedFor) const;

 private:
  Networks networks_;
};

}  // namespace arcade::server
