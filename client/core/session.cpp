#include "client/core/session.hpp"

namespace arcade::client {
namespace {

constexpr Micros kLateInputWarning = std::chrono::seconds(4);
/// On a slower connection, an input needs all of its time to reach the server through a stall.
constexpr Micros kQuickRoundTrip = std::chrono::milliseconds(200);

}  // namespace

void Session::update(Micros now) {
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
  if (auto problem = view_.apply(message)) return connection_.hangUp(std::move(problem));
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
