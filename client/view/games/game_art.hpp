#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "client/core/race_view.hpp"
#include "client/view/draw/canvas.hpp"

namespace arcade::client {

/// One frame of one lane. A painter works in the game's own view: its pixels, with y pointing down.
struct Scene {
  /// What the window shows. It holds the whole view, and the backdrop must cover all of it.
  Rect visible;
  const LaneView& focus;  ///< The lane that the camera follows.
  /// Rivals, to draw faintly behind the focus and its hazards. A classic board leaves them out.
  std::span<const LaneView* const> ghosts;
  float seconds = 0;   ///< A clock for idle animations, which goes on after the run has ended.
  bool calm = false;   ///< Asks for no motion that the game does not need.
  bool solid = false;  ///< The rivals matter as much as the focus, and are not faint.
};

/// Draws each ghost faintly, with the function that draws the focus.
inline void drawGhosts(Canvas& canvas, const Scene& scene,
                       void (*draw)(Canvas&, const Scene&, const LaneView&)) {
  const Canvas::Scope scope(canvas);
  if (!scene.solid) canvas.fade(0.55F);
  for (const LaneView* ghost : scene.ghosts) draw(canvas, scene, *ghost);
}

/// How a game is drawn and controlled. `NAME.cpp` in this folder defines `NAMEArt()` to give it.
struct GameArt {
  enum class Layout : std::uint8_t {
    Scrolling,  ///< Rivals are ghosts. A wide window shows more on the left, never further ahead.
    Board,      ///< The view stands in the middle, and rivals get small views of their own.
  };
  struct Hint {
    Phrase keys;
    Phrase does;
  };

  /// A word that pops up with a cue.
  struct Praise {
    Cue cue;
    Phrase text;
  };

  std::span<const Hint> controls;
  std::span<const Hint> touchControls;
  Color accent;
  Layout layout = Layout::Scrolling;
  /// How much of a board is drawn below its view.
  float apronPx = 0;
  /// How much of the view's left, which is behind the player, may be left out or covered.
  /// Below zero, that much more of what is behind is always shown.
  float spareLeftPx = 0;
  /// How much of the view's top holds nothing that matters, so that the score may stand there.
  float skyPx = 0;
  /// How much the camera enlarges a rally at the usual pace. Above 1, it also follows upwards.
  float closeUp = 1;
  /// If above zero, holding the action repeats it this often.
  Tick repeatTicks = 0;
  /// The part of the view that the game picker shows, widened as needed.
  Rect preview;
  /// Whether points pop up where they were won. Not for a score that counts distance.
  bool showsGains = true;
  std::span<const Praise> praise;

  void (*paint)(Canvas& canvas, const Scene& scene) = nullptr;
  /// Where a point of the world is in the view, as the camera follows `focus`.
  Vec (*toView)(const LaneView& focus, Vec world) = [](const LaneView& /*still*/, Vec world) {
    return world;
  };
  /// Where a player's name goes, relative to the lane's position in the view.
  Vec labelOffset;
  /// A point of the world behind the player, for which the camera waits.
  std::optional<Vec> (*landmark)(const LaneView& focus) = nullptr;
};

/// Null for a game from a newer server. CMake generates this from the names of the games' folders.
const GameArt* findArt(std::string_view id);
/// `game` is a `Course::info()`, so this may be the art of a rally.
const GameArt& artOf(const GameInfo& game);

}  // namespace arcade::client
