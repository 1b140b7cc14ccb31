#include "server/net/address_limits.hpp"

#include <boost/asio/ip/network_v6.hpp>

#include "common/sim/wire.hpp"

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

/// Beyond this, addresses with no connection are forgotten early.
constexpr std::size_t kMaxAddresses = 2 * limits::kMaxConnections;

struct Rule {
  limits::Rate rate;
  ErrorCode code = ErrorCode::TooManyRequests;
  Phrase refusal;
};

constexpr Rule ruleOf(RateLimit limit) {
  constexpr std::array kRules{
      Rule{limits::kNewRooms, ErrorCode::TooManyRooms,
           translatable("Too many new rooms from your address. Try again in a few seconds.")},
      Rule{
          limits::kWrongCodes, ErrorCode::TooManyWrongCodes,
          translatable("Too many wrong room codes from your address. Try again in a few seconds.")},
      Rule{limits::kWrongPasswords, ErrorCode::TooManyWrongPasswords,
           translatable("Too many wrong passwords from your address. Try again in a few seconds.")},
      Rule{limits::kSearches, ErrorCode::TooManyRequests,
           translatable("Too many requests from your address. Try again in a few seconds.")},
      Rule{limits::kRoomLists, ErrorCode::TooManyRequests,
           translatable("Too many requests from your address. Try again in a few seconds.")},
      Rule{limits::kHttpRequests, ErrorCode::TooManyRequests,
           translatable("Too many requests from your address. Try again in a few seconds.")},
      Rule{limits::kNewCourses, ErrorCode::TooManyRequests,
           translatable("Too many requests from your address. Try again in a few seconds.")},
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
  return Problem{rule.code, rule.refusal};
}

void AddressLimits::use(const Address& address, RateLimit limit, Micros now, std::int64_t count) {
  if (!enforced_ || count == 0) return;
  usage_[keyOf(address)].buckets.at(static_cast<int>(limit)).charge(ruleOf(limit).rate, now, count);
}

void AddressLimits::useForGuess(const Address& address, RateLimit limit, Micros now,
                                std::string_view guess) {
  constexpr std::size_t kRememberedGuesses = 128;
  if (!enforced_) return;
  std::vector<std::uint64_t>& recent = usage_[keyOf(address)].recentGuesses;
  const std::uint64_t hash = hashBytes(guess) + static_cast<int>(limit);
  if (std::ranges::count(recent, hash) > 0) return;
  if (recent.size() == kRememberedGuesses) recent.erase(recent.begin());
  recent.push_back(hash);
  use(address, limit, now);
}

Expected<Permit> AddressLimits::permit(const Address& address, Quota quota, int amount) {
  if (!enforced_) return Permit();
  auto& permitted = usage_[keyOf(address)].permitted;
  if (!permitted) permitted = std::make_shared<Permitted>();
  int& count = permitted->at(static_cast<int>(quota));
  constexpr std::array kMost{limits::kMaxBotsPerAddress, limits::kMaxFullBattlesPerAddress,
                             limits::kMaxUploadBytesPerAddress};
  if (count + amount > kMost.at(static_cast<int>(quota))) {
    if (quota == Quota::Uploads) return serverTooBusy();
    return Problem{ErrorCode::TooManyBots,
                   tr("Your address has as many bots in its rooms as it may.")};
  }
  count += amount;
  return Permit(&count, [keptAlive = permitted, amount](int* own) { *own -= amount; });
}

std::optional<std::string> AddressLimits::nameOf(const Address& address) const {
  return enforced_ ? std::optional(keyOf(address).to_string()) : std::nullopt;
}

void AddressLimits::sweep(Micros now) {
  const bool crowded = usage_.size() > kMaxAddresses;
  const auto full = [now](const TokenBucket& bucket) { return bucket.full(now); };
  std::erase_if(usage_, [&](const auto& entry) {
    const Usage& usage = entry.second;
    return usage.connections == 0 && (!usage.permitted || *usage.permitted == Permitted{}) &&
           (crowded || std::ranges::all_of(usage.buckets, full));
  });
}

}  // namespace arcade::server
