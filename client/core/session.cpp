#include "client/core/session.hpp"

namespace arcade::client {
namespace {

constexpr Micros kLateInputWarning = std::chrono::seconds(4);
/// On a slower connection, an input needs all of its time to reach the server through a stall.
constexpr Micros kQuickRoundTrip = std::chrono::milliseconds(200);
constexpr Micros kHoverGap = std::chrono::milliseconds(250);

}  // namespace

void Session::update(Micros now) {
  now_ = now;
  connection_.advance(now, race() && race()->running() && !results());
  // The race comes to the present first, since the lateness of a relay is measured against it.
  advanceRace();
  while (const auto received = connection_.poll()) {
    if (const auto* message = std::get_if<ServerMessage>(&*received)) {
      take(*message);
    } else {
      take(std::get<Frame>(*received), now);
    }
  }
  advanceRace();
  connection_.keepAlive();
  if (status() == Status::Closed) view_.clear();
  if (status() != Status::Online) building_.awaited.reset();
  building_.dropStaleHovers(now);
  if (lateInputWarningEndsAt_ <= now) lateInputWarningEndsAt_.reset();
  sendInputs();
  sendRetry();
}

void Session::request(const ClientMessage& message) {
  if (!std::holds_alternative<msg::Retry>(message)) return connection_.request(message);
  wantsRetry_ = true;
  sendInputs();
  sendRetry();
}

std::optional<Problem> Session::takeProblem() {
  auto problem = connection_.takeProblem();
  // A server that is busy answers a piece with an error alone.
  if (problem) building_.awaited.reset();
  return problem;
}

std::span<const std::string> Session::hand() const {
  if (!midBuildOff() || !room()->buildOff->building) return {};
  const std::vector<PlayerId>& builders = room()->buildOff->builders;
  if (std::find(builders.begin(), builders.end(), self()) == builders.end()) return {};
  return building_.hand;
}

void Session::place(const Placement& at) {
  if (building_.awaited || status() != Status::Online) return;
  building_.awaited = at;
  connection_.request(msg::Place{at});
}

void Session::hover(const Placement& at) {
  if (now_ < nextHoverAt_ || status() != Status::Online) return;
  nextHoverAt_ = now_ + kHoverGap;
  connection_.request(msg::Hover{at});
}

void Session::sendRetry() {
  wantsRetry_ = wantsRetry_ && room();
  // If it overtook the inputs that a break has held back, it could drop a run that has finished.
  if (status() != Status::Online || (midRace() && !race()->synced())) return;
  if (std::exchange(wantsRetry_, false)) connection_.request(msg::Retry{});
}

const msg::Paused* Session::pause() const {
  return view_.pause() && (!race() || race()->paused()) ? &*view_.pause() : nullptr;
}

void Session::take(const ServerMessage& message) {
  if (std::holds_alternative<msg::Results>(message) && midRace())
    outcomeEndsAt_ = now_ + limits::kOutcomeTime;
  if (auto problem = view_.apply(message)) return connection_.hangUp(std::move(problem));
  building_.apply(message, self(), now_);
  if (std::holds_alternative<msg::Start>(message)) advanceRace();
  if (std::holds_alternative<msg::Renamed>(message)) renamed_ = true;
  if (std::holds_alternative<msg::Forgotten>(message)) {
    forgotten_ = true;
    connection_.hangUp(std::nullopt);
  }
}

void Session::take(const Frame& binary, Micros now) {
  const auto lateInputs = [this] {
    return race() && race()->own() ? race()->own()->lateInputs() : 0;
  };
  const int lateBefore = lateInputs();
  if (const auto problem = view_.applyBinary(binary.bytes)) return connection_.reject(*problem);
  if (lateInputs() > lateBefore) lateInputWarningEndsAt_ = now + kLateInputWarning;
}

void Session::advanceRace() {
  if (view_.race()) view_.race()->advance(serverTime());
}

void Session::play(const Intent& intent) {
  if (!midRace()) return;
  view_.race()->play(intent);
  sendInputs();
}

void Session::follow(std::vector<int> lanes) {
  if (!midRace() || status() != Status::Online) return;
  view_.race()->follow(std::move(lanes));
  if (const auto follow = view_.race()->takeFollow()) connection_.send(encode(*follow));
}

void Session::sendInputs() {
  if (!race() || status() != Status::Online) return;
  const bool mayHoldAims = connection_.roundTrip().value_or(Micros::max()) <= kQuickRoundTrip;
  for (InputBatch& batch : view_.race()->takeBatches(mayHoldAims))
    connection_.sendInputs(std::move(batch));
}

void Session::leave() {
  connection_.leave();
  view_.clear();
}

}  // namespace arcade::client
