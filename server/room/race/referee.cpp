#include "server/room/race/referee.hpp"

#include <algorithm>

namespace arcade::server {
namespace {

static_assert(Referee::kLeadTicks % Referee::kRoundTicks == 0);
static_assert(Referee::kFlightTicks >= battle::Attack::kLeastFlightTicks);
static_assert(Referee::kRoundTicks <= battle::Status::kReloadTicks, "one attack a round at most");

/// The pace rises when no more than one in so many is left.
constexpr std::array<int, battle::Status::kTopLevel> kThinnings{2, 4, 10, 25};

// How likely a rival is to be chosen.
constexpr int kWeightPerLife = 2;
constexpr int kLeaderWeight = 4;  ///< For the best score. Lower scores get their share of it.
constexpr int kRevengeFactor = 3;

}  // namespace

Referee::Contender Referee::Contender::of(const Lane& lane) {
  const rally::Status& status = *lane.rallyStatus();
  return {lane.summary(), status.battle.earnedTick, status.shielded()};
}

Referee::Ruling Referee::judge(const Course& course, Tick tick, std::span<const Contender> field) {
  Ruling ruling;
  land(tick, field);
  // Another seed than the course's, so that the two draw different numbers.
  Dice dice(~course.seed, tick);
  const auto count = static_cast<int>(field.size());
  // The first to choose finds the most rivals under their cap, so the dice say who that is.
  const int first = dice.between(0, count - 1);
  for (int turn = 0; turn < count; ++turn) {
    const int from = (first + turn) % count;
    const Tick earned = field[from].earnedTick;
    if (earned <= tick - kRoundTicks || earned < kTruceTicks || field[from].summary.over() ||
        cancelAttacksOn(from, tick, ruling))
      continue;
    const std::optional<int> to = chooseTarget(from, tick, field, dice);
    if (!to) continue;
    Record& victim = records_[*to];
    // Never the same twice in a row, which would feel like one attack without an end.
    const auto kinds = static_cast<int>(course.game->attacks.size());
    victim.lastKind = (victim.lastKind + dice.between(victim.attacker ? 1 : 0, kinds - 1)) % kinds;
    victim.attacker = from;
    victim.lastLandingTick = tick + kFlightTicks;
    const Flight& flight = flights_.emplace_back(
        from, *to, battle::Attack{victim.lastLandingTick, victim.lastKind, earned});
    ruling.sent.push_back(flight);
  }
  for (const Flight& flight : flights_) {
    if (flight.attack.tick == tick + kLeadTicks)
      ruling.inputs.emplace_back(flight.to, flight.attack.asInput());
  }
  followField(tick, field, ruling);
  return ruling;
}

void Referee::land(Tick tick, std::span<const Contender> field) {
  std::erase_if(flights_, [&](const Flight& flight) {
    if (field[flight.to].summary.over()) return true;
    if (flight.attack.tick > tick) return false;
    records_[flight.to].hitBy = flight.from;
    records_[flight.to].hitTick = flight.attack.tick;
    return true;
  });
}

bool Referee::cancelAttacksOn(int lane, Tick tick, Ruling& ruling) {
  return std::erase_if(flights_, [&](const Flight& flight) {
           // One that was sent in this very round has not been seen, so the two cross.
           const bool stops = flight.to == lane && flight.attack.tick >= tick + kLeadTicks &&
                              flight.attack.tick < tick + kFlightTicks;
           if (stops) ruling.cancelled.push_back(flight);
           return stops;
         }) > 0;
}

std::optional<int> Referee::chooseTarget(int from, Tick tick, std::span<const Contender> field,
                                         Dice& dice) const {
  int bestScore = 1;
  int mostLives = 0;
  for (const Contender& it : field) {
    if (it.summary.over()) continue;
    bestScore = std::max(bestScore, it.summary.score);
    mostLives = std::max(mostLives, it.summary.lives);
  }
  std::optional<int> target;
  int total = 0;
  for (int lane = 0; lane < std::ssize(field); ++lane) {
    const LaneSummary& rival = field[lane].summary;
    const Tick spacing = rival.lives == 1 && mostLives > 1 ? kLastLifeSpacingTicks : kSpacingTicks;
    if (lane == from || rival.over() || field[lane].recovering ||
        tick + kFlightTicks < records_[lane].lastLandingTick + spacing)
      continue;
    int weight = kWeightPerLife * rival.lives - 1 + kLeaderWeight * rival.score / bestScore;
    // In a crowd that factor alone would hardly ever find the one attacker.
    if (records_[from].attacker == lane)
      weight = weight * kRevengeFactor + static_cast<int>(field.size());
    total += weight;
    if (dice.between(1, total) <= weight) target = lane;
  }
  return target;
}

void Referee::followField(Tick tick, std::span<const Contender> field, Ruling& ruling) {
  const auto isLeft = [](const Contender& it) { return !it.summary.over(); };
  const auto left = std::ranges::count_if(field, isLeft);
  if (left == 1 && field.size() > 1)
    ruling.winner = static_cast<int>(std::ranges::find_if(field, isLeft) - field.begin());
  if (left <= 1 || level_ == battle::Status::kTopLevel ||
      left * kThinnings.at(level_) > std::ssize(field))
    return;
  const Input speedUp{tick + kLeadTicks, InputKind::SpeedUp, static_cast<std::int16_t>(++level_)};
  for (int lane = 0; lane < std::ssize(field); ++lane) {
    if (isLeft(field[lane])) ruling.inputs.emplace_back(lane, speedUp);
  }
}

std::optional<int> Referee::knockedOutBy(int lane, const Run& run) const {
  const Record& record = records_.at(lane);
  const bool recent =
      run.outcome == Outcome::Crashed && run.tick <= record.hitTick + kKnockOutTicks;
  return recent ? record.hitBy : std::nullopt;
}

}  // namespace arcade::server
