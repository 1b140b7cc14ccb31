#include <filesystem>

#include <gtest/gtest.h>

#include "client/net/network.hpp"
#include "server/net/buffered_socket.hpp"
#include "server/net/listener.hpp"

namespace arcade::server {
namespace {

/// TCP_NODELAY of each connected TCP socket in this process.
std::vector<int> noDelayOfConnections() {
  std::vector<int> found;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    const int descriptor = std::stoi(entry.path().filename());
    sockaddr_storage peer{};
    socklen_t peerSize = sizeof peer;
    int noDelay = 0;
    socklen_t size = sizeof noDelay;
    if (getpeername(descriptor, reinterpret_cast<sockaddr*>(&peer), &peerSize) == 0 &&
        getsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &noDelay, &size) == 0) {
      found.push_back(noDelay);
    }
  }
  return found;
}

TEST(Sockets, NeitherEndHoldsSmallFramesBack) {
  boost::asio::io_context io;
  std::optional<Socket> accepted;
  const Listener listener(io, "127.0.0.1", 0, [&accepted](Socket socket, const auto& /*peer*/) {
    accepted = std::move(socket);
  });
  client::Network network;
  const auto link = network.link(orThrow(client::parseServerAddress(listener.url("http"))));
  link->open("");
  // Until the client has begun its handshake.
  while (!accepted || accepted->available() == 0) {
    ASSERT_FALSE(link->poll());
    network.run(std::chrono::milliseconds(1));
    io.poll();
  }
  EXPECT_EQ(noDelayOfConnections(), (std::vector{1, 1}));
}

TEST(Sockets, WritesGatherUntilAFlushOrAFullPacket) {
  namespace asio = boost::asio;
  asio::io_context io;
  asio::ip::tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
  Socket writer(io);
  writer.connect(acceptor.local_endpoint());
  auto reader = acceptor.accept();
  BufferedSocket socket(Stream(std::move(writer)));

  socket.write_some(asio::buffer("ab", 2));
  socket.write_some(asio::buffer("cd", 2));
  EXPECT_EQ(socket.unsentBytes(), 4);
  socket.flush();
  std::string bytes(100, '\0');
  bytes.resize(reader.read_some(asio::buffer(bytes)));
  EXPECT_EQ(bytes, "abcd");
  socket.write_some(asio::buffer(std::string(2000, 'x')));
  EXPECT_EQ(socket.unsentBytes(), 0);
}

}  // namespace
}  // namespace arcade::server
