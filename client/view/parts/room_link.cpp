#include "client/view/parts/room_link.hpp"

#include "client/core/api_paths.hpp"
#include "client/view/ui/widgets.hpp"

namespace arcade::client {

void RoomLink::follow(AppState& app) {
  constexpr std::chrono::seconds kRetryInterval{5};
  const Session& session = *app.session();
  const std::string guess = invitationUrl(session.address(), session.room()->code);
  if (std::exchange(guess_, guess) != guess) {
    invitation_ = Remote<Invitation>(parseInvitation);
    retryAt_ = app.now();
  }
  if (invitation() == nullptr && !invitation_.loading() && app.now() >= retryAt_) {
    invitation_.load(
        app.account().download(invitationPath(session.room()->code, session.address())));
    retryAt_ = app.now() + kRetryInterval;
  }
  invitation_.update();
}

void showSendButton(Page& page, Rect rect, const std::string& url, const std::string& text,
                    bool local) {
  WebPage* webPage = page.app.platform().webPage();
  // A link that works on this device alone is of no use in a chat.
  if (webPage != nullptr && webPage->canShare() && !local) {
    if (button(page, rect, "Share")) webPage->share(url, text);
  } else if (button(page, rect, "Copy link")) {
    page.app.copy(url,
                  local ? "Copied. For other devices, start the server with --lan or --public-url."
                        : "Copied the link. Send it to your friends.");
  }
}

}  // namespace arcade::client
