// Who is on the couch. couch_input.cpp has what they press.

#include "client/tv/couch/couch.hpp"

#include "client/tv/couch/absence.hpp"
#include "client/tv/couch/seat_card.hpp"
#include "client/view/ui/text.hpp"

namespace arcade::client {
namespace {

constexpr std::size_t kMostRemembered = 32;
constexpr float kInvitationHeight = 34;

/// They are names, and so the same in every language.
constexpr auto kFriendlyNames = std::to_array<std::string_view>(
    {"Pip",     "Momo", "Taco",  "Bobo",   "Ziggy", "Lulu",  "Nacho", "Kiki",   "Waffle", "Juno",
     "Biscuit", "Tofu", "Pixel", "Noodle", "Gizmo", "Mochi", "Bingo", "Pickle", "Yuzu",   "Dot"});

std::string friendlyName(Seed seed, const std::vector<std::string>& taken) {
  std::string_view name;
  for (std::size_t step = 0; step < kFriendlyNames.size(); ++step) {
    name = kFriendlyNames.at((seed + step) % kFriendlyNames.size());
    if (std::find(taken.begin(), taken.end(), name) == taken.end()) break;
  }
  return std::string(name);
}

/// False while it is only on its way back to a room.
bool hasStoppedShowing(AppState& app) {
  if (app.inRoom() || !app.settings().bigScreen) return !app.isBigScreen();
  return app.session() != nullptr && app.session()->status() == Session::Status::Online &&
         !app.connector().entering();
}

}  // namespace

std::vector<LocalPlayer> Couch::seated() const {
  std::vector<LocalPlayer> seated;
  for (const CouchPlayer& player : players_) {
    if (const Session* session = player.seat.session())
      seated.push_back({session, controlsOf(player, labels_, buttons_), player.unplugged()});
  }
  return seated;
}

std::vector<std::pair<PlayerId, Placement>> Couch::heldPieces() const {
  std::vector<std::pair<PlayerId, Placement>> held;
  for (const CouchPlayer& player : players_) {
    const Session* session = player.seat.session();
    if (session == nullptr || !building_) continue;
    if (auto landing = player.menu.cursor().landing(site_, session->hand()))
      held.emplace_back(session->self(), std::move(*landing));
  }
  return held;
}

bool Couch::has(const PlayerId& id) const {
  return std::any_of(players_.begin(), players_.end(),
                     [&id](const CouchPlayer& player) { return player.seat.id() == id; });
}

Session* Couch::host() {
  for (CouchPlayer& player : players_) {
    Session* session = player.seat.session();
    if (session != nullptr && session->hosting()) return session;
  }
  return nullptr;
}

void Couch::update(AppState& app) {
  if (!away_ && !app.isBigScreen()) return;
  if (!away_) away_ = saved_ = parseCouch(app.settings().couch);
  if (hasStoppedShowing(app)) {
    while (!players_.empty()) dismiss(players_.begin());
    listening_ = false;
  }
  if (app.isBigScreen()) bringBack(app);
  updateSeats(app);
  building_ = false;
  if (app.isBigScreen() && !players_.empty()) {
    const Session& screen = *app.session();
    building_ =
        screen.midBuildOff() && screen.room()->buildOff->building && site_.follow(*screen.room());
    excuseUnplugged(players_, screen, app.now());
    buttons_ = app.settings().buttons;
  }
  save(app.settings());
}

void Couch::updateSeats(AppState& app) {
  constexpr std::chrono::seconds kNoteLife{5};
  for (auto player = players_.begin(); player != players_.end();) {
    const std::string name = player->seat.record().name;
    if (const auto problem = player->seat.update(app)) {
      app.notices().warn(labelled(nameText(name), problem->text));
      player = dismiss(player);
      continue;
    }
    if (const auto refusal = player->seat.takeRefusal()) {
      player->note = refusal->text;
      player->noteEndsAt = app.now() + kNoteLife;
      app.announce(labelled(nameText(name), refusal->text));
    }
    if (app.now() >= player->noteEndsAt) player->note = {};
    ++player;
  }
}

void Couch::bringBack(AppState& app) {
  // Nobody is called unplugged before a browser has had the time to show its gamepads.
  constexpr std::chrono::seconds kPlugWait{5};
  const Session& screen = *app.session();
  for (auto record = away_->begin(); record != away_->end();) {
    if (record->room != screen.room()->code || record->server != screen.address() ||
        players_.size() == kSeats ||
        (record->cluster && playerWithKeys(*record->cluster) != players_.end())) {
      ++record;
      continue;
    }
    players_.emplace_back(std::move(*record)).excusedUntil = app.now() + kPlugWait;
    record = away_->erase(record);
  }
}

void Couch::join(AppState& app, std::optional<int> cluster, int padIndex) {
  constexpr std::chrono::milliseconds kDoublePress{400};
  if (players_.size() == kSeats)
    return app.notices().warn(tr("Four can play at this screen. Anyone else needs a phone."));
  const Session& screen = *app.session();
  const unsigned model = cluster ? 0 : slots_.at(padIndex).model;
  const auto fitOf = [&](const CouchRecord& it) {
    return it.server == screen.address() && it.cluster == cluster ? it.likenessTo(padIndex, model)
                                                                  : -1;
  };
  const auto known =
      std::max_element(away_->begin(), away_->end(),
                       [&](const auto& a, const auto& b) { return fitOf(a) < fitOf(b); });
  CouchRecord record{.cluster = cluster, .server = screen.address()};
  if (known != away_->end() && fitOf(*known) >= 0) {
    record = std::move(*known);
    away_->erase(known);
  }
  record.padIndex = padIndex;
  record.padModel = model;
  if (record.name.empty()) {
    std::vector<std::string> taken;
    for (const auto& player : screen.room()->players) taken.push_back(player.racer.name);
    for (const CouchRecord& other : *away_) taken.push_back(other.name);
    for (const CouchPlayer& other : players_) taken.push_back(other.seat.record().name);
    record.name = friendlyName(app.platform().randomSeed(), taken);
  }
  if (showsRace_) app.notify(labelled(nameText(record.name), tr("You are in the next race.")));
  app.play(Sound::Pickup);
  CouchPlayer& player = players_.emplace_back(std::move(record));
  if (!cluster) player.gamepad = padIndex;
  player.deafUntil = app.now() + kDoublePress;
}

Couch::Players::iterator Couch::dismiss(Players::iterator player) {
  player->seat.leave();
  if (away_->size() >= kMostRemembered) away_->erase(away_->begin());
  away_->push_back(player->seat.record());
  return players_.erase(player);
}

void Couch::save(Settings& settings) {
  std::vector<CouchRecord> records = *away_;
  for (const CouchPlayer& player : players_) records.push_back(player.seat.record());
  if (records == saved_) return;
  saved_ = std::move(records);
  settings.couch = encodeCouch(saved_);
}

float Couch::footHeight() {
  foot_ =
      players_.empty() ? kInvitationHeight : kSeatCardHeight + 12 + (building_ ? kHandHeight : 0);
  return showsRace_ ? 0 : foot_;
}

Text Couch::invitation() {
  if (menuGamepad_ && playerWithGamepad(*menuGamepad_) == players_.end()) return menuHint();
  std::vector<Text> keys;
  for (int cluster = 0; cluster < std::ssize(kKeyClusters); ++cluster) {
    if (playerWithKeys(cluster) == players_.end())
      keys.push_back(labels_.at(kKeyClusters.at(cluster).button));
  }
  Text list;
  for (const Text& key : keys) list = joined({list, key}, " · ");
  return tr("No phone? Press A on a gamepad, or one of these keys: {keys}", {{"keys", list}});
}

void Couch::show(Page& page) {
  if (showsRace_) return;
  Rect foot{page.area.x, page.area.bottom(), page.area.w, foot_};
  page.ui.endDialog();
  page.canvas.fill(foot, palette::kNight);
  foot = around(foot.centre(), foot.w - 24, foot.h - (players_.empty() ? 4 : 12));
  // The first card waits for the frame that has room for it.
  if (foot.h >= kSeatCardHeight) {
    const Ui::Parent list(page.ui, Role::List, tr("Players at this screen"), foot);
    const float width = column(foot, 0, kSeats, 8).w;
    for (const CouchPlayer& player : players_) {
      const Rect rect = takeLeft(foot, width, 8);
      const bool worksMenus = menuGamepad_ && menuGamepad_ == player.gamepad;
      if (showSeatCard(page, rect, {player, labels_, site(), worksMenus}))
        askForName(page.app, player);
    }
  }
  if (players_.size() < kSeats)
    showFitted(page, invitation(), foot,
               {.size = 22, .color = palette::kMuted.lighter(0.4F), .align = Align::Centre});
}

}  // namespace arcade::client
