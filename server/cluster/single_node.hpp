#pragma once

#include <unordered_set>

#include "common/protocol/room_code.hpp"
#include "server/lobby/cluster.hpp"

namespace arcade::server {

/// The cluster of a server that runs alone: nothing is ever on another node.
class SingleNode final : public Cluster {
 public:
  /// Codes are made from `randomBits`, which must be unpredictable.
  explicit SingleNode(std::function<std::uint64_t()> randomBits)
      : randomBits_(std::move(randomBits)) {}

  std::optional<std::string> takeCode() override {
    // There are a hundred times as many codes as rooms, so this soon finds a free one.
    for (;;) {
      const auto [code, isNew] = codes_.insert(makeRoomCode(randomBits_()));
      if (isNew) return *code;
    }
  }
  void releaseCode(const std::string& code) override { codes_.erase(code); }
  void noteArrival(const std::string& code, const std::vector<PlayerId>& /*members*/) override {
    codes_.insert(code);
  }
  void noteDeparture(const std::string& /*code*/,
                     const std::vector<PlayerId>& /*members*/) override {}
  void noteSeat(const PlayerId& /*player*/, const std::string& /*code*/) override {}
  void report(const std::function<NodeReport()>& /*describe*/) override {}
  std::optional<NodeLocation> locate(NodeQuery /*query*/) override { return std::string(); }
  bool healthy() const override { return true; }

 private:
  std::function<std::uint64_t()> randomBits_;
  std::unordered_set<std::string> codes_;
};

}  // namespace arcade::server
