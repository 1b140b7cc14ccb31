#pragma once

#include <string>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace arcade::server {

/// Everything that /metrics shows. docs/server.md lists it.
class Metrics {
  prometheus::Registry registry_;

  prometheus::Gauge& gauge(const std::string& name, const std::string& help);
  prometheus::Counter& counter(const std::string& name, const std::string& help);
  prometheus::Histogram& durations(const std::string& name, const std::string& help);

 public:
  std::string text() const;

  prometheus::Gauge& connections = gauge("arcade_connections", "Open sockets");
  prometheus::Gauge& players = gauge("arcade_players", "Players connected or holding a seat");
  prometheus::Gauge& rooms = gauge("arcade_rooms", "Open rooms");
  prometheus::Gauge& races = gauge("arcade_races", "Races counting down or under way");

  prometheus::Gauge& storeHealthy =
      gauge("arcade_store_healthy", "0 from a failed write until the next good one");
  prometheus::Gauge& storeBacklog = gauge("arcade_store_backlog", "Runs and edits not stored yet");
  prometheus::Counter& runsStored = counter("arcade_runs_stored_total", "Runs committed to disk");
  prometheus::Histogram& storeLatency =
      durations("arcade_store_latency_seconds", "From a run's end until it is on disk");
};

}  // namespace arcade::server
