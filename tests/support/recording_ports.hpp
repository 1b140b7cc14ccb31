#pragma once

#include <map>
#include <set>
#include <vector>

#include "server/cluster/single_node.hpp"
#include "server/room/base/guest.hpp"
#include "server/room/build_off/jobs.hpp"
#include "server/room/course_stock.hpp"
#include "server/room/state/room_state.hpp"

namespace arcade::test {

/// Ports for testing one part of a room or the lobby alone. They only keep what they are given.
class RecordingPorts final : public server::Ports, public server::Storage, public server::Workers {
 public:
  using ConnectionId = server::ConnectionId;

  /// The JSON messages of one type that a connection has been sent.
  template <class Message>
  std::vector<Message> all(ConnectionId connection) {
    std::vector<Message> found;
    for (const Frame& frame : sent[connection]) {
      if (frame.binary) continue;
      const ServerMessage message = orThrow(parseServerMessage(frame.bytes));
      if (const auto* wanted = std::get_if<Message>(&message)) found.push_back(*wanted);
    }
    return found;
  }

  std::map<ConnectionId, std::vector<Frame>> sent;
  std::set<ConnectionId> closed;
  std::vector<server::RoomSave> saves;
  std::vector<std::vector<std::string>> coursesWanted;  ///< The ids of each load.
  std::set<std::string> followedCourses;
  std::vector<server::Job> jobs;
  bool storeFull = false;
  server::CourseStock courses{*this};
  server::SingleNode cluster{[this] { return randomBits(); }};

  void send(ConnectionId connection, const Frame& frame) override {
    sent[connection].push_back(frame);
  }
  void close(ConnectionId connection) override { closed.insert(connection); }
  server::Refusal checkRateLimit(ConnectionId /*connection*/,
                                 server::RateLimit /*limit*/) override {
    return std::nullopt;
  }
  void chargeRateLimit(ConnectionId /*connection*/, server::RateLimit /*limit*/,
                       std::string_view /*guess*/) override {}
  Expected<server::Permit> permit(ConnectionId /*connection*/, server::Quota /*quota*/) override {
    return server::Permit();
  }
  void countRefusal(ConnectionId /*connection*/, const Problem& /*problem*/) override {}
  void countInput(bool /*late*/) override {}
  void countRedirect() override {}
  server::Storage& storage() override { return *this; }
  server::Workers& workers() override { return *this; }
  bool tryRun(server::Job job) override {
    jobs.push_back(std::move(job));
    return true;
  }
  bool storeHasCapacity() override { return !storeFull; }
  void save(server::RoomSave save) override { saves.push_back(std::move(save)); }
  void edit(server::PlayerEdit /*edit*/) override {}
  void editGroup(server::GroupEdit /*edit*/) override {}
  void loadName(ConnectionId /*asker*/, PlayerId /*player*/) override {}
  void loadGhost(ConnectionId /*asker*/, std::string /*replayId*/) override {}
  void loadCourses(std::uint64_t /*ticket*/, std::vector<std::string> ids) override {
    coursesWanted.push_back(std::move(ids));
  }
  void followBoard(const BoardId& board) override { followedCourses.insert(*board.courseId); }
  void unfollowBoard(const BoardId& board) override { followedCourses.erase(*board.courseId); }
  server::DailyCourse today(const GameInfo& /*game*/) override { return {}; }
  std::uint64_t randomBits() override { return dice_.next(); }

 private:
  Dice dice_{1, 0};
};

/// Its id is its name.
inline server::Guest guestOn(server::ConnectionId connection, const msg::Hello& hello) {
  return {connection, hello.name, hello.name, hello.bot, server::Format::of(hello)};
}

inline server::RoomState roomOf(std::string_view game, bool isPublic = false) {
  return {.choice = {{findGame(game)}}, .isPublic = isPublic};
}

}  // namespace arcade::test
