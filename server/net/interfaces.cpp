#include "server/net/interfaces.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <ifaddrs.h>
#include <net/if.h>

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

/// Lower is better: a real network, then a VPN, then a bridge to containers or virtual machines.
int doubtOf(const ifaddrs& interface) {
  constexpr std::array kBridges{"docker",  "br-",    "veth", "virbr", "vmnet",
                                "vboxnet", "podman", "cni",  "lxc",   "lxd"};
  const std::string_view name = interface.ifa_name;
  if (std::ranges::any_of(kBridges, [name](auto start) { return name.starts_with(start); }))
    return 2;
  return (interface.ifa_flags & IFF_POINTOPOINT) != 0 ? 1 : 0;
}

bool isUsable(const ifaddrs& interface) {
  return interface.ifa_addr != nullptr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
}

}  // namespace

std::optional<ip::address> networkAddress(const ip::address& listening) {
  if (listening.is_loopback()) return std::nullopt;
  if (!listening.is_unspecified()) return listening;

  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  const ifaddrs* best = nullptr;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (isUsable(*each) && (best == nullptr || doubtOf(*each) < doubtOf(*best))) best = each;
  }
  if (best == nullptr) return std::nullopt;
  return ip::address_v4(
      ntohl(reinterpret_cast<const sockaddr_in*>(best->ifa_addr)->sin_addr.s_addr));
}

}  // namespace arcade::server
