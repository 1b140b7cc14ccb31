#pragma once

#include <memory>

#include "common/games/rally/layout.hpp"

namespace arcade::rally {

/// The tiles across a course at one place. Outside the course every tile is a space.
class Slice {
 public:
  Slice() = default;
  Slice(const Layout::Tiles& tiles, char worsened, char worse)
      : tiles_(&tiles), worsened_(worsened), worse_(worse) {}

  char operator[](int cell) const {
    if (!inCourse() || cell < 0 || cell >= std::ssize(*tiles_)) return ' ';
    const char tile = (*tiles_)[cell];
    return tile == worsened_ ? worse_ : tile;
  }
  bool inCourse() const { return tiles_ != nullptr; }

 private:
  const Layout::Tiles* tiles_ = nullptr;
  char worsened_ = 0;
  char worse_ = 0;
};

/// A layout as one player meets it, with what attacks have done to it.
class Track {
 public:
  Track() = default;
  explicit Track(std::shared_ptr<const Layout> layout) : layout_(std::move(layout)) {}

  const Layout& layout() const { return *layout_; }
  Milli length() const { return layout_->length; }
  bool endless() const { return layout_->repeatsFrom.has_value(); }
  /// From 0.
  int actAt(Milli along) const {
    return int{along >= layout_->actStarts[0]} + int{along >= layout_->actStarts[1]};
  }

  Slice operator[](int slice) const {
    const auto count = static_cast<int>(layout_->slices.size());
    const std::optional<int> from = layout_->repeatsFrom;
    const int index = slice >= count && from ? *from + (slice - count) % (count - *from) : slice;
    if (index < 0 || index >= count) return {};
    if (!worsened_[0].has(slice) && !worsened_[1].has(slice)) return {layout_->slices[index], 0, 0};
    return {layout_->slices[index], layout_->grid->worsening.tile, layout_->grid->worsening.worse};
  }

  /// Applies the grid's `worsening`, for a player who has come as far as `along`.
  void worsenAhead(Milli along) {
    const Grid& grid = *layout_->grid;
    const int first = grid.sliceAt(along) + grid.worsening.slicesAhead;
    if (first > worsened_[0].end) worsened_ = {Stretch{first, first}, worsened_[0]};
    worsened_[0].end = first + grid.worsening.slices;
  }

  /// What attacks have changed.
  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    for (auto& stretch : self.worsened_) {
      wire(stretch.first, 0, kMaxSlice);
      wire(stretch.end, 0, kMaxSlice);
    }
  }

 private:
  static constexpr int kMaxSlice = 1'000'000;

  struct Stretch {
    std::int32_t first = 0;
    std::int32_t end = 0;

    bool has(int slice) const { return slice < end && slice >= first; }
  };

  std::shared_ptr<const Layout> layout_;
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
