#include "server/admin/online.hpp"

#include <algorithm>
#include <thread>

#include "server/store/base/system.hpp"
#include "server/store/rooms/roll_call.hpp"

namespace arcade::server {

Online askWhoIsOnline(Database& database) {
  using namespace std::chrono_literals;
  // Only nodes that share PostgreSQL are listed there.
  const auto servers = std::max<std::size_t>(
      1, database.value<std::size_t>("SELECT count(*) FROM nodes WHERE live = 1").value_or(0));
  const std::string rollCall = openRollCall(database, wallClock());
  std::vector<RollCallAnswer> answers;
  for (auto waited = 0ms; answers.size() < servers && waited < 3s; waited += 50ms) {
    std::this_thread::sleep_for(50ms);
    answers = readAnswers(database, rollCall);
  }
  closeRollCall(database, rollCall);

  Online online{.serversAnswered = answers.size(),
                .serversSilent = servers - std::min(servers, answers.size())};
  for (const RollCallAnswer& answer : answers)
    online.players.insert(online.players.end(), answer.players.begin(), answer.players.end());
  return online;
}

std::vector<std::string> describeRooms(std::vector<OnlinePlayer> players) {
  std::ranges::sort(players, {}, [](const OnlinePlayer& it) {
    return std::tuple<bool, const std::string&, const std::string&, const std::string&>(
        it.room.empty(), it.room, it.name, it.id);
  });
  std::vector<std::string> lines;
  const std::string* room = nullptr;
  for (const OnlinePlayer& player : players) {
    if (room == nullptr || *room != player.room)
      lines.push_back(player.room.empty() ? "In no room" : player.room);
    room = &player.room;
    lines.push_back("  " + player.id + "  " + player.name + "  (" + player.role + ')');
  }
  return lines;
}

}  // namespace arcade::server
