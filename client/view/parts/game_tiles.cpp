#include "client/view/parts/game_tiles.hpp"

#include "client/view/games/game_art.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/wording.hpp"

namespace arcade::client {
namespace {

/// True when it is activated. With nothing to choose between, `chosen` is empty.
bool showGameButton(Page& page, Rect card, GamePreview& preview, std::optional<bool> chosen) {
  using namespace palette;
  const GameInfo& game = *preview.course().game;
  const bool lit = chosen != false;
  const Color frame = lit ? artOf(game).accent : kRaised;
  page.canvas.box(card, frame, 14);
  Rect window = card.inset(4);
  const Rect caption = takeBottom(window, page.textSize(18) * kLineSpacing + 2, 2);
  preview.draw(page, window);
  if (!lit) page.canvas.fill(window, kNight.alpha(0.2F));
  // Rounds off the corners of the picture.
  page.canvas.outline(window.inset(-4), frame, 14, 4.6F);
  const Text title = wordsOf(game).title;
  drawFitted(page, title, caption, {.color = lit ? kInk : kText, .align = Align::Centre});
  return pressable(page, card, title, std::string(game.id), chosen);
}

}  // namespace

const GameInfo* GameTiles::show(Page& page, Rect area, Mode mode, const GameInfo* chosen,
                                bool buildOff) {
  if (std::exchange(buildOff_, buildOff) != buildOff || previews_.empty() ||
      previews_.front().course().mode != mode) {
    previews_.clear();
    for (const GameInfo* game : currentGames()) {
      if (const GameInfo* rules = findGame(game->id, mode);
          rules != nullptr && (!buildOff || hasBuildOff(game->id)))
        previews_.emplace_back(page.app, Course{rules, mode}, static_cast<int>(previews_.size()));
    }
  }
  // Three over two, or two side by side.
  const auto count = static_cast<int>(previews_.size());
  const int above = std::min(count, 3);
  const GameInfo* activated = nullptr;
  for (int index = 0; index < count; ++index) {
    const Rect row = line(area, index / above, count > above ? 2 : 1, kFlowGap);
    const Rect card = index < above ? column(row, index, above, kFlowGap)
                                    : column(row, index - above, count - above, kFlowGap);
    const GameInfo* game = previews_[index].course().game;
    if (showGameButton(page, card, previews_[index],
                       chosen != nullptr ? std::optional(game->id == chosen->id) : std::nullopt))
      activated = game;
  }
  return activated;
}

}  // namespace arcade::client
