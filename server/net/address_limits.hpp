#pragma once

#include <array>
#include <map>

#include <boost/asio/ip/address.hpp>

#include "server/room/base/ports.hpp"
#include "server/room/base/token_bucket.hpp"

namespace arcade::server {

/// What each client address has used. An IPv6 network of 64 bits counts as one address, since one
/// household has all of it.
class AddressLimits {
 public:
  using Address = boost::asio::ip::address;

  /// If not `enforced`, nothing is refused.
  explicit AddressLimits(bool enforced) : enforced_(enforced) {}

  /// False if the address has too many connections. Otherwise `disconnect` must follow.
  bool connect(const Address& address);
  void disconnect(const Address& address);

  Refusal check(const Address& address, RateLimit limit, Micros now) const;
  void use(const Address& address, RateLimit limit, Micros now, std::int64_t count = 1);
  /// Uses one, unless the address has made the same wrong guess lately.
  void useForGuess(const Address& address, RateLimit limit, Micros now, std::string_view guess);
  /// For `amount` of the quota's units, which for uploads are bytes.
  Expected<Permit> permit(const Address& address, Quota quota, int amount = 1);

  /// The same for all that count as one address. Empty if no limit is enforced.
  std::optional<std::string> nameOf(const Address& address) const;

  /// Forgets the addresses that are as good as new.
  void sweep(Micros now);
  std::size_t size() const { return usage_.size(); }

 private:
  using Permitted = std::array<int, static_cast<int>(Quota::Uploads) + 1>;

  struct Usage {
    int connections = 0;
    std::array<TokenBucket, static_cast<int>(RateLimit::NewCourses) + 1> buckets;
    /// Shared with the permits, which may outlive this.
    std::shared_ptr<Permitted> permitted;
    std::vector<std::uint64_t> recentGuesses;  ///< Their hashes, oldest first.
  };

  bool enforced_;
  std::map<Address, Usage> usage_;
};

}  // namespace arcade::server
