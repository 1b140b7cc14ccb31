#include "server/net/listener.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <spdlog/spdlog.h>

#include "server/net/interfaces.hpp"
#include "server/net/proxies.hpp"

namespace arcade::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::milliseconds kRetryPause{100};
/// Left to itself, the kernel would hold megabytes for a client that does not read.
constexpr int kSendBufferBytes = 128 * 1024;

/// For a name such as `localhost`, IPv4 is the address that every client can reach.
tcp::endpoint resolve(asio::io_context& io, const std::string& host, int port) {
  const auto found = tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive);
  const auto v4 = std::find_if(found.begin(), found.end(), [](const auto& entry) {
    return entry.endpoint().address().is_v4();
  });
  return (v4 != found.end() ? v4 : found.begin())->endpoint();
}

std::string explain(const boost::system::error_code& error, const std::string& host) {
  if (error == asio::error::address_in_use) {
    return "another program is using it, so choose another with --port";
  }
  if (error == asio::error::address_family_not_supported) return "this machine has no IPv6";
  if (error == boost::system::errc::address_not_available) {
    return host.find(':') == std::string::npos ? "this machine has no such address"
                                               : "this machine has no such IPv6 address";
  }
  return error.message();
}

std::string urlOf(std::string_view scheme, const tcp::endpoint& endpoint) {
  std::ostringstream url;
  url << scheme << "://" << endpoint;
  return url.str();
}

}  // namespace

Listener::Listener(asio::io_context& io, const std::string& host, int port, Accepted accepted)
    : acceptor_(io), retry_(io), accepted_(std::move(accepted)) {
  try {
    acceptor_ = {io, resolve(io, host, port), /*reuse_addr=*/true};
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("Cannot listen on " + host + " port " + std::to_string(port) + ": " +
                             explain(error.code(), host) + ".");
  }
  accept();
}

std::string Listener::url(std::string_view scheme) const {
  return urlOf(scheme, acceptor_.local_endpoint());
}

std::string Listener::networkUrl(std::string_view scheme) const {
  const tcp::endpoint own = acceptor_.local_endpoint();
  const auto address = networkAddress(own.address());
  return address ? urlOf(scheme, {*address, own.port()}) : "";
}

void Listener::accept() {
  acceptor_.async_accept(peer_, [this](boost::system::error_code error, Socket socket) {
    if (!acceptor_.is_open()) return;
    if (error) {
      // Out of descriptors, the connection stays in the backlog: trying again at once would spin.
      if (!std::exchange(failing_, true)) spdlog::warn("Cannot accept: {}", error.message());
      retry_.expires_after(kRetryPause);
      retry_.async_wait([this](boost::system::error_code) { accept(); });
      return;
    }
    failing_ = false;
    std::ignore = socket.set_option(tcp::no_delay(true), error);
    std::ignore = socket.set_option(Socket::send_buffer_size(kSendBufferBytes), error);
    accepted_(std::move(socket), unmapped(peer_.address()));
    accept();
  });
}

}  // namespace arcade::server
