#include "client/view/state/settings_store.hpp"

namespace arcade::client {

BoardId SettingsStore::chosenBoard() const {
  const auto known = resolveGame(settings_.game, kDefaultMode);
  const GameInfo* game = known ? *known : currentGames().front();
  return BoardId::of(
      *game, settings_.mode,
      settings_.course == CourseKind::Daily ? CourseKind::Daily : CourseKind::Random);
}

std::optional<Problem> SettingsStore::saveIfChanged() {
  if (settings_ == saved_) return std::nullopt;
  saved_ = settings_;
  return platform_->save(settings_);
}

}  // namespace arcade::client
