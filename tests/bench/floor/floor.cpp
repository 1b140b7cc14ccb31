// Usage: arcade-bench-floor TRACE FROM-NS TO-NS
//
// The least that a server's traffic can cost. It makes the calls that tap.cpp recorded between the
// two times again, at the same moments, on core 0, against players on core 1. It knows what comes
// next, so it needs no epoll. It prints the CPU time that this took, in microseconds.

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <system_error>
#include <thread>
#include <vector>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>

#include "common/posix/descriptors.hpp"
#include "tests/bench/floor/call.hpp"

namespace {

using namespace std::chrono_literals;
using arcade::bench::SocketCall;
using Clock = std::chrono::steady_clock;
using Buffer = std::array<char, 1U << 16U>;

/// The two ends of a connection. They are closed when the program ends.
struct Ends {
  int server = 0;
  int player = 0;
};

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

/// Its times are moved so that the first is `start`, and its sockets are numbered from 0.
std::vector<SocketCall> readCalls(const char* path, Clock::time_point from, Clock::time_point to,
                                  Clock::time_point start) {
  std::ifstream trace(path, std::ios::binary);
  std::vector<SocketCall> calls;
  std::map<int, int> numbers;
  for (SocketCall call; trace.read(reinterpret_cast<char*>(&call), sizeof call);) {
    if (call.wokeAt < from || call.wokeAt >= to) continue;
    const int number = numbers.try_emplace(call.socket, std::ssize(numbers)).first->second;
    calls.push_back({start + (call.wokeAt - from), number, call.bytes});
  }
  if (calls.empty()) throw std::runtime_error("The trace has no call between those times.");
  return calls;
}

std::vector<Ends> connectAll(int count) {
  const int listener = checked(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* address = reinterpret_cast<sockaddr*>(&loopback);
  socklen_t size = sizeof loopback;
  checked(bind(listener, address, size));
  checked(getsockname(listener, address, &size));
  checked(listen(listener, 1));
  std::vector<Ends> connections(count);
  for (auto& [server, player] : connections) {
    player = checked(socket(AF_INET, SOCK_STREAM, 0));
    checked(connect(player, address, size));
    server = checked(accept(listener, nullptr, nullptr));
    const int on = 1;
    for (const int end : {server, player})
      checked(setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));
  }
  return connections;
}

void pinToCore(int core) {
  cpu_set_t cores{};
  CPU_SET(core, &cores);
  checked(sched_setaffinity(0, sizeof cores, &cores));
}

/// Sends what the server is about to read, and reads the rest once a millisecond, like arcade-bot.
void play(const std::vector<SocketCall>& calls, const std::vector<Ends>& connections) {
  pinToCore(1);
  const int poller = checked(epoll_create1(0));
  for (const Ends& ends : connections) {
    epoll_event event{EPOLLIN, {.fd = ends.player}};
    checked(epoll_ctl(poller, EPOLL_CTL_ADD, ends.player, &event));
  }
  Buffer buffer{};
  std::vector<epoll_event> events(connections.size());
  for (auto next = calls.begin(); next != calls.end(); std::this_thread::sleep_for(1ms)) {
    for (const auto soon = Clock::now() + 5ms; next != calls.end() && next->wokeAt < soon; ++next) {
      if (next->bytes < 0) send(connections[next->socket].player, buffer.data(), -next->bytes, 0);
    }
    const int ready = epoll_wait(poller, events.data(), static_cast<int>(events.size()), 0);
    for (int index = 0; index < ready; ++index)
      recv(events[index].data.fd, buffer.data(), buffer.size(), 0);
  }
}

std::chrono::nanoseconds threadCpuTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::nanoseconds serve(const std::vector<SocketCall>& calls,
                               const std::vector<Ends>& connections) {
  pinToCore(0);
  Buffer buffer{};
  const auto before = threadCpuTime();
  for (Clock::time_point wokeAt; const SocketCall& call : calls) {
    if (call.wokeAt != wokeAt) std::this_thread::sleep_until(wokeAt = call.wokeAt);
    const int end = connections[call.socket].server;
    if (call.bytes < 0) {
      recv(end, buffer.data(), buffer.size(), MSG_DONTWAIT);
    } else {
      send(end, buffer.data(), std::min<std::size_t>(call.bytes, buffer.size()), MSG_DONTWAIT);
    }
  }
  return threadCpuTime() - before;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("Usage: arcade-bench-floor TRACE FROM-NS TO-NS");
  arcade::allowManyDescriptors();
  const auto timeOf = [](const char* nanos) {
    return Clock::time_point(std::chrono::nanoseconds(std::stoll(nanos)));
  };
  const auto calls = readCalls(argv[1], timeOf(argv[2]), timeOf(argv[3]), Clock::now() + 2s);
  const auto connections = connectAll(std::ranges::max(calls, {}, &SocketCall::socket).socket + 1);
  const std::jthread players(play, std::cref(calls), std::cref(connections));
  std::cout << serve(calls, connections) / 1us << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
