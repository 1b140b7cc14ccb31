#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/games/game.hpp"
#include "common/games/rally/section.hpp"

namespace arcade::rally {

/// The tiles across a course at one place. Outside the course every tile is a space.
class Slice {
 public:
  Slice() = default;
  Slice(const Grid& grid, std::string_view picture, int index, bool secondVariant, bool worsened);

  char operator[](int cell) const {
    if (cell < 0 || cell >= cells_) return ' ';
    const int offset = firstOffset_ + cell * step_;
    if (offset < 0) return ' ';
    char tile = picture_[offset];
    if (tile == '1' || tile == '2') tile = (tile == '2') == secondVariant_ ? variantTile_ : ' ';
    return tile == worsenedTile_ ? worseTile_ : tile;
  }
  bool inCourse() const { return cells_ > 0; }
  bool secondVariant() const { return secondVariant_; }

 private:
  const char* picture_ = nullptr;
  int cells_ = 0;
  int firstOffset_ = 0;
  int step_ = 0;
  char variantTile_ = ' ';
  char worsenedTile_ = 0;
  char worseTile_ = 0;
  bool secondVariant_ = false;
};

/// The sections of one course, as its seed has ordered and varied them. A game leaves it out of its
/// `fields`, since all but a battle's attacks follows from the seed.
class Track {
 public:
  Track() = default;
  /// `grid` and `sections` must have static storage. In a mode without a finish line the course has
  /// no finale, and goes on for ever with tests from its later acts.
  Track(const Grid& grid, std::span<const Section> sections, const Run& run);

  bool endless() const { return endless_; }
  const Section& section(int index) const { return sections_[pickAt(index) / 2]; }
  Slice operator[](int slice) const;

  /// Applies the grid's `worsening`, for a player who has come as far as `along`.
  void worsenAhead(Milli along);

  /// What attacks have changed.
  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    for (auto& stretch : self.worsened_) {
      wire(stretch.first, 0, kMaxSlice);
      wire(stretch.end, 0, kMaxSlice);
    }
  }

 private:
  static constexpr int kPicks = 31;
  static constexpr int kMaxSlice = 1'000'000;

  struct Stretch {
    std::int32_t first = 0;
    std::int32_t end = 0;

    bool has(int slice) const { return slice < end && slice >= first; }
  };

  std::uint8_t pickAt(int index) const;

  const Grid* grid_ = nullptr;
  const Section* sections_ = nullptr;
  /// Twice a section's index, plus 1 for its second variant.
  std::array<std::uint8_t, kPicks> picks_{};
  bool endless_ = false;
  /// The newest, and the one before it, which may still be in view.
  std::array<Stretch, 2> worsened_{};
};

/// A set of cells, such as the coins that are gone, that remembers only the slices near the player.
template <int SlicesBehind>
class CellSet {
 public:
  static constexpr int kSlices = 32;

  /// `here` is the player's slice. Cells that have been forgotten count as members.
  bool has(int slice, int cell, int here) const {
    if (slice < here - SlicesBehind) return true;
    return slice < here - SlicesBehind + kSlices && (bits_[placeOf(slice)] >> cell & 1U) != 0;
  }
  void add(int slice, int cell) { bits_[placeOf(slice)] |= static_cast<std::uint16_t>(1U << cell); }
  /// Call when the player has gone forward from one slice to another.
  void follow(int from, int to) {
    for (; from < to; ++from) bits_[placeOf(from - SlicesBehind)] = 0;
  }

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    for (auto& bits : self.bits_) wire(bits, 0, 0xFFFF);
  }

 private:
  static std::size_t placeOf(int slice) { return static_cast<unsigned>(slice) % kSlices; }

  std::array<std::uint16_t, kSlices> bits_{};
};

}  // namespace arcade::rally
