#include "client/view/ui/game_picker.hpp"

#include "client/view/stage.hpp"
#include "client/view/ui/widgets.hpp"
#include "client/view/ui/wording.hpp"

namespace arcade::client {
namespace {

using namespace palette;
using namespace std::chrono_literals;

constexpr float kModeRow = 52;
constexpr int kCardsInRow = 5;

/// Already under way, since a game's first seconds show little.
Practice previewOf(AppState& app, std::size_t index) {
  const Seed seed = app.platform().randomSeed();
  Practice preview({currentGames()[index], Mode::Survival, seed}, {.seat = static_cast<int>(index)},
                   0s, Pilot{Skill::Easy, seed});
  preview.advance(4s);
  return preview;
}

}  // namespace

std::optional<BoardId> GamePicker::show(Page& page, Rect area, BoardId chosen, bool enabled) {
  const auto games = currentGames();
  while (previews_.size() < games.size())
    previews_.push_back(previewOf(page.app, previews_.size()));

  std::optional<BoardId> choice;
  const Rect cards{area.x, area.y, area.w, area.h - kModeRow};
  const auto count = static_cast<int>(games.size());
  for (int index = 0; index < count; ++index) {
    const GameInfo* game = games[index];
    const bool isChosen = game->id == chosen.game->id;
    if (showCard(page, column(cards, index, std::max(count, kCardsInRow), 14), index, isChosen,
                 enabled) &&
        !isChosen) {
      choice = {game, game->has(chosen.mode) ? chosen.mode : Mode::Survival, chosen.course};
    }
  }

  const GameArt& art = artOf(*chosen.game);
  Rect row = takeBottom(area, 38);
  const Rect modes = takeRight(row, 210);
  const Rect daily = takeRight(row, 80);
  page.canvas.text(chosen.mode == Mode::Sprint ? art.sprintGoal : art.goal,
                   {row.x + 4, row.centre().y},
                   {.size = 17, .color = kMuted.lighter(0.5F), .maxWidth = row.w - 4});
  const bool isDaily = chosen.course == CourseKind::Daily;
  if (!enabled) {
    if (isDaily) drawPill(page.canvas, daily.centre(), "Daily", {.size = 15}, kWhite.alpha(0.1F));
  } else if (button(page, daily, "Daily", isDaily ? Tone::Chosen : Tone::Quiet)) {
    choice = {chosen.game, chosen.mode, isDaily ? CourseKind::Random : CourseKind::Daily};
    if (!isDaily) page.app.notify("The daily course is the same for everyone, until midnight UTC.");
  }
  if (!enabled || !chosen.game->has(Mode::Sprint)) {
    drawPill(page.canvas, column(modes, 1, 2).centre(), titleOf(chosen.mode), {.size = 15},
             kWhite.alpha(0.1F));
    return choice;
  }
  for (const Mode mode : chosen.game->modes()) {
    const Tone tone = mode == chosen.mode ? Tone::Chosen : Tone::Plain;
    if (button(page, column(modes, static_cast<int>(mode), 2), titleOf(mode), tone) &&
        mode != chosen.mode) {
      choice = {chosen.game, mode, chosen.course};
    }
  }
  return choice;
}

bool GamePicker::showCard(Page& page, Rect card, std::size_t index, bool chosen, bool enabled) {
  Canvas& canvas = page.canvas;
  Practice& preview = previews_[index];
  preview.advance(std::min(page.elapsed, kLongestStep));
  if (preview.present().over()) preview = previewOf(page.app, index);

  const GameArt& art = artOf(*preview.course().game);
  const Ui::Control control = enabled ? page.ui.control(art.id, card) : Ui::Control{};
  const float caption = std::min(card.h * 0.24F, 40.0F);
  const Rect window{card.x + 4, card.y + 4, card.w - 8, card.h - caption - 4};
  const Color frame = chosen ? art.accent : kRaised.lighter(control.hovered ? 0.25F : 0);
  if (chosen) canvas.blur(card, art.accent.alpha(0.45F), 14, 30);
  canvas.box(card, frame, 14);
  Stage::showing(art.preview, window)
      .draw(canvas, art, preview.view().lanes.front(), {}, page.seconds);
  if (!chosen && !control.hovered) canvas.fill(window, kNight.alpha(enabled ? 0.2F : 0.6F));
  // Rounds off the corners of the picture.
  canvas.outline(window.inset(-4), frame, 14, 4.6F);
  canvas.text(art.title, {card.centre().x, card.bottom() - caption / 2},
              {.size = std::max(caption * 0.52F, 15.0F),
               .color = chosen ? kInk : kText,
               .align = Align::Centre});
  if (control.focused) drawFocusRing(canvas, card, 14);
  if (control.activated) page.app.play(Sound::Click);
  return control.activated;
}

}  // namespace arcade::client
