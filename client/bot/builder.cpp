#include "client/bot/builder.hpp"

#include <algorithm>

#include "common/build_off/bot_placing.hpp"

namespace arcade::client {
namespace {

constexpr int kLeastHoldMs = 1000;
constexpr int kMostHoldMs = 2500;
constexpr Micros kPauseAfterRefusal = std::chrono::milliseconds(500);

build_off::GrowingCourse growingCourseOf(const Session& session) {
  const LiveBuildOff& buildOff = *session.room()->buildOff;
  return {orThrow(parseCourseFile(buildOff.text)), buildOff.pieces};
}

}  // namespace

std::optional<Builder::Answer> Builder::update(Session& session, Micros now) {
  if (sent_ && session.building().awaited) return std::nullopt;
  if (sent_) return takeAnswer(session, now);
  if (session.hand().empty()) {
    wishes_.clear();
    actsAt_.reset();
    tries_ = 0;
    return std::nullopt;
  }
  if (tries_ >= kMostTries || session.status() != Session::Status::Online) return std::nullopt;

  if (!actsAt_) actsAt_ = now + std::chrono::milliseconds(dice_.between(kLeastHoldMs, kMostHoldMs));
  if (wishes_.empty()) {
    think(session);
  } else if (now < *actsAt_) {
    session.hover(wishes_.front());
  } else {
    placeFirstWish(session, now);
  }
  return std::nullopt;
}

bool Builder::isBusy(const Session& session) const {
  // It is among the builders a moment before its hand comes.
  return session.midBuildOff() && tries_ < kMostTries &&
         std::ranges::count(session.room()->buildOff->builders, session.self()) > 0;
}

void Builder::think(const Session& session) {
  const build_off::GrowingCourse course = growingCourseOf(session);
  std::vector<const build_off::Piece*> hand;
  for (const std::string& id : session.hand()) {
    if (const auto* piece = build_off::findPiece(*course.course().game, id)) hand.push_back(piece);
  }
  const auto wanted =
      build_off::placesWanted(course, session.room()->buildOff->way, hand, session.self(), skill_,
                              static_cast<Seed>(dice_.next()));
  wishes_.assign(wanted.begin(), wanted.end());
  ++tries_;
}

void Builder::placeFirstWish(Session& session, Micros now) {
  const Placement at = wishes_.front();
  wishes_.pop_front();
  // Another piece may have landed there since.
  if (growingCourseOf(session).misfitOf(at)) return;
  session.place(at);
  sent_ = {at, now};
  ++tries_;
}

Builder::Answer Builder::takeAnswer(const Session& session, Micros now) {
  const Sent sent = *std::exchange(sent_, std::nullopt);
  actsAt_ = now + kPauseAfterRefusal;
  // With no news of the piece, the server was too busy for it, or has gone.
  Answer answer{sent.at, ErrorCode::Busy, now - sent.sentAt};
  for (const PieceNews& news : session.building().answers) {
    if (news.id == session.self() && news.at == sent.at) answer.refusal = news.refusal;
  }
  return answer;
}

}  // namespace arcade::client
