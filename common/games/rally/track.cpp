#include "common/games/rally/track.hpp"

#include <stdexcept>

#include "common/sim/dice.hpp"

namespace arcade::rally {
namespace {

/// One of the sections that fit and are not in `used`, each as likely as the others.
std::uint8_t draw(std::span<const Section> sections, int act, Role role, std::uint64_t used,
                  Dice& dice) {
  int fitting = 0;
  std::uint8_t drawn = 0;
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const Section& section = sections[index];
    if (section.act != act || section.role != role || (used >> index & 1U) != 0) continue;
    if (dice.between(0, fitting++) == 0) drawn = static_cast<std::uint8_t>(index);
  }
  if (fitting == 0) throw std::logic_error("a rally has too few sections for one of its acts");
  return drawn;
}

/// One bit for each section of this act.
std::uint64_t sectionsOf(std::span<const Section> sections, int act) {
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < sections.size(); ++index) {
    if (sections[index].act == act) bits |= std::uint64_t{1} << index;
  }
  return bits;
}

}  // namespace

Slice::Slice(const Grid& grid, std::string_view picture, int index, bool secondVariant,
             bool worsened)
    : picture_(picture.data()),
      cells_(grid.cellsPerSlice),
      variantTile_(grid.variantTile),
      worsenedTile_(worsened ? grid.worsening.tile : '\0'),
      worseTile_(grid.worsening.worse),
      secondVariant_(secondVariant) {
  // Each row also has two bars and a line break.
  const int rowLength = grid.pictureWidth() + 3;
  const int bottomLeft = static_cast<int>(picture.size()) - rowLength + 1;
  const bool rightwards = grid.direction == Grid::Direction::Rightwards;
  firstOffset_ = rightwards ? bottomLeft + index : bottomLeft - index * rowLength;
  step_ = rightwards ? -rowLength : 1;
  if (grid.mirrors && secondVariant) {
    firstOffset_ += (cells_ - 1) * step_;
    step_ = -step_;
  }
}

Track::Track(const Grid& grid, std::span<const Section> sections, const Run& run)
    : grid_(&grid), sections_(sections.data()), endless_(!infoOf(run.mode).hasFinishLine) {
  Dice dice(run.seed, -1);
  std::uint64_t used = 0;
  const auto pick = [&](int index, int act, Role role) {
    const std::uint8_t section = draw(sections, act, role, used, dice);
    used |= std::uint64_t{1} << section;
    picks_.at(index) = static_cast<std::uint8_t>(2 * section + int{dice.chance(50)});
  };
  const int finale = grid.sectionCount() - 1;
  for (int index = 0; index < finale; ++index) {
    pick(index, 1 + grid.actAt(index * grid.sectionLength()),
         index % grid.sectionsPerAct() == 0 ? Role::Lesson : Role::Test);
  }
  if (!endless_) pick(finale, kActs, Role::Finale);
  // The last two acts take turns, so that no section comes twice in a row.
  for (int index = finale; endless_ && index < kPicks; ++index) {
    const int turn = (index - finale) / grid.testsPerAct;
    const int act = kActs - 1 + turn % 2;
    if ((index - finale) % grid.testsPerAct == 0) used &= ~sectionsOf(sections, act);
    pick(index, act, Role::Test);
  }
}

std::uint8_t Track::pickAt(int index) const {
  if (index < kPicks) return picks_[index];
  const int finale = grid_->sectionCount() - 1;
  return picks_[finale + (index - finale) % (kPicks - finale)];
}

Slice Track::operator[](int slice) const {
  const int index = slice / grid_->slicesPerSection;
  if (slice < 0 || (index >= grid_->sectionCount() && !endless_)) return {};
  const std::uint8_t pick = pickAt(index);
  return {*grid_, sections_[pick / 2].picture, slice % grid_->slicesPerSection, pick % 2 == 1,
          worsened_[0].has(slice) || worsened_[1].has(slice)};
}

void Track::worsenAhead(Milli along) {
  const int first = grid_->sliceAt(along) + grid_->worsening.slicesAhead;
  if (first > worsened_[0].end) worsened_ = {Stretch{first, first}, worsened_[0]};
  worsened_[0].end = first + grid_->worsening.slices;
}

}  // namespace arcade::rally
