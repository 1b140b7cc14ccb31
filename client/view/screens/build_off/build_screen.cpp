#include "client/view/screens/build_off/build_screen.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/ui/flow.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// The round, the faces of those who still build, and the seconds that they have.
void showRound(Page& page, Rect& area) {
  Rect row = take(area, Edge::Top, 36);
  const Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  const LiveBuildOff& live = *room.buildOff;
  const auto seconds = secondsToAutoStart(session);
  showFitted(page, seconds ? tr("{seconds} s", {{"seconds", *seconds}}) : "", takeRight(row, 72, 4),
             {.size = 26, .color = seconds > 5 ? kGold : kBad, .align = Align::Right});
  const Rect faces = page.upright() ? takeRight(row, row.w * 0.42F, 4) : take(area, Edge::Top, 30);
  showFittedHeading(page, roundText(live), row, {.size = 24});

  const auto count = static_cast<int>(live.builders.size());
  std::vector<Text> names;
  for (const PlayerId& id : live.builders) {
    const Racer builder = builderIn(room, id);
    const Rect cell = column(faces, static_cast<int>(names.size()),
                             std::max(count, static_cast<int>(faces.w / 26)), 0);
    drawCritter(page.canvas, builder, cell.centre() + Vec{0, 4}, 18, {.seconds = page.seconds});
    names.push_back(distinctName(builder, room.players));
  }
  if (count > 0) page.ui.paragraph(tr("Waiting for {names}", {{"names", listOf(names)}}), faces);
}

}  // namespace

bool BuildScreen::play(Page& /*page*/, const InputFrame& input) {
  input_ = input;
  return false;
}

void BuildScreen::followAnswers(AppState& app) {
  const Session& session = *app.session();
  if (!std::exchange(dealt_, dealt_ || !session.hand().empty()) && dealt_) app.play(Sound::NewAct);
  const Micros before = answeredAt_;
  for (const PieceNews& answer : session.building().answers) {
    const bool ownRefusal = answer.refusal && answer.id == session.self();
    // The error that follows a refusal says less than this screen does.
    if (ownRefusal && app.now() - answer.heardAt < std::chrono::seconds(1))
      app.notices().dismissWarning();
    if (answer.heardAt <= before) continue;
    answeredAt_ = answer.heardAt;
    if (!answer.refusal || ownRefusal) app.play(ownRefusal ? Sound::Warning : Sound::Pickup);
    if (answer.id == session.self() || answer.rival == session.self())
      app.announce(answerText(*session.room(), answer));
    if (ownRefusal) app.vibrate(std::chrono::milliseconds(120));
  }
}

Text BuildScreen::trouble(AppState& app) const {
  const Session& session = *app.session();
  const PieceNews* refusal = placer_.refused();
  for (const PieceNews& answer : session.building().answers) {
    if (app.now() - answer.heardAt < BuildSite::kNewsLife && !placer_.dragging() &&
        (answer.id == session.self() || answer.rival == session.self()))
      refusal = answer.refusal ? &answer : nullptr;
  }
  if (session.building().awaited) return {};
  return refusal != nullptr ? answerText(*session.room(), *refusal) : placer_.misfit();
}

Text BuildScreen::guidance(Page& page) const {
  const Session& session = *page.app.session();
  if (session.building().awaited) return tr("Looking for a way through…");
  if (placer_.dragging()) return tr("Let go to place it. The edges and the map scroll.");
  if (placer_.holding() && !page.touch)
    return tr("Move it with the mouse or the arrows, and place it.");
  if (!session.hand().empty()) return tr("Drag one piece onto the course.");
  const std::vector<PieceNews>& answers = session.building().answers;
  if (!answers.empty() && page.app.now() - answers.back().heardAt < BuildSite::kNewsLife)
    return answerText(*session.room(), answers.back());
  return session.room()->buildOff->held ? tr("The host is holding the timer") : Text();
}

void BuildScreen::showActions(Page& page, Rect row) {
  AppState& app = page.app;
  Session& session = *app.session();
  const Rect left = column(row, 0, 2, 6);
  const Rect right = column(row, 1, 2, 6);
  if (placer_.holding()) {
    if (button(page, left, {tr("Put it back")})) placer_.putBack(page);
    if (button(page, right, {tr("Place it"), Tone::Primary})) placer_.place(page, site_);
    return;
  }
  if (button(page, left, {.label = tr("Watch the way"), .pressed = placer_.showsWay()}))
    placer_.toggleWay(session, site_);
  if (session.hosting() && session.room()->buildOff->held) {
    if (button(page, right, {tr("Run the timer"), Tone::Primary}))
      session.request(msg::Hold{false});
  } else if (session.seat() == nullptr) {
    if (button(page, right, {tr("Take a seat"), Tone::Primary})) takeNextStep(app);
  } else if (session.hand().empty()) {
    if (button(page, right, assistButton(app, *site_.course().game))) chooseNextAssist(app);
  } else if (button(page, right, {.label = tr("Skip my turn"), .pressed = session.seat()->ready})) {
    session.request(msg::Ready{!session.seat()->ready});
  }
}

void BuildScreen::show(Page& page) {
  const Session& session = *page.app.session();
  drawBackdrop(page, kGold);
  Rect course = page.content();
  Rect beside = page.upright() ? Rect{} : takeRight(course, page.compact() ? 270 : 300, 16);
  Rect& rest = page.upright() ? course : beside;
  showRoomBar(page, rest);
  showRound(page, rest);
  followAnswers(page.app);
  if (!site_.follow(*session.room()))
    return showFitted(page, tr("This server needs a newer Arcade. Upgrade, or play in a browser."),
                      course, {});

  const Rect actions = take(rest, Edge::Bottom, kControlHeight);
  const Rect hand = take(rest, Edge::Bottom, page.compact() ? 96 : 120);
  showFitted(page, buildOffGoal(),
             page.upright() ? take(rest, Edge::Top, 42 * page.textScale) : rest,
             {.size = page.compact() ? 17.0F : 22.0F, .color = kMuted.lighter(0.6F)});
  // Also where the finger is, while it holds a piece over the lowest row.
  const Rect words = take(course, Edge::Bottom, 46);
  placer_.show(page, site_, input_, course, hand);
  if (session.hand().empty())
    showFitted(page, noHandText(session), drawPanel(page.canvas, hand), {.align = Align::Centre});
  const Text bad = trouble(page.app);
  showFitted(
      page, bad.empty() ? guidance(page) : bad, words,
      {.size = 17, .color = bad.empty() ? kGold : kBad.lighter(0.4F), .align = Align::Centre});
  showActions(page, actions);
  drawReactions(page, course);
  if (page.ui.take(Command::Back)) page.ui.focus("Leave");
}

}  // namespace arcade::client
