#pragma once

#include <list>

#include "client/tv/couch/couch_player.hpp"
#include "client/tv/race/local_players.hpp"

namespace arcade::client {

/// The people who play at the big screen's own machine: who has joined, and which keys or gamepad
/// are whose.
class Couch final : public LocalPlayers {
 public:
  static constexpr int kSeats = 4;

  explicit Couch(KeyLabeller labeller) : labels_(std::move(labeller)) {}

  std::vector<LocalPlayer> seated() const override;
  std::vector<std::pair<PlayerId, Placement>> heldPieces() const override;
  /// Also while they knock.
  bool has(const PlayerId& id) const;
  /// The session of the one whom the server has made the host, or null.
  Session* host();

  /// Says whether the screen that has just been chosen shows a race, which needs all the room.
  void makeWayForRace(bool race) { showsRace_ = race; }

  // As in `BigScreen`
  void update(AppState& app);
  float footHeight();
  void takeInput(Page& page, InputFrame& input);
  void show(Page& page);

 private:
  using Players = std::list<CouchPlayer>;

  struct Slot {
    Gamepad reader;
    unsigned model = 0;
  };

  // Joining and leaving
  void join(AppState& app, std::optional<int> cluster, int padIndex = 0);
  void bringBack(AppState& app);
  void updateSeats(AppState& app);
  Players::iterator dismiss(Players::iterator player);
  void save(Settings& settings);

  // Input
  void takeKeys(Page& page, InputFrame& input);
  void takeGamepad(Page& page, int index, const Presses& presses);
  /// Returns the indices of those that have just been plugged in.
  std::vector<int> followPlugs(const InputFrame& input, Micros now);
  /// Gives those gamepads to the players who have lost theirs, the likeliest first.
  void replug(std::vector<int> indices, Micros now);
  void act(Page& page, Players::iterator player, const Presses& presses);
  void askForName(AppState& app, const CouchPlayer& player);

  Players::iterator playerWithKeys(int cluster);
  Players::iterator playerWithGamepad(int index);
  const BuildSite* site() const { return building_ ? &site_ : nullptr; }
  Text invitation();

  Players players_;
  /// Those who are remembered, and do not play now. Empty until the settings have been read.
  std::optional<std::vector<CouchRecord>> away_;
  std::vector<CouchRecord> saved_;
  KeyLabels labels_;
  Bindings buttons_ = Bindings::usualButtons();
  std::array<Slot, kMaxGamepads> slots_;
  bool listening_ = false;
  std::optional<int> menuGamepad_;  ///< The one that works the screen's own controls.
  BuildSite site_;
  bool building_ = false;
  bool showsRace_ = false;
  float foot_ = 0;  ///< As this frame was laid out.
};

}  // namespace arcade::client
