#include <gtest/gtest.h>

#include "server/net/address_limits.hpp"
#include "server/net/proxies.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

auto at(const char* text) { return boost::asio::ip::make_address(text); }

int takeAll(AddressLimits& buckets, const char* address, Micros now) {
  int taken = 0;
  for (; !buckets.check(at(address), RateLimit::NewRooms, now); ++taken)
    buckets.use(at(address), RateLimit::NewRooms, now);
  return taken;
}

TEST(AddressLimits, ARationIsABurstAndThenASteadyRate) {
  AddressLimits buckets(true);
  EXPECT_EQ(takeAll(buckets, "192.0.2.1", 0s), limits::kNewRooms.burst);
  EXPECT_EQ(takeAll(buckets, "192.0.2.1", 3 * limits::kNewRooms.interval), 3);
  EXPECT_EQ(takeAll(buckets, "192.0.2.1", 1h), limits::kNewRooms.burst);
  EXPECT_FALSE(buckets.check(at("192.0.2.1"), RateLimit::WrongCodes, 1h));
}

TEST(AddressLimits, AnIpv6NetworkIsOneAddress) {
  AddressLimits buckets(true);
  takeAll(buckets, "2001:db8::1", 0s);
  EXPECT_EQ(takeAll(buckets, "2001:db8::ffff:2", 0s), 0);
  EXPECT_EQ(takeAll(buckets, "2001:db8:0:1::1", 0s), limits::kNewRooms.burst);
}

TEST(AddressLimits, WhatCountsAsOneAddressHasOneName) {
  const AddressLimits buckets(true);
  EXPECT_EQ(buckets.nameOf(at("2001:db8::1")), buckets.nameOf(at("2001:db8::ffff:2")));
  EXPECT_NE(buckets.nameOf(at("192.0.2.1")), buckets.nameOf(at("192.0.2.2")));
  EXPECT_FALSE(AddressLimits(false).nameOf(at("192.0.2.1")));
}

TEST(AddressLimits, AnAddressIsForgottenOnlyWhenItOwesNothing) {
  AddressLimits buckets(true);
  buckets.connect(at("192.0.2.1"));
  takeAll(buckets, "192.0.2.2", 0s);
  buckets.sweep(1s);
  EXPECT_EQ(buckets.size(), 2);
  buckets.sweep(1h);
  EXPECT_EQ(buckets.size(), 1);
  buckets.disconnect(at("192.0.2.1"));
  buckets.sweep(1h);
  EXPECT_EQ(buckets.size(), 0);
}

TEST(AddressLimits, ABotCountsUntilItsLastCopyIsGone) {
  AddressLimits buckets(true);
  std::vector<Permit> bots;
  while (auto lease = buckets.permit(at("192.0.2.1"), Quota::Bots)) bots.push_back(*lease);
  EXPECT_EQ(bots.size(), limits::kMaxBotsPerAddress);
  Permit inARace = bots.back();
  bots.pop_back();
  buckets.sweep(1h);
  EXPECT_FALSE(buckets.permit(at("192.0.2.1"), Quota::Bots));
  inARace.reset();
  EXPECT_TRUE(buckets.permit(at("192.0.2.1"), Quota::Bots));
}

TEST(TrustedProxies, AHopMayHaveAPort) {
  const TrustedProxies proxies(std::vector<std::string>{"10.0.0.0/8"});
  EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), "192.0.2.1:4711, 10.2.2.2:80"), at("192.0.2.1"));
  for (const char* hop : {"[2001:db8::1]:4711", " [2001:db8::1]", "2001:db8::1"})
    EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), hop), at("2001:db8::1")) << hop;
}

TEST(TrustedProxies, TheClientIsTheNearestHopThatIsNotTrusted) {
  const TrustedProxies proxies(std::vector<std::string>{" 10.0.0.0/8", "::1"});
  EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), "1.1.1.1, 192.0.2.1 ,10.2.2.2"), at("192.0.2.1"));
  EXPECT_EQ(proxies.clientOf(at("::1"), ",::ffff:192.0.2.1"), at("192.0.2.1"));
  EXPECT_EQ(proxies.clientOf(at("192.0.2.7"), "192.0.2.1"), at("192.0.2.7"));
  for (const char* useless : {"", ",", "unknown", "192.0.2.1, nonsense"})
    EXPECT_EQ(proxies.clientOf(at("10.1.1.1"), useless), at("10.1.1.1")) << useless;
}

TEST(AddressLimits, AGuessThatIsRepeatedCountsOnceAndNewOnesStaySlow) {
  AddressLimits buckets(true);
  const auto school = at("192.0.2.1");
  for (int visit = 0; visit < 10 * limits::kWrongCodes.burst; ++visit)
    buckets.useForGuess(school, RateLimit::WrongCodes, 0s, "ACE47");

  int guesses = 0;
  for (Micros now = 0s; now <= 1h; now += 1s) {
    while (!buckets.check(school, RateLimit::WrongCodes, now))
      buckets.useForGuess(school, RateLimit::WrongCodes, now, std::to_string(guesses++));
  }
  EXPECT_EQ(guesses, limits::kWrongCodes.burst - 1 + 1h / limits::kWrongCodes.interval);
}

}  // namespace
}  // namespace arcade::server
