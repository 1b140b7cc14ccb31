#include "server/room/build_off/piece_desk.hpp"

#include <algorithm>
#include <ranges>

#include "server/records/requests.hpp"

namespace arcade::server {
namespace {

bool isInHand(const BuildOff& buildOff, const PlayerId& id, std::string_view piece) {
  return std::ranges::count(buildOff.handOf(id), piece, &build_off::Piece::id) > 0;
}

/// Only such a place is passed on to others, who will do sums with it.
bool isNearCourse(const Placement& at) {
  return std::min(at.x, at.y) >= -kFarthestTile && std::max(at.x, at.y) <= kFarthestTile;
}

}  // namespace

void PieceDesk::follow(const BuildOff& buildOff) {
  const Builders& builders = buildOff.builders;
  for (const Waiting& piece : queue_) {
    if (!builders.holdsHand(piece.id)) sendError(piece.id, noPieceToPlace());
  }
  std::erase_if(queue_, [&](const Waiting& it) { return !builders.holdsHand(it.id); });
  std::erase_if(builders_, [&](const auto& it) { return !builders.holdsHand(it.first); });
}

void PieceDesk::tellHands(const BuildOff& buildOff) {
  for (const PlayerId& id : buildOff.builders.holders()) {
    const Audience::Client* client = audience_->find(id);
    if (client == nullptr ||
        std::exchange(builders_[id].toldOn, client->connection) == client->connection)
      continue;
    msg::Hand hand;
    for (const build_off::Piece* piece : buildOff.handOf(id)) hand.pieces.emplace_back(piece->id);
    audience_->send(id, encode(hand));
  }
}

Refusal PieceDesk::take(BuildOff& buildOff, const PlayerId& from, const Placement& at,
                        RoomTime now) {
  if (!buildOff.builders.holdsHand(from)) return noPieceToPlace();
  if (!isInHand(buildOff, from, at.piece))
    return Problem{ErrorCode::BadPlace, tr("That piece is not in your hand.")};
  if (!isNearCourse(at))
    return Problem{ErrorCode::BadPlace, R"(The fields "x" and "y" must be a tile of the course.)"};
  if (std::ranges::count(queue_, from, &Waiting::id) > 0 ||
      !builders_[from].placings.take(limits::kPlacings, now.time_since_epoch()))
    return tooManyCommands();
  buildOff.builders.stir(from);
  queue_.push_back({from, at, now});
  return std::nullopt;
}

bool PieceDesk::relayHover(const BuildOff& buildOff, const PlayerId& from, const Placement& at,
                           RoomTime now) {
  const Micros time = now.time_since_epoch();
  if (!buildOff.builders.holdsHand(from) || !builders_[from].hovers.take(limits::kHovers, time) ||
      !isInHand(buildOff, from, at.piece) || !isNearCourse(at))
    return false;
  if (!roomHovers_.allows(limits::kRoomHovers, time)) return true;
  roomHovers_.charge(limits::kRoomHovers, time, static_cast<std::int64_t>(audience_->size()));
  audience_->broadcastTo([&from](const Audience::Client& it) { return it.id != from; },
                         [&] { return encode(msg::Hovering{from, at}); });
  return true;
}

bool PieceDesk::refuseMisfits(BuildOff& buildOff, RoomTime now) {
  const std::size_t before = queue_.size();
  for (auto piece = queue_.begin(); piece != queue_.end();) {
    const auto misfit =
        std::exchange(piece->fits, true) ? std::nullopt : buildOff.course().misfitOf(piece->at);
    if (misfit) {
      refuse(buildOff, *piece, {ErrorCode::BadPlace, misfit->reason},
             rivalFor(buildOff, piece->at, *misfit), now);
    }
    piece = misfit ? queue_.erase(piece) : std::next(piece);
  }
  return queue_.size() < before;
}

std::optional<PlayerId> PieceDesk::rivalFor(const BuildOff& buildOff, const Placement& at,
                                            const build_off::Misfit& misfit) const {
  if (misfit.piece) {
    const PlacedPiece& other = buildOff.course().pieces().at(*misfit.piece);
    if (other.round == buildOff.round() && !other.owner.empty()) return other.owner;
  }
  // Another may have removed what this one was to remove, or have crowded the place.
  for (const Landing& landing : std::views::reverse(landings_)) {
    if (!landing.before.misfitOf(at)) return landing.owner;
  }
  return std::nullopt;
}

bool PieceDesk::refuseOverdue(BuildOff& buildOff, RoomTime now) {
  const std::size_t before = queue_.size();
  for (; !queue_.empty() && queue_.front().since + limits::kProofWait <= now; queue_.pop_front())
    refuse(buildOff, queue_.front(), serverTooBusy(), {}, now);
  return queue_.size() < before;
}

job::Prove PieceDesk::nextProof(const BuildOff& buildOff) const {
  return {buildOff.course(), buildOff.way().inputs,
          PlacedPiece{queue_.front().at, queue_.front().id, buildOff.round()}};
}

void PieceDesk::judge(BuildOff& buildOff, job::Proof proof, RoomTime now) {
  const PlacedPiece& piece = proof.piece.value();
  if (queue_.empty() || queue_.front().id != piece.owner || queue_.front().at != piece.at) return;
  const Waiting judged = std::move(queue_.front());
  queue_.pop_front();
  if (proof.way) return land(buildOff, piece, std::move(*proof.way));
  refuse(buildOff, judged, {ErrorCode::NoWayThrough, tr("That would leave no way through.")},
         std::move(proof.rival), now);
}

void PieceDesk::land(BuildOff& buildOff, const PlacedPiece& piece, ProvedWay way) {
  landings_.push_back({piece.owner, buildOff.course()});
  for (Waiting& waiting : queue_) waiting.fits = false;
  buildOff.land(piece, std::move(way));
  audience_->broadcast(encode(msg::Placed{piece.owner, piece.at}));
}

void PieceDesk::refuseAll(const Problem& problem) {
  for (const Waiting& piece : std::exchange(queue_, {})) sendError(piece.id, problem);
}

void PieceDesk::refuse(BuildOff& buildOff, const Waiting& piece, const Problem& problem,
                       std::optional<PlayerId> rival, RoomTime now) {
  buildOff.clock.giveGrace(now);
  audience_->broadcast(encode(msg::Refused{piece.id, piece.at, problem.code, std::move(rival)}));
  sendError(piece.id, problem);
}

void PieceDesk::sendError(const PlayerId& to, const Problem& problem) {
  const Audience::Client* client = audience_->find(to);
  if (client != nullptr && client->connection) sender_->refuse(*client->connection, problem);
}

}  // namespace arcade::server
