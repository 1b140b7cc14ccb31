// Whose each press is: a player's, a newcomer's or the screen's.

#include "client/tv/couch/couch.hpp"
#include "client/tv/couch/couch_name_sheet.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// Goes by the last frame, since this one is not laid out yet.
bool isTyping(const Ui& ui) {
  return std::any_of(ui.nodes().begin(), ui.nodes().end(),
                     [](const UiNode& node) { return node.focused && node.role == Role::TextBox; });
}

/// A race or a hand needs them now, whatever they were doing.
bool isNeeded(const CouchPlayer& player) {
  const Session* session = player.seat.session();
  return player.racing() || (session != nullptr && !session->hand().empty());
}

void drive(const Page& page, CouchPlayer& player, const Presses& presses) {
  Session& session = *player.seat.session();
  const LiveRace& race = *session.race();
  session.play(player.pad.read(page, presses.game, *race.course().game, race.ticksSinceStart()));
  if (isSummarised(race.course(), race.start().lanes.size()))
    session.follow(player.rivals.pick(race.view(), race.own()->index()));
  player.menu.close();
}

}  // namespace

void Couch::takeInput(Page& page, InputFrame& input) {
  labels_.learnFrom(input);
  const std::vector<int> plugged = followPlugs(input, page.app.now());
  replug(plugged, page.app.now());
  takeKeys(page, input);
  for (int index = 0; index < std::ssize(slots_); ++index) {
    GamepadState& state = input.gamepads.at(index);
    if (state.model == 0) continue;
    const Presses presses = pressesOf(slots_.at(index).reader, state, page.app.settings());
    // A button that was down before there was a big screen may be the one that opened it.
    if (listening_) takeGamepad(page, index, presses);
    state.buttons &= ~kStartButton;
    if (menuGamepad_ != index) state = {};
  }
  listening_ = true;

  for (auto player = players_.begin(); player != players_.end(); ++player) {
    // Whatever was held down is let go.
    if (player->unplugged()) act(page, player, {});
    if (player->racing() && player->seat.session()->race()->countingDown())
      page.app.navigator().closeAll();
  }
}

void Couch::takeKeys(Page& page, InputFrame& input) {
  const bool typing = isTyping(page.ui);
  for (int cluster = 0; cluster < std::ssize(kKeyClusters); ++cluster) {
    const KeyCluster& keys = kKeyClusters.at(cluster);
    const Presses presses = typing ? Presses{} : pressesOf(keys, input);
    if (const auto player = playerWithKeys(cluster); player != players_.end()) {
      act(page, player, presses);
    } else if (presses.joins && !page.app.navigator().baseIsCovered()) {
      join(page.app, cluster);
    } else {
      continue;
    }
    if (!typing) removePresses(keys, input);
  }
}

void Couch::takeGamepad(Page& page, int index, const Presses& presses) {
  Navigator& navigator = page.app.navigator();
  const auto player = playerWithGamepad(index);
  const bool joined = player != players_.end();
  const bool needed = joined && isNeeded(*player);
  if (menuGamepad_ == index) {
    const bool done = presses.start || (presses.has(Command::Back) && !navigator.baseIsCovered());
    if (done || needed) {
      menuGamepad_.reset();
      navigator.closeAll();
    }
    if (joined) act(page, player, {});
  } else if (presses.start && !needed) {
    menuGamepad_ = index;
    // The screen then suggests its main button.
    page.ui.focus({});
  } else if (joined) {
    act(page, player, presses);
  } else if (presses.joins) {
    replug({index}, page.app.now());
    if (playerWithGamepad(index) == players_.end()) join(page.app, std::nullopt, index);
  }
}

std::vector<int> Couch::followPlugs(const InputFrame& input, Micros now) {
  std::vector<int> plugged;
  for (int index = 0; index < std::ssize(slots_); ++index) {
    const unsigned model = input.gamepads.at(index).model;
    if (listening_ && slots_.at(index).model == model) continue;
    slots_.at(index) = {.model = model};
    if (menuGamepad_ == index) menuGamepad_.reset();
    if (const auto player = playerWithGamepad(index); player != players_.end()) {
      player->gamepad.reset();
      player->menu.close();
      // A loose cable is often back before anyone has missed it.
      player->excusedUntil = std::max(player->excusedUntil, now + 2s);
    }
    if (model != 0) plugged.push_back(index);
  }
  return plugged;
}

void Couch::replug(std::vector<int> indices, Micros now) {
  for (int likeness = 3; likeness >= 0; --likeness) {
    for (CouchPlayer& player : players_) {
      CouchRecord& record = player.seat.record();
      const auto found = std::find_if(indices.begin(), indices.end(), [&](int index) {
        return record.likenessTo(index, slots_.at(index).model) == likeness;
      });
      if (!player.unplugged() || found == indices.end()) continue;
      player.gamepad = record.padIndex = *found;
      record.padModel = slots_.at(*found).model;
      // A browser shows a gamepad only once a button has been pressed.
      player.deafUntil = now + 400ms;
      indices.erase(found);
    }
  }
}

void Couch::act(Page& page, Players::iterator player, const Presses& presses) {
  AppState& app = page.app;
  Session* session = player->seat.session();
  if (player->racing()) {
    drive(page, *player, presses);
  } else {
    player->pad = {};
    player->rivals = {};
  }
  // Their card is out of sight, and they may still be pressing when it comes back.
  if (showsRace_ || player->racing()) player->raceSeenAt = app.now();
  const bool tapsOn = app.now() < player->deafUntil && presses.has(Command::Action);
  if (app.now() - player->raceSeenAt <= (tapsOn ? 2s : 0s)) player->deafUntil = app.now() + 500ms;
  if (session == nullptr) {
    if (presses.has(Command::Back)) dismiss(player);
    return;
  }
  const auto place = static_cast<float>(std::distance(players_.begin(), player));
  player->menu.follow(player->seat, site(), (place + 1) / static_cast<float>(players_.size() + 1));
  if (app.now() < player->deafUntil) return;

  if (!presses.commands.empty()) {
    app.play(Sound::Click);
    player->note = {};
  }
  const SeatMenu::Wish wish =
      player->menu.press(presses, player->seat, site(), std::min(page.elapsed, kLongestStep));
  if (wish == SeatMenu::Wish::TypeName) askForName(app, *player);
  if (wish == SeatMenu::Wish::Leave) dismiss(player);
}

void Couch::askForName(AppState& app, const CouchPlayer& player) {
  app.open<CouchNameSheet>(player.seat.record().name,
                           [this, id = player.seat.id()](const std::string& name) {
                             for (CouchPlayer& named : players_) {
                               Session* session = named.seat.session();
                               if (session != nullptr && session->self() == id)
                                 session->request(msg::Rename{name});
                             }
                           });
}

Couch::Players::iterator Couch::playerWithKeys(int cluster) {
  return std::find_if(players_.begin(), players_.end(), [cluster](const CouchPlayer& player) {
    return player.seat.record().cluster == cluster;
  });
}

Couch::Players::iterator Couch::playerWithGamepad(int index) {
  return std::find_if(players_.begin(), players_.end(),
                      [index](const CouchPlayer& player) { return player.gamepad == index; });
}

}  // namespace arcade::client
