#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/view/screens/home_screen.hpp"
#include "client/view/screens/lobby_screen.hpp"
#include "client/view/screens/practice_screen.hpp"
#include "client/view/screens/race_screen.hpp"
#include "client/view/screens/results_screen.hpp"

namespace arcade::client {

/// The whole client, for any platform: input and time go in, and a frame's mesh comes out.
class App {
 public:
  enum class Screen : std::uint8_t { Home, Lobby, Race, Results, Practice, Sheet };

  /// `opening` is sent at once, or as soon as the player has typed a name.
  App(Platform& platform, Font& font, Settings settings, std::optional<ClientMessage> opening,
      Micros now);

  const Mesh& frame(Micros now, InputFrame input, Vec sizePx);
  /// Keeps the connection alive while there is nothing to draw on.
  void idle(Micros now) { state_.update(now); }

  Screen screen() const { return screen_; }
  AppState& state() { return state_; }
  const Ui& ui() const { return ui_; }
  const ResultsScreen& results() const { return results_; }

 private:
  bool overGame() const { return screen_ == Screen::Race || screen_ == Screen::Practice; }
  void followRace();
  Screen dueScreen();
  void route(Page& page, InputFrame input);
  void show(Page& page);
  std::string title();

  AppState state_;
  Canvas canvas_;
  Ui ui_;
  std::deque<InputEvent> menuEvents_;
  Micros startedAt_;
  Micros drawnAt_;
  float frameMs_ = 0;
  bool statsShown_ = false;
  std::string title_;

  Screen screen_ = Screen::Home;
  const Sheet* sheet_ = nullptr;
  HomeScreen home_;
  LobbyScreen lobby_;
  RaceScreen race_;
  ResultsScreen results_;
  std::optional<PracticeScreen> practice_;
  std::optional<std::pair<RaceId, Seed>> raceShown_;
  std::optional<Micros> resultsCameAt_;
  Micros actionsResumeAt_{};
};

}  // namespace arcade::client
