#include "server/api/course_picture.hpp"

#include <algorithm>

#include "common/protocol/sheets.hpp"
#include "server/api/bitmap.hpp"
#include "server/api/link_preview.hpp"
#include "server/api/site.hpp"

namespace arcade::server {
namespace {

/// WhatsApp is said to show no picture that is larger.
constexpr std::size_t kMaxPictureBytes = 300'000;
constexpr Bitmap::Pixel kNight{0x12, 0x0F, 0x2A, 0xFF};
/// Around the strips, and between them.
constexpr int kMarginPx = 12;

/// The course is cut into strips, like the lines of a text.
class Strips {
 public:
  /// With the largest tiles that fit the picture.
  Strips(const rally::Grid& grid, int slices)
      : upwards_(!grid.runsRightwards()), cells_(grid.cellsPerSlice) {
    const int alongPx = upwards_ ? kPreviewHeightPx : kPreviewWidthPx;
    const int acrossPx = upwards_ ? kPreviewWidthPx : kPreviewHeightPx;
    // From the size in the game, which is that in the sheets.
    for (slicePx_ = static_cast<int>(grid.sliceLength / px(1));; --slicePx_) {
      cellPx_ = static_cast<int>(slicePx_ * grid.cellWidth / grid.sliceLength);
      const int count = 1 + (slices - 1) / ((alongPx - 2 * kMarginPx) / slicePx_);
      length_ = 1 + (slices - 1) / count;
      startPx_ = (alongPx - length_ * slicePx_) / 2;
      sidePx_ = (acrossPx - count * pitchPx() + kMarginPx) / 2;
      if (sidePx_ >= kMarginPx) break;
    }
  }

  bool upwards() const { return upwards_; }

  /// Of `cells` tiles that stand side by side in one slice.
  Bitmap::Area areaOf(int slice, int cell, int cells = 1) const {
    const int along = startPx_ + slice % length_ * slicePx_;
    const int side = sidePx_ + slice / length_ * pitchPx();
    if (upwards_)
      return {side + cell * cellPx_, kPreviewHeightPx - along - slicePx_, cells * cellPx_,
              slicePx_};
    return {along, side + (cells_ - cell - cells) * cellPx_, slicePx_, cells * cellPx_};
  }

 private:
  int pitchPx() const { return cells_ * cellPx_ + kMarginPx; }

  bool upwards_;
  int cells_;
  int slicePx_ = 0;
  int cellPx_ = 0;
  int length_ = 0;  ///< Of one strip, in slices.
  int startPx_ = 0;
  int sidePx_ = 0;
};

/// One of the two sheets, at the picture's scale.
class Sheet {
 public:
  /// It has `columns` by `rows` pieces, and each will fill an area like `piece`.
  Sheet(const std::string& name, int columns, int rows, Bitmap::Area piece)
      : bitmap_(Bitmap::decode(siteAsset("art/" + name))
                    .shrunk(columns * piece.width, rows * piece.height)) {}

  void stamp(int column, int row, Bitmap& picture, Bitmap::Area at) const {
    picture.draw(bitmap_, {column * at.width, row * at.height, at.width, at.height}, at.x, at.y);
  }

 private:
  Bitmap bitmap_;
};

/// Slice by slice, since it may go on in the next strip.
void paintFrame(Bitmap& picture, const Strips& strips, const TileFrame& frame) {
  constexpr int kLinePx = 3;
  const auto channel = [&frame](unsigned shift) {
    return static_cast<std::uint8_t>(frame.color >> shift);
  };
  const auto paint = [&](int x, int y, int width, int height) {
    picture.draw(Bitmap(width, height, {channel(16), channel(8), channel(0), 0xFF}),
                 {0, 0, width, height}, x, y);
  };
  for (int along = 0; along < frame.slices; ++along) {
    const auto [x, y, width, height] = strips.areaOf(frame.slice + along, frame.cell, frame.cells);
    paint(x, y - kLinePx, width, kLinePx);
    paint(x, y + height, width, kLinePx);
    if (along == 0) paint(x - kLinePx, y - kLinePx, kLinePx, height + 2 * kLinePx);
    if (along == frame.slices - 1) paint(x + width, y - kLinePx, kLinePx, height + 2 * kLinePx);
  }
}

Bitmap paintCourse(const Course& course, std::span<const TileFrame> frames) {
  const rally::Layout& layout = course.drawing->layout;
  const rally::Grid& grid = *layout.grid;
  const int finish = static_cast<int>(layout.slices.size());
  const int finishTile = static_cast<int>(grid.legend.size());
  const Strips strips(grid, finish + 1);
  const std::string game(course.game->id);
  const Sheet tiles("tiles-" + game + ".png", finishTile + 1, rally::kActs, strips.areaOf(0, 0));
  const bool upwards = strips.upwards();
  const Sheet scenery("scenery-" + game + ".jpg", upwards ? rally::kActs : kSheetSlices,
                      upwards ? kSheetSlices : rally::kActs,
                      strips.areaOf(0, 0, grid.cellsPerSlice));

  Bitmap picture(kPreviewWidthPx, kPreviewHeightPx, kNight);
  for (int slice = 0; slice <= finish; ++slice) {
    const int act = layout.scenery.value_or(slice * rally::kActs / (finish + 1));
    const int along = slice % kSheetSlices;
    scenery.stamp(upwards ? act : along, upwards ? kSheetSlices - 1 - along : act, picture,
                  strips.areaOf(slice, 0, grid.cellsPerSlice));
    for (int cell = 0; cell < grid.cellsPerSlice; ++cell) {
      if (slice == finish) {
        tiles.stamp(finishTile, act, picture, strips.areaOf(slice, cell));
        continue;
      }
      const auto tile =
          std::ranges::find(grid.legend, layout.slices[slice][cell], &rally::Tile::symbol);
      if (tile != grid.legend.end())
        tiles.stamp(static_cast<int>(tile - grid.legend.begin()), act, picture,
                    strips.areaOf(slice, cell));
    }
  }
  for (const TileFrame& frame : frames) paintFrame(picture, strips, frame);
  return picture;
}

}  // namespace

std::string drawCoursePicture(const Course& course, std::span<const TileFrame> frames) {
  const Bitmap picture = paintCourse(course, frames);
  const std::string fine = picture.encodeJpeg(88);
  return fine.size() <= kMaxPictureBytes ? fine : picture.encodeJpeg(50);
}

}  // namespace arcade::server
