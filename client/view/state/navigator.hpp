#pragma once

#include <memory>
#include <vector>

#include "client/view/state/screen.hpp"

namespace arcade::client {

/// Owns the screens: a base screen, and a stack of those that the player has opened over it (sheets
/// and practice). A screen may close or replace itself, and then lives until the next `showTop`.
class Navigator {
 public:
  /// Null until the first `setBase`.
  BaseScreen* base() { return base_.get(); }
  void setBase(std::unique_ptr<BaseScreen> screen);

  bool baseIsCovered() const { return !stack_.empty(); }
  void open(std::unique_ptr<Screen> screen) { stack_.push_back(std::move(screen)); }
  /// Closes the screen that is being shown, unless that is the base.
  void goBack();
  void closeAll();

  Screen* top() const { return stack_.empty() ? base_.get() : stack_.back().get(); }
  /// Makes the top screen the one that is shown. True if it was not already.
  bool showTop();
  /// Null until the first `showTop`.
  Screen* shown() const { return shown_; }

 private:
  void retire(std::unique_ptr<Screen> screen);

  std::unique_ptr<BaseScreen> base_;
  std::vector<std::unique_ptr<Screen>> stack_;
  Screen* shown_ = nullptr;
  std::unique_ptr<Screen> closedWhileShown_;
};

}  // namespace arcade::client
