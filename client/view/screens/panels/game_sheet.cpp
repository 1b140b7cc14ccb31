#include "client/view/screens/panels/game_sheet.hpp"

#include <algorithm>

#include "client/view/games/game_art.hpp"
#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/room_parts.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/runs/practice_screen.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/screens/tour/tour_screen.hpp"
#include "client/view/ui/podium.hpp"

namespace arcade::client {
namespace {

constexpr auto kKinds =
    std::to_array<Phrase>({translatable("Rally"), translatable("Battle"), translatable("Cup"),
                           translatable("Classic"), GameSheet::kBuildOff});
constexpr std::array kModeOfKind{Mode::Rally, Mode::Battle, Mode::Rally, Mode::Survival,
                                 Mode::Rally};
constexpr int kCupKind = 2;
constexpr int kClassicKind = 3;
constexpr int kBuildOffKind = 4;

}  // namespace

GameSheet::GameSheet(AppState& app, Series series)
    : board_(app.inRoom() ? boardOf(app) : app.chosenBoard()), series_(series) {
  // A friend may have published a course meanwhile.
  app.tour().refresh();
}

void GameSheet::show(Page& page) {
  AppState& app = page.app;
  Panes panes = showSheet(page, name(), artOf(*board_.game).accent);
  showModes(page, panes.main());
  if (series_ == Series::BuildOff) return showBuildOff(page, panes);

  const bool cup = series_ == Series::Cup;
  const bool daily = board_.course == CourseKind::Daily;
  const bool choosesCourse = !cup && (!app.inRoom() || app.session()->mayChoose());
  page.ui.suggestFocus("choose");
  const auto [today, map, shelf, practise, screen, done] = showButtons(
      page, panes.main(), Edge::Bottom,
      {{.label = tr("Today's course"), .pressed = daily, .shown = !cup},
       {.label = tr("The tour"), .shown = choosesCourse},
       {.label = ShelfSheet::kName, .shown = choosesCourse && ShelfSheet::hasCourses(app)},
       {.label = tr("Practise"), .shown = !cup},
       {.label = tr("Games night on a TV"), .shown = !app.inRoom() && !page.compact() && !cup},
       {.label = cup ? tr("Start a cup") : tr("Choose"),
        .tone = Tone::Primary,
        .id = "choose",
        .wide = true}});
  if (today) board_ = {board_.game, board_.mode, daily ? CourseKind::Random : CourseKind::Daily};
  if (today && !daily)
    app.notify(tr("Today's course is the same for everyone, until midnight UTC."));
  if (practise) practiseOn(app, board_);
  if (map) app.open<TourScreen>(app, board_.game);
  if (shelf) app.open<ShelfSheet>(app);
  if (screen) {
    app.navigator().goBack();
    enterRoom(app, newRoomFor(board_, true));
  }
  if (done) choose(app);

  const Text goal = cup ? tr("A rally in each game, for points. The last race counts double.")
                        : joined({board_.courseId ? titleOf(page.app, board_) : Text(),
                                  goalOf(*board_.game, board_.mode)},
                                 " · ");
  // As tall for every game, so that the cards stay where they are.
  const Rect words =
      page.upright() ? take(panes.main(), Edge::Bottom, 64 * page.textScale) : panes.main();
  showFitted(page, goal, words, {.size = 17, .color = palette::kMuted.lighter(0.5F)});
  const Rect side = panes.side();
  if (cup) {
    drawTrophy(page.canvas, {side.centre().x, side.bottom() - side.h * 0.2F}, side.h * 0.6F);
  } else if (const GameInfo* game = tiles_.show(page, side, board_.mode, board_.game)) {
    board_ = {game, board_.mode, seededKind()};
  }
}

void GameSheet::showModes(Page& page, Rect& area) {
  int kind = board_.game->isRally() ? int{infoOf(board_.mode).isBattle()} : kClassicKind;
  if (series_ != Series::None) kind = series_ == Series::Cup ? kCupKind : kBuildOffKind;
  // A build-off begins at once, so its room must be there already.
  const bool hosts = page.app.inRoom() && page.app.session()->mayChoose();
  const auto kinds = std::span(kKinds).first(kBuildOffKind + int{hosts});
  if (const auto chosen = showTabs(page, area, tr("Mode"), kinds, kind)) {
    series_ = chosen == kCupKind ? Series::Cup : Series::None;
    if (chosen == kBuildOffKind) series_ = Series::BuildOff;
    board_ = BoardId::of(*board_.game, kModeOfKind.at(*chosen), seededKind());
  }
  if (kind != kClassicKind) return;
  const std::array classics{titleOf(Mode::Survival), titleOf(Mode::Sprint)};
  if (const auto chosen =
          showTabs(page, area, tr("Classic mode"), classics, int{board_.mode == Mode::Sprint})) {
    const Mode mode = chosen == 1 ? Mode::Sprint : Mode::Survival;
    board_ = BoardId::of(board_.game->has(mode) ? *board_.game : *currentGames().front(), mode,
                         board_.course);
  }
}

void GameSheet::showBuildOff(Page& page, Panes& panes) {
  AppState& app = page.app;
  if (!app.inRoom() || !app.session()->mayChoose()) return app.navigator().goBack();
  if (!hasBuildOff(board_.game->id)) board_.game = currentGames().front();
  board_ = BoardId::of(*board_.game, Mode::Rally, CourseKind::Random);
  page.ui.suggestFocus("choose");
  if (showButtons(page, panes.main(), Edge::Bottom,
                  {{.label = tr("Start a build-off"),
                    .tone = Tone::Primary,
                    .id = "choose",
                    .wide = true}})[0]) {
    app.session()->request(msg::BuildOff{.game = std::string(board_.game->id), .teams = teams_});
    app.navigator().goBack();
  }
  showLines(page, panes.main(), Edge::Top, buildOffGoal(),
            {.color = palette::kMuted.lighter(0.5F)});
  showTeamChoice(page, panes.side(), teams_);
  const Rect side = panes.side();
  const Rect tiles = around(side.centre(), side.w, std::min(side.h, 0.6F * side.w));
  if (const GameInfo* game = tiles_.show(page, tiles, Mode::Rally, board_.game, true))
    board_.game = game;
}

void GameSheet::choose(AppState& app) const {
  app.navigator().goBack();
  const std::string game(board_.game->id);
  Session* session = app.inRoom() ? app.session() : nullptr;
  if (session != nullptr && session->mayChoose()) {
    if (series_ == Series::Cup) return session->request(msg::Cup{});
    if (board_ != boardOf(app) || session->room()->ghost)
      session->request(choiceOf<msg::Configure>(board_));
  } else if (series_ == Series::Cup) {
    // Nobody has been invited yet, so the timer waits.
    enterRoom(app, newRoomFor(board_), {msg::Cup{}, msg::Hold{true}});
  } else if (session != nullptr) {
    if (board_ != boardOf(app)) app.connector().ask(msg::Quick{game, board_.mode, board_.course});
  } else {
    app.settings().game = game;
    app.settings().mode = board_.mode;
    app.settings().course = board_.course;
  }
}

}  // namespace arcade::client
