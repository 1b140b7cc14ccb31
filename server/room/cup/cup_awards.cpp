#include "server/room/cup/cup_awards.hpp"

#include <algorithm>
#include <ranges>

namespace arcade::server {
namespace {

constexpr std::size_t kMaxAwards = 4;
constexpr Tick kPhotoFinishTicks = kTicksPerSecond;

/// One person's races, summed up.
struct Record {
  const CupRow* row = nullptr;
  bool missedRace = false;
  bool finishedEveryRally = true;
  int rallies = 0;
  int wins = 0;
  int worstPlace = 0;
  int crashes = 0;
  int rallyScore = 0;
  int behindThemAfterFirstAct = 0;
  int placesWonBack = 0;
  Tick leastLeadTicks = kPhotoFinishTicks;
};

void addRally(Record& record, const CupRound& round, const CupRun& own) {
  ++record.rallies;
  record.finishedEveryRally = record.finishedEveryRally && own.outcome == Outcome::Finished;
  record.crashes += own.crashes;
  record.rallyScore += own.score;
  if (own.firstActTicks == 0) return;
  int earlyPlace = 1;
  for (const CupRun& other : round.runs) {
    if (other.firstActTicks == 0 || other.firstActTicks > own.firstActTicks) {
      ++record.behindThemAfterFirstAct;
    } else if (other.firstActTicks < own.firstActTicks) {
      ++earlyPlace;
    }
  }
  record.placesWonBack += std::max(earlyPlace - own.place, 0);
}

Record recordOf(const CupRow& row, std::span<const CupRound> rounds) {
  Record record{&row};
  for (const CupRound& round : rounds) {
    const CupRun* own = round.runOf(row.racer.id);
    record.missedRace = record.missedRace || own == nullptr;
    if (own == nullptr) continue;
    record.worstPlace = std::max(record.worstPlace, own->place);
    const auto lost = [](const CupRun& run) { return run.place > 1 && run.ticks > 0; };
    if (own->place == 1 && std::ranges::any_of(round.runs, lost)) ++record.wins;
    // A build-off has awards of its own for what happened in its races.
    if (round.buildOff) continue;
    if (infoOf(round.board.mode).hasMedals) addRally(record, round, *own);
    for (const CupRun& other : round.runs) {
      if (other.place > own->place && other.outcome == Outcome::Finished)
        record.leastLeadTicks = std::min(record.leastLeadTicks, other.ticks - own->ticks);
    }
  }
  return record;
}

/// Higher is better. Empty if this person cannot have the award.
std::optional<int> claimTo(Award award, const Record& record) {
  const auto ifAny = [](int count) { return count > 0 ? std::optional(count) : std::nullopt; };
  switch (award) {
    case Award::Comeback:
      return ifAny(record.placesWonBack);
    case Award::PhotoFinish:
      return ifAny(kPhotoFinishTicks - record.leastLeadTicks);
    case Award::Daredevil:
      return ifAny(record.rallyScore);
    case Award::SmoothDriver:
      if (record.rallies == 0 || record.missedRace || !record.finishedEveryRally) break;
      return -record.crashes;
    case Award::FastStarter:
      return ifAny(record.behindThemAfterFirstAct);
    case Award::CrashTester:
      return ifAny(record.crashes);
    case Award::RaceWinner:
      return ifAny(record.wins);
    case Award::NeverFarBehind:
      if (record.missedRace) break;
      return -record.worstPlace;
  }
  return std::nullopt;
}

}  // namespace

std::vector<CupAward> awardsOf(std::span<const CupRound> rounds, std::span<const CupRow> table) {
  std::vector<Record> records;
  for (const CupRow& row : table) {
    if (!row.racer.bot) records.push_back(recordOf(row, rounds));
  }
  std::vector<CupAward> awards;
  // From the bottom of the table up, since those at the top have the podium already.
  for (const Record& record : std::views::reverse(records)) {
    for (std::size_t index = 0; index < enumNames(Award{}).size(); ++index) {
      const auto award = static_cast<Award>(index);
      const std::optional<int> claim = claimTo(award, record);
      const auto isBetter = [&](const Record& other) { return claimTo(award, other) > claim; };
      if (!claim || std::ranges::any_of(records, isBetter) ||
          std::ranges::count(awards, award, &CupAward::award) > 0)
        continue;
      if (awards.size() < kMaxAwards) awards.push_back({award, record.row->racer.id});
      break;
    }
  }
  std::ranges::sort(awards, {}, &CupAward::award);
  return awards;
}

}  // namespace arcade::server
