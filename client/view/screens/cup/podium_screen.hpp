#pragma once

#include "client/view/parts/room_parts.hpp"
#include "client/view/ui/flow.hpp"
#include "client/view/ui/podium.hpp"
#include "common/protocol/http_bodies.hpp"

namespace arcade::client {

/// The end of a cup or a build-off: its winners, its awards, and the link to its page.
class PodiumScreen final : public BaseScreen {
 public:
  explicit PodiumScreen(const Session& session) : cupId_(tablesIn(*session.room())->id) {}

  Phrase name() const override { return translatable("Podium"); }
  Text title(AppState& app) const override { return titleInRoom(app, name()); }
  bool stillApplies(AppState& app) override;
  void show(Page& page) override;

 private:
  void showActions(Page& page, Panes& panes, bool stored);
  void keepCourse(AppState& app, bool pressed);

  std::string cupId_;
  Remote<CoursePage> kept_{parseCoursePage};
  float shownSeconds_ = 0;
};

/// A team's best racer stands for it.
std::vector<PodiumStep> podiumStepsOf(const CupTables& cup);
/// Who has won the room's cup, or else its build-off. `self` is called "You".
Text podiumHeadline(const msg::Room& room, const PlayerId& self);
/// Asks for the same cup or build-off again.
void playAgain(Session& session);

}  // namespace arcade::client
