#include "client/view/screens/tour/tour_map.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// Where a course lies on the map.
struct Stop {
  Rect cell;
  Vec centre;
  float radius = 0;
  Rect caption;  ///< It has no height where there is no room for one.
};

Stop stopOf(const Page& page, Rect area, const TourCourse& course) {
  const int row = course.grade() - 1;
  const int step = (course.number - 1) % kCoursesPerGrade;
  const Rect cell = column(line(area, kTourGrades - 1 - row, kTourGrades, 0),
                           row % 2 == 0 ? step : kCoursesPerGrade - 1 - step, kCoursesPerGrade, 0);
  Rect rest = cell.inset(3);
  const float lineHeight = page.textSize(14) * kLineSpacing + 2;
  const Rect caption = takeBottom(rest, rest.h - lineHeight > 36 ? lineHeight : 0, 0);
  const float radius = std::min(rest.h * 0.42F, 29.0F);
  return {cell, {rest.centre().x, rest.bottom() - radius - 3}, radius, caption};
}

void drawPine(Canvas& canvas, Vec foot, float height, Color color) {
  for (const float lift : {0.0F, 0.35F}) {
    const float halfWidth = height * (0.36F - lift / 4);
    const Vec base = foot - Vec{0, height * lift};
    canvas.polygon(
        {base - Vec{halfWidth, 0}, base + Vec{halfWidth, 0}, base - Vec{0, height * 0.65F}},
        color.lighter(lift / 4));
  }
}

/// From meadows at the foot to peaks at the top, under a sky in the game's colour.
void drawHillsides(Page& page, Rect area, const GameInfo& game) {
  constexpr std::array kGrounds{rgb(0x7A55C8), rgb(0x3F63C9), rgb(0x178A9E), rgb(0x2A9559)};
  Canvas& canvas = page.canvas;
  const Color accent = artOf(game).accent;
  const int salt = game.id.front() + game.id.back();
  const float drift = page.calm ? 0 : page.seconds;
  const Canvas::Scope scope(canvas);
  canvas.clip(area);
  canvas.fill({area.x, area.y, area.w, area.h / 5}, {accent.darker(0.5F), accent.lighter(0.3F)});
  for (int row = 0; row < kTourGrades; ++row) {
    const Rect band = line(area, row, kTourGrades, 0);
    const bool rocky = row < kTourGrades / 2;
    const Color ground = kGrounds.at(row).towards(accent, 0.08F);
    drawRange(canvas, area, 0, band.bottom() + band.h / 2,
              {band.y - band.h * (row == 0 ? 0.1F : 0.16F),
               band.y + band.h * (row == 0 ? 0.6F : 0.3F),
               area.w / (rocky ? 4.0F : 2.2F),
               rocky,
               salt + row,
               {ground, ground.darker(0.75F)}});
    if (row == 1) drawClouds(canvas, band, drift * 5, 0.5F, kWhite.alpha(0.12F), salt);
    // Two stand in each gap between the courses.
    for (int tree = 0; tree < 2 * (kCoursesPerGrade + 1) && !rocky; ++tree) {
      const int gap = tree / 2;
      const float across = static_cast<float>(gap) + (scatter(tree, salt + row) - 0.5F) * 0.3F;
      drawPine(canvas, {area.x + area.w * across / kCoursesPerGrade, band.y + band.h * 0.36F},
               band.h * (0.2F + 0.16F * scatter(tree, row)), ground.darker(0.45F));
    }
  }
}

/// Dots from one stop to the next. They swing out to the side where the trail climbs.
void drawTrailBetween(Canvas& canvas, const Stop& from, const Stop& to, float side, bool walked) {
  const bool climbs = from.cell.y != to.cell.y;
  const Vec bulge = climbs ? Vec{side * from.cell.w * 0.44F, 0} : Vec{0, -from.radius * 0.4F};
  const auto dots = static_cast<int>(((to.centre - from.centre).length() + bulge.length()) / 11);
  for (int dot = 1; dot < dots; ++dot) {
    const float share = static_cast<float>(dot) / static_cast<float>(dots);
    canvas.circle(from.centre + (to.centre - from.centre) * share + bulge * std::sin(share * kPi),
                  walked ? 3.2F : 2.2F, walked ? kGold : kWhite.alpha(0.4F));
  }
}

bool showStop(Page& page, const Stop& stop, const TourCourse& course, bool chosen) {
  Canvas& canvas = page.canvas;
  const auto best = page.app.tour().bestOn(course);
  if (chosen) {
    canvas.glow(stop.centre, stop.radius * 2.2F, kWhite.alpha(0.4F));
    canvas.ring(stop.centre, stop.radius + 4, 3, kWhite);
    const float hop = page.calm ? 0 : std::abs(std::sin(page.seconds * 4));
    drawCritter(canvas, {.look = page.app.settings().look},
                stop.centre + Vec{-stop.radius * 1.72F, stop.radius * (0.3F - 0.3F * hop)},
                stop.radius * 0.95F,
                {.mood = Mood::Eager, .seconds = page.seconds, .stretch = 0.14F * hop - 0.08F});
  }
  drawMedalPlace(page, stop.centre, stop.radius, course);
  const Text rival = best && best->passedBy ? passedText(*best->passedBy) : Text();
  if (!rival.empty())
    drawPill(canvas, stop.centre + Vec{1, -0.7F} * stop.radius, "!", {.size = 12, .color = kInk},
             kBad);
  if (stop.caption.h > 0)
    drawFitted(
        page, course.title(), stop.caption,
        {.size = 14, .color = chosen ? kGold : kText, .align = Align::Centre, .shadow = true});
  return pressable(page, stop.cell.inset(1),
                   joined({course.title(), best ? medalText(best->medal) : Text(),
                           best ? bestText(best) : Text(), rival}),
                   course.id(), chosen);
}

}  // namespace

const TourCourse* showTourMap(Page& page, Rect area, const TourCourse& chosen) {
  const GameInfo& game = *chosen.course.game;
  const std::span<const TourCourse> courses = tourOf(game);
  drawHillsides(page, area.inset(3), game);
  page.canvas.outline(area, artOf(game).accent, 14, 5.2F);
  area = area.inset(6);
  for (std::size_t index = 1; index < courses.size(); ++index) {
    const TourCourse& from = courses[index - 1];
    drawTrailBetween(page.canvas, stopOf(page, area, from), stopOf(page, area, courses[index]),
                     from.grade() % 2 == 1 ? 1 : -1, page.app.tour().bestOn(from).has_value());
  }
  const TourCourse* activated = nullptr;
  for (int grade = 1; grade <= kTourGrades; ++grade) {
    const Ui::Parent group(page.ui, Role::Group, gradeTitle(grade),
                           line(area, kTourGrades - grade, kTourGrades, 0));
    for (const TourCourse& course : courses) {
      if (course.grade() == grade &&
          showStop(page, stopOf(page, area, course), course, &course == &chosen))
        activated = &course;
    }
  }
  return activated;
}

void drawMedalPlace(Page& page, Vec centre, float radius, const TourCourse& course) {
  Canvas& canvas = page.canvas;
  const auto best = page.app.tour().bestOn(course);
  const bool hasMedal = best && best->medal != Medal::None;
  canvas.circle(centre, radius, kNight.alpha(0.85F));
  canvas.ring(centre, radius, radius / 12, best ? kGold : kMuted.alpha(0.6F));
  if (hasMedal) {
    drawMedal(canvas, centre - Vec{0, radius * 0.16F}, radius * 0.88F, best->medal);
  } else {
    canvas.text(number(course.number), centre, {.size = radius, .align = Align::Centre});
  }
  if (!best || !best->onlyOnDevice) return;
  // A small phone.
  const Rect device = around(centre + Vec{0.85F, 0.5F} * radius, radius * 0.55F, radius * 0.85F);
  canvas.box(device, kText, radius * 0.12F);
  canvas.box(device.inset(radius * 0.08F), kRaised, radius * 0.06F);
}

Text bestText(const std::optional<CourseBest>& best) {
  if (!best) return tr("You have not finished this course yet.");
  return joined({tr("Your best: {time}", {{"time", clockTime(best->ticks)}}),
                 best->onlyOnDevice ? tr("Only on this device") : ""},
                " · ");
}

}  // namespace arcade::client
