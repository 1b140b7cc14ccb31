#include "server/lobby/board_feed.hpp"

#include <algorithm>
#include <functional>

namespace arcade::server {

const BoardFeed::Top* BoardFeed::find(BoardId board) const {
  const auto top = std::ranges::find(tops_, board, &Top::board);
  return top == tops_.end() ? nullptr : &*top;
}

void BoardFeed::update(BoardId board, std::vector<BoardEntry> top) {
  const ServerMessage message =
      msg::Leaderboard{std::string(board.game->id), board.mode, std::move(top), board.course};
  Top fresh{board, encode(message), encodeWithTables(message)};
  auto known = std::ranges::find(tops_, board, &Top::board);
  if (known == tops_.end()) known = tops_.insert(known, {board});
  if (known->message.bytes == fresh.message.bytes) return;
  *known = std::move(fresh);
  for (const Room& room : rooms_->all()) {
    if (room.board() != board) continue;
    outdated_.insert(&room);
    broadcastIfOutdated(room);
  }
}

void BoardFeed::sendTo(const Room& room, const PlayerId& id) const {
  const Top* top = find(room.board());
  const Audience::Client* client = room.audience().find(id);
  if (top != nullptr && client != nullptr)
    room.audience().send(id, client->isLean() ? top->table : top->message);
}

void BoardFeed::broadcast(const Room& room) {
  outdated_.erase(&room);
  const Top* top = find(room.board());
  if (top == nullptr) return;
  room.audience().broadcastTo(std::mem_fn(&Audience::Client::isLean), [top] { return top->table; });
  room.audience().broadcastTo(std::not_fn(&Audience::Client::isLean),
                              [top] { return top->message; });
}

void BoardFeed::broadcastIfOutdated(const Room& room) {
  // A compact client shows no board during a race, so for it the news can wait.
  const bool canWait = room.state().midRace() && room.audience().everyoneIsCompact();
  if (canWait || roomsThisTick_ == kMaxRoomsPerTick || !outdated_.contains(&room)) return;
  ++roomsThisTick_;
  broadcast(room);
}

}  // namespace arcade::server
