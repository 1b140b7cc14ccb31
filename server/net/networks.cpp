#include "server/net/networks.hpp"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <fmt/format.h>

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

ip::address firstOf(const ip::address& address, unsigned short bits) {
  if (address.is_v4()) return ip::network_v4(address.to_v4(), bits).network();
  return ip::network_v6(address.to_v6(), bits).network();
}

}  // namespace

Networks::Networks(std::span<const std::string> typed, const std::string& flag) {
  for (const std::string& entry : typed) {
    std::string text = boost::algorithm::trim_copy(entry);
    const bool isV6 = text.find(':') != std::string::npos;
    if (text.find('/') == std::string::npos) text += isV6 ? "/128" : "/32";
    const auto add = [this](const auto& network) {
      networks_.push_back({network.network(), network.prefix_length()});
    };
    try {
      isV6 ? add(ip::make_network_v6(text)) : add(ip::make_network_v4(text));
    } catch (const std::exception&) {
      throw std::runtime_error(fmt::format(
          R"({} takes an address or a network such as 10.0.0.0/8, not "{}".)", flag, entry));
    }
  }
}

bool Networks::contains(const Address& address) const {
  return std::ranges::any_of(networks_, [&address](const Network& network) {
    return address.is_v4() == network.first.is_v4() &&
           firstOf(address, network.bits) == network.first;
  });
}

}  // namespace arcade::server
