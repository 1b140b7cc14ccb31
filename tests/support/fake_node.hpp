#pragma once

#include <map>

#include "common/protocol/room_code.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// A FakeServer among other nodes, of which it hears what the test says.
class FakeNode final : server::Cluster {
 public:
  using Kind = server::NodeQuery::Kind;

  FakeNode(const std::string& url, Seed seed)
      : server(seed, {.nodeUrl = url}, this), dice_(seed, 2) {}

  /// Answers the queries that have been asked so far.
  void answer() {
    for (const server::NodeQuery& query : std::exchange(queries_, {}))
      server.hub().located(query.ticket, elsewhere[query.kind], server.now());
  }

  FakeServer server;
  std::map<Kind, std::string> elsewhere;  ///< The answer to each kind of query.
  bool reachable = true;
  std::set<std::string> codes;
  std::map<PlayerId, std::string> seats;
  server::NodeReport latestReport;

 private:
  std::optional<std::string> takeCode() override {
    return *codes.insert(makeRoomCode(dice_.next())).first;
  }
  void releaseCode(const std::string& code) override { codes.erase(code); }
  void noteArrival(const std::string& code, const std::vector<PlayerId>& members) override {
    codes.insert(code);
    for (const PlayerId& member : members) seats[member] = code;
  }
  void noteDeparture(const std::string& /*code*/,
                     const std::vector<PlayerId>& /*members*/) override {}
  void noteSeat(const PlayerId& player, const std::string& code) override { seats[player] = code; }
  void report(const std::function<server::NodeReport()>& describe) override {
    latestReport = describe();
  }
  std::optional<server::NodeLocation> locate(server::NodeQuery query) override {
    if (!reachable) return server::directoryUnavailable();
    queries_.push_back(std::move(query));
    return std::nullopt;
  }
  bool healthy() const override { return reachable; }

  Dice dice_;
  std::vector<server::NodeQuery> queries_;
};

}  // namespace arcade::test
