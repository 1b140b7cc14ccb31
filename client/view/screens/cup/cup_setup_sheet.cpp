#include "client/view/screens/cup/cup_setup_sheet.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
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
  return {std::string(game->id), game->modeOrFirst(race.mode)};
}

/// True if the host removes it.
bool showRace(Page& page, Rect row, int number, CupRace& race, bool removable) {
  const std::string label = "Race " + std::to_string(number);
  const GameInfo* game = findGame(race.game);
  const Ui::Parent item(page.ui, Role::ListItem, label + ": " + titleOf(race.game, race.mode), row);
  page.canvas.text(std::to_string(number), takeLeft(row, 28, 4).centre(),
                   {.color = palette::kMuted, .align = Align::Centre});
  const Rect remove = takeRight(row, 48, 6);
  if (game != nullptr) {
    const std::string title(wordsOf(*game).title);
    const std::string mode(titleOf(race.mode));
    if (button(page, column(row, 0, 2, 6), title,
               {.name = label + " game: " + title, .id = label + " game", .cycles = true}))
      race = inNextGame(race);
    if (button(page, column(row, 1, 2, 6), mode,
               {.name = label + " mode: " + mode, .id = label + " mode", .cycles = true}))
      race.mode = nextOf(game->menuModes(), race.mode);
  }
  return button(
      page, remove, "×",
      {.tone = Tone::Quiet, .name = "Remove race " + std::to_string(number), .enabled = removable});
}

}  // namespace

CupSetupSheet::CupSetupSheet(Session& session)
    : races_(session.room()->cup->races),
      teams_(static_cast<int>(session.room()->cup->teams.size())) {
  session.request(msg::Hold{true});
}

void CupSetupSheet::show(Page& page) {
  Session* session = page.app.session();
  if (session == nullptr || !session->hosting() || !session->midCup() || session->race())
    return page.app.navigator().goBack();
  auto [choices, list, buttons] = showListFrame(page, name(), palette::kGold, 72);
  constexpr auto kTeams =
      std::to_array<std::string_view>({"No teams", "2 teams", "3 teams", "4 teams"});
  if (const auto tab =
          showTabs(page, takeTop(choices, 44, 4), "Teams", kTeams, std::max(teams_ - 1, 0)))
    teams_ = *tab == 0 ? 0 : *tab + 1;
  showText(page,
           teams_ > 0 ? "Teams start balanced. Move people under Room."
                      : "Press a game or a mode to change it.",
           {choices.x + 2, choices.centre().y},
           {.size = 15, .color = palette::kMuted, .maxWidth = choices.w});
  showRaces(page, list);

  page.ui.suggestFocus("Use these");
  if (button(page, column(buttons, 0, 2), "Add a race",
             {.enabled = std::ssize(races_) < limits::kMaxCupRaces, .cycles = true}))
    races_.push_back(inNextGame(races_.back()));
  if (button(page, column(buttons, 1, 2), "Use these", Tone::Primary)) {
    session->request(msg::Cup{races_, teams_});
    page.app.navigator().goBack();
  }
}

void CupSetupSheet::showRaces(Page& page, Rect rect) {
  const Rect inside = drawPanel(page.canvas, rect).inset(-6);
  const Ui::Parent list(page.ui, Role::List, "Races", inside);
  const int columns = page.compact() ? 1 : 2;
  const int lines = page.compact() ? std::max(static_cast<int>(races_.size()), 7) : 6;
  const int perColumn = limits::kMaxCupRaces / columns;
  std::optional<int> removed;
  for (int index = 0; index < std::ssize(races_); ++index) {
    const Rect row = column(line(inside, index % perColumn, lines, page.compact() ? 4 : 12),
                            index / perColumn, columns, 30);
    if (showRace(page, row, index + 1, races_[index], races_.size() > 1)) removed = index;
  }
  if (removed) races_.erase(races_.begin() + *removed);
}

}  // namespace arcade::client
