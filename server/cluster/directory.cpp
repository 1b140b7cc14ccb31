#include "server/cluster/directory.hpp"

#include <ranges>

#include "server/store/rooms/saved_rooms.hpp"

namespace arcade::server {
namespace {

/// The node that takes a board's quick matches hands them to one with this many players fewer.
constexpr int kQuickMatchMarginPlayers = 200;

/// Enough for the other nodes to connect again, after an outage that may have hit them too.
constexpr int kHeartbeatsAfterOutage = 8;

/// For `string_to_array`. No id, code or board's key holds a comma.
std::string listOf(const std::ranges::range auto& words) {
  std::string list;
  for (const std::string& word : words) list += (list.empty() ? "" : ",") + word;
  return list;
}

Directory::Codes codesIn(const std::vector<std::tuple<std::string>>& rows) {
  const auto codes = std::views::elements<0>(rows);
  return {codes.begin(), codes.end()};
}

}  // namespace

Directory::Directory(const DatabaseLocation& location, std::string nodeUrl, std::string processId)
    : database_(location), id_(std::move(processId)), url_(std::move(nodeUrl)) {
  database_.listen("arcade_seats_" + id_);
}

bool Directory::heartbeat(const NodeReport& report) {
  // Set on every heartbeat, since the connection may have been made anew.
  database_.run("SET synchronous_commit = off");
  const auto own = database_.row<bool, bool>(
      "SELECT live, (seen_at < now() - :half * interval '1 millisecond')::int FROM nodes"
      " WHERE id = :id",
      toMillis(limits::kNodeLease / 2), id_);
  const auto [wasLive, wasCutOff] = own.value_or(std::tuple(false, false));
  if (!own) resyncNeeded_ = true;
  patientHeartbeats_ = wasCutOff ? kHeartbeatsAfterOutage : std::max(patientHeartbeats_ - 1, 0);
  database_.run(
      "INSERT INTO nodes VALUES (:id, :url, now(), 1, :draining, :players, :rooms)"
      " ON CONFLICT (id) DO UPDATE SET seen_at = now(), live = 1, draining = excluded.draining,"
      " players = excluded.players, public_rooms = excluded.public_rooms",
      id_, url_, report.draining, report.players, encode(msg::Rooms{report.publicRooms}).bytes);
  // Time during which the database was down does not count against a node's lease.
  if (patientHeartbeats_ == 0) {
    database_.run(
        "UPDATE nodes SET live = 0 WHERE live = 1 AND greatest(seen_at, pg_postmaster_start_time())"
        " < now() - :lease * interval '1 millisecond'",
        toMillis(limits::kNodeLease));
  }
  // Much later, so that a node that was only cut off still has its codes when it is back.
  database_.run("DELETE FROM nodes WHERE live = 0 AND seen_at < now() - interval '1 hour'");
  if (!report.draining && !report.waitingBoards.empty())
    claimGathering(report.waitingBoards, limits::kMaxConnections);
  return wasLive;
}

void Directory::replacePredecessor() {
  database_.run("UPDATE nodes SET live = 0 WHERE url = :url AND id <> :id", url_, id_);
}

void Directory::claimGathering(const std::set<std::string>& boards, int marginPlayers) {
  database_.run(
      "INSERT INTO gatherers SELECT unnest(string_to_array(:boards, ',')), :node,"
      " now() + interval '2 seconds'"
      " ON CONFLICT (board) DO UPDATE SET node = excluded.node, expires_at = excluded.expires_at"
      " WHERE gatherers.expires_at < now() OR EXISTS (SELECT FROM nodes held, nodes own"
      " WHERE held.id = gatherers.node AND own.id = excluded.node"
      " AND (held.url = own.url OR held.draining = 1 OR held.players > own.players + :margin))",
      listOf(boards), id_, marginPlayers);
}

Directory::Seats Directory::takeLostSeats() {
  const auto notices = database_.takeNotifications();
  if (!notices) resyncNeeded_ = true;
  Seats lost;
  for (const std::string& notice : notices.value_or(std::vector<std::string>()))
    lost[notice.substr(0, notice.find(' '))] = notice.substr(notice.find(' ') + 1);
  return lost;
}

Directory::Codes Directory::restore(const Codes& codes, const Seats& seats) {
  database_.run(
      "DELETE FROM room_codes WHERE node = :node"
      " AND code NOT IN (SELECT unnest(string_to_array(:codes, ',')))",
      id_, listOf(codes));
  reserve(codes);
  database_.run(
      "DELETE FROM seats WHERE node = :node"
      " AND player NOT IN (SELECT unnest(string_to_array(:players, ',')))",
      id_, listOf(std::views::keys(seats)));
  // If the player has since sat down on another node, that node's row stays.
  database_.run(
      "INSERT INTO seats SELECT *, :node FROM unnest(string_to_array(:players, ','),"
      " string_to_array(:codes, ',')) ON CONFLICT (player) DO UPDATE SET code = excluded.code"
      " WHERE seats.node = excluded.node",
      id_, listOf(std::views::keys(seats)), listOf(std::views::values(seats)));
  return codesIn(
      database_.rows<std::string>("SELECT code FROM room_codes WHERE node <> :node AND code = ANY "
                                  "(string_to_array(:codes, ','))",
                                  id_, listOf(codes)));
}

void Directory::leave() {
  database_.run("UPDATE nodes SET live = 0 WHERE id = :id", id_);
  database_.run(
      "DELETE FROM room_codes WHERE node = :id AND code NOT IN (SELECT code FROM saved_rooms)",
      id_);
  database_.run(
      "DELETE FROM nodes WHERE id = :id AND NOT EXISTS (SELECT FROM room_codes WHERE node = id)",
      id_);
}

Directory::Seats Directory::takeOver(const Codes& codes, const Seats& seats) {
  const std::string players = listOf(std::views::keys(seats));
  // Before the codes, so that a player's seat is right by the time that `isMoving` is false.
  database_.run(
      "INSERT INTO seats SELECT *, :node FROM unnest(string_to_array(:players, ','),"
      " string_to_array(:codes, ','))"
      " ON CONFLICT (player) DO UPDATE SET code = excluded.code, node = excluded.node"
      " WHERE seats.code = excluded.code OR seats.node IN (SELECT id FROM nodes WHERE live = 0)",
      id_, players, listOf(std::views::values(seats)));
  // Whoever came in after the last save has no place.
  database_.run(
      "DELETE FROM seats WHERE node <> :node AND code = ANY (string_to_array(:codes, ','))", id_,
      listOf(codes));
  database_.run(
      "INSERT INTO room_codes SELECT unnest(string_to_array(:codes, ',')), :node"
      " ON CONFLICT (code) DO UPDATE SET node = excluded.node",
      listOf(codes), id_);
  Seats lost;
  for (const auto& [player] :
       database_.rows<PlayerId>("SELECT player FROM seats WHERE node <> :node"
                                " AND player = ANY (string_to_array(:players, ','))",
                                id_, players))
    lost[player] = seats.at(player);
  return lost;
}

bool Directory::isMoving(const NodeQuery& query) {
  const bool bySeat = query.kind == NodeQuery::Kind::Seat;
  if (!bySeat && query.kind != NodeQuery::Kind::Room) return false;
  const std::string code = bySeat ? "(SELECT code FROM seats WHERE player = :player)" : ":code";
  return database_
      .value<int>(
          "SELECT 1 FROM saved_rooms saved WHERE code = " + code +
              " AND owner NOT IN (:closed, :aside) AND NOT EXISTS (SELECT FROM room_codes"
              " JOIN nodes ON id = node WHERE code = saved.code AND id = owner AND live = 1)",
          query.subject, owner::kClosed, owner::kSetAside)
      .has_value();
}

Directory::Codes Directory::reserve(const Codes& wanted) {
  return codesIn(database_.rows<std::string>(
      "INSERT INTO room_codes SELECT unnest(string_to_array(:codes, ',')), :node"
      " ON CONFLICT DO NOTHING RETURNING code",
      listOf(wanted), id_));
}

void Directory::release(const Codes& codes) {
  database_.run(
      "DELETE FROM room_codes WHERE node = :node AND code = ANY (string_to_array(:codes, ','))",
      id_, listOf(codes));
}

void Directory::noteSeats(const Seats& changes) {
  Seats taken = changes;
  std::erase_if(taken, [](const auto& seat) { return seat.second.empty(); });
  database_.run(
      "DELETE FROM seats WHERE node = :node AND player = ANY (string_to_array(:players, ','))", id_,
      listOf(std::views::keys(changes)));
  if (taken.empty()) return;
  const std::string players = listOf(std::views::keys(taken));
  database_.run(
      "SELECT pg_notify('arcade_seats_' || node, player || ' ' || code) FROM seats"
      " WHERE player = ANY (string_to_array(:players, ','))",
      players);
  database_.run(
      "INSERT INTO seats SELECT *, :node FROM unnest(string_to_array(:players, ','),"
      " string_to_array(:codes, ','))"
      " ON CONFLICT (player) DO UPDATE SET code = excluded.code, node = excluded.node",
      id_, players, listOf(std::views::values(taken)));
}

std::string Directory::answer(const NodeQuery& query) {
  // By URL and not by id: a node must not send players to the process that it has replaced.
  const auto find = [this](const std::string& condition, const auto&... values) {
    return database_
        .value<std::string>("SELECT url FROM nodes WHERE live = 1 AND url <> :own AND " + condition,
                            url_, values...)
        .value_or("");
  };
  switch (query.kind) {
    case NodeQuery::Kind::Room:
      return find("id = (SELECT node FROM room_codes WHERE code = :code)", query.subject);
    case NodeQuery::Kind::Seat:
      // A seat left by an earlier process at this URL would make other nodes send the player here.
      database_.run(
          "DELETE FROM seats WHERE player = :player"
          " AND node IN (SELECT id FROM nodes WHERE url = :url AND id <> :id)",
          query.subject, url_, id_);
      return find("id = (SELECT node FROM seats WHERE player = :player)", query.subject);
    case NodeQuery::Kind::QuickMatch:
      claimGathering({query.subject}, kQuickMatchMarginPlayers);
      return find("id = (SELECT node FROM gatherers WHERE board = :board)", query.subject);
    case NodeQuery::Kind::Group: {
      if (const auto url = database_.value<std::string>(
              "SELECT url FROM player_groups JOIN room_codes ON code = room JOIN nodes"
              " ON nodes.id = node WHERE player_groups.id = :id AND live = 1 AND draining = 0",
              query.subject))
        return *url == url_ ? "" : *url;
      // The claim bridges the moment until the new room's code is stored with the group.
      claimGathering({query.subject}, limits::kMaxConnections);
      return find("id = (SELECT node FROM gatherers WHERE board = :board)", query.subject);
    }
    case NodeQuery::Kind::Spare:
      break;
  }
  return find("draining = 0 ORDER BY players LIMIT 1");
}

Directory::Overview Directory::overview() {
  Overview overview;
  for (const auto& [url, draining, listing] : database_.rows<std::string, bool, std::string>(
           "SELECT url, draining, public_rooms FROM nodes WHERE live = 1 ORDER BY players")) {
    overview.nodeUrls.push_back(url);
    if (url != url_ && !draining && overview.successorUrl.empty()) overview.successorUrl = url;
    if (url == url_ || overview.publicRooms.size() >= limits::kMaxListedRooms) continue;
    auto message = parseServerMessage(listing);
    auto* list = message ? std::get_if<msg::Rooms>(&*message) : nullptr;
    if (list == nullptr) continue;
    for (msg::Room& room : list->rooms) {
      // It is on that node's clock.
      room.autoStartAtMs.reset();
      overview.publicRooms.push_back(std::move(room));
    }
  }
  return overview;
}

}  // namespace arcade::server
