#pragma once

#include <functional>
#include <string>

#include <boost/asio/steady_timer.hpp>

#include "server/net/connection.hpp"

namespace arcade::server {

/// Accepts TCP connections. The constructor throws if it cannot have the port.
class Listener {
 public:
  using Accepted = std::function<void(Socket, const boost::asio::ip::address&)>;

  Listener(boost::asio::io_context& io, const std::string& host, int port, Accepted accepted);

  std::string url(std::string_view scheme) const;
  /// For others on this machine's network. Empty if they cannot reach it.
  std::string networkUrl(std::string_view scheme) const;
  /// Frees the port. Connections that were accepted stay open.
  void close() { acceptor_.close(); }

 private:
  void accept();

  boost::asio::basic_socket_acceptor<boost::asio::ip::tcp, Executor> acceptor_;
  boost::asio::ip::tcp::endpoint peer_;
  boost::asio::steady_timer retry_;
  Accepted accepted_;
  bool failing_ = false;
};

}  // namespace arcade::server
