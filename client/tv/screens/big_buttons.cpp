#include "client/tv/screens/big_buttons.hpp"

#include "client/view/screens/cup/cup_setup_sheet.hpp"
#include "client/view/screens/cup/podium_screen.hpp"
#include "client/view/screens/panels/game_sheet.hpp"
#include "client/view/screens/panels/room_sheet.hpp"
#include "client/view/screens/sheets/language_sheet.hpp"

namespace arcade::client {

void showBigScreenButtons(Page& page, Rect& area) {
  AppState& app = page.app;
  Session& session = *app.session();
  const bool empty = firstPersonIn(*session.room()) == nullptr;
  const bool starts = session.hosting() && !empty;
  bool& handsOver = app.connector().handsOver();
  page.ui.suggestFocus(starts ? "Start" : "Full screen");
  const auto [start, again, change, first, fill, language, room, leave] =
      showButtons(page, area, Edge::Bottom,
                  {{.label = tr("Start"), .tone = Tone::Primary, .shown = starts},
                   {.label = session.room()->cup ? tr("New cup") : tr("Play again"),
                    .shown = starts && tablesIn(*session.room()) != nullptr},
                   {.label = tr("Change game"), .shown = starts},
                   // Translators: A switch: whoever joins first becomes the host.
                   {.label = tr("The first phone hosts"),
                    .pressed = handsOver,
                    .shown = session.hosting() && empty},
                   {tr("Full screen"), Tone::Quiet},
                   languageButton(),
                   {tr("Room"), Tone::Quiet},
                   {tr("Leave"), Tone::Quiet}});
  if (start) session.request(msg::Begin{});
  if (again) playAgain(session);
  if (change) app.open<GameSheet>(app);
  if (first) handsOver = !handsOver;
  if (fill) app.platform().toggleFullScreen();
  if (language) page.app.open<LanguageSheet>();
  if (room) app.open<RoomSheet>();
  if (leave) app.leaveRoom();
}

void showSeriesButtons(Page& page, Rect& area) {
  Session& session = *page.app.session();
  const msg::Room& room = *session.room();
  // The last round's outcome is still shown when its build-off is over.
  const bool hosts = session.hosting() && (session.midBuildOff() || session.midCup());
  const bool held = session.midBuildOff() ? room.buildOff->held : hosts && room.cup->held;
  page.ui.suggestFocus(hosts ? "Start now" : "Room");
  const auto [start, hold, setUp, menu, leave] = showButtons(
      page, area, Edge::Bottom,
      {{.label = tr("Start now"), .tone = Tone::Primary, .shown = hosts},
       {.label = held ? tr("Run the timer") : tr("Hold the timer"), .id = "hold", .shown = hosts},
       {.label = tr("Races, teams"),
        .shown = hosts && !session.midBuildOff() && room.cup->racesRun == 0},
       {tr("Room"), Tone::Quiet},
       {tr("Leave"), Tone::Quiet}});
  if (start) session.request(msg::Begin{});
  if (hold) session.request(msg::Hold{!held});
  if (setUp) page.app.open<CupSetupSheet>(session);
  if (menu) page.app.open<RoomSheet>();
  if (leave) page.app.leaveRoom();
}

}  // namespace arcade::client
