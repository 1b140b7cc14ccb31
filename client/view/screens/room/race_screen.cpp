#include "client/view/screens/room/race_screen.hpp"

#include "client/view/games/rally_layout.hpp"
#include "client/view/hud/countdown.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/parts/page.hpp"
#include "client/view/parts/reaction_bar.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "client/view/screens/sheets/options_sheet.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/wording/cup_words.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// How long the camera stays on a run that has ended.
constexpr Micros kLinger = 1400ms;

bool isRacing(const LiveRace& race) { return race.own() && !race.own()->present().over(); }

std::optional<int> leaderOf(const RaceView& race) {
  for (const Standing& standing : race.standings) {
    if (!race.lanes[standing.lane].out) return standing.lane;
  }
  return std::nullopt;
}

/// Whom to watch once a lane is out: whoever knocked it out, or else the leader.
int successorOf(const RaceView& race, int lane) {
  const std::optional<int> attacker = race.standingOf(lane)->knockedOutBy;
  return attacker && !race.lanes[*attacker].out ? *attacker : leaderOf(race).value_or(lane);
}

/// The next lane that is still playing, in either direction.
int neighbourOf(const RaceView& race, int lane, int step) {
  const auto count = static_cast<int>(race.lanes.size());
  for (int distance = 1; distance < count; ++distance) {
    const int other = (lane + count + step * distance) % count;
    if (!race.lanes[other].out) return other;
  }
  return lane;
}

}  // namespace

Stakes stakesOf(const Session& session) {
  const msg::Start& start = session.race()->start();
  if (const auto& live = session.room()->buildOff; live && start.buildOff)
    return {.text = roundText(*live), .title = buildOffTitle(live->game)};
  if (!start.stored)
    return {tr("Unranked: the server cannot store runs just now"), palette::kBad.lighter(0.3F)};
  if (const auto& cup = session.room()->cup; cup && cup->racesRun + 1 == std::ssize(cup->races))
    return {tr("The last race of the cup: double points")};
  if (!infoOf(start.mode).hasBoards) return {};
  if (start.course == CourseKind::Daily) return {tr("Today's course")};
  if (start.course != CourseKind::Chosen) return {};
  if (session.room()->ghost) return {tr("A ghost race: unranked")};
  return {tr("This run is not ranked."), palette::kBad.lighter(0.3F)};
}

Text RaceScreen::title(AppState& app) const {
  const LiveRace& race = *app.session()->race();
  if (race.countingDown()) return titleInRoom(app, tr("Countdown"));
  return titleInRoom(app, isRacing(race) ? tr("Racing") : tr("Watching"));
}

bool RaceScreen::mustBeSeen(AppState& app) const {
  const LiveRace& race = *app.session()->race();
  return race.own() && race.countingDown();
}

bool RaceScreen::play(Page& page, const InputFrame& input) {
  Session& session = *page.app.session();
  const LiveRace& race = *session.race();
  if (menuOpen_ || !isRacing(race)) return false;
  session.play(pad_.read(page, input, *race.course().game, race.ticksSinceStart()));
  return true;
}

void RaceScreen::chooseFocus(Page& page, const RaceView& race) {
  if (race.ownLane && (!focus_ || !race.lanes[*race.ownLane].out)) focus_ = race.ownLane;
  if (!focus_) focus_ = leaderOf(race).value_or(0);
  focusOutFor_ = race.lanes[*focus_].out ? focusOutFor_ + page.elapsed : 0s;
  const Micros linger = kLinger + (focus_ == race.ownLane ? 2 * readingTimeOf(race.course) : 0ms);
  if (focusOutFor_ > linger && race.leftCount() > 0) focus_ = successorOf(race, *focus_);

  std::vector<int> followed = rivals_.pick(race, *focus_);
  if (!shown_ || race.lanes[*focus_].followed) shown_ = focus_;
  if (shown_ != focus_ && shown_ != race.ownLane) followed.insert(followed.begin(), *shown_);
  page.app.session()->follow(std::move(followed));
}

void RaceScreen::show(Page& page) {
  const RaceView race = page.app.session()->race()->view();
  chooseFocus(page, race);
  HudLayout layout(*race.course.game, page.area, page.form, page.touch, standingsHeight(page, race),
                   page.app.settings().swapsPads);
  const bool watching = !race.ownLane || race.lanes[*race.ownLane].out;
  // On a phone a notice needs the room of the reactions' buttons too.
  const bool reacts = watching && !hasNotice(page.app);
  const Rect reactions = reacts ? layout.takeReactions(page.form) : Rect{};
  const Stakes stakes = stakesOf(*page.app.session());
  page.ui.unseenHeading(stakes.title.empty() ? titleOf(race.course) : stakes.title);
  const std::optional<int> board = arena_.show(page, race, *shown_);
  rally_.show(page, race, *shown_);
  if (page.app.session()->race()->start().buildOff) {
    crashCall_.follow(page.app);
    crashCall_.draw(page, RallyLayout(*race.course.game, page.area, page.form, page.touch).remarks);
  }
  showReadings(page, layout, race, *shown_);
  showCountdown(page, layout, race, *shown_, stakes);
  const std::optional<int> row = showRivals(page, layout, race);
  if (board || row) focus_ = board ? board : row;

  if (page.ui.take(Command::Back)) menuOpen_ = !menuOpen_;
  if (menuOpen_) return showMenu(page);
  if (!watching) return;
  if (reacts) showReactionBar(page, reactions);
  // They take the banner's place, which is beside every course.
  if (reacts && !page.app.reactions().shown().empty()) page.status.reset();
  if (leaderOf(race) && !page.app.session()->results()) showWatching(page, race);
  if (reacts) drawReactions(page, layout.status);
}

std::optional<int> RaceScreen::showRivals(Page& page, const HudLayout& layout,
                                          const RaceView& race) {
  const bool hasPlace = rally_.showPlace(page, layout.place, race, *shown_);
  if (hasPlace && !race.isPlayedHere(*focus_) &&
      page.ui.target(tr("Watch the next racer"), layout.place, "next racer"))
    return neighbourOf(race, *focus_, 1);
  if (hasPlace && layout.place == layout.caption) return std::nullopt;
  return showStandings(page, layout.caption, race, *focus_);
}

void RaceScreen::showWatching(Page& page, const RaceView& race) {
  if (page.ui.take(Command::Left)) focus_ = neighbourOf(race, *focus_, -1);
  if (page.ui.take(Command::Right)) focus_ = neighbourOf(race, *focus_, 1);
  if (page.ui.take(Command::Practise)) practiseOn(page.app, boardOf(page.app));

  Text text;
  if (race.ownLane) {
    text = race.lanes[*race.ownLane].finished() ? tr("You finished!") : tr("You are out.");
  } else if (page.app.session()->seat() != nullptr) {
    text = tr("You are in the next race.");
  }
  if (focus_ != race.ownLane)
    text = joined({text, tr("Watching {name}",
                            {{"name", distinctName(race.lanes[*focus_].racer, race.lanes)}})},
                  " ");
  constexpr auto kHints =
      std::to_array<GameArt::Hint>({{translatable("← →"), translatable("Switch")},
                                    {translatable("P"), translatable("Practise")},
                                    {translatable("Esc"), translatable("Menu")}});
  constexpr auto kTouchHints =
      std::to_array<GameArt::Hint>({{translatable("Tap"), translatable("Pick a name to watch")}});
  constexpr auto kCardHints = std::to_array<GameArt::Hint>(
      {{translatable("Tap"), translatable("The place card switches racers")}});
  const auto& touchHints = race.course.game->isRally() ? kCardHints : kTouchHints;
  showBanner(page, text, page.touch ? std::span<const GameArt::Hint>(touchHints) : kHints);
}

void RaceScreen::showMenu(Page& page) {
  AppState& app = page.app;
  Dialog dialog(page, tr("The race goes on"));
  page.ui.suggestFocus("Back to the race");
  const auto [back, practise, room, options, leave] =
      showButtons(page, dialog.area(), Edge::Top,
                  {{.label = tr("Back to the race"), .tone = Tone::Primary, .wide = true},
                   {tr("Practise")},
                   {tr("Room")},
                   {tr("Options")},
                   {.label = tr("Leave the room"), .tone = Tone::Plain, .wide = true}});
  menuOpen_ = !back && !practise;
  if (practise) practiseOn(app, boardOf(app));
  if (room) app.open<RoomSheet>();
  if (options) app.open<OptionsSheet>();
  if (leave) app.leaveRoom();
}

}  // namespace arcade::client
