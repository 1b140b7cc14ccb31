#include "server/net/address_limits.hpp"

#include <boost/asio/ip/network_v6.hpp>

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

/// Beyond this, addresses with no connection are forgotten early.
constexpr std::size_t kMaxAddresses = 2 * limits::kMaxConnections;

struct Rule {
  limits::Rate rate;
  const char* code = nullptr;
  const char* what = nullptr;
};

constexpr Rule ruleOf(Ration ration) {
  constexpr std::array kRules{
      Rule{limits::kNewRooms, "too_many_rooms", "new rooms"},
      Rule{limits::kWrongCodes, "too_many_wrong_codes", "wrong room codes"},
      Rule{limits::kWrongPasswords, "too_many_wrong_passwords", "wrong passwords"},
      Rule{limits::kSearches, "too_many_requests", "requests"},
      Rule{limits::kHttpRequests, "too_many_requests", "requests"},
  };
  return kRules.at(static_cast<int>(ration));
}

ip::address keyOf(const ip::address& address) {
  return address.is_v4() ? address : ip::network_v6(address.to_v6(), 64).network();
}

}  // namespace

bool AddressLimits::connect(const Address& address) {
  if (!enforced_) return true;
  int& connections = usage_[keyOf(address)].connections;
  if (connections == limits::kMaxConnectionsPerAddress) return false;
  ++connections;
  return true;
}

void AddressLimits::disconnect(const Address& address) {
  if (enforced_) --usage_.at(keyOf(address)).connections;
}

Refusal AddressLimits::check(const Address& address, Ration ration, Micros now) const {
  const auto known = usage_.find(keyOf(address));
  const Rule rule = ruleOf(ration);
  if (known == usage_.end() ||
      known->second.rations.at(static_cast<int>(ration)).allows(rule.rate, now))
    return std::nullopt;
  return Problem{rule.code, std::string("Too many ") + rule.what +
                                " from your address. Try again in a few seconds."};
}

void AddressLimits::use(const Address& address, Ration ration, Micros now) {
  if (!enforced_) return;
  usage_[keyOf(address)].rations.at(static_cast<int>(ration)).charge(ruleOf(ration).rate, now);
}

Expected<Lease> AddressLimits::leaseBot(const Address& address) {
  if (!enforced_) return Lease();
  Lease& bots = usage_[keyOf(address)].bots;
  if (!bots) bots = std::make_shared<char>();
  if (bots.use_count() > limits::kMaxBotsPerAddress)
    return Problem{"too_many_bots", "Your address has as many bots in its rooms as it may."};
  // Wrapped, so that copies of the lease do not count again.
  return Lease(std::make_shared<Lease>(bots));
}

void AddressLimits::sweep(Micros now) {
  const bool crowded = usage_.size() > kMaxAddresses;
  const auto full = [now](const TokenBucket& bucket) { return bucket.full(now); };
  std::erase_if(usage_, [&](const auto& entry) {
    return entry.second.connections == 0 && entry.second.bots.use_count() <= 1 &&
           (crowded || std::ranges::all_of(entry.second.rations, full));
  });
}

}  // namespace arcade::server
