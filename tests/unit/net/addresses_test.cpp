#include <gtest/gtest.h>

#include "server/net/address_limits.hpp"
#include "server/net/proxies.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

auto at(const char* text) { return boost::asio::ip::make_address(text); }

int takeAll(AddressLimits& rations, const char* address, Micros now) {
  int taken = 0;
  for (; !rations.check(at(address), Ration::NewRooms, now); ++taken)
    rations.use(at(address), Ration::NewRooms, now);
  return taken;
}

TEST(AddressLimits, ARationIsABurstAndThenASteadyRate) {
  AddressLimits rations(true);
  EXPECT_EQ(takeAll(rations, "192.0.2.1", 0s), limits::kNewRooms.burst);
  EXPECT_EQ(takeAll(rations, "192.0.2.1", 3 * limits::kNewRooms.interval), 3);
  EXPECT_EQ(takeAll(rations, "192.0.2.1", 1h), limits::kNewRooms.burst);
  EXPECT_FALSE(rations.check(at("192.0.2.1"), Ration::WrongCodes, 1h));
}

TEST(AddressLimits, AnIpv6NetworkIsOneAddress) {
  AddressLimits rations(true);
  takeAll(rations, "2001:db8::1", 0s);
  EXPECT_EQ(takeAll(rations, "2001:db8::ffff:2", 0s), 0);
  EXPECT_EQ(takeAll(rations, "2001:db8:0:1::1", 0s), limits::kNewRooms.burst);
}

TEST(AddressLimits, AnAddressIsForgottenOnlyWhenItOwesNothing) {
  AddressLimits rations(true);
  rations.connect(at("192.0.2.1"));
  takeAll(rations, "192.0.2.2", 0s);
  rations.sweep(1s);
  EXPECT_EQ(rations.size(), 2);
  rations.sweep(1h);
  EXPECT_EQ(rations.size(), 1);
  rations.disconnect(at("192.0.2.1"));
  rations.sweep(1h);
  EXPECT_EQ(rations.size(), 0);
}

TEST(AddressLimits, ABotCountsUntilItsLastCopyIsGone) {
  AddressLimits rations(true);
  std::vector<Lease> bots;
  while (auto lease = rations.leaseBot(at("192.0.2.1"))) bots.push_back(*lease);
  EXPECT_EQ(bots.size(), limits::kMaxBotsPerAddress);
  Lease inARace = bots.back();
  bots.pop_back();
  rations.sweep(1h);
  EXPECT_FALSE(rations.leaseBot(at("192.0.2.1")));
  inARace.reset();
  EXPECT_TRUE(rations.leaseBot(at("192.0.2.1")));
}

TEST(TrustedProxies, TheClientIsTheNearestHopThatIsNotTrusted) {
  const TrustedProxies proxies(std::vector<std::string>{" 10.0.0.0/8", "::1"});
  EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), "1.1.1.1, 192.0.2.1 ,10.2.2.2"), at("192.0.2.1"));
  EXPECT_EQ(proxies.clientOf(at("::1"), ",::ffff:192.0.2.1"), at("192.0.2.1"));
  EXPECT_EQ(proxies.clientOf(at("192.0.2.7"), "192.0.2.1"), at("192.0.2.7"));
  for (const char* useless : {"", ",", "unknown", "192.0.2.1, nonsense"})
    EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), useless), at("10.1.1.1")) << useless;
}

}  // namespace
}  // namespace arcade::server
