#include "client/view/app_state.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

constexpr Micros kGoodNoticeLife = 3s;
constexpr Micros kBadNoticeLife = 8s;

}  // namespace

AppState::AppState(Platform& platform, Settings settings, Micros now)
    : platform_(&platform), settings_(std::move(settings)), now_(now) {}

void AppState::update(Micros now) {
  now_ = now;
  if (std::exchange(leaving_, false)) hangUp();
  if (session_) followSession();
  if (notice_ && now - notice_->shownAt > (notice_->bad ? kBadNoticeLife : kGoodNoticeLife))
    notice_.reset();
  if (settings_ == saved_) return;
  saved_ = settings_;
  if (const auto problem = platform_->save(settings_)) warn(problem->message);
}

void AppState::followSession() {
  const bool wasInRoom = inRoom();
  session_->update(now_);
  if (inRoom() && !wasInRoom) notice_.reset();
  if (session_->status() == Session::Status::Online) {
    settings_.setToken(session_->address(), session_->token());
    settings_.seated = inRoom();
  }
  if (const auto problem = session_->takeProblem()) {
    warn(problem->message);
    if (problem->code == "bad_token") settings_.setToken(session_->address(), std::nullopt);
  }
  if (session_->status() == Session::Status::Closed) hangUp();

  // Practice is for waiting: it must not hide the player's own race.
  const LiveRace* race = session_ && session_->race() ? &*session_->race() : nullptr;
  if (race != nullptr && race->own() && race->clock() < 0) practising_.reset();
}

Course AppState::chosenCourse() const {
  const GameInfo* game = findGame(settings_.game);
  if (game == nullptr) game = currentGames().front();
  return {game, game->has(settings_.mode) ? settings_.mode : Mode::Survival};
}

bool AppState::connect() {
  const bool same =
      settings_.name == connectedWith_.name && settings_.server == connectedWith_.server;
  if (session_ && (same || inRoom())) return true;
  if (settings_.name.find_first_not_of(' ') == std::string::npos) {
    warn("Type your name first, so that your friends know who you are.");
    return false;
  }
  auto link = platform_->linkTo(settings_.server);
  if (!link) {
    warn(link.problem().message);
    return false;
  }
  const auto token = settings_.tokenFor((*link)->address());
  session_.emplace(std::move(*link), msg::Hello{settings_.name, token}, now_);
  connectedWith_ = settings_;
  return true;
}

void AppState::ask(const ClientMessage& request) {
  if (connect()) session_->request(request);
}

void AppState::hangUp() {
  if (session_) session_->leave();
  session_.reset();
  settings_.seated = false;
}

void AppState::warn(std::string text) {
  text = printable(std::move(text));
  platform_->announce(text);
  notice_ = {std::move(text), true, now_};
}

void AppState::play(Sound sound) {
  if (!settings_.muted) platform_->play(sound);
}

}  // namespace arcade::client
