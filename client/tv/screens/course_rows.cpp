#include "client/tv/screens/course_rows.hpp"

#include "client/view/draw/critter.hpp"

namespace arcade::client {
namespace {

float tilesHighOf(const BuildSite& site) {
  constexpr float kLeast = 7.5F;
  constexpr float kHeadroom = 2;
  float top = 0;
  for (const Vec point : site.wayLine()) top = std::max(top, point.y);
  for (const PieceMark& mark : site.marks()) top = std::max(top, mark.tiles.bottom());
  return std::clamp(std::ceil(top) + kHeadroom, kLeast, SiteView::kRows);
}

}  // namespace

bool isGrounded(const BuildSite& site) {
  const auto kinds = build_off::piecesOf(*site.course().game);
  return std::none_of(kinds.begin(), kinds.end(), [](const build_off::Piece& it) {
    return it.footing == build_off::Piece::Footing::Hangs;
  });
}

std::vector<SiteView> wrapCourse(Rect area, const BuildSite& site) {
  constexpr float kGapBetweenRows = 8;
  // A piece at the end of a row is whole in that row, or in the next.
  constexpr float kRepeatedColumns = 3;
  const float tilesHigh = isGrounded(site) ? tilesHighOf(site) : SiteView::kRows;
  const auto columnsOf = [&site](int rows) {
    return (site.columns() - kRepeatedColumns) / static_cast<float>(rows) + kRepeatedColumns;
  };
  const auto tileOf = [&](int rows) {
    return std::min(area.w / columnsOf(rows), line(area, 0, rows, kGapBetweenRows).h / tilesHigh);
  };
  const int rows = std::max({1, 2, 3, 4}, [&](int a, int b) { return tileOf(a) < tileOf(b); });
  const float tile = tileOf(rows);
  std::vector<SiteView> views;
  views.reserve(rows);
  for (int row = 0; row < rows; ++row) {
    const Rect cell = line(area, row, rows, kGapBetweenRows);
    views.push_back(
        {around(cell.centre(), columnsOf(rows) * tile, std::min(cell.h, SiteView::kRows * tile)),
         static_cast<float>(row) * (columnsOf(rows) - kRepeatedColumns), tile});
  }
  return views;
}

UnlabelledRow::UnlabelledRow(Canvas& canvas, const SiteView& row) : scope_(canvas) {
  constexpr float kUnlabelledTile = 14;
  const float scale = row.tile / kUnlabelledTile;
  canvas.translate({row.area.x, row.area.y});
  canvas.scale(scale);
  view_ = {{0, 0, row.area.w / scale, row.area.h / scale}, row.firstColumn, kUnlabelledTile};
  canvas.clip(view_.area);
}

void drawCourseRow(Page& page, const BuildSite& site, const SiteView& row, float seconds) {
  page.canvas.box(row.area.inset(-2), palette::kRaised, 4);
  const UnlabelledRow plain(page.canvas, row);
  site.draw(page, plain.view());
  site.drawWay(page.canvas, plain.view());
  const std::vector<Vec>& way = site.wayLine();
  if (way.empty() || page.calm) return;
  // At twice the pace, so that it passes a new piece while there is time to answer it.
  const auto tick = static_cast<std::size_t>(seconds * 2 * kTicksPerSecond);
  drawCritter(page.canvas, {.bot = true}, plain.view().toScreen(way[tick % way.size()]),
              1.2F * plain.view().tile, {.mood = Mood::Eager, .seconds = page.seconds});
}

void showWholeCourse(Page& page, Rect area, const BuildSite& site, float seconds) {
  page.ui.describe({Role::Group, tr("The course from start to finish"), area});
  for (const SiteView& row : wrapCourse(area, site)) drawCourseRow(page, site, row, seconds);
}

}  // namespace arcade::client
