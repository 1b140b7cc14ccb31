#include "server/room/build_off/bot_builders.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

// From the start of building. People get the first pick of the places.
constexpr std::chrono::milliseconds kEarliestBotMoment = 3s;
constexpr std::chrono::milliseconds kLatestBotMoment = 12s;
constexpr Micros kBotHoverTime = 500ms;
constexpr int kMostBotSearches = 3;
/// Purpose 0 of a builder's dice deals their hand, and the following ones are for the searches.
constexpr int kMomentPurpose = -1;

}  // namespace

const Member* BotBuilders::nextBot(const BuildOff& buildOff, const Roster& roster,
                                   RoomTime now) const {
  if (buildOff.builders.holdsHand(bot_)) return roster.find(bot_);
  const std::optional<RoomTime> startedAt = buildOff.clock.startedAt();
  if (startedAt ? now < *startedAt + kEarliestBotMoment : !buildOff.standings.held) return nullptr;
  // People who are done should not have to wait for a bot's moment.
  const bool hurry = buildOff.builders.awaited(roster, now, false) != Builders::Awaited::Someone;
  for (const PlayerId& id : buildOff.builders.holders()) {
    const Member* member = roster.find(id);
    const std::chrono::milliseconds moment(
        buildOff.diceOf(id, kMomentPurpose)
            .between(kEarliestBotMoment.count(), kLatestBotMoment.count()));
    const bool due = hurry || (startedAt && now >= *startedAt + moment);
    if (due && member != nullptr && member->skill) return member;
  }
  return nullptr;
}

std::optional<Job::Task> BotBuilders::nextTask(const BuildOff& buildOff, const Roster& roster,
                                               RoomTime now) {
  const Member* bot = nextBot(buildOff, roster, now);
  if (bot == nullptr) return std::nullopt;
  if (bot->id != bot_) {
    *this = {};
    bot_ = bot->id;
  }
  if (!wishes_.empty() && now < dropsAt_) return std::nullopt;
  // Others may have built there meanwhile.
  while (!wishes_.empty() && buildOff.course().misfitOf(wishes_.front())) wishes_.pop_front();
  if (wishes_.empty()) {
    const Pilot pilot{bot->skill.value(),
                      static_cast<Seed>(buildOff.diceOf(bot_, searches_ + 1).next())};
    return job::Ponder{buildOff.course(), buildOff.way().inputs, buildOff.handOf(bot_), bot_,
                       pilot};
  }
  return job::Prove{buildOff.course(), buildOff.way().inputs,
                    PlacedPiece{wishes_.front(), bot_, buildOff.round()}};
}

void BotBuilders::take(BuildOff& buildOff, const job::Wishes& wishes, PieceDesk& desk,
                       RoomTime now) {
  ++searches_;
  wishes_.assign(wishes.places.begin(), wishes.places.end());
  dropsAt_ = now + kBotHoverTime;
  if (!wishes_.empty()) desk.relayHover(buildOff, bot_, wishes_.front(), now);
  giveUpIfSpent(buildOff);
}

bool BotBuilders::judge(BuildOff& buildOff, job::Proof& proof, PieceDesk& desk) {
  if (proof.piece.value().owner != bot_) return false;
  wishes_.pop_front();
  if (proof.way && buildOff.builders.holdsHand(bot_))
    desk.land(buildOff, *proof.piece, std::move(*proof.way));
  giveUpIfSpent(buildOff);
  return true;
}

void BotBuilders::giveUpIfSpent(BuildOff& buildOff) const {
  if (wishes_.empty() && searches_ >= kMostBotSearches) buildOff.builders.finish(bot_);
}

}  // namespace arcade::server
