#include "client/view/parts/reaction_bar.hpp"

#include <cmath>

#include "client/view/draw/reaction_icon.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr auto kReactionNames =
    // Translators: The faces that players can send each other.
    std::to_array<Phrase>({translatable("Cheer"), translatable("Laugh"), translatable("Wow"),
                           translatable("Oops"), translatable("Again"), translatable("Good game")});
static_assert(kReactionNames.size() == enumNames(Reaction{}).size());

struct Bubble {
  Bubble(Page& page, const Reactions::Shown& shown, float height)
      : reaction(shown.what.reaction),
        name(distinctName(shown.what, page.app.session()->room()->players)),
        style{.size = height * 0.42F, .color = kInk, .maxWidth = height * 3},
        size{std::min(page.canvas.measure(name, style.size), style.maxWidth) + height * 1.4F,
             height},
        age(secondsIn(page.app.now() - shown.since) / secondsIn(Reactions::kLife)) {}

  void draw(Page& page, Vec corner) const {
    Canvas& canvas = page.canvas;
    const Canvas::Scope scope(canvas);
    canvas.fade(saturate(5 * (1 - age)));
    const Rect pill{corner.x, corner.y, size.x, size.y};
    canvas.box(pill.inset(size.y * 0.12F), kText, size.y);
    const float pop = page.calm ? 1 : saturate(0.4F + 14 * age);
    drawReactionIcon(canvas, reaction, corner + Vec{size.y, size.y} * 0.5F, pop * size.y / 2);
    canvas.text(name, {pill.x + size.y * 1.08F, pill.centre().y}, style);
  }

  Reaction reaction;
  Text name;
  TextStyle style;
  Vec size;
  float age;  ///< From 0 to 1.
};

}  // namespace

void showReactionBar(Page& page, Rect rect) {
  const Ui::Parent group(page.ui, Role::Group, tr("Reactions"), rect);
  const bool enabled = page.app.settings().showsReactions;
  const int count = static_cast<int>(kReactionNames.size());
  const int lines = rect.h > 64 && rect.w < 3 * rect.h ? 2 : 1;
  const int columns = (count + lines - 1) / lines;
  const auto cellOf = [&](int index) {
    return column(line(rect, index / columns, lines, 4), index % columns, columns, 4);
  };
  for (int index = 0; index < std::ssize(kReactionNames); ++index) {
    const Rect cell = cellOf(index);
    const auto reaction = static_cast<Reaction>(index);
    if (button(page, cell,
               {.tone = Tone::Quiet,
                .name = labelled(tr("React"), kReactionNames.at(index)),
                .enabled = enabled,
                .cycles = true}))
      page.app.reactions().send(*page.app.session(), reaction, page.app.now());
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(enabled ? 1 : 0.3F);
    drawReactionIcon(page.canvas, reaction, cell.centre(),
                     std::min({cell.w, cell.h, 56.0F}) * 0.4F);
  }
}

void drawReactions(Page& page, Rect lane) {
  const Canvas::Scope scope(page.canvas);
  page.canvas.clip(lane);
  const float height = std::min(lane.h, page.app.isBigScreen() ? 56.0F : 42.0F);
  const auto& shown = page.app.reactions().shown();
  if (lane.h > 4 * height) {
    for (const Reactions::Shown& it : shown) {
      const Bubble bubble(page, it, height);
      // Steps of these lengths (the R2 sequence) keep any few in a row far apart.
      const auto serial = static_cast<float>(it.serial % 1000);
      const float across = std::fmod(serial * 0.7549F, 1.0F);
      const float up =
          0.7F * std::fmod(serial * 0.5698F, 1.0F) + (page.calm ? 0 : 0.3F * bubble.age);
      bubble.draw(page, {lane.x + (lane.w - bubble.size.x) * across,
                         lane.bottom() - height - (lane.h - height) * up});
    }
    return;
  }
  float x = lane.x;
  for (std::size_t left = shown.size(); left > 0; --left) {
    const Bubble bubble(page, shown[left - 1], height);
    if (x > lane.x && x + bubble.size.x > lane.right()) break;
    bubble.draw(page, {x, lane.centre().y - height / 2});
    x += bubble.size.x + 4;
  }
}

}  // namespace arcade::client
