#pragma once

#include <string>
#include <string_view>

#include "common/protocol/courses.hpp"
#include "common/protocol/cup_body.hpp"
#include "common/protocol/messages.hpp"
#include "common/tour/tour.hpp"

namespace arcade::server {

inline constexpr int kPreviewWidthPx = 1200;
inline constexpr int kPreviewHeightPx = 630;

/// What a chat app shows for a link.
struct LinkPreview {
  Text title = tr("Race me in Arcade");
  Text description = tr("Open the link, type a name, and you are in.");
  std::string picture{
      currentGames().front()->id};  ///< "cup", or the id of a game, a course or a build-off.

  /// `drawn` is the course that is raced, if it is not on the tour.
  static LinkPreview of(const msg::Room& room, const std::optional<Course>& drawn = {});
  static LinkPreview of(const CupBody& cup);
  static LinkPreview of(const RunSummary& run, const std::string& name,
                        const std::optional<Course>& drawn = {});
  static LinkPreview of(const TourCourse& course);
  /// Of a course that is not on the tour.
  static LinkPreview of(const CoursePage& course);
  static LinkPreview ofTour();
};

/// Safe inside an element and inside a quoted attribute.
std::string escapedForHtml(std::string_view text);

/// `page` with Open Graph tags at the end of its head. Chat apps need absolute URLs.
std::string withPreview(std::string_view page, const LinkPreview& preview,
                        const Translator& translator, const std::string& pageUrl,
                        const std::string& pictureUrl);

}  // namespace arcade::server
