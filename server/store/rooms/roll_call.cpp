#include "server/store/rooms/roll_call.hpp"

#include <sstream>

#include "common/protocol/ids.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

/// An answer has one line for each field, and no field holds a line end.
constexpr std::array kOnlineFields{&OnlinePlayer::id, &OnlinePlayer::name, &OnlinePlayer::role,
                                   &OnlinePlayer::room};

}  // namespace

std::string openRollCall(Database& database, WallTime now) {
  std::string id = hexOf(secureRandomBits());
  database.run("INSERT INTO roll_calls VALUES (:id, '', :asked, '')", id, millisOf(now));
  return id;
}

std::vector<std::string> openRollCalls(Database& database) {
  std::vector<std::string> ids;
  for (const auto& [id] : database.rows<std::string>("SELECT id FROM roll_calls WHERE node = ''"))
    ids.push_back(id);
  return ids;
}

void storeAnswer(Database& database, const RollCallAnswer& answer) {
  std::string lines;
  for (const OnlinePlayer& player : answer.players) {
    for (const auto field : kOnlineFields) lines += player.*field + '\n';
  }
  database.run(
      "INSERT INTO roll_calls SELECT id, :node, asked_at_ms, :answer FROM roll_calls"
      " WHERE id = :id AND node = '' ON CONFLICT DO NOTHING",
      answer.node, lines, answer.rollCall);
}

std::vector<RollCallAnswer> readAnswers(Database& database, const std::string& rollCall) {
  std::vector<RollCallAnswer> answers;
  for (const auto& [node, text] : database.rows<std::string, std::string>(
           "SELECT node, answer FROM roll_calls WHERE id = :id AND node <> ''", rollCall)) {
    RollCallAnswer answer{.rollCall = rollCall, .node = node};
    for (std::istringstream lines(text); lines.peek() != EOF;) {
      OnlinePlayer& player = answer.players.emplace_back();
      for (const auto field : kOnlineFields) std::getline(lines, player.*field);
    }
    answers.push_back(std::move(answer));
  }
  return answers;
}

void closeRollCall(Database& database, const std::string& rollCall) {
  database.run("DELETE FROM roll_calls WHERE id = :id", rollCall);
}

void closeOldRollCalls(Database& database, WallTime now) {
  database.run("DELETE FROM roll_calls WHERE asked_at_ms < :cutoff",
               millisOf(now - std::chrono::minutes(1)));
}

}  // namespace arcade::server
