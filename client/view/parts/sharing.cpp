#include "client/view/parts/sharing.hpp"

namespace arcade::client {
namespace {

bool isLocal(AppState& app) { return app.inRoom() && app.link().local(); }

/// A link that works on this device alone is of no use in a chat.
bool hasShareSheet(AppState& app) {
  WebPage* page = app.platform().webPage();
  return page != nullptr && page->canShare() && !isLocal(app);
}

}  // namespace

Button shareButton(AppState& app) {
  return {.label = hasShareSheet(app) ? "Share" : "Copy link", .id = "share"};
}

void share(AppState& app, const std::string& path, const std::string& text) {
  const auto server =
      app.inRoom() ? Expected<std::string>(app.link().serverUrl()) : app.account().serverUrl();
  if (!server) return app.notices().warn(server.problem().message);
  if (hasShareSheet(app)) return app.platform().webPage()->share(*server + path, text);
  app.copy(*server + path,
           isLocal(app) ? "Copied. For other devices, start the server with --lan or --public-url."
                        : "Copied the link. Send it to your friends.");
}

std::string challengeLabel(Mode mode) {
  return infoOf(mode).rankedBy == RankedBy::Score ? "Beat my score" : "Beat my time";
}

void shareChallenge(AppState& app, const std::string& replayId, const std::string& title,
                    const std::string& result) {
  share(app, "/race/" + replayId, "Can you beat my " + result + " in " + title + '?');
}

}  // namespace arcade::client
