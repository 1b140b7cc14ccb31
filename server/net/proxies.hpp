#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <boost/asio/ip/address.hpp>

namespace arcade::server {

/// An IPv4 client of a server that listens on IPv6 is still an IPv4 client.
boost::asio::ip::address unmapped(const boost::asio::ip::address& address);

/// The reverse proxies whose word is taken for where a request comes from.
class TrustedProxies {
 public:
  using Address = boost::asio::ip::address;

  /// Each is an address, or a network such as `10.0.0.0/8`. Throws std::runtime_error otherwise.
  explicit TrustedProxies(std::span<const std::string> typed);

  bool trusts(const Address& address) const;
  /// The nearest address that is not a trusted proxy's. Anything beyond it, its owner could forge.
  Address clientOf(const Address& peer, std::string_view forwardedFor) const;

 private:
  struct Network {
    Address first;
    unsigned short bits = 0;
  };

  std::vector<Network> networks_;
};

}  // namespace arcade::server
