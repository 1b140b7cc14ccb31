#include "server/net/proxies.hpp"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

/// Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`.
std::string withoutPort(const std::string& hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

ip::address unmapped(const ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return ip::make_address_v4(ip::v4_mapped, address.to_v6());
}

ip::address TrustedProxies::clientOf(const Address& peer, std::string_view forwardedFor) const {
  Address client = peer;
  while (trusts(client) && !forwardedFor.empty()) {
    const std::size_t comma = forwardedFor.rfind(',');
    const std::string hop(forwardedFor.substr(comma + 1));
    forwardedFor = forwardedFor.substr(0, comma == std::string_view::npos ? 0 : comma);
    boost::system::error_code error;
    const Address address = ip::make_address(withoutPort(boost::algorithm::trim_copy(hop)), error);
    if (error) break;
    client = unmapped(address);
  }
  return client;
}

}  // namespace arcade::server
