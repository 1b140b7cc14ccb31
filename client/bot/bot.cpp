#include "client/bot/bot.hpp"

#include "client/core/practice.hpp"
#include "common/build_off/bot_runs.hpp"
#include "common/protocol/replay.hpp"

namespace arcade::client {
namespace {

/// How long to wait before sending `ready` again. It is longer than a round trip, so the room has
/// answered by then.
constexpr Micros kReadyRepeat = std::chrono::seconds(1);

}  // namespace

std::optional<Bot::Report> Bot::update(Micros now) {
  session_.update(now);
  if (auto answer = builder_.update(session_, now)) answer_ = std::move(answer);
  const auto& race = session_.race();
  if (race && race->own() && !session_.results()) {
    play(*race);
    return std::nullopt;
  }
  if (session_.pause() != nullptr) return std::nullopt;
  if (offline_) return report();

  const msg::Room::Player* seat = session_.seat();
  // While a course is built, `ready` gives up the wait for one's piece.
  if (seat != nullptr && !seat->ready && now >= nextReadyAt_ && !builder_.isBusy(session_)) {
    session_.request(msg::Ready{});
    nextReadyAt_ = now + kReadyRepeat;
  }
  return std::nullopt;
}

void Bot::begin(const LiveRace& race) {
  const msg::Start& start = race.start();
  // A restart undoes what was played after the tick that the race goes on from.
  const Tick from =
      std::exchange(race_, start.race) == start.race ? start.resumeTick.value_or(0) : 0;
  std::erase_if(played_, [from](const Input& input) { return input.tick > from; });
  offline_.emplace(race.course());
  offline_->replace(timelineOf({.course = race.course(), .inputs = played_}));
  startsAtMs_ = start.startsAtMs;
  playedTick_ = -1;
  script_ =
      start.buildOff ? std::optional(scriptFor(race, start.resumeTick.value_or(0))) : std::nullopt;
}

PressScript Bot::scriptFor(const LiveRace& race, Tick fromTick) const {
  const auto& buildOff = session_.room()->buildOff;
  // The `room` that tells of the last piece may still be to come.
  const build_off::Way known = buildOff ? buildOff->way : build_off::Way();
  const build_off::Way way = build_off::findWay(race.course(), known).value_or(known);
  return {build_off::pilotRun(race.course(), way, pilot_.skill, racePilot().seed), fromTick};
}

void Bot::play(const LiveRace& race) {
  if (!offline_ || race.start().race != race_ || race.start().startsAtMs != startsAtMs_)
    begin(race);
  const Lane& lane = race.own()->present();
  if (!race.running() || std::exchange(playedTick_, lane.tick()) == lane.tick()) return;
  // What the server has written is part of the course.
  for (const Input& input : race.own()->confirmed().pending()) {
    if (!input.isFromServer() || std::count(played_.begin(), played_.end(), input) > 0) continue;
    played_.push_back(input);
    offline_->add(input);
  }
  const Intent intent = script_ ? script_->intentFor(lane) : intentOf(lane, racePilot());
  offline_->advanceTo(lane.tick());
  for (const Input& input : offline_->play(intent)) played_.push_back(input);
  session_.play(intent);
}

std::optional<Bot::Report> Bot::report() {
  offline_.reset();
  if (!session_.results() || !session_.race() || !session_.race()->own()) return std::nullopt;
  const OwnLane& own = *session_.race()->own();
  for (const auto& standing : session_.results()->standings) {
    if (standing.racer.id != session_.self()) continue;
    Lane offline = timelineOf({.course = session_.race()->course(), .inputs = played_})
                       .predict(standing.ticks);
    if (standing.outcome == Outcome::Stopped && !offline.over()) offline.stop();
    return Report{standing, offline.run(), own.lateInputs(), own.corrections()};
  }
  return std::nullopt;
}

}  // namespace arcade::client
