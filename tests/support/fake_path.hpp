#pragma once

#include <deque>
#include <list>
#include <memory>
#include <optional>

#include "client/core/link.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// The network between one client and a FakeHost. Like TCP, it delays but never reorders.
class FakePath {
 public:
  struct Quality {
    Micros roundTrip{};
    Micros jitter{};  ///< Each frame takes up to this much longer, in each direction.
  };

  FakePath(FakeHost& server, Quality quality, Seed seed = 1)
      : server_(&server), quality_(quality), dice_(seed, 1) {}
  FakePath(const FakePath&) = delete;
  FakePath& operator=(const FakePath&) = delete;

  /// The link must not outlive the path.
  std::unique_ptr<client::Link> link();
  /// A link of this path reaches `nodeUrl` by `path`. The two servers' clocks must agree.
  void leadTo(const std::string& nodeUrl, FakePath& path) { nodes_[nodeUrl] = &path; }
  /// Hands the server whatever has reached it by now.
  void deliver();

  /// Holds up every frame that is under way or sent meanwhile. Stalls do not add up.
  void stall(Micros duration);
  /// Breaks every connection and refuses new ones for a while. What was under way is lost. If
  /// `silently`, neither end is told, as when a laptop is closed.
  void cut(Micros duration, bool silently);

 private:
  class PathLink;

  template <class Item>
  struct Arriving {
    Micros at;
    Item item;
  };

  struct Connection {
    std::optional<FakeHost::ConnectionId> id;       ///< While the server has it.
    std::deque<Arriving<std::optional<Frame>>> up;  ///< Empty for a hang-up.
    std::deque<Arriving<client::LinkEvent>> down;
    bool broken = false;
  };

  std::shared_ptr<Connection> connect(const std::string& nodeUrl);
  Micros arrival();

  FakeHost* server_;
  Quality quality_;
  Dice dice_;
  Micros stalledUntil_{};
  Micros cutUntil_{};
  std::map<std::string, FakePath*> nodes_;
  std::list<std::shared_ptr<Connection>> connections_;
};

}  // namespace arcade::test
