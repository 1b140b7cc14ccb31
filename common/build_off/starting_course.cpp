#include "common/build_off/starting_course.hpp"

#include <array>

#include "common/sim/dice.hpp"

namespace arcade::build_off {
namespace {

constexpr int kRunnerSlices = 164;
constexpr int kFlappySlices = 144;
constexpr int kSwingLanterns = 12;

/// Rows from the top, each of which ends in a bar.
using Ornament = std::string_view;

constexpr auto kRunnerOrnaments = std::to_array<Ornament>({
    "ooo|",
    " oo |    |o  o|",
    "   *   |=======|       |",
    " o o o |=======|       |",
    "o| | |",
    "o o o|",
});
constexpr auto kFlappyOrnaments = std::to_array<Ornament>({
    "oooo|",
    " oo |o  o|",
    "    O|  o  |o    |",
    "o    |  o  |    F|",
    "o  O  o|",
});
constexpr auto kFlappyHills = std::to_array<Ornament>({" RRR  |RRRRRR|", "RRRR|", "  RR |RRRRR|"});
constexpr auto kSwingOrnaments =
    std::to_array<Ornament>({"o   o|  o  |", " ooo |", "  O  |", " o o |"});

/// `x` and `y` are of its lower left corner.
void drawOrnament(CourseDraft& draft, Ornament ornament, int x, int y) {
  const auto rowLength = static_cast<int>(ornament.find('|')) + 1;
  const auto size = static_cast<int>(ornament.size());
  for (int at = 0; at < size; ++at) {
    if (ornament[at] != '|')
      draft.slices.at(x + at % rowLength).at(y + (size - 1 - at) / rowLength) = ornament[at];
  }
}

/// Goes through some ornaments from a random one on, so that no two neighbours are alike.
class OrnamentCycle {
 public:
  OrnamentCycle(std::span<const Ornament> all, Dice& dice)
      : all_(all), next_(static_cast<std::size_t>(dice.between(0, 59))) {}

  Ornament next() { return all_[next_++ % all_.size()]; }

 private:
  std::span<const Ornament> all_;
  std::size_t next_;
};

void drawRunner(CourseDraft& draft, Dice& dice) {
  draft.slices.assign(kRunnerSlices, rally::Layout::kEmptySlice);
  for (rally::Layout::Tiles& tiles : draft.slices) tiles[0] = draft.game->tuning.grid->groundTile;
  OrnamentCycle ornaments(kRunnerOrnaments, dice);
  for (int x = dice.between(7, 12); x < kRunnerSlices - 14; x += dice.between(17, 24))
    drawOrnament(draft, ornaments.next(), x, 1);
}

void drawFlappy(CourseDraft& draft, Dice& dice) {
  draft.slices.assign(kFlappySlices, rally::Layout::kEmptySlice);
  OrnamentCycle ornaments(kFlappyOrnaments, dice);
  for (int x = dice.between(8, 12); x < kFlappySlices - 12; x += dice.between(16, 22))
    drawOrnament(draft, ornaments.next(), x, dice.between(4, 7));
  OrnamentCycle hills(kFlappyHills, dice);
  for (int x = dice.between(14, 30); x < kFlappySlices - 12; x += dice.between(26, 40))
    drawOrnament(draft, hills.next(), x, 0);
}

void drawSwing(CourseDraft& draft, Dice& dice) {
  const int top = draft.game->tuning.grid->cellsPerSlice - 1;
  OrnamentCycle ornaments(kSwingOrnaments, dice);
  // The player's rope hangs from the first lantern at the start.
  for (int lantern = 0, x = 8; lantern < kSwingLanterns; ++lantern, x += dice.between(13, 15)) {
    // The finish is just after the last, or the glide to it would be the hardest part.
    draft.slices.resize(x + 3, rally::Layout::kEmptySlice);
    drawOrnament(draft, "T|", x, top);
    drawOrnament(draft, ornaments.next(), x - 2, 6);
    if (dice.chance(25)) drawOrnament(draft, "SSS|", x - 6, 0);
  }
}

}  // namespace

CourseDraft startingDraft(const GameInfo& game, Seed seed) {
  Dice dice(seed, 0);
  CourseDraft draft{&game, "Build-off", dice.between(0, rally::kActs - 1)};
  if (game.id == "runner") {
    drawRunner(draft, dice);
  } else if (game.id == "flappy") {
    drawFlappy(draft, dice);
  } else {
    drawSwing(draft, dice);
  }
  return draft;
}

}  // namespace arcade::build_off
