#pragma once

#include <optional>
#include <string>

#include "client/view/hud/rally/place_card.hpp"

namespace arcade::client {

/// Calls out the turns of a rally over the top of its view: overtakes, and each new act with its
/// split.
class Commentary {
 public:
  void show(Page& page, Vec top, const RaceView& race, int focusLane,
            const std::optional<Duel>& duel);

 private:
  struct Overtake {
    Text text;
    bool gained = false;
    double atTick = 0;
  };

  void followPlace(Page& page, const RaceView& race, const Duel& duel);

  std::optional<int> lane_;
  std::optional<int> place_;
  std::optional<Overtake> overtake_;
  int announcedAct_ = 0;
};

/// What the player's time at the start of an act, or at the finish, is compared with: the ghost's
/// if the race has one, and else their own best. As in "0.35 s ahead of your best".
struct Split {
  Text text;
  bool ahead = false;
};
/// `post` is 0 at the start of the second act, and 2 at the finish. The own lane must be past it.
std::optional<Split> splitAt(std::size_t post, const RaceView& race, const Settings::Best* best);
Split splitAgainstBest(Tick own, Tick best);
/// The player's best on the seeds of that game. Null on a drawn course, which is of another length.
const Settings::Best* bestToCompare(AppState& app, const Course& course);

}  // namespace arcade::client
