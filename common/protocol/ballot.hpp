#pragma once

#include "common/protocol/cup.hpp"

namespace arcade {

namespace limits {
inline constexpr int kBallotChoices = 3;
}  // namespace limits

/// The choice with the most votes, or none while nobody has voted. The later one wins a tie, so
/// something new goes before the same again.
inline std::optional<int> leadingChoiceOf(const Ballot& ballot) {
  std::optional<int> leader;
  std::size_t most = 1;
  for (int choice = 0; const std::vector<PlayerId>& votes : ballot.votes) {
    if (votes.size() >= most) {
      most = votes.size();
      leader = choice;
    }
    ++choice;
  }
  return leader;
}

}  // namespace arcade
