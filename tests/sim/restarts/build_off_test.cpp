#include "tests/sim/random_requests.hpp"
#include "tests/sim/restarts/answer_audit.hpp"
#include "tests/sim/restarts/build_off_audit.hpp"
#include "tests/sim/restarts/party.hpp"
#include "tests/sim/seeds.hpp"
#include "tests/support/party_requests.hpp"

namespace arcade::test {
namespace {

using namespace std::chrono_literals;

/// A stretch of a build-off in which its server may go.
struct Moment {
  const char* name;
  int faultPercent;  ///< Each time that it begins.
  Micros length;     ///< The fault comes within this time.
};
constexpr Moment kWhileBuilding{"building", 15, 1s};
constexpr Moment kWhileJudging{"judging", 15, 0s};
constexpr Moment kWhileCountingDown{"countdown", 30, 2s};
constexpr Moment kWhileRacing{"racing", 30, 15s};
constexpr Moment kWhileScoring{"scoring", 40, 0s};
constexpr Moment kWhileShowingOutcome{"outcome", 60, 2s};
constexpr Moment kWhileStoring{"storing", 70, 0s};
constexpr std::array kMoments{&kWhileBuilding, &kWhileJudging, &kWhileCountingDown,
                              &kWhileRacing,   &kWhileScoring, &kWhileShowingOutcome,
                              &kWhileStoring};

constexpr std::array kBuildOffFaults{"restart", "hand-over", "kill"};

/// How often the seeds have got into each corner.
using Tally = std::map<std::string, int>;

/// One build-off in a big screen's room, with guests who come and go, on servers that do too.
class BuildOffEvening {
 public:
  BuildOffEvening(SimDisk& disk, Seed seed, Tally& tally)
      : disk_(&disk),
        tally_(&tally),
        fault_(kBuildOffFaults.at(seed % 3)),
        inCup_(seed % 4 == 3),
        party_(disk, fault_ == "restart" || (fault_ == "kill" && seed % 2 == 0) ? 1 : 2, seed) {
    fleet_->tap(answers_);
    fleet_->overhear([this](const Frame& frame) { audit_.read(frame, fleet_->now()); });
    fleet_->delayJobs([this] { return party_.randomTime(dice_->chance(5) ? 3s : 300ms); });
    gather();
    begin(std::array{"runner", "flappy", "swing"}.at(seed / 3 % 3));
  }

  /// Until the vote after it has begun, or for as long as that should take at most.
  void rage() {
    for (Micros end = fleet_->now() + 4min; fleet_->now() < end; party_.step()) {
      if (ended()) end = std::min(end, fleet_->now() + 4s);
      if (party_.happensEvery(300ms)) build(anyGuest());
      if (party_.happensEvery(1500ms)) comeOrGo(anyGuest());
      if (party_.happensEvery(3s)) askAsHost(anyHostRequest());
      if (party_.happensEvery(moment_ == &kWhileBuilding ? 15s : 60s))
        fleet_->fillWorkers(party_.randomTime(8s));
      breakServerIfDue();
      answers_.requireAnswersSince(fleet_->now() - 20s);
    }
  }

  /// Everyone comes back, and from then on only watches.
  void calm() {
    const auto settled = [this] {
      if (party_.happensEvery(1s)) {
        for (SimPlayer& guest : guests()) takeSeat(guest);
        askAsHost(msg::Hold{false});
      }
      return ended() && fleet_->healthy() && !answers_.anyOwed() &&
             std::ranges::all_of(party_.players, [this](SimPlayer& it) { return agrees(it); });
    };
    party_.runUntil(settled, 5min, "the build-off did not end, or not for everyone");
    audit_.checkPages(disk_->cups());
    for (const server::FinishedRun& run : disk_->runs()) orThrow(verify(replayOf(run)));

    for (const auto& [answer, count] : answers_.answers()) (*tally_)[answer] += count;
    (*tally_)["points for pieces"] += audit_.pointsForPieces();
  }

 private:
  client::Session& screen() { return party_.players.front().session(); }
  const msg::Room& room() { return screen().room().value(); }
  std::ranges::subrange<std::deque<SimPlayer>::iterator> guests() {
    return {party_.players.begin() + 1, party_.players.end()};
  }
  SimPlayer& anyGuest() {
    return party_.players[dice_->between(1, static_cast<int>(party_.players.size()) - 1)];
  }

  void gather() {
    party_.players.emplace_back(*fleet_, SimPlayer::Machine(), Pilot(), 0);
    screen().request(bigScreenRoom());
    party_.runUntil([this] { return screen().room().has_value(); }, 5s, "no room");
    for (int count = dice_->between(2, 4); count > 0; --count) {
      const auto machine =
          SimPlayer::Machine::random({party_.randomTime(300ms), party_.randomTime(50ms)}, *dice_);
      const Pilot pilot{static_cast<Skill>(dice_->between(0, 2)), static_cast<Seed>(dice_->next())};
      party_.players.emplace_back(*fleet_, machine, pilot, dice_->chance(20) ? 200 : 2000);
    }
    // The others come late.
    SimPlayer& first = party_.players[1];
    takeSeat(first);
    party_.runUntil([&] { return first.session().seat() != nullptr; }, 5s, "no seat");
  }

  void begin(const char* game) {
    for (int count = dice_->between(0, 2); count > 0; --count)
      askAsHost(msg::AddBot{static_cast<Skill>(dice_->between(0, 2))});
    const int teams = dice_->chance(40) ? dice_->between(2, 3) : 0;
    if (inCup_) {
      msg::Cup cup = shortCup(dice_->between(0, 1), teams);
      cup.races->insert(dice_->chance(50) ? cup.races->begin() : cup.races->end(),
                        {.game = game, .mode = Mode::Rally, .buildOff = true});
      askAsHost(cup);
    } else {
      askAsHost(msg::BuildOff{game, 2, teams});
    }
    party_.runUntil([this] { return room().cup || room().buildOff; }, 5s, "it did not begin");
    // A kill may lose what is newer than a save.
    const Micros savedAt = fleet_->now() + 2s;
    party_.runUntil([&] { return fleet_->now() >= savedAt; }, 3s, "time stands still");
  }

  bool ended() const { return audit_.hasEnded(disk_->cups()); }

  /// False if they have one already.
  bool takeSeat(SimPlayer& guest) {
    if (!guest.running() || guest.session().status() == client::Session::Status::Closed)
      guest.launch();
    if (guest.session().seat() != nullptr) return false;
    guest.session().request(msg::Join{room().code});
    return true;
  }

  void build(SimPlayer& guest) {
    if (!guest.running() || !guest.session().room()) return;
    client::Session& session = guest.session();
    if (session.hand().empty() && dice_->chance(97)) return;
    const Placement at = anyPlacement(session, *dice_);
    // Not by `Session::place`, which would hold back a second piece.
    session.request(dice_->chance(50) ? ClientMessage(msg::Hover{at}) : msg::Place{at});
  }

  void comeOrGo(SimPlayer& guest) {
    if (takeSeat(guest)) return;
    client::Session& session = guest.session();
    if (room().ballot) return session.request(msg::Vote{dice_->between(0, 2)});
    switch (dice_->between(0, 19)) {
      case 0:
        return guest.kill();
      case 1:
        return guest.launch();
      case 2:
        return guest.path().cut(party_.randomTime(5s), dice_->chance(50));
      case 3:
        return session.request(msg::Leave{});
      case 4:
        return session.request(msg::Join{room().code, true});
      case 5:
      case 6:
        return session.request(msg::SetAssist{static_cast<Assist>(dice_->between(0, kTopAssist))});
      case 7:
        return session.request(msg::Vote{dice_->between(0, 3)});
      default:
        return session.request(msg::Ready{dice_->chance(50)});
    }
  }

  ClientMessage anyHostRequest() {
    const int roll = dice_->between(0, 39);
    if (roll == 0) return msg::StopRace{};
    if (roll == 1 && room().players.size() < 6) return msg::AddBot{Skill::Easy};
    if (roll < 4) return msg::Hold{true};
    if (roll < 7 || (!room().buildOff && !ended())) return msg::Begin{};
    if (roll < 12) return msg::SetTeam{anyGuest().id(), dice_->between(1, 3)};
    if (roll < 17) return msg::MakeHost{anyGuest().id()};
    return msg::Hold{false};
  }

  void askAsHost(const ClientMessage& request) {
    const auto host = std::ranges::find(party_.players, room().host, &SimPlayer::id);
    if (host != party_.players.end() && host->running()) host->session().request(request);
  }

  /// Null if it is none of them, or the room is on its way to another process.
  const Moment* momentOf(const server::RoomState& state) const {
    if (!state.buildOff || state.paused()) return nullptr;
    if (state.buildOff->over()) return state.buildOff->standings.stored ? nullptr : &kWhileStoring;
    if (state.building()) return answers_.anyOwed() ? &kWhileJudging : &kWhileBuilding;
    if (state.phase == Phase::Countdown) return &kWhileCountingDown;
    if (state.phase != Phase::Racing) return &kWhileShowingOutcome;
    return state.race->over() ? &kWhileScoring : &kWhileRacing;
  }

  void breakServerIfDue() {
    const std::vector<int> holders = fleet_->holdersOf(room().code);
    if (holders.size() != 1 || !fleet_->healthy()) return;
    const int machine = holders.front();
    const server::RoomState& state = fleet_->hubOn(machine).rooms().find(room().code)->state();
    const Moment* moment = momentOf(state);
    if (std::exchange(moment_, moment) != moment) {
      breaksAt_.reset();
      if (moment != nullptr && dice_->chance(moment->faultPercent))
        breaksAt_ = fleet_->now() + party_.randomTime(moment->length);
    }
    if (!breaksAt_ || fleet_->now() < *breaksAt_) return;
    breaksAt_.reset();
    ++(*tally_)[std::string(fault_) + " while " + moment->name];
    if (fault_ != "kill") return fleet_->stop(machine, 0s, party_.randomTime(2s));
    audit_.noteKill(fleet_->now());
    fleet_->kill(machine, false, party_.randomTime(2s));
  }

  bool agrees(SimPlayer& player) {
    const std::vector<int> holders = fleet_->holdersOf(room().code);
    return holders.size() == 1 && player.running() &&
           player.session().room() ==
               fleet_->hubOn(holders.front()).rooms().find(room().code)->describe();
  }

  SimDisk* disk_;
  Tally* tally_;
  std::string_view fault_;
  bool inCup_;
  // Before the party, whose connections they hear to the last.
  AnswerAudit answers_;
  BuildOffAudit audit_;
  Party party_;
  Fleet* fleet_ = &party_.fleet;
  Dice* dice_ = &party_.dice;
  const Moment* moment_ = nullptr;
  std::optional<Micros> breaksAt_;
};

TEST(BuildOffs, KeepTheirPiecesAndPointsWhilePeopleAndServersComeAndGo) {
  SimDisk disk;
  Tally tally;
  const bool ranAll = forEachSeed(24, [&](Seed seed) {
    BuildOffEvening evening(disk, seed, tally);
    evening.rage();
    evening.calm();
  });
  for (const auto& [corner, count] : tally) RecordProperty(corner, count);
  if (!ranAll) return;
  // The seeds must really get into the corners.
  for (const std::string fault : kBuildOffFaults) {
    for (const Moment* moment : kMoments)
      EXPECT_GT(tally[fault + " while " + moment->name], 0) << fault << ", " << moment->name;
  }
  for (const char* corner :
       {"placed", "bad_place", "no_way_through", "busy", "wrong_phase", "points for pieces"})
    EXPECT_GT(tally[corner], 0) << corner;
}

}  // namespace
}  // namespace arcade::test
