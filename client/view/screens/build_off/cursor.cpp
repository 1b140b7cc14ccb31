#include "client/view/screens/build_off/cursor.hpp"

#include "client/view/games/rally/parts.hpp"

namespace arcade::client {

std::optional<Placement> Cursor::landing(const BuildSite& site,
                                         std::span<const std::string> hand) const {
  if (!holding || card >= std::ssize(hand)) return std::nullopt;
  const build_off::Piece* piece = build_off::findPiece(*site.course().game, hand[card]);
  if (piece == nullptr) return std::nullopt;
  return site.growing().landingOf(*piece, {millis(at.x), millis(at.y)});
}

std::optional<Placement> Cursor::press(Command command, const BuildSite& site,
                                       std::span<const std::string> hand) {
  if (hand.empty()) return std::nullopt;
  const int right = int{command == Command::Right} - int{command == Command::Left};
  const int up = int{command == Command::Up} - int{command == Command::Down};
  const bool acts = command == Command::Action || command == Command::Confirm;
  if (!holding) {
    const auto cards = static_cast<int>(hand.size());
    card = (card + cards + right) % cards;
    holding = acts;
    return std::nullopt;
  }
  moveTo(at + Vec{static_cast<float>(right), static_cast<float>(up)}, site);
  holding = command != Command::Back;
  auto wanted = acts ? landing(site, hand) : std::nullopt;
  if (wanted && site.growing().misfitOf(*wanted)) wanted.reset();
  return wanted;
}

void Cursor::glide(int move, float elapsedSeconds, const BuildSite& site) {
  constexpr float kDelaySeconds = 0.25F;
  constexpr float kGainTilesPerSecond = 60;
  constexpr float kMostTilesPerSecond = 50;
  glideSeconds = holding && move != 0 ? glideSeconds + elapsedSeconds : 0;
  const float speed =
      std::clamp((glideSeconds - kDelaySeconds) * kGainTilesPerSecond, 0.0F, kMostTilesPerSecond);
  moveTo(at + Vec{static_cast<float>(move) * speed * elapsedSeconds, 0}, site);
}

void Cursor::moveTo(Vec tiles, const BuildSite& site) {
  const auto rows = static_cast<float>(site.course().game->tuning.grid->cellsPerSlice);
  at = {std::clamp(tiles.x, 0.5F, site.columns() - 0.5F), std::clamp(tiles.y, 0.5F, rows - 0.5F)};
}

}  // namespace arcade::client
