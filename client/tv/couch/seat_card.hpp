#pragma once

#include "client/tv/couch/couch_player.hpp"

namespace arcade::client {

inline constexpr float kSeatCardHeight = 116;
/// How much taller the cards are while a round is built.
inline constexpr float kHandHeight = 72;

struct SeatCard {
  const CouchPlayer& player;
  const KeyLabels& labels;
  const BuildSite* site = nullptr;  ///< Null unless a round is being built.
  bool worksMenus = false;          ///< Their gamepad works the screen's own controls.
};

/// Who they are, what their button would do, and their keys. True if their name is clicked.
bool showSeatCard(Page& page, Rect rect, const SeatCard& card);

/// What a player presses for each of a game's controls. `buttons` are those of a gamepad.
std::vector<Text::Value> controlsOf(const CouchPlayer& player, const KeyLabels& labels,
                                    const Bindings& buttons);
/// For as long as a gamepad works the screen's own controls.
Text menuHint();

}  // namespace arcade::client
