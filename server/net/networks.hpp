#pragma once

#include <span>
#include <string>
#include <vector>

#include <boost/asio/ip/address.hpp>

namespace arcade::server {

/// The addresses that a flag names.
class Networks {
 public:
  using Address = boost::asio::ip::address;

  /// Each is an address, or a network such as `10.0.0.0/8`. Throws std::runtime_error otherwise,
  /// with a sentence about `flag`.
  Networks(std::span<const std::string> typed, const std::string& flag);

  bool contains(const Address& address) const;

 private:
  struct Network {
    Address first;
    unsigned short bits = 0;
  };

  std::vector<Network> networks_;
};

}  // namespace arcade::server
