#pragma once

#include <string>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace arcade::server {

/// Everything that /metrics shows. docs/hosts/monitoring.md lists it.
class Metrics {
  prometheus::Registry registry_;

  prometheus::Gauge& gauge(const std::string& name, const std::string& help);
  prometheus::Counter& counter(const std::string& name, const std::string& help);
  prometheus::Histogram& durations(const std::string& name, const std::string& help);

  prometheus::Family<prometheus::Counter>& refusals_ =
      prometheus::BuildCounter()
          .Name("arcade_refusals_total")
          .Help("Requests refused and connections dropped")
          .Register(registry_);

 public:
  std::string text() const;
  void countRefusal(const std::string& reason) { refusals_.Add({{"reason", reason}}).Increment(); }

  prometheus::Gauge& connections = gauge("arcade_connections", "Open sockets");
  prometheus::Gauge& players = gauge("arcade_players", "Players connected or holding a seat");
  prometheus::Gauge& rooms = gauge("arcade_rooms", "Open rooms");
  prometheus::Gauge& races = gauge("arcade_races", "Races counting down or under way");

  prometheus::Gauge& certificateExpiry =
      gauge("arcade_certificate_expiry_timestamp_seconds",
            "When the TLS certificate in use expires; 0 without TLS");

  prometheus::Histogram& tickLateness =
      durations("arcade_tick_lateness_seconds", "From when a tick is due until it begins");
  prometheus::Counter& inputs = counter("arcade_inputs_total", "Inputs from players");
  prometheus::Counter& lateInputs =
      counter("arcade_late_inputs_total", "Inputs that came after their tick had settled");
  prometheus::Counter& bytesSent = counter("arcade_sent_bytes_total", "WebSocket payload sent");
  prometheus::Counter& bytesReceived =
      counter("arcade_received_bytes_total", "WebSocket payload received");

  prometheus::Gauge& buildOffBacklog =
      gauge("arcade_build_off_backlog", "Jobs of build-offs that wait or run");
  prometheus::Histogram& buildOffLatency = durations(
      "arcade_build_off_latency_seconds", "From when a room asks for a job until its answer");
  prometheus::Counter& buildOffCpu =
      counter("arcade_build_off_cpu_seconds_total", "Processor time that those jobs have taken");

  prometheus::Gauge& storeHealthy =
      gauge("arcade_store_healthy", "0 while writes fail, or the database is damaged");
  prometheus::Gauge& storeBacklog = gauge("arcade_store_backlog", "Runs and edits not stored yet");
  prometheus::Gauge& storeStuck =
      gauge("arcade_store_stuck", "Runs and cups that the database refuses while it takes others");
  prometheus::Counter& runsStored = counter("arcade_runs_stored_total", "Runs committed to disk");
  prometheus::Histogram& storeLatency =
      durations("arcade_store_latency_seconds", "From a run's end until it is on disk");

  prometheus::Counter& roomsSaved = counter("arcade_rooms_saved_total", "Saves of a room written");
  prometheus::Counter& roomsResumed =
      counter("arcade_rooms_resumed_total", "Saved rooms taken over from another process");
  prometheus::Counter& roomsLost =
      counter("arcade_rooms_lost_total", "Saved rooms set aside because they cannot be loaded");

  prometheus::Counter& roomsTakenBack = counter(
      "arcade_rooms_taken_back_total", "Rooms that stayed here after this node was cut off");
  prometheus::Counter& roomsGivenUp =
      counter("arcade_rooms_given_up_total", "Rooms with people here that went on on another node");
  prometheus::Gauge& nodes = gauge("arcade_nodes", "Live nodes, as this one last saw them");
  prometheus::Gauge& directoryHealthy =
      gauge("arcade_directory_healthy", "0 while the directory of rooms cannot be reached");
  prometheus::Counter& redirects = counter("arcade_redirects_total", "Players sent to other nodes");
};

}  // namespace arcade::server
