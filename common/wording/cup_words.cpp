#include "common/wording/cup_words.hpp"

#include <algorithm>
#include <cmath>

#include "common/protocol/limits.hpp"
#include "common/wording/wording.hpp"

namespace arcade {

AwardWords wordsOf(Award award) {
  constexpr auto kWords = std::to_array<AwardWords>({
      // Translators: An award, and what it is given for.
      {translatable("Comeback"), translatable("Most places won back")},
      {translatable("Photo finish"), translatable("Ahead by the least")},
      {translatable("Daredevil"), translatable("Most boost earned")},
      {translatable("Smooth driver"), translatable("Fewest crashes")},
      {translatable("Fast starter"), translatable("Best first acts")},
      {translatable("Crash tester"), translatable("Most crashes")},
      {translatable("Race winner"), translatable("Most races won")},
      {translatable("Never far behind"), translatable("No bad race")},
  });
  static_assert(kWords.size() == enumNames(Award{}).size());
  return kWords.at(static_cast<std::size_t>(award));
}

Text teamName(int team) {
  constexpr auto kNames = std::to_array<Phrase>(
      // Translators: The teams, after their emblems. "Bolts" are of lightning.
      {translatable("Stars"), translatable("Bolts"), translatable("Gems"), translatable("Rings")});
  static_assert(kNames.size() == limits::kMaxTeams);
  return kNames.at(std::clamp(team, 1, limits::kMaxTeams) - 1);
}

Text teamPointsText(double points) {
  const long tenths = std::lround(points * 10);
  return tenths % 10 == 0 ? number(tenths / 10) : tenthsText(tenths);
}

Text buildOffTitle(std::string_view game) {
  const GameWords* words = findWords(game);
  // Translators: A party game, in which everyone adds a piece to a course and then races on it.
  return tr("{game} build-off", {{"game", words != nullptr ? Text(words->title) : Text(game)}});
}

Text roundTitle(int round, int rounds) {
  // Translators: Of a build-off.
  return tr("Round {number} of {total}", {{"number", round}, {"total", rounds}});
}

}  // namespace arcade
