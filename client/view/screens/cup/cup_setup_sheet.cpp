#include "client/view/screens/cup/cup_setup_sheet.hpp"

#include "client/view/parts/piece_owners.hpp"
#include "client/view/parts/teams.hpp"
#include "client/view/parts/wording.hpp"
#include "client/view/screens/panels/game_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/screens/tour/tour_screen.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {
namespace {

/// The one after `current`, going round.
template <class Items, class Item>
Item nextOf(const Items& items, const Item& current) {
  const auto found = std::find(items.begin(), items.end(), current);
  return found == items.end() || found + 1 == items.end() ? items.front() : *(found + 1);
}

CupRace inNextGame(const CupRace& race) {
  const GameInfo* game = nextOf(currentGames(), findGame(race.game));
  return {.game = std::string(game->id),
          .mode = game->modeOrFirst(race.mode),
          .buildOff = race.buildOff && hasBuildOff(game->id)};
}

/// A game's build-off comes after its last mode.
CupRace inNextMode(const CupRace& race, const GameInfo& game) {
  if (race.courseId || race.buildOff) return {race.game, race.mode};
  const std::vector<Mode> modes = game.menuModes();
  if (race.mode != modes.back() || !hasBuildOff(race.game))
    return {race.game, nextOf(modes, race.mode)};
  return {.game = race.game, .mode = Mode::Rally, .buildOff = true};
}

void drawFlag(Canvas& canvas, Vec centre, Color color) {
  canvas.line(centre + Vec{-7, -11}, centre + Vec{-7, 11}, 2.5F, color);
  canvas.polygon({centre + Vec{-7, -12}, centre + Vec{11, -5}, centre + Vec{-7, 2}}, color);
}

/// `race` stays where it is meanwhile, since the map covers the sheet that holds it.
void pickCourse(AppState& app, const GameInfo* game, CupRace& race) {
  app.open<TourScreen>(app, game, [&race](const BoardId& picked) {
    race = {.game = std::string(picked.game->id), .mode = picked.mode, .courseId = picked.courseId};
  });
}

/// True if the host removes it.
bool showRace(Page& page, Rect row, int number, CupRace& race, bool removable) {
  const std::string id = "race " + std::to_string(number);
  const GameInfo* game = findGame(race.game);
  const Ui::Parent item(page.ui, Role::ListItem, raceTitle(number, titleOf(page.app, race)), row);
  page.canvas.text(std::to_string(number), takeLeft(row, 28, 4).centre(),
                   {.color = palette::kMuted, .align = Align::Centre});
  const Rect remove = takeRight(row, 48, 6);
  if (game != nullptr) {
    const Text title = wordsOf(*game).title;
    const Course* course = race.courseId ? page.app.drawnCourse(*race.courseId) : nullptr;
    Text mode = course != nullptr ? ownTitleOf(*course) : titleOf(race.mode);
    if (race.buildOff) mode = GameSheet::kBuildOff;
    const Rect flag = takeRight(row, 48, 6);
    if (button(page, column(row, 0, 2, 6),
               {.label = title,
                .name = tr("Race {number} game: {game}", {{"number", number}, {"game", title}}),
                .id = id + " game",
                .cycles = true}))
      race = inNextGame(race);
    if (button(page, column(row, 1, 2, 6),
               {.label = mode,
                .name = tr("Race {number} mode: {mode}", {{"number", number}, {"mode", mode}}),
                .id = id + " mode",
                .cycles = true}))
      race = inNextMode(race, *game);
    if (button(
            page, flag,
            {.name = tr("Race {number}: choose a course", {{"number", number}}), .icon = drawFlag}))
      pickCourse(page.app, game, race);
  }
  return button(page, remove,
                {.label = "×",
                 .tone = Tone::Quiet,
                 .name = tr("Remove race {number}", {{"number", number}}),
                 .enabled = removable});
}

}  // namespace

CupSetupSheet::CupSetupSheet(Session& session)
    : races_(session.room()->cup->races),
      teams_(static_cast<int>(session.room()->cup->teams.size())),
      wasHeld_(session.room()->cup->held) {
  session.request(msg::Hold{true});
}

void CupSetupSheet::show(Page& page) {
  Session* session = page.app.session();
  if (session == nullptr || !session->hosting() || !session->midCup() || session->race())
    return page.app.navigator().goBack();
  Panes panes = showSheet(page, name());
  showTeamChoice(page, panes.main(), teams_);
  showLines(page, panes.main(), Edge::Top,
            teams_ > 0 ? tr("Move people between teams under Room.")
                       : tr("Press a game or a mode to change it, or a flag to choose a course."),
            {.size = 15, .color = palette::kMuted});
  page.ui.suggestFocus("Use these");
  const auto [add, use] = showButtons(page, panes.main(), Edge::Bottom,
                                      {{.label = tr("Add a race"),
                                        .enabled = std::ssize(races_) < limits::kMaxCupRaces,
                                        .cycles = true},
                                       {tr("Use these"), Tone::Primary}});
  if (add) races_.push_back(inNextGame(races_.back()));
  showRaces(page, panes.side());
  if (use) {
    session->request(msg::Cup{races_, teams_});
    page.app.navigator().goBack();
  }
  if (!page.app.navigator().baseIsCovered()) session->request(msg::Hold{wasHeld_});
}

void CupSetupSheet::showRaces(Page& page, Rect rect) {
  const Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const Ui::Parent list(page.ui, Role::List, tr("Races"), inside);
  const int lines = std::max(static_cast<int>(races_.size()), static_cast<int>(inside.h / 56));
  std::optional<int> removed;
  for (int index = 0; index < std::ssize(races_); ++index) {
    const Rect row = line(inside, index, lines, 4);
    if (showRace(page, row, index + 1, races_[index], races_.size() > 1)) removed = index;
  }
  if (removed) races_.erase(races_.begin() + *removed);
}

}  // namespace arcade::client
