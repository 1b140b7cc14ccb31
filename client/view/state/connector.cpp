#include "client/view/state/connector.hpp"

#include "client/view/draw/isolate.hpp"

namespace arcade::client {
namespace {

bool needsNewerClient(const Problem& problem) {
  return problem.code == ErrorCode::ProtocolMismatch || problem.code == ErrorCode::RulesMismatch ||
         problem.code == ErrorCode::UnknownGame;
}

bool isBlank(const std::string& name) { return name.find_first_not_of(' ') == std::string::npos; }

}  // namespace

bool asksForBigScreen(const ClientMessage& request) {
  const auto* join = std::get_if<msg::Join>(&request);
  const auto* create = std::get_if<msg::Create>(&request);
  return (join != nullptr && join->screen) || (create != nullptr && create->screen);
}

void Connector::update(Micros now) {
  now_ = now;
  if (std::exchange(disconnecting_, false)) hangUp();
  if (session_) followSession();
}

bool Connector::connect() {
  const std::string name =
      settings_->bigScreen && isBlank(settings_->name) ? "Big screen" : settings_->name;
  const bool same = name == connectedName_ && settings_->server == connectedServer_;
  if (session_ && (same || inRoom())) return true;
  if (isBlank(name)) {
    notices_->warn("Type your name first, so that your friends know who you are.");
    return false;
  }
  auto link = platform_->linkTo(settings_->server);
  if (!link) {
    notices_->warn(link.problem().message);
    return false;
  }
  msg::Hello hello{.name = name, .password = account_->password()};
  const Settings::Identity* known = settings_->identityOn((*link)->address());
  if (known != nullptr) hello.token = known->token;
  // Unless the player has changed it here, the server's name is the newer: it may have been
  // changed on another device.
  renameDue_ = known != nullptr && known->name != name;
  hello.keepName = !renameDue_;
  if (WebPage* page = platform_->webPage()) hello.page = page->siteVersion();
  session_.emplace(std::move(*link), std::move(hello), now_);
  nameRefused_ = false;
  connectedName_ = name;
  connectedServer_ = settings_->server;
  return true;
}

void Connector::ask(ClientMessage request) {
  if (auto* join = std::get_if<msg::Join>(&request)) join->knock = true;
  if (!inRoom()) settings_->bigScreen = asksForBigScreen(request);
  unanswered_ = request;
  if (connect()) session_->request(request);
}

void Connector::storeNewName() {
  const Settings::Identity* own = account_->identity();
  if (own == nullptr || own->name == settings_->name) return;
  if (isBlank(settings_->name)) {
    settings_->name = own->name;
  } else {
    connect();
  }
}

void Connector::retry() {
  if (unanswered_) return ask(*unanswered_);
  connect();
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
    platform_->announce(session_->restarting() ? "The server is restarting."
                                               : "The connection broke. Reconnecting.");
  if (session_->status() == Session::Status::Online) {
    if (wasReconnecting) platform_->announce("Connected again.");
    if (std::exchange(renameDue_, false)) session_->request(msg::Rename{connectedName_});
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
  if (problem) report(*problem);
  followKnocks();
  followGroups();
  if (session_->takeRenamed())
    notices_->notify("You are now called " + isolated(session_->name()) + '.');
  if (session_->forgotten()) {
    settings_->forget(session_->address());
    settings_->name.clear();
    settings_->bests.clear();
    notices_->notify("Your data is deleted.");
  }
  if (session_->status() == Session::Status::Closed) hangUp();
}

void Connector::followKnocks() {
  if (!std::exchange(knocking_, session_->knocking()) && knocking_ && inRoom())
    notices_->notify("The room is locked, so the host has been asked.");
  const auto& knocks = session_->visitors().knocks;
  if (std::exchange(knocksHeard_, knocks.size()) < knocks.size())
    platform_->announce(isolated(knocks.back().name) + " is knocking.");
}

void Connector::followGroups() {
  const auto& group = session_->group();
  if (!group || std::exchange(groupHeardOf_, group->id) == group->id || group->joined) return;
  notices_->notify("You are invited to " + isolated(group->name) + ". Join under Room.");
}

void Connector::remember() {
  // The player may be typing another name meanwhile.
  if (settings_->name == connectedName_) settings_->name = session_->name();
  connectedName_ = session_->name();
  settings_->remember({session_->address(), *session_->token(), session_->self(),
                       session_->password(), session_->name()});
  if (const auto& room = session_->room(); room && findGame(room->game) != nullptr) {
    settings_->game = room->game;
    settings_->mode = room->mode;
    settings_->course = room->course == CourseKind::Daily ? room->course : CourseKind::Random;
  }
}

void Connector::report(const Problem& problem) {
  const Settings::Identity* own = settings_->identityOn(session_->address());
  nameRefused_ = problem.code == ErrorCode::BadName;
  const bool wrong = problem.code == ErrorCode::WrongPassword;
  if (wrong && own != nullptr && own->password == session_->password()) {
    passwordRefusal_ = PasswordRefusal::Changed;
    return;
  }
  if (wrong || problem.code == ErrorCode::PasswordRequired)
    passwordRefusal_ = PasswordRefusal::Unknown;
  if (problem.code != ErrorCode::PasswordRequired) notices_->warn(problem.message);
  if (problem.code == ErrorCode::BadToken) settings_->forget(session_->address());
  if (WebPage* page = platform_->webPage(); page && needsNewerClient(problem))
    page->outdated(false);
}

void Connector::hangUp() {
  if (session_) session_->leave();
  session_.reset();
  settings_->seated = settings_->bigScreen = false;
}

}  // namespace arcade::client
