#include "server/net/metrics.hpp"

#include <prometheus/text_serializer.h>

namespace arcade::server {

prometheus::Gauge& Metrics::gauge(const std::string& name, const std::string& help) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry_).Add({});
}

prometheus::Counter& Metrics::counter(const std::string& name, const std::string& help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry_).Add({});
}

prometheus::Histogram& Metrics::durations(const std::string& name, const std::string& help) {
  // 0.0167 s is one tick.
  const prometheus::Histogram::BucketBoundaries seconds{0.001, 0.002, 0.004, 0.008, 0.0167, 0.033,
                                                        0.05,  0.1,   0.5,   2,     10};
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry_).Add({}, seconds);
}

std::string Metrics::text() const {
  return prometheus::TextSerializer().Serialize(registry_.Collect());
}

}  // namespace arcade::server
