#include "client/core/building.hpp"

namespace arcade::client {
namespace {

constexpr std::size_t kMostPieceNews = 32;
/// Nobody says that they have put a piece back, but whoever holds one says so more often than this.
constexpr Micros kHoverLife = std::chrono::milliseconds(1200);

void addPieceNews(std::vector<PieceNews>& list, const PieceNews& news) {
  if (list.size() == kMostPieceNews) list.erase(list.begin());
  list.push_back(news);
}

}  // namespace

void Building::apply(const ServerMessage& message, const PlayerId& self, Micros now) {
  if (const auto* dealt = std::get_if<msg::Hand>(&message)) hand = dealt->pieces;
  const auto* room = std::get_if<msg::Room>(&message);
  // During a break the round may have passed, or a crash of the server may have undone a piece.
  if (std::holds_alternative<msg::Welcome>(message) ||
      (room != nullptr && !(room->buildOff && room->buildOff->building))) {
    answers.clear();
    awaited.reset();
  }

  PieceNews news;
  const auto* hover = std::get_if<msg::Hovering>(&message);
  if (hover != nullptr) {
    news = {hover->id, hover->at, now};
  } else if (const auto* placed = std::get_if<msg::Placed>(&message)) {
    news = {placed->id, placed->at, now};
    if (placed->id == self) hand.clear();
  } else if (const auto* refused = std::get_if<msg::Refused>(&message)) {
    // That the server was busy says nothing of the piece, and its sender is told by an error.
    if (refused->code != ErrorCode::BadPlace && refused->code != ErrorCode::NoWayThrough) return;
    news = {refused->id, refused->at, now, refused->code, refused->rival};
  } else {
    return;
  }
  std::erase_if(hovering, [&news](const PieceNews& it) { return it.id == news.id; });
  if (hover == nullptr) addPieceNews(answers, news);
  if (hover == nullptr && news.id == self) awaited.reset();
  if (hover != nullptr && news.id != self) addPieceNews(hovering, news);
}

void Building::dropStaleHovers(Micros now) {
  // They are in the order in which they were heard.
  while (!hovering.empty() && now - hovering.front().heardAt > kHoverLife)
    hovering.erase(hovering.begin());
}

}  // namespace arcade::client
