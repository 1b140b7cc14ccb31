#include "client/view/screens/room/crash_call.hpp"

#include "client/view/parts/piece_owners.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/build_off/blame.hpp"

namespace arcade::client {

void CrashCall::follow(AppState& app) {
  const LiveRace& race = *app.session()->race();
  const msg::Room* room = roomBuildingOn(app, race.course());
  if (room == nullptr || !race.own()) return;
  const Lane& present = race.own()->present();
  if (run_ && present.rallyStatus()->crashes > run_->settled().rallyStatus()->crashes) {
    const build_off::GrowingCourse course(race.course(), room->buildOff->pieces);
    const auto run =
        build_off::CrashJudge(course).judge(run_->settled(), run_->pending(), present.tick());
    const build_off::BlamedCrash crash =
        run.crashes.empty() ? build_off::BlamedCrash{} : run.crashes.back();
    if (const auto index = crash.hit ? crash.hit : crash.thrownBy) {
      const PlacedPiece& piece = course.pieces()[*index];
      text_ = crashText(*room, app.session()->self(), piece);
      color_ = markOf(*room, piece.owner, piece.at).color.lighter(0.3F);
      until_ = app.now() + std::chrono::seconds(2);
      app.announce(text_);
    }
    run_.reset();
  }
  if (!run_) run_.emplace(present);
  for (const Input& made : race.own()->unstepped()) run_->add(made);
}

void CrashCall::draw(Page& page, Vec top) const {
  if (page.app.now() < until_)
    drawPill(page.canvas, top + Vec{0, 72}, text_,
             {.size = 19, .color = palette::kInk, .maxWidth = 390}, color_);
}

}  // namespace arcade::client
