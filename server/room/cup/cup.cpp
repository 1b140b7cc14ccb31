#include "server/room/cup/cup.hpp"

#include <algorithm>

#include "server/room/cup/cup_awards.hpp"

namespace arcade::server {
namespace {

/// More than any one race gives, so that `total * kTieBreak + last` orders by the total first.
constexpr std::int64_t kTieBreak = 1'000'000;

/// Sets each row's place from its merit, and puts the best first.
template <class Row>
void rank(std::vector<Row>& rows, const std::vector<std::int64_t>& merits) {
  const std::vector<int> places = placesOf(merits);
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index].place = places[index];
  std::ranges::stable_sort(rows, {}, &Row::place);
}

/// The mean of the team's racers, in tenths of a point.
int teamTenthsIn(const CupRound& round, int team) {
  int points = 0;
  int racers = 0;
  for (const CupRun& run : round.runs) {
    if (run.team != team) continue;
    points += run.points;
    ++racers;
  }
  return racers == 0 ? 0 : (20 * points + racers) / (2 * racers);
}

/// A guess from what the room has seen. People come before bots, so that each team gets its share.
int strengthOf(const Member& member, const Roster& roster) {
  return member.skill ? static_cast<int>(*member.skill) - 10 : roster.winsOf(member.id);
}

}  // namespace

int cupPointsFor(int place, int racers) { return racers - place + 1 + std::max(3 - place, 0); }

Refusal checkTeams(int teams) {
  if (teams == 0 || (teams >= limits::kMinTeams && teams <= limits::kMaxTeams)) return std::nullopt;
  return Problem{ErrorCode::BadMessage, "The field \"teams\" must be 0, or from " +
                                            std::to_string(limits::kMinTeams) + " to " +
                                            std::to_string(limits::kMaxTeams) + "."};
}

Cup::Cup(std::string id, std::span<const BoardId> races, int teams)
    : id_(std::move(id)), teams_(teams) {
  for (const BoardId& board : races) rounds_.push_back({board});
}

Cup::Entrant* Cup::find(const PlayerId& id) {
  const auto found =
      std::ranges::find_if(entrants_, [&id](const Entrant& it) { return it.racer.id == id; });
  return found == entrants_.end() ? nullptr : &*found;
}

const Cup::Entrant* Cup::find(const PlayerId& id) const {
  const auto found =
      std::ranges::find_if(entrants_, [&id](const Entrant& it) { return it.racer.id == id; });
  return found == entrants_.end() ? nullptr : &*found;
}

const Racer* Cup::racerOf(const PlayerId& id) const {
  const Entrant* entrant = find(id);
  return entrant != nullptr ? &entrant->racer : nullptr;
}

std::vector<PlayerId> Cup::entrants() const {
  std::vector<PlayerId> ids;
  ids.reserve(entrants_.size());
  for (const Entrant& entrant : entrants_) ids.push_back(entrant.racer.id);
  return ids;
}

int Cup::teamOf(const PlayerId& id) const {
  const Entrant* entrant = find(id);
  return entrant != nullptr ? entrant->team : 0;
}

bool Cup::hasRaced(const PlayerId& id) const {
  return std::ranges::any_of(raced(), [&id](const CupRound& it) { return it.runOf(id); });
}

void Cup::follow(const Roster& roster, std::span<const PlayerId> racing) {
  std::erase_if(entrants_, [&](const Entrant& entrant) {
    const PlayerId& id = entrant.racer.id;
    const Member* member = roster.find(id);
    const bool seated = member != nullptr && member->seat;
    return !seated && !hasRaced(id) && std::ranges::count(racing, id) == 0;
  });
  for (const Member& member : roster.members()) {
    if (Entrant* known = find(member.id)) {
      known->racer.seat = member.seat.value_or(known->racer.seat);
      if (member.seat) known->racer.look = member.racer().look;
    } else if (member.seat && !over()) {
      entrants_.push_back({member.racer()});
    }
  }
  // Someone who has left gives up their colour as soon as another wears it.
  for (Entrant& entrant : entrants_) {
    std::optional<Look>& look = entrant.racer.look;
    const Member* wearer = look ? roster.wearerOf(look->color) : nullptr;
    if (wearer != nullptr && wearer->id != entrant.racer.id) look->color = 0;
  }
  if (teams_ > 0) assignTeams(roster);
}

// The strongest newcomer goes to the smallest team, and among those to the weakest.
void Cup::assignTeams(const Roster& roster) {
  std::vector<std::pair<int, int>> sizeAndStrength(teams_);
  std::vector<std::pair<int, Entrant*>> newcomers;
  for (Entrant& entrant : entrants_) {
    const Member* member = roster.find(entrant.racer.id);
    if (member == nullptr || !member->seat) continue;
    const int strength = strengthOf(*member, roster);
    if (entrant.team == 0) {
      newcomers.emplace_back(strength, &entrant);
    } else {
      ++sizeAndStrength.at(entrant.team - 1).first;
      sizeAndStrength.at(entrant.team - 1).second += strength;
    }
  }
  std::ranges::stable_sort(newcomers, std::greater(), &std::pair<int, Entrant*>::first);
  for (const auto& [strength, entrant] : newcomers) {
    const auto team = std::ranges::min_element(sizeAndStrength);
    entrant->team = static_cast<int>(team - sizeAndStrength.begin()) + 1;
    ++team->first;
    team->second += strength;
  }
}

void Cup::strike(const PlayerId& id) {
  std::erase_if(entrants_, [&id](const Entrant& entrant) { return entrant.racer.id == id; });
  for (CupRound& round : rounds_) {
    for (CupRun& run : round.runs) {
      if (run.id == id) run.id.clear();
    }
  }
}

void Cup::rename(const PlayerId& id, const std::string& name) {
  if (Entrant* entrant = find(id)) entrant->racer.name = name;
}

Refusal Cup::setTeam(const PlayerId& id, int team) {
  if (teams_ == 0) return Problem{ErrorCode::NoCup, tr("This cup has no teams.")};
  if (team < 1 || team > teams_) {
    return Problem{ErrorCode::BadMessage,
                   "The field \"team\" must be from 1 to " + std::to_string(teams_) + "."};
  }
  Entrant* entrant = find(id);
  if (entrant == nullptr)
    return Problem{ErrorCode::PlayerNotFound, tr("Nobody in the cup has that id.")};
  entrant->team = team;
  return std::nullopt;
}

void Cup::copyTeams(const Cup& other) {
  for (Entrant& entrant : entrants_) {
    const int team = other.teamOf(entrant.racer.id);
    if (team > 0 && team <= teams_) entrant.team = team;
  }
}

void Cup::replaceCourse(const std::string& id) {
  for (CupRound& round : std::span(rounds_).subspan(racesRun_)) {
    if (round.board.courseId == id) round.board = BoardId::of(*round.board.game, Mode::Rally);
  }
}

void Cup::record(std::vector<CupRun> runs) {
  const int factor = remaining().size() == 1 ? 2 : 1;
  for (CupRun& run : runs)
    run.points = factor * cupPointsFor(run.place, static_cast<int>(runs.size()));
  recordWithPoints(std::move(runs));
}

void Cup::recordBuildOff(const Cup& standings) {
  std::vector<CupRun> runs;
  for (const CupRow& row : standings.table()) {
    if (std::ssize(runs) == limits::kMaxSeats) break;
    if (!standings.hasRaced(row.racer.id)) continue;
    CupRun& run = runs.emplace_back(row.racer.id, row.place, row.points, 0, Outcome::Finished);
    run.assist = row.racer.assist;
    for (const CupRound& round : standings.raced()) {
      if (const CupRun* own = round.runOf(run.id)) run.ticks += own->ticks;
    }
  }
  rounds_.at(racesRun_).buildOffId = standings.id();
  record(std::move(runs));
}

void Cup::recordWithPoints(std::vector<CupRun> runs, std::span<const PlayerId> kept) {
  for (CupRun& run : runs) {
    if (const Entrant* entrant = find(run.id)) {
      run.team = entrant->team;
    } else {
      run.id.clear();
    }
  }
  rounds_.at(racesRun_++).runs = std::move(runs);
  if (!over()) return;
  std::erase_if(entrants_, [&](const Entrant& it) {
    return !hasRaced(it.racer.id) && std::ranges::count(kept, it.racer.id) == 0;
  });
}

std::vector<CupRow> Cup::table() const {
  std::vector<CupRow> rows;
  std::vector<std::int64_t> merits;
  for (const Entrant& entrant : entrants_) {
    CupRow& row = rows.emplace_back(entrant.racer);
    row.racer.assist = Assist::None;
    if (teams_ > 0) row.team = entrant.team;
    for (const CupRound& round : raced()) {
      const CupRun* run = round.runOf(entrant.racer.id);
      row.gained = run != nullptr ? run->points : 0;
      row.points += row.gained;
      if (run != nullptr) row.racer.assist = std::max(row.racer.assist, run->assist);
    }
    // More points in one race mean a better place in it.
    merits.push_back(row.points * kTieBreak + row.gained);
  }
  rank(rows, merits);
  return rows;
}

std::vector<CupTeam> Cup::teamTable() const {
  std::vector<CupTeam> rows;
  std::vector<std::int64_t> merits;
  for (int team = 1; team <= teams_; ++team) {
    int tenths = 0;
    int latest = 0;
    for (const CupRound& round : raced()) {
      latest = teamTenthsIn(round, team);
      tenths += latest;
    }
    rows.push_back({team, tenths / 10.0});
    merits.push_back(tenths * kTieBreak + latest);
  }
  rank(rows, merits);
  return rows;
}

CupTables Cup::tables() const {
  CupTables tables{.id = id_, .table = table(), .teams = teamTable()};
  for (const CupRound& round : rounds_) {
    tables.races.push_back({.game = std::string(round.board.game->id),
                            .mode = round.board.mode,
                            .courseId = round.board.courseId,
                            .buildOff = round.buildOff});
    if (!round.buildOffId.empty()) tables.races.back().buildOffId = round.buildOffId;
  }
  if (over()) tables.awards = awardsOf(rounds_, tables.table);
  return tables;
}

LiveCup Cup::describe() const { return {tables(), racesRun_, over(), held, stored}; }

FinishedCup Cup::finished(const std::string& roomCode, const NameResets& resets) const {
  FinishedCup cup{roomCode, {tables()}};
  for (std::size_t index = 0; index < rounds_.size(); ++index) {
    auto& standings = cup.page.races[index].standings.emplace();
    for (const CupRun& run : rounds_[index].runs) {
      const CupRow* row = cup.page.rowOf(run.id);
      standings.push_back({row != nullptr ? row->racer : Racer(), run.place, run.points, run.score,
                           run.ticks, run.outcome});
      standings.back().racer.assist = run.assist;
      if (row != nullptr && !run.replay.empty()) standings.back().replay = run.replay;
    }
  }
  for (const CupRow& row : cup.page.table) {
    if (std::string digests = resets.digestsOf(row.racer.id); !digests.empty())
      cup.resetNames[row.racer.id] = std::move(digests);
  }
  return cup;
}

}  // namespace arcade::server
