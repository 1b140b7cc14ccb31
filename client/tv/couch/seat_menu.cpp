#include "client/tv/couch/seat_menu.hpp"

namespace arcade::client {
namespace {

int rightwardOf(Command command) {
  return int{command == Command::Right} - int{command == Command::Left};
}

void stepAssist(Assist& assist, int step) {
  constexpr int kLevels = kTopAssist + 1;
  assist = static_cast<Assist>((static_cast<int>(assist) + kLevels + step) % kLevels);
}

}  // namespace

const Ballot* openBallotOf(const Session& session) {
  const auto& ballot = session.room()->ballot;
  return ballot && !ballot->choices.empty() ? &*ballot : nullptr;
}

bool hasVotedFor(const Session& session, int choice) {
  const Ballot* ballot = openBallotOf(session);
  if (ballot == nullptr || choice >= std::ssize(ballot->votes)) return false;
  const std::vector<PlayerId>& voters = ballot->votes[choice];
  return std::find(voters.begin(), voters.end(), session.self()) != voters.end();
}

bool awaitsPodium(const Session& session) {
  return session.showsBuildOff() && !session.midBuildOff() && !session.midCup();
}

void SeatMenu::follow(CouchSeat& seat, const BuildSite* site, float share) {
  Session& session = *seat.session();
  if (const Ballot* ballot = openBallotOf(session);
      ballot != nullptr && ballot->choices != choices_) {
    choices_ = ballot->choices;
    choice_ = 0;
    for (int index = 0; index < std::ssize(choices_); ++index) {
      if (hasVotedFor(session, index)) choice_ = index;
    }
  }
  const bool hasHand = site != nullptr && !session.hand().empty();
  if (std::exchange(hadHand_, hasHand) != hasHand) {
    close();
    cursor_ = {};
    if (hasHand) cursor_.moveTo({site->columns() * share, cursor_.at.y}, *site);
  }
  if (const auto held = hasHand ? cursor_.landing(*site, session.hand()) : std::nullopt)
    session.hover(*held);
}

SeatMenu::Wish SeatMenu::press(const Presses& presses, CouchSeat& seat, const BuildSite* site,
                               Micros elapsed) {
  if (site != nullptr) cursor_.glide(presses.heldRight, secondsIn(elapsed), *site);
  if (const auto repeated = repeatOf(spelling_ || cursor_.holding ? presses.heldDown : 0, elapsed))
    press(*repeated, seat, site);
  for (const Command command : presses.commands) {
    if (const Wish wish = press(command, seat, site); wish != Wish::None) return wish;
  }
  return Wish::None;
}

void SeatMenu::close() {
  row_ = Row::Play;
  cursor_.holding = false;
  spelling_.reset();
}

std::optional<Command> SeatMenu::repeatOf(int heldDown, Micros elapsed) {
  constexpr std::chrono::milliseconds kDelay{350};
  constexpr std::chrono::milliseconds kGap{110};
  heldFor_ = heldDown != 0 ? heldFor_ + elapsed : Micros{};
  if (heldFor_ < kDelay) return std::nullopt;
  heldFor_ = kDelay - kGap;
  return heldDown > 0 ? Command::Down : Command::Up;
}

SeatMenu::Wish SeatMenu::press(Command command, CouchSeat& seat, const BuildSite* site) {
  Session& session = *seat.session();
  const int downward = int{command == Command::Down} - int{command == Command::Up};
  const bool acts = command == Command::Action;
  if (spelling_) {
    spell(command, session);
  } else if (downward != 0 && !cursor_.holding) {
    // It does not go round, so that a slip of the thumb is never on "Leave".
    row_ = static_cast<Row>(std::clamp(static_cast<int>(row_) + downward, 0, kRows - 1));
  } else if (row_ == Row::Play && site != nullptr) {
    if (const auto wanted = cursor_.press(command, *site, session.hand())) session.place(*wanted);
  } else if (row_ == Row::Play) {
    getReady(command, session);
  } else if (command == Command::Back) {
    close();
  } else if (row_ == Row::Assist) {
    stepAssist(seat.record().assist, acts ? 1 : rightwardOf(command));
  } else if (acts && row_ == Row::Name && !seat.record().cluster) {
    spelling_.emplace();
  } else if (acts) {
    return std::exchange(row_, Row::Play) == Row::Name ? Wish::TypeName : Wish::Leave;
  }
  return Wish::None;
}

void SeatMenu::spell(Command command, Session& session) {
  spelling_->press(command);
  if (command == Command::Action) session.request(msg::Rename{spelling_->name()});
  if (command == Command::Action || command == Command::Back) close();
}

void SeatMenu::getReady(Command command, Session& session) {
  if (awaitsPodium(session)) return;
  const bool ready = session.seat()->ready;
  if (const Ballot* ballot = openBallotOf(session)) {
    const auto count = static_cast<int>(ballot->choices.size());
    choice_ = (choice_ + count + rightwardOf(command)) % count;
    // A vote also makes them ready.
    if (command == Command::Action && !hasVotedFor(session, choice_))
      return session.request(msg::Vote{choice_});
  }
  if (command == Command::Action || (command == Command::Back && ready))
    session.request(msg::Ready{!ready});
}

}  // namespace arcade::client
