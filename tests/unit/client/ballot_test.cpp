#include <gmock/gmock.h>

#include "common/wording/cup_words.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {
namespace {

class BallotOnAPhone : public AppFixture {};

TEST_F(BallotOnAPhone, OneTapVotesAndGetsReady) {
  sizePx = {360, 640};
  Visitor& host = create({"Blue"});
  open({.name = "Red"}, msg::Join{host.room().code});
  waitFor(Screen::Lobby);
  click("Ready");
  makeReady({&host});
  waitFor(Screen::Results);
  const Ballot ballot = host.room().ballot.value();
  const std::string buildOff = english(buildOffTitle(ballot.choices[2].game));

  click("Play again");
  EXPECT_THAT(host.room().ballot->votes[0], testing::ElementsAre(session().self()));
  click(buildOff);
  EXPECT_EQ(control(buildOff).pressed, true);
  EXPECT_EQ(control("Play again").pressed, false);
  click("Ready! (undo)");
  EXPECT_EQ(host.room().ballot, ballot);

  click(buildOff);
  makeReady({&host});
  waitFor("Building");
}

}  // namespace
}  // namespace arcade::test
