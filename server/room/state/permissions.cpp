#include "server/room/state/permissions.hpp"

namespace arcade::server {
namespace {

enum class Who : std::uint8_t { Player, LonePlayer, Host };
/// Nobody has power over a stranger.
enum class InPublic : std::uint8_t { Allowed, AloneBetweenRaces, Never };
enum class When : std::uint8_t { Always, BetweenOwnRaces, BetweenRaces, InRace, FreeToChoose };

struct Rule {
  Action action;
  Who who;
  InPublic inPublic;
  When when;
};

constexpr auto kRules = std::to_array<Rule>({
    {Action::GetReady, Who::Player, InPublic::Allowed, When::Always},
    {Action::ChooseAssist, Who::Player, InPublic::Allowed, When::BetweenOwnRaces},
    {Action::Begin, Who::Host, InPublic::AloneBetweenRaces, When::BetweenRaces},
    {Action::Retry, Who::LonePlayer, InPublic::Never, When::FreeToChoose},
    {Action::StopRace, Who::Host, InPublic::Never, When::InRace},
    {Action::ChooseRace, Who::Host, InPublic::Never, When::BetweenRaces},
    {Action::ChangeBots, Who::Host, InPublic::AloneBetweenRaces, When::Always},
    {Action::Build, Who::Player, InPublic::Never, When::Always},
    {Action::SetTeam, Who::Host, InPublic::Never, When::BetweenRaces},
    {Action::HoldCup, Who::Host, InPublic::Never, When::Always},
    {Action::KeepOrder, Who::Host, InPublic::Never, When::Always},
});

}  // namespace

Refusal checkPermission(const RoomState& state, const PlayerId& member, Action action) {
  const Rule& rule = *std::ranges::find(kRules, action, &Rule::action);
  if (rule.who != Who::Host && !state.roster.find(member)->seat)
    return Problem{ErrorCode::NotSeated, tr("Take a seat first.")};
  if (rule.who == Who::Host && member != state.roster.host())
    return Problem{ErrorCode::NotHost, tr("Only the host can do that.")};

  const InPublic here = state.isPublic ? rule.inPublic : InPublic::Allowed;
  if (here == InPublic::Never)
    return Problem{ErrorCode::RoomPublic, tr("Nobody can do that in a public room.")};
  if (here == InPublic::AloneBetweenRaces && state.roster.playerCount() > 1)
    return Problem{ErrorCode::RoomPublic, tr("In a public room, only a lone player can do that.")};
  if (rule.who == Who::LonePlayer && state.roster.playerCount() > 1)
    return Problem{ErrorCode::NotAlone, tr("Only a lone player can do that.")};
  if (auto refusal = rule.when == When::FreeToChoose ? state.checkFreeChoice() : std::nullopt)
    return refusal;

  const bool mustWait = rule.when == When::BetweenRaces || here == InPublic::AloneBetweenRaces ||
                        (rule.when == When::BetweenOwnRaces && state.roster.find(member)->lane);
  if (state.midRace() && mustWait)
    return Problem{ErrorCode::WrongPhase, tr("Wait for the race to end.")};
  if (!state.midRace() && rule.when == When::InRace)
    return Problem{ErrorCode::WrongPhase, tr("No race is under way.")};
  return std::nullopt;
}

}  // namespace arcade::server
