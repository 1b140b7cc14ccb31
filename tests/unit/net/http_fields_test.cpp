#include "server/net/http_fields.hpp"

#include <gtest/gtest.h>

namespace arcade::server {
namespace {

TEST(HttpFields, GzipIsAcceptedUnlessItsOwnWeightIsZero) {
  for (const char* accepts : {"gzip", "deflate;q=0, gzip", "GZip ; Q=0.001", "br,,x-gzip", "*",
                              "gzip;q=1.0, *;q=0", "identity;q=0, *;q=0.5"})
    EXPECT_TRUE(acceptsCoding(accepts, "gzip")) << accepts;
  for (const char* refuses :
       {"", "br", "gzip;q=0", "br;q=1, gzip; q=0.000", "*, gzip;q=0", "*;q=0", "gzipped"})
    EXPECT_FALSE(acceptsCoding(refuses, "gzip")) << refuses;
}

TEST(HttpFields, ADateIsInTheFixedFormat) {
  using namespace std::chrono_literals;
  EXPECT_EQ(httpDate(std::chrono::sys_days(2027y / 1 / 3) + 4h + 5min + 6s),
            "Sun, 03 Jan 2027 04:05:06 GMT");
}

}  // namespace
}  // namespace arcade::server
