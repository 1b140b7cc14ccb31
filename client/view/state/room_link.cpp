#include "client/view/state/room_link.hpp"

#include <utility>

#include "client/core/api_paths.hpp"

namespace arcade::client {

void RoomLink::follow(const Session& session, Account& account, Micros now) {
  constexpr std::chrono::seconds kRetryInterval{5};
  const std::string guess = invitationUrl(session.address(), session.room()->code);
  if (std::exchange(guess_, guess) != guess) {
    invitation_ = Remote<Invitation>(parseInvitation);
    retryAt_ = now;
  }
  if (invitation() == nullptr && !invitation_.loading() && now >= retryAt_) {
    invitation_.load(account.download(invitationPath(session.room()->code, session.address())));
    retryAt_ = now + kRetryInterval;
  }
  invitation_.update();
}

}  // namespace arcade::client
