#pragma once

#include "client/view/parts/page.hpp"
#include "client/view/state/jukebox.hpp"

namespace arcade::client {

/// The turns of a battle that everyone in it sees and hears.
enum class Climax : std::uint8_t { None, LastTen, LastTwo };

/// A field that began with ten or fewer has no last ten, and one of two has no last two.
Climax climaxOf(const RaceView& race);
/// Who has won, as soon as that is certain.
std::optional<int> winnerOf(const RaceView& race);
/// The music for a rally or a battle, as heard from `lane`. Unless `heard`, it is only made ready.
Jukebox::Wish musicOf(const RaceView& race, int lane, bool heard);

/// Calls out the last ten and the last two, and from then on lights the edge of the picture.
class ClimaxShow {
 public:
  void show(Page& page, Rect picture, const RaceView& race);

 private:
  std::optional<Climax> climax_;
  std::optional<double> beganAt_;  ///< Empty for someone who came in afterwards.
};

}  // namespace arcade::client
