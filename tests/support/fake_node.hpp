#pragma once

#include <map>

#include "common/protocol/room_code.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// A FakeServer among other nodes, of which it hears what the test says.
class FakeNode final : server::Cluster {
 public:
  using Kind = server::Question::Kind;

  FakeNode(const std::string& url, Seed seed)
      : server(seed, {.cluster = this, .nodeUrl = url}), dice_(seed, 2) {}

  /// Answers the questions that have been asked so far.
  void answer() {
    for (const server::Question& question : std::exchange(questions_, {}))
      server.hub().answered(question.ticket, elsewhere[question.kind], server.now());
  }

  FakeServer server;
  std::map<Kind, std::string> elsewhere;  ///< The answer to each kind of question.
  bool reachable = true;
  std::set<std::string> codes;
  std::map<PlayerId, std::string> seats;
  server::NodeReport latestReport;

 private:
  std::optional<std::string> takeCode() override {
    return *codes.insert(makeRoomCode(dice_.next())).first;
  }
  void releaseCode(const std::string& code) override { codes.erase(code); }
  void noteSeat(const PlayerId& player, const std::string& code) override { seats[player] = code; }
  void report(server::NodeReport report) override { latestReport = std::move(report); }
  bool ask(server::Question question) override {
    if (reachable) questions_.push_back(std::move(question));
    return reachable;
  }

  Dice dice_;
  std::vector<server::Question> questions_;
};

}  // namespace arcade::test
