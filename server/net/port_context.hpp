#pragma once

#include "server/lobby/hub.hpp"
#include "server/net/clients.hpp"
#include "server/net/metrics.hpp"
#include "server/net/posting.hpp"

namespace arcade::server {

/// The parts of the server that a port needs to answer the rooms. They outlive it.
struct PortContext {
  boost::asio::io_context* io;  ///< That of the rooms' thread.
  const ConnectionHost* host;
  Hub* hub;
  Clients* clients;
  Metrics* metrics;

  Micros now() const { return host->now(); }
};

}  // namespace arcade::server
