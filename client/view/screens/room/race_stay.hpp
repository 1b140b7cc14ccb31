#pragma once

#include "client/view/parts/room_parts.hpp"

namespace arcade::client {

/// How much longer a finish stays on the screen, where there is a card to read.
inline Micros readingTimeOf(const Course& course) {
  return std::chrono::milliseconds(course.game->isRally() ? 1600 : 0);
}

/// How long a screen shows one race: until a pause, or until a moment after its results, so that
/// its end is seen.
class RaceStay {
 public:
  explicit RaceStay(const Session& session)
      : code_(session.room()->code),
        race_(session.race()->start().race),
        startsAtMs_(session.race()->start().startsAtMs) {}

  bool lasts(AppState& app) {
    constexpr std::chrono::milliseconds kResultsDelay{700};
    if (!isInRoom(app, code_)) return false;
    const Session& session = *app.session();
    if (!session.race() || session.pause() != nullptr) return false;
    const msg::Start& start = session.race()->start();
    if (start.race != race_ || start.startsAtMs != startsAtMs_) return false;
    if (!session.results()) return true;
    if (!resultsCameAt_) resultsCameAt_ = app.now();
    return app.now() - *resultsCameAt_ < kResultsDelay + readingTimeOf(session.race()->course());
  }

 private:
  std::string code_;
  RaceId race_;
  std::int64_t startsAtMs_;
  std::optional<Micros> resultsCameAt_;
};

}  // namespace arcade::client
