#include "client/view/screens/runs/trial_finish.hpp"

#include "client/view/hud/rally/commentary.hpp"
#include "client/view/hud/rally/medal_row.hpp"
#include "client/view/hud/rally/pacer_card.hpp"
#include "client/view/parts/assist_choice.hpp"
#include "client/view/parts/sharing.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/ui/confetti.hpp"
#include "client/view/ui/flow.hpp"
#include "common/protocol/cup_body.hpp"

namespace arcade::client {

Text trialTitleOf(const Course& course) {
  return course.drawing ? titleOf(course)
                        : titleOf(course.game->id, course.mode, CourseKind::Daily);
}

Text practiseLabel(bool fromPoint) { return fromPoint ? tr("Move the start") : tr("Practise"); }

bool TrialFinish::counts() const {
  return worth_ != Worth::Practice && result_.outcome == Outcome::Finished &&
         result_.assist == Assist::None;
}

TrialFinish::Medals TrialFinish::medalsOf(AppState& app) const {
  const auto times = app.records().medalTimes(course_);
  if (!times || !counts()) return {.line = assistText(result_.assist)};
  const Medal held = earlierBestTicks_ ? times->medalFor(*earlierBestTicks_) : Medal::None;
  Medals medals{times->medalFor(result_.tick)};
  medals.isNew = medals.earned < held;
  medals.hasNone = std::min(held, medals.earned) == Medal::None;
  medals.line = medals.isNew ? tr("New medal: {medal}!", {{"medal", titleOf(medals.earned)}})
                             : medalText(medals.earned);
  if (const Medal next = nextMedalOn(*times, std::min(held, medals.earned)); next != Medal::None)
    // Translators: As in "Next medal: Gold, 0.35 s faster".
    medals.next = tr("Next medal: {medal}, {gap} faster",
                     {{"medal", titleOf(next)}, {"gap", gapText(result_.tick - times->of(next))}});
  return medals;
}

Text TrialFinish::againstAuthor(AppState& app) const {
  const CourseLibrary::Entry* entry = app.courses().find(course_.id());
  if (entry == nullptr || !entry->page.author || !counts()) return {};
  const Tick gap = result_.tick - entry->page.authorTicks.value_or(0);
  if (entry->page.built) return labelled(nameText(kCleanWayName), signedGapText(gap));
  const Text name = shownName(*entry->page.author);
  // Translators: The name is that of the course's author.
  return gap < 0 ? tr("You beat {name}'s time!", {{"name", name}})
                 : labelled(creditOf(app, course_), signedGapText(gap));
}

void TrialFinish::mention(AppState& app) const {
  const Medals medals = medalsOf(app);
  if (shownAt_ || !medals.isNew) return;
  app.play(Sound::Medal);
  app.notify(medals.line);
}

TrialFinish::Choice TrialFinish::show(Page& page, const CoachPanel* coach, const Extras& extras) {
  const Medals medals = medalsOf(page.app);
  if (!shownAt_) {
    shownAt_ = page.app.now();
    if (medals.isNew) page.app.play(Sound::Medal);
    if (medals.isNew) page.app.vibrate(std::chrono::milliseconds(200));
    page.app.announce(joined({resultHeading(result_), medals.line, medals.next}, " · "));
  }
  const float age = secondsIn(page.app.now() - *shownAt_);

  // A practice has too little to say for a second column.
  const bool twoColumns = !page.upright() && !extras.fromPoint;
  const Rect content = page.content();
  const float height = page.upright() && !extras.fromPoint ? 700 * page.textScale : 400;
  const Rect panel = around(content.centre(), std::min(content.w, twoColumns ? 860.0F : 480.0F),
                            std::min(content.h, height));
  {
    const Canvas::Scope scope(page.canvas);
    page.canvas.fade(saturate(age * 6));
    page.canvas.fill(page.area, palette::kNight.alpha(0.55F));
  }
  drawPanel(page.canvas, panel);
  const Text title = trialTitleOf(course_);
  page.ui.beginDialog(title, panel);
  page.status = page.statusStrip();

  Rect main = panel.inset(14);
  Rect column = twoColumns ? takeRight(main, main.w / 2 - 8, 16) : Rect{};
  Rect& side = twoColumns ? column : main;
  showFittedHeading(page, title, takeTop(main, 30, 2),
                    {.size = 21, .color = palette::kMuted.lighter(0.4F), .align = Align::Centre});
  const Choice choice = showWaysOn(page, main, medals, extras);
  showOffers(page, side, medals, extras);
  if (!extras.fromPoint) {
    const Rect box = take(side, Edge::Bottom, CoachPanel::kHeight);
    if (coach != nullptr) coach->show(page, box);
  }
  showVerdict(page, side, extras);
  showMedalTimes(page, take(side, Edge::Bottom, twoColumns ? side.h : 30), course_);
  showResult(page, main, medals, age);
  if (medals.isNew) drawConfetti(page, age + 1.5F);
  return choice;
}

void TrialFinish::showResult(Page& page, Rect area, const Medals& medals, float ageSeconds) const {
  using namespace palette;
  const auto line = [&](const Text& text, float size, Color color) {
    if (!text.empty())
      showFitted(page, text, takeBottom(area, size * 1.4F, 0),
                 {.size = size, .color = color, .align = Align::Centre});
  };
  line(medals.next, 16, kText);
  line(againstAuthor(page.app), 16, kText);
  if (earlierBestTicks_ && result_.outcome == Outcome::Finished) {
    const Split split = splitAgainstBest(result_.tick, *earlierBestTicks_);
    line(split.text, 16, gapColor(split.ahead));
  }
  line(medals.line, 22, medals.isNew ? kGold : kText);

  const Text time = resultHeading(result_);
  const float size = std::min(area.h * 0.7F, 58.0F);
  if (medals.earned != Medal::None) {
    const float width = page.canvas.measure(time, size) + 1.3F * size;
    area = around(area.centre(), width + 2, area.h);
    const Vec at = takeLeft(area, size, 0.3F * size).centre();
    const float pop = medals.isNew && !page.calm ? std::exp(-5 * ageSeconds) : 0;
    if (medals.isNew) page.canvas.glow(at, 1.5F * size, kGold.alpha(0.45F));
    drawMedal(page.canvas, at, size * (0.48F + pop), medals.earned);
  }
  showFitted(page, time, area, {.size = size, .color = kGold, .align = Align::Centre});
}

void TrialFinish::showVerdict(Page& page, Rect& area, const Extras& extras) const {
  if (counts() && extras.showRank) return extras.showRank(area);
  Text text = findTourCourse(course_.id()) != nullptr
                  ? tr("This run is unranked, and is kept on this device only.")
                  : tr("This run is not ranked.");
  if (result_.assist != Assist::None) text = noMedalsText();
  if (result_.outcome != Outcome::Finished)
    text = tr("Reach the finish to get on the leaderboard.");
  if (worth_ == Worth::Practice) text = tr("Practice is unranked, and earns no medal.");
  showFitted(page, text, take(area, Edge::Bottom, 44),
             {.size = 16, .color = palette::kMuted.lighter(0.3F), .align = Align::Centre});
}

TrialFinish::Choice TrialFinish::showWaysOn(Page& page, Rect& area, const Medals& medals,
                                            const Extras& extras) const {
  const TourCourse* onTour = findTourCourse(course_.id());
  const bool published = page.app.courses().find(course_.id()) != nullptr;
  // Whoever practises beside a room goes back to that.
  const bool leadsOn = !extras.fromPoint && (!page.app.inRoom() || page.app.solo().isOn());
  page.ui.suggestFocus("Try again");
  const auto [retry, next, friends, remix, practise, leave] =
      showButtons(page, area, Edge::Bottom,
                  {{.label = tr("Try again"), .tone = Tone::Primary, .wide = true},
                   {.label = tr("Next course"),
                    .tone = medals.isNew ? Tone::Chosen : Tone::Plain,
                    .shown = onTour != nullptr && leadsOn},
                   {.label = tr("Play with friends"), .shown = published && leadsOn},
                   {.label = tr("Remix"), .shown = published && leadsOn},
                   {practiseLabel(extras.fromPoint)},
                   {extras.leaveLabel}});
  if (next) page.app.solo().start(courseAfter(*onTour).board());
  if (friends) {
    page.app.navigator().closeAll();
    enterRoom(page.app, newRoomFor(BoardId::of(course_)));
  }
  if (remix) {
    const std::string id = course_.id();
    page.app.navigator().closeAll();
    page.app.leaveRoom();
    page.app.platform().openEditor(page.app, id);
  }
  if (retry) return Choice::Retry;
  if (practise) return Choice::Practise;
  return leave ? Choice::Leave : Choice::None;
}

void TrialFinish::showOffers(Page& page, Rect& area, const Medals& medals,
                             const Extras& extras) const {
  AppState& app = page.app;
  Button help = assistButton(app, *course_.game);
  help.shown =
      help.shown && worth_ != Worth::Practice && (medals.hasNone || result_.assist != Assist::None);
  const bool guest = app.settings().name.empty();
  const auto [assist, offer] =
      showButtons(page, area, Edge::Bottom,
                  {help,
                   {.label = guest ? tr("Add your name") : challengeLabel(course_.mode),
                    .tone = Tone::Quiet,
                    .enabled = guest || extras.replay,
                    .shown = worth_ == Worth::Ranked && counts()}});
  if (assist) chooseNextAssist(app);
  if (offer && guest) app.open<NameSheet>(app, NameSheet::Then::Rename);
  if (offer && !guest && extras.replay)
    shareChallenge(app, *extras.replay, titleOf(course_), clockTime(result_.tick));
}

}  // namespace arcade::client
