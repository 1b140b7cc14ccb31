#pragma once

#include <chrono>
#include <string>

namespace arcade::client {

/// What only a browser has: the page around the client. The page also shows and edits the text
/// of the tree's text boxes.
class WebPage {
 public:
  virtual ~WebPage() = default;

  virtual bool isPhone() = 0;
  /// A browser may refuse, so the page shows `confirmation` itself once it has copied.
  virtual void copy(const std::string& text, const std::string& confirmation) = 0;
  /// Whether the device has a share sheet.
  virtual bool canShare() = 0;
  virtual void share(const std::string& url, const std::string& text) = 0;
  virtual bool canFullScreen() = 0;
  virtual bool prefersReducedMotion() = 0;
  virtual bool canVibrate() = 0;
  virtual void vibrate(std::chrono::milliseconds duration) = 0;
  /// The request that the page opened with was refused. It may then call `App::enterAs`.
  virtual void refused(const std::string& why) = 0;
  /// The page remembers it, and loads again.
  virtual void chooseLanguage(const std::string& tag) = 0;
  /// Goes to the site's front page.
  virtual void exit() = 0;
  /// The version of the site that the page was loaded from.
  virtual std::string siteVersion() = 0;
  /// The server has moved on since the page was loaded. With a seat, the page reloads at once.
  virtual void outdated(bool seated) = 0;
};

}  // namespace arcade::client
