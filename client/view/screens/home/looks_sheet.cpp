#include "client/view/screens/home/looks_sheet.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "common/wording/wording.hpp"

namespace arcade::client {
namespace {

struct Garment {
  Phrase name;
  int points = 0;  ///< Of the 240 that the tour has.
};

// Translators: The hat, the colour or the trail that a player has without choosing one.
constexpr Garment kUsual{translatable("Usual")};
constexpr std::array<Garment, Look::kHats + 1> kWonHats{{kUsual,
                                                         {translatable("Flower"), 1},
                                                         {translatable("Party hat"), 4},
                                                         {translatable("Antennae"), 12},
                                                         {translatable("Headphones"), 20},
                                                         {translatable("Chef's hat"), 40},
                                                         {translatable("Wizard's hat"), 70},
                                                         {translatable("Halo"), 120},
                                                         {translatable("Crown"), 200}}};
constexpr std::array<Garment, Look::kColors + 1> kWonPaints{{kUsual,
                                                             {translatable("Cherry"), 2},
                                                             {translatable("Pine"), 9},
                                                             {translatable("Indigo"), 25},
                                                             {translatable("Cocoa"), 55},
                                                             {translatable("Steel"), 95},
                                                             {translatable("Magenta"), 160}}};
constexpr std::array<Garment, Look::kTrails + 1> kWonTrails{{kUsual,
                                                             {translatable("Bubbles"), 6},
                                                             {translatable("Leaves"), 32},
                                                             {translatable("Stars"), 80},
                                                             {translatable("Rainbow"), 180}}};

struct LookPart {
  int Look::* worn;
  std::span<const Garment> garments;
};
constexpr auto kLookParts = std::to_array<LookPart>(
    {{&Look::hat, kWonHats}, {&Look::color, kWonPaints}, {&Look::trail, kWonTrails}});
// Translators: The parts of a player's look. A trail follows them, as bubbles or stars.
constexpr std::array kLookPartNames{translatable("Hat"), translatable("Colour"),
                                    translatable("Trail")};

/// True when it is chosen. `look` is the player's, with this garment on.
bool showGarment(Page& page, Rect tile, const Garment& garment, const Look& look) {
  const bool locked = garment.points > page.app.tour().points();
  const bool worn = look == page.app.settings().look;
  page.canvas.box(tile, palette::kPanel, kControlRadius);
  if (worn) page.canvas.outline(tile, palette::kGold, kControlRadius, 3);
  Rect picture = tile.inset(4);
  drawFitted(
      page, locked ? pointsText(garment.points) : garment.name, takeBottom(picture, 22, 0),
      {.size = 15, .color = locked ? palette::kGold : palette::kText, .align = Align::Centre});
  {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(locked ? 0.3F : 1);
    const float size = std::min(picture.w / 2.3F, picture.h / 1.7F);
    drawCritter(page.canvas, {.look = look}, picture.centre() + Vec{0, size / 4}, size,
                {.mood = worn ? Mood::Happy : Mood::Calm, .seconds = page.seconds});
  }
  const Text name = locked ? tr("{look}, from {points}",
                                {{"look", garment.name}, {"points", pointsText(garment.points)}})
                           : garment.name;
  return pressable(page, tile, name, std::string(garment.name.source), worn) && !locked;
}

}  // namespace

void LooksSheet::show(Page& page) {
  Panes panes = showSheet(page, name());
  showLines(page, panes.main(), Edge::Top,
            tr("Medals on the tour unlock looks, which everyone in a room sees. You have {points}.",
               {{"points", pointsText(page.app.tour().points())}}),
            {.size = 16, .color = palette::kMuted.lighter(0.3F)});
  part_ = showTabs(page, panes.main(), name(), kLookPartNames, part_).value_or(part_);

  constexpr int kSide = 3;
  const auto& [worn, garments] = kLookParts.at(part_);
  for (int index = 0; index < std::ssize(garments); ++index) {
    Look look = page.app.settings().look;
    look.*worn = index;
    const Rect row = line(panes.side(), index / kSide, kSide, kFlowGap);
    if (showGarment(page, column(row, index % kSide, kSide, kFlowGap), garments[index], look))
      page.app.settings().look = look;
  }
  if (!page.upright()) {
    const Rect mirror = panes.main();
    const float size = std::min(mirror.w / 3, mirror.h / 2);
    drawCritter(page.canvas, {.look = page.app.settings().look}, mirror.centre() + Vec{0, size / 4},
                size, {.seconds = page.seconds, .stride = page.seconds * 8});
  }
}

}  // namespace arcade::client
