#include "client/view/state/connector.hpp"

#include "common/text/isolate.hpp"

namespace arcade::client {
namespace {

bool needsNewerClient(const Problem& problem) {
  return problem.code == ErrorCode::ProtocolMismatch || problem.code == ErrorCode::RulesMismatch ||
         problem.code == ErrorCode::UnknownGame;
}

bool isBlank(const std::string& name) { return name.find_first_not_of(' ') == std::string::npos; }

constexpr std::string_view kScreenName = "Big screen";

bool asksForBigScreen(const ClientMessage& request) {
  const auto* join = std::get_if<msg::Join>(&request);
  const auto* create = std::get_if<msg::Create>(&request);
  return (join != nullptr && join->screen) || (create != nullptr && create->screen);
}

/// Null unless it asks for a room with no seat for anyone else.
const msg::Create* soloIn(const ClientMessage& request) {
  const auto* create = std::get_if<msg::Create>(&request);
  return create != nullptr && create->size == 1 && !create->watch ? create : nullptr;
}

}  // namespace

bool needsName(const ClientMessage& request) {
  return (std::holds_alternative<msg::Join>(request) ||
          std::holds_alternative<msg::Create>(request)) &&
         !asksForBigScreen(request) && soloIn(request) == nullptr;
}

const msg::Room::Player* firstPersonIn(const msg::Room& room) {
  const auto person = std::find_if(room.players.begin(), room.players.end(),
                                   [](const auto& it) { return it.connected && !it.racer.bot; });
  return person == room.players.end() ? nullptr : &*person;
}

void Connector::update(Micros now) {
  now_ = now;
  if (std::exchange(disconnecting_, false)) hangUp();
  if (const auto request = std::exchange(afterHangUp_, std::nullopt)) ask(*request);
  if (retryAt_ && now >= *retryAt_) retry();
  if (session_) followSession();
}

bool Connector::connect() {
  if (isBlank(settings_->name)) settings_->name.clear();
  const std::string_view unnamed = settings_->bigScreen ? kScreenName : kGuestName;
  const std::string name(settings_->name.empty() ? unnamed : settings_->name);
  const bool same = name == connectedName_ && settings_->server == connectedServer_;
  if (session_ && (same || inRoom())) return true;
  auto link = platform_->linkTo(settings_->server);
  if (!link) {
    notices_->warn(link.problem().text);
    return false;
  }
  msg::Hello hello{.name = name, .password = account_->password(), .look = settings_->look};
  const Settings::Identity* known = settings_->identityOn((*link)->address());
  if (known != nullptr) hello.token = known->token;
  // Unless the player has changed it here, the server's name is the newer: it may have been
  // changed on another device.
  renameDue_ = known != nullptr && known->name != name && !settings_->name.empty();
  hello.keepName = !renameDue_;
  if (WebPage* page = platform_->webPage()) hello.page = page->siteVersion();
  session_.emplace(std::move(*link), std::move(hello), now_);
  toldLook_ = settings_->look;
  connectedName_ = name;
  connectedServer_ = settings_->server;
  return true;
}

void Connector::ask(ClientMessage request, std::vector<ClientMessage> then) {
  if (disconnecting_ && soloIn(request) != nullptr) {
    afterHangUp_ = std::move(request);
    return;
  }
  if (auto* join = std::get_if<msg::Join>(&request)) join->knock = true;
  // Whoever asks for a race wants no lobby before it.
  if (std::holds_alternative<msg::Quick>(request) ||
      std::holds_alternative<msg::RaceGhost>(request) || soloIn(request) != nullptr)
    then = {msg::Ready{true}};
  if (!inRoom()) settings_->bigScreen = asksForBigScreen(request);
  if (asksForRoom(request) && (!inRoom() || std::holds_alternative<msg::Quick>(request) ||
                               std::holds_alternative<msg::Create>(request)))
    entry_ = {request, std::move(then), inRoom() ? session_->room()->code : ""};
  if (entry_ && entry_->refused) entry_.reset();
  unanswered_ = request;
  retryAt_.reset();
  if (connect()) {
    session_->request(request);
  } else {
    entry_.reset();
  }
}

void Connector::retry() {
  if (std::optional<Entry> entry = entry_) {
    ask(entry->request, entry->then);
    if (entry_) entry_->goesBack = entry->goesBack;
  } else if (unanswered_) {
    ask(*unanswered_);
  } else {
    connect();
  }
}

void Connector::followSession() {
  const bool wasInRoom = inRoom();
  const bool wasReconnecting = session_->status() == Session::Status::Reconnecting;
  session_->update(now_);
  if (inRoom() && !wasInRoom) {
    notices_->clear();
    // The player may have edited the field while the request was on its way.
    settings_->server = connectedServer_;
  }
  if (session_->status() == Session::Status::Reconnecting && !wasReconnecting)
    notices_->announce(session_->restarting() ? tr("The server is restarting.")
                                              : tr("The connection broke. Reconnecting."));
  if (session_->status() == Session::Status::Online) {
    if (wasReconnecting) notices_->announce(tr("Connected again."));
    if (std::exchange(renameDue_, false)) session_->request(msg::Rename{connectedName_});
    if (std::exchange(toldLook_, settings_->look) != settings_->look)
      session_->request(msg::SetLook{toldLook_});
    remember();
    unanswered_.reset();
    settings_->seated = inRoom();
  }
  const auto problem = session_->takeProblem();
  WebPage* page = platform_->webPage();
  if (problem && page != nullptr && wasReconnecting && needsNewerClient(*problem)) {
    // The settings still say that there is a seat, so the new page goes back to it.
    session_.reset();
    return page->outdated(true);
  }
  if (inRoom()) followRoom();
  if (problem && goBack(*problem)) return;
  if (problem) report(*problem);
  if (session_->status() == Session::Status::Online && !inRoom() && !entering()) wayBack_.reset();
  news_.follow(*session_, *notices_);
  if (session_->takeRenamed())
    notices_->notify(tr("You are now called {name}.", {{"name", nameText(session_->name())}}));
  if (session_->forgotten()) {
    settings_->forget(session_->address());
    settings_->name.clear();
    settings_->bests.clear();
    notices_->notify(tr("Your data is deleted."));
  }
  if (session_->status() != Session::Status::Closed) return;
  session_.reset();
  settings_->seated = settings_->bigScreen = false;
}

void Connector::followRoom() {
  const msg::Room& room = *session_->room();
  const bool unseated = session_->seat() == nullptr;
  const bool screen = settings_->bigScreen && unseated;
  wayBack_ = {.code = room.code, .watch = unseated, .screen = screen};
  const bool entered = entry_ && entry_->fromRoom != room.code;
  if (entered) assist_ = {};
  // First, since being ready may start a race.
  assist_.follow(*session_, settings_->assist, now_);
  if (entered) {
    for (const ClientMessage& request : entry_->then) session_->request(request);
    entry_.reset();
  }
}

bool Connector::goBack(const Problem& problem) {
  constexpr std::chrono::seconds kScreenRetryPause{5};
  if (!wayBack_ || inRoom() || (entry_ && !entry_->goesBack)) return false;
  // Nobody is beside a big screen to press anything, so it never gives up.
  const bool patient = wayBack_->screen && problem.code == ErrorCode::Unreachable;
  if (wayBack_->screen && problem.code == ErrorCode::RoomNotFound) {
    ask(msg::Create{settings_->game, settings_->mode, limits::kMaxSeats, settings_->course, true,
                    true});
  } else if (problem.code == ErrorCode::SeatLost) {
    ask(*wayBack_);
    loss_ = problem;
  } else if (problem.code == ErrorCode::RoomNotFound && loss_) {
    // The player typed no code, so that one is unknown would only puzzle them.
    report(*std::exchange(loss_, {}));
    return true;
  } else if (patient || isAboutPassword(problem)) {
    if (!entry_) entry_ = {*wayBack_};
  } else {
    wayBack_.reset();
    return false;
  }
  if (entry_) entry_->goesBack = true;
  if (patient) {
    session_.reset();
    retryAt_ = now_ + kScreenRetryPause;
  }
  return !isAboutPassword(problem);
}

void Connector::remember() {
  const bool unnamed = session_->name() == kGuestName || session_->name() == kScreenName;
  if (settings_->name == connectedName_ || (settings_->name.empty() && !unnamed))
    settings_->name = session_->name();
  connectedName_ = session_->name();
  settings_->remember({session_->address(), *session_->token(), session_->self(),
                       session_->password(), session_->name()});
  if (const auto& room = session_->room(); room && findGame(room->game) != nullptr) {
    settings_->game = room->game;
    // A race alone says nothing of what the player would choose among others.
    if (room->size == 1) return;
    settings_->mode = room->mode;
    settings_->course = room->course == CourseKind::Daily ? room->course : CourseKind::Random;
  }
}

void Connector::report(const Problem& problem) {
  const Settings::Identity* own = settings_->identityOn(session_->address());
  if (entering()) {
    entry_->refused = true;
    const msg::Create* solo = soloIn(entry_->request);
    if (solo != nullptr && solo->courseId && problem.code == ErrorCode::Unreachable) {
      unreachedCourseId_ = solo->courseId;
      return;
    }
    if (!isAboutPassword(problem)) refusal_ = problem;
  }
  const bool wrong = problem.code == ErrorCode::WrongPassword;
  if (wrong && own != nullptr && own->password == session_->password()) {
    passwordRefusal_ = PasswordRefusal::Changed;
    return;
  }
  if (wrong || problem.code == ErrorCode::PasswordRequired)
    passwordRefusal_ = PasswordRefusal::Unknown;
  if (problem.code != ErrorCode::PasswordRequired) notices_->warn(problem.text);
  if (problem.code == ErrorCode::BadToken) settings_->forget(session_->address());
  if (WebPage* page = platform_->webPage(); page && needsNewerClient(problem))
    page->outdated(false);
}

void Connector::hangUp() {
  entry_.reset();
  wayBack_.reset();
  retryAt_.reset();
  if (session_) session_->leave();
  session_.reset();
  settings_->seated = settings_->bigScreen = false;
}

}  // namespace arcade::client
