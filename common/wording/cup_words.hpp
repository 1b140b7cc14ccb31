#pragma once

#include "common/protocol/cup.hpp"
#include "common/text/text.hpp"

namespace arcade {

struct AwardWords {
  Phrase title;
  Phrase reason;
};

AwardWords wordsOf(Award award);
/// As in "Stars". Each team is named after its emblem. `team` is from 1.
Text teamName(int team);
/// As in "12.5", or "12" for a whole number.
Text teamPointsText(double points);

/// As in "Runner build-off". A game from a newer server goes by its id.
Text buildOffTitle(std::string_view game);
/// Of a build-off, as in "Round 2 of 5".
Text roundTitle(int round, int rounds);

}  // namespace arcade
