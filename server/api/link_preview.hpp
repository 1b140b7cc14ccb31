#pragma once

#include <string>
#include <string_view>

#include "common/protocol/messages.hpp"
#include "common/tour/tour.hpp"

namespace arcade::server {

/// What a chat app shows for a link.
struct LinkPreview {
  Text title = tr("Race me in Arcade");
  Text description = tr("Open the link, type a name, and you are in.");
  std::string picture{currentGames().front()->id};  ///< A game's id, or "cup".

  static LinkPreview of(const msg::Room& room);
  static LinkPreview of(const CupPage& cup);
  static LinkPreview of(const RunSummary& run, const std::string& name);
  static LinkPreview of(const TourCourse& course);
  static LinkPreview ofTour();
};

/// Safe inside an element and inside a quoted attribute.
std::string escapedForHtml(std::string_view text);

/// `page` with Open Graph tags at the end of its head. Chat apps need absolute URLs.
std::string withPreview(std::string_view page, const LinkPreview& preview,
                        const Translator& translator, const std::string& pageUrl,
                        const std::string& pictureUrl);

}  // namespace arcade::server
