#pragma once

#include <deque>

#include "tests/sim/player.hpp"

namespace arcade::test {

template <class Items>
auto& anyOf(Items& items, Dice& dice) {
  return items[dice.next() % items.size()];
}

Course randomCourse(Dice& dice);
/// Mostly a piece of the player's hand where it would land, and often just beside another, so that
/// they clash. The session must be in a room.
Placement anyPlacement(const client::Session& session, Dice& dice);

/// Makes players do anything that the menus allow. It draws on the lists as they grow.
struct RandomRequests {
  /// A player whose client has ended starts it again instead.
  void act(SimPlayer& player) const;

  Dice* dice;
  const std::deque<SimPlayer>* players;
  const std::vector<std::string>* codes;
  const std::vector<server::FinishedRun>* runs;

 private:
  ClientMessage toEnter() const;
  ClientMessage within(const msg::Room& room) const;
  ClientMessage ofTour() const;
  ClientMessage ofPlayersCourse() const;
  ClientMessage ofParty(const msg::Room& room) const;
};

}  // namespace arcade::test
