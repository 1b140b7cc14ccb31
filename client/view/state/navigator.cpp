#include "client/view/state/navigator.hpp"

#include <algorithm>
#include <utility>

namespace arcade::client {

void Navigator::setBase(std::unique_ptr<BaseScreen> screen) {
  retire(std::exchange(base_, std::move(screen)));
}

void Navigator::goBack() {
  const auto found = std::find_if(stack_.begin(), stack_.end(),
                                  [this](const auto& screen) { return screen.get() == shown_; });
  if (found == stack_.end()) return;
  retire(std::move(*found));
  stack_.erase(found);
}

void Navigator::closeAll() {
  for (auto& screen : stack_) retire(std::move(screen));
  stack_.clear();
}

bool Navigator::showTop() {
  const bool changed = std::exchange(shown_, top()) != top();
  closedWhileShown_.reset();
  return changed;
}

void Navigator::retire(std::unique_ptr<Screen> screen) {
  if (screen.get() == shown_) closedWhileShown_ = std::move(screen);
}

}  // namespace arcade::client
