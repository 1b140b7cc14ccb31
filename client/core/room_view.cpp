#include "client/core/room_view.hpp"

#include <algorithm>

#include "common/protocol/course_file.hpp"
#include "common/sim/overloaded.hpp"
#include "common/tour/tour.hpp"

namespace arcade::client {

Expected<Course> courseToRace(const msg::Start& start) {
  const auto game = resolveGame(start.game, start.mode, start.rules);
  if (!game) return game.problem();
  if (!start.courseId) return Course{*game, start.mode, start.seed};
  if (const TourCourse* known = findTourCourse(*start.courseId)) return known->course;
  if (start.courseText) return parseCourseFile(*start.courseText);
  return Problem{ErrorCode::RulesMismatch,
                 tr("This server needs a newer Arcade. Upgrade, or play in a browser.")};
}

const msg::Room::Player* RoomView::seat() const {
  if (!room_) return nullptr;
  const auto found = std::find_if(room_->players.begin(), room_->players.end(),
                                  [this](const auto& player) { return player.racer.id == self_; });
  return found == room_->players.end() ? nullptr : &*found;
}

bool RoomView::mayStart() const {
  if (!room_ || room_->host != self_) return false;
  return !room_->isPublic || room_->freeSeats() == room_->size - 1;
}

std::optional<Problem> RoomView::apply(const ServerMessage& message) {
  std::optional<Problem> problem;
  std::visit(Overloaded{[this](const msg::Welcome& welcome) { welcomed(welcome); },
                        [this](const msg::Room& room) { setRoom(room); },
                        [this](const msg::Rooms& list) { publicRooms_ = list.rooms; },
                        [&](const msg::Start& start) { problem = startRace(start); },
                        [this](const msg::Results& results) { endRace(results); },
                        [this](const msg::Paused& pause) { pauseRace(pause); },
                        [this](const msg::Stored& stored) { addReplay(stored); },
                        [this](const msg::Leaderboard& board) { leaderboard_ = board; },
                        [this](const msg::Visitors& visitors) { visitors_ = visitors; },
                        [this](const msg::Reacted& reaction) { addReaction(reaction); },
                        [this](const msg::Attack& attack) {
                          if (race_) race_->apply(attack);
                        },
                        [this](const msg::AttackCancelled& attack) {
                          if (race_) race_->apply(attack);
                        },
                        [this](const msg::Friends& friends) { friends_ = friends; },
                        [this](const msg::Groups& groups) { noteGroups(groups); },
                        [this](const msg::GroupInvitation& group) { group_ = {group}; },
                        [this](const msg::Left& /*left*/) { clear(); },
                        [](const auto& /*notAboutTheRoom*/) {}},
             message);
  return problem;
}

std::optional<Problem> RoomView::applyBinary(std::string_view bytes) {
  const FrameKind kind = kindOf(bytes);
  if (kind == FrameKind::Status && room_) {
    const auto status = parseRoomStatus(bytes);
    if (!status) return status.problem();
    msg::Room room = *room_;
    status->applyTo(room);
    setRoom(std::move(room));
  } else if (kind == FrameKind::Wins && room_) {
    const auto wins = parseRoomWins(bytes);
    if (!wins) return wins.problem();
    if (!wins->applyTo(*room_))
      return Problem{ErrorCode::BadMessage, "The wins do not match the room's players."};
  } else if (kind == FrameKind::Ballot && room_) {
    const auto ballot = parseRoomBallot(bytes);
    if (!ballot) return ballot.problem();
    if (!ballot->applyTo(*room_))
      return Problem{ErrorCode::BadMessage, "The votes do not match the room's players."};
  } else if (kind == FrameKind::Update && race_) {
    const auto update = parseUpdate(bytes, race_->startLane(), race_->start().lanes);
    if (!update) return update.problem();
    race_->apply(*update);
  }
  return std::nullopt;
}

void RoomView::clear() {
  room_.reset();
  race_.reset();
  pause_.reset();
  results_.reset();
  leaderboard_.reset();
  group_.reset();
  visitors_ = {};
  reactions_.clear();
}

void RoomView::welcomed(const msg::Welcome& welcome) {
  self_ = welcome.id;
  visitors_ = {};
  if (room_ && welcome.room != room_->code) clear();
  if (std::exchange(clockId_, welcome.clock) != welcome.clock && midRace()) {
    // The new process goes on from its saved tick, so what was played here since then is void.
    pause_ = {race_->start().race, 0, true};
    race_.reset();
  }
  // Only the next sync says which inputs got through on the old connection.
  if (race_) race_->awaitSync();
}

void RoomView::setRoom(msg::Room room) {
  if (room.phase == Phase::Lobby) {
    race_.reset();
    pause_.reset();
    results_.reset();
  }
  room_ = std::move(room);
  if (!hosting()) visitors_ = {};
  followNames();
}

void RoomView::followNames() {
  const auto rename = [this](const PlayerId& id, const std::string& name) {
    if (race_) race_->rename({id, name});
    if (!results_) return;
    for (auto& standing : results_->standings) {
      if (standing.racer.id == id) standing.racer.name = name;
    }
  };
  for (const msg::Room::Player& player : room_->players) rename(player.racer.id, player.racer.name);
  if (!room_->renamed) return;
  for (const Named& person : *room_->renamed) rename(person.id, person.name);
}

void RoomView::noteGroups(const msg::Groups& groups) {
  for (const Named& group : groups.groups) {
    if (group.id == groups.here || (group_ && group.id == group_->id)) group_ = {group, true};
  }
}

void RoomView::addReaction(const msg::Reacted& reaction) {
  if (std::ssize(reactions_) < limits::kRoomReactions.burst) reactions_.push_back(reaction);
}

std::optional<Problem> RoomView::startRace(const msg::Start& start) {
  const auto course = courseToRace(start);
  if (!course) return course.problem();
  if (start.lanes.empty() || std::ssize(start.lanes) > limits::kMaxLanes) {
    return Problem{ErrorCode::BadMessage,
                   "The server started a race with a wrong number of lanes."};
  }
  results_.reset();
  pause_.reset();
  if (!race_ || race_->start().race != start.race || race_->start().startsAtMs != start.startsAtMs)
    race_.emplace(start, *course, self_, showsRivals_);
  race_->awaitSync();
  return std::nullopt;
}

void RoomView::pauseRace(const msg::Paused& pause) {
  if (!room_) return;
  pause_ = pause;
  // These are of a race that has since been taken back, or of the one before.
  if (std::exchange(results_, std::nullopt)) race_.reset();
  if (race_) race_->pauseAt(pause.tick);
}

void RoomView::endRace(const msg::Results& results) {
  results_ = results;
  pause_.reset();
}

void RoomView::addReplay(const msg::Stored& stored) {
  if (!results_ || results_->race != stored.race) {
    if (stored.id == self_) retriedRun_ = stored;
    return;
  }
  for (auto& standing : results_->standings) {
    if (standing.racer.id != stored.id) continue;
    standing.replay = stored.replay;
    standing.unranked = stored.unranked;
  }
}

}  // namespace arcade::client
