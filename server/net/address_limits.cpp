#include "server/net/address_limits.hpp"

#include <boost/asio/ip/network_v6.hpp>

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

/// Beyond this, addresses with no connection are forgotten early.
constexpr std::size_t kMaxAddresses = 2 * limits::kMaxConnections;

struct Rule {
  limits::Rate rate;
  ErrorCode code = ErrorCode::TooManyRequests;
  const char* what = nullptr;
};

constexpr Rule ruleOf(RateLimit limit) {
  constexpr std::array kRules{
      Rule{limits::kNewRooms, ErrorCode::TooManyRooms, "new rooms"},
      Rule{limits::kWrongCodes, ErrorCode::TooManyWrongCodes, "wrong room codes"},
      Rule{limits::kWrongPasswords, ErrorCode::TooManyWrongPasswords, "wrong passwords"},
      Rule{limits::kSearches, ErrorCode::TooManyRequests, "requests"},
      Rule{limits::kHttpRequests, ErrorCode::TooManyRequests, "requests"},
      Rule{limits::kSkippedCourses, ErrorCode::TooManyRequests, "skipped courses"},
  };
  return kRules.at(static_cast<int>(limit));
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

Refusal AddressLimits::check(const Address& address, RateLimit limit, Micros now) const {
  const auto known = usage_.find(keyOf(address));
  const Rule rule = ruleOf(limit);
  if (known == usage_.end() ||
      known->second.buckets.at(static_cast<int>(limit)).allows(rule.rate, now))
    return std::nullopt;
  return Problem{rule.code, std::string("Too many ") + rule.what +
                                " from your address. Try again in a few seconds."};
}

void AddressLimits::use(const Address& address, RateLimit limit, Micros now, std::int64_t count) {
  if (!enforced_ || count == 0) return;
  usage_[keyOf(address)].buckets.at(static_cast<int>(limit)).charge(ruleOf(limit).rate, now, count);
}

Expected<BotPermit> AddressLimits::permitBot(const Address& address) {
  if (!enforced_) return BotPermit();
  BotPermit& bots = usage_[keyOf(address)].bots;
  if (!bots) bots = std::make_shared<char>();
  if (bots.use_count() > limits::kMaxBotsPerAddress)
    return Problem{ErrorCode::TooManyBots, "Your address has as many bots in its rooms as it may."};
  // Wrapped, so that copies of the lease do not count again.
  return BotPermit(std::make_shared<BotPermit>(bots));
}

void AddressLimits::sweep(Micros now) {
  const bool crowded = usage_.size() > kMaxAddresses;
  const auto full = [now](const TokenBucket& bucket) { return bucket.full(now); };
  std::erase_if(usage_, [&](const auto& entry) {
    return entry.second.connections == 0 && entry.second.bots.use_count() <= 1 &&
           (crowded || std::ranges::all_of(entry.second.buckets, full));
  });
}

}  // namespace arcade::server
