#include "common/build_off/pieces.hpp"

#include <algorithm>
#include <array>

#include "common/sim/dice.hpp"

namespace arcade::build_off {
namespace {

constexpr auto kTrap = Piece::Role::Trap;
constexpr auto kHelp = Piece::Role::Help;
constexpr auto kFloats = Piece::Footing::Floats;
constexpr auto kStands = Piece::Footing::Stands;
constexpr auto kHangs = Piece::Footing::Hangs;

constexpr Piece kRingPiece{"ring", translatable("Ring"), kHelp, 1, 1, "O"};

constexpr auto kRunnerPieces = std::to_array<Piece>({
    {"crate", translatable("Crate"), kTrap, 1, 1, "X", kStands},
    {"barricade", translatable("Barricade"), kTrap, 1, 2, "WW", kStands, 0, 3},
    {"boulder", translatable("Boulder"), kTrap, 1, 1, "B", kStands, 0, 2},
    {"vulture", translatable("Vulture"), kTrap, 1, 1, "V"},
    // Translators: A gap in the ground.
    {"pit", translatable("Pit"), kTrap, 3, 1, "   ", Piece::Footing::InGround, 0, 2},
    {"spring", translatable("Spring"), kTrap, 1, 1, "S", kStands, 9, 3},
    {"mud", translatable("Mud"), kTrap, 2, 1, "~~", kStands, 4},
    {"pad", translatable("Speed pad"), kHelp, 1, 1, ">", kStands, 4},
    {"road", translatable("Road"), kHelp, 4, 1, "===="},
    kRemover,
});

constexpr auto kFlappyPieces = std::to_array<Piece>({
    {"bamboo", translatable("Bamboo"), kTrap, 1, 6, "######", kStands},
    {"thorny_bamboo", translatable("Thorny bamboo"), kTrap, 1, 5, "%%%%%", kHangs},
    {"gate", translatable("Moving gate"), kTrap, 1, 1, "M", kFloats, 0, 2},
    {"wasp", translatable("Wasp"), kTrap, 3, 3,
     "  W"
     " W "
     "W  "},
    {"rock", translatable("Rock"), kTrap, 2, 3, "RRRRRR"},
    {"paper_door", translatable("Paper door"), kTrap, 1, 4, "XXXX"},
    {"downdraught", translatable("Downdraught"), kTrap, 3, 3, "vvvvvvvvv", kFloats, 3},
    {"tailwind", translatable("Tailwind"), kHelp, 4, 2, ">>>>>>>>", kFloats, 2},
    kRingPiece,
    kRemover,
});

constexpr auto kSwingPieces = std::to_array<Piece>({
    {"crystal", translatable("Crystal"), kTrap, 1, 6, "######", kStands, 0, 2},
    // Translators: A crystal that hangs from above.
    {"stalactite", translatable("Stalactite"), kTrap, 1, 4, "####", kHangs},
    {"bat", translatable("Bat"), kTrap, 2, 1, "BB"},
    {"ice", translatable("Ice"), kTrap, 1, 3, "III"},
    {"updraught", translatable("Updraught"), kTrap, 3, 3, "^^^^^^^^^", kFloats, 5},
    {"pinwheel", translatable("Pinwheel"), kTrap, 1, 1, "X", kFloats, 8},
    {"lantern", translatable("Lantern"), kHelp, 1, 1, "T", kFloats, 4},
    {"mushroom", translatable("Mushroom"), kHelp, 4, 1, "SSSS", kStands, 8},
    kRingPiece,
    kRemover,
});

/// Of hands after the first round, in which there is nothing to remove.
constexpr int kRemoverPercent = 25;

}  // namespace

std::span<const Piece> piecesOf(const GameInfo& game) {
  // The first rules of a rally cannot play a drawn course.
  if (!game.isRally() || game.rules < 2) return {};
  if (game.id == "runner") return kRunnerPieces;
  if (game.id == "flappy") return kFlappyPieces;
  if (game.id == "swing") return kSwingPieces;
  return {};
}

const Piece* findPiece(const GameInfo& game, std::string_view id) {
  for (const Piece& piece : piecesOf(game)) {
    if (piece.id == id) return &piece;
  }
  return nullptr;
}

std::vector<const Piece*> dealHand(const GameInfo& game, int round, Seed seed) {
  Dice dice(seed, round);
  std::vector<const Piece*> hand;
  const auto draw = [&](auto suits) {
    const Piece* drawn = nullptr;
    for (int suiting = 0; const Piece& piece : piecesOf(game)) {
      if (piece.firstRound <= round && suits(piece) &&
          std::count(hand.begin(), hand.end(), &piece) == 0 && dice.between(0, suiting++) == 0)
        drawn = &piece;
    }
    if (drawn != nullptr) hand.push_back(drawn);
  };
  // Every hand has the same make-up, so that no player is dealt out of a round.
  const bool removes = round > 1 && dice.chance(kRemoverPercent);
  draw([](const Piece& it) { return it.hurts(); });
  draw([](const Piece& it) { return it.role == kTrap; });
  draw([removes](const Piece& it) { return it.role == (removes ? Piece::Role::Remover : kHelp); });
  return hand;
}

}  // namespace arcade::build_off
