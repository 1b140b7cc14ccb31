#pragma once

#include <string>
#include <string_view>

#include "client/view/ui/input.hpp"
#include "common/text/text.hpp"

namespace arcade::client {

class AppState;
struct Page;

/// What fills the window. A screen is made when the player enters it and destroyed when they leave,
/// so its members are all of its state.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual Phrase name() const = 0;
  /// What follows "Arcade - " in the window's title. It is also read out when it changes.
  virtual Text title(AppState& /*app*/) const { return name(); }
  /// Draws one frame, and acts on the controls that it declares.
  virtual void show(Page& page) = 0;

  /// Whether a game lies under this screen's controls.
  virtual bool showsGame() const { return false; }
  /// Gives the frame's input to a game. True if one is being played: it then has the presses, and
  /// no control gets them.
  virtual bool play(Page& /*page*/, const InputFrame& /*input*/) { return false; }
};

/// A screen that the state of the session calls for, such as the lobby. There is always exactly
/// one, under any sheets. screens/base_screens.cpp chooses it.
class BaseScreen : public Screen {
 public:
  /// Asked before every frame, also while the screen is covered. False has it replaced.
  virtual bool stillApplies(AppState& app) = 0;
  /// True closes whatever covers it.
  virtual bool mustBeSeen(AppState& /*app*/) const { return false; }
};

}  // namespace arcade::client
