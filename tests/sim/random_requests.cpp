#include "tests/sim/random_requests.hpp"

#include "common/build_off/growing_course.hpp"
#include "tests/sim/sim_courses.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/support/piloted_run.hpp"

namespace arcade::test {

Course randomCourse(Dice& dice) {
  const std::vector<Course> courses = everyCourse();
  return anyOf(courses, dice);
}

Placement anyPlacement(const client::Session& session, Dice& dice) {
  const auto hand = session.hand();
  if (hand.empty()) return {"crate", 30, 1};
  const std::string& piece = anyOf(hand, dice);
  if (dice.chance(10)) return {piece, dice.between(-2000, 2000), dice.between(-2, 20)};
  const LiveBuildOff& buildOff = *session.room()->buildOff;
  const build_off::GrowingCourse course(orThrow(parseCourseFile(buildOff.text)), buildOff.pieces);
  // Just after the start there is little room to get round a piece.
  Placement near{piece, dice.between(12, dice.chance(50) ? 16 : 130), dice.between(0, 12)};
  if (!buildOff.pieces.empty() && dice.chance(60)) {
    const Placement& other = anyOf(buildOff.pieces, dice).at;
    if (dice.chance(20)) return {piece, other.x, other.y};
    near.x = other.x + dice.between(-3, 3);
  }
  return course.landingOf(*build_off::findPiece(*course.course().game, piece),
                          {near.x * Place::kTile, near.y * Place::kTile});
}

void RandomRequests::act(SimPlayer& player) const {
  if (!player.running() || player.session().status() == client::Session::Status::Closed)
    return player.launch();
  const auto& room = player.session().room();
  player.session().request(room && dice->chance(92) ? within(*room) : toEnter());
}

ClientMessage RandomRequests::toEnter() const {
  const Course course = randomCourse(*dice);
  if (!codes->empty() && dice->chance(70))
    return msg::Join{anyOf(*codes, *dice), dice->chance(25), dice->chance(50)};
  if (dice->chance(40)) return msg::Quick{"flappy"};
  if (dice->chance(20)) return SimCourses::any(*dice).request<msg::Create>();
  return msg::Create{std::string(course.game->id), course.mode, dice->between(1, 4)};
}

ClientMessage RandomRequests::within(const msg::Room& room) const {
  const Course course = randomCourse(*dice);
  const int roll = dice->between(0, 27);
  if (roll > 26) return ofPlayersCourse();
  if (roll > 23) return ofTour();
  if (roll > 21) return ofParty(room);
  if (roll < 2) return msg::Begin{};
  if (roll < 4)
    return msg::Configure{std::string(course.game->id), course.mode,
                          dice->chance(30) ? CourseKind::Daily : CourseKind::Random};
  if (roll < 6) return msg::AddBot{Skill::Easy};
  if (roll < 8) return msg::Join{room.code, dice->chance(30)};
  if (roll == 8) return msg::Lock{dice->chance(40)};
  if (roll == 9) return msg::Leave{};
  if (roll == 10 && !room.players.empty()) return msg::Remove{anyOf(room.players, *dice).racer.id};
  if (roll == 12 || roll == 13)
    return msg::SetAssist{static_cast<Assist>(dice->between(0, kTopAssist))};
  if (roll == 20) return msg::Rename{"Player " + std::to_string(dice->between(1, 3))};
  if (roll == 21 && !runs->empty()) return msg::RaceGhost{anyOf(*runs, *dice).receipt.replayId};
  return msg::Ready{roll != 11};
}

ClientMessage RandomRequests::ofTour() const {
  const std::span<const TourCourse> courses = tour();
  const TourCourse& course = anyOf(courses, *dice);
  const int roll = dice->between(0, 9);
  if (roll == 0) return msg::Cup{std::vector{onTour<CupRace>(course)}};
  if (roll < 3) return onTour<msg::Configure>(course);
  // Few colours, so that they clash.
  if (roll < 6) return msg::SetLook{{dice->between(0, Look::kHats), dice->between(0, 2)}};
  return msg::Retry{};
}

ClientMessage RandomRequests::ofPlayersCourse() const {
  if (dice->chance(60)) return SimCourses::any(*dice).request<msg::Configure>();
  return msg::Cup{std::vector{SimCourses::any(*dice).request<CupRace>(),
                              SimCourses::any(*dice).request<CupRace>()}};
}

ClientMessage RandomRequests::ofParty(const msg::Room& room) const {
  const PlayerId someone = anyOf(*players, *dice).id();
  const std::array<ClientMessage, 9> requests{
      shortCup(dice->between(0, 2)),
      msg::Configure{.size = dice->between(1, 4)},
      msg::Join{.code = room.code, .watch = true, .screen = true},
      msg::MakeHost{someone},
      msg::ResetName{someone},
      msg::Remove{someone},
      msg::Admit{someone, dice->chance(70)},
      msg::StopRace{},
      msg::React{}};
  return anyOf(requests, *dice);
}

}  // namespace arcade::test
