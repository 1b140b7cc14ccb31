#include "server/room/feed/audience.hpp"

#include <algorithm>
#include <functional>

namespace arcade::server {

void Audience::connect(const Guest& guest) {
  const Client client{guest.id, guest.connection, guest.format};
  if (const auto known = std::ranges::find(clients_, guest.id, &Client::id);
      known != clients_.end()) {
    *known = client;
  } else {
    clients_.push_back(client);
  }
  recount();
}

void Audience::disconnect(const PlayerId& id) {
  const auto client = std::ranges::find(clients_, id, &Client::id);
  if (client != clients_.end()) client->connection.reset();
  recount();
}

void Audience::remove(const PlayerId& id) {
  std::erase_if(clients_, [&id](const Client& client) { return client.id == id; });
  recount();
}

void Audience::setLanes(const PlayerId& id, std::optional<int> own, std::vector<int> followed) {
  Client& client = *std::ranges::find(clients_, id, &Client::id);
  client.ownLane = own;
  client.followedLanes = std::move(followed);
}

void Audience::recount() {
  anyoneNeedsJsonState_ = std::ranges::any_of(
      clients_, [](const Client& it) { return it.connection && it.format.stateHz > 0; });
  everyoneIsBinary_ = std::ranges::all_of(
      clients_, [](const Client& it) { return !it.connection || it.isBinary(); });
}

const Audience::Client* Audience::find(const PlayerId& id) const {
  const auto client = std::ranges::find(clients_, id, &Client::id);
  return client == clients_.end() ? nullptr : &*client;
}

void Audience::send(const PlayerId& id, const Frame& frame) const {
  const Client* client = find(id);
  if (client != nullptr && client->connection) sender_->send(*client->connection, frame);
}

void Audience::broadcast(const Frame& frame) const {
  for (const Client& client : clients_) {
    if (client.connection) sender_->send(*client.connection, frame);
  }
}

bool Audience::holdPong(ConnectionId connection, const ClockProbe& pong, RoomTime now) {
  Client& client = *std::ranges::find(clients_, connection, &Client::connection);
  if (client.heldPong) return false;
  client.heldPong = {pong, now};
  return holdsPongs_ = true;
}

void Audience::sendHeldPongs(RoomTime now) {
  holdsPongs_ = false;
  for (Client& client : clients_) {
    auto held = std::exchange(client.heldPong, std::nullopt);
    if (!held || !client.connection) continue;
    held->pong.heldFor = std::chrono::floor<std::chrono::milliseconds>(now - held->since);
    sender_->send(*client.connection, encode(held->pong));
  }
}

void Audience::broadcastList(const ServerMessage& message) const {
  broadcastTo(std::mem_fn(&Client::isBinary), [&] { return encodeWithTables(message); });
  broadcastTo(std::not_fn(&Client::isBinary), [&] { return encode(message); });
}

}  // namespace arcade::server
