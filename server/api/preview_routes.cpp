#include "server/api/preview_routes.hpp"

#include "common/build_off/pieces.hpp"
#include "common/protocol/ids.hpp"
#include "common/protocol/room_code.hpp"
#include "common/protocol/typed_text.hpp"
#include "common/wording/racer_colors.hpp"
#include "server/api/course_picture.hpp"
#include "server/store/rooms/saved_rooms.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {
namespace {

/// What drawing a picture counts as, against its address's limit.
constexpr int kSearchesPerPicture = 20;

using FindPreview = std::optional<LinkPreview> (*)(Database&, const std::string& id);

std::optional<Course> courseOffTour(Database& database, const std::optional<std::string>& id) {
  return isOffTour(id.value_or("")) ? findCourse(database, *id) : std::nullopt;
}

std::optional<LinkPreview> cupPreview(Database& database, const std::string& id) {
  const auto page = readCup(database, id);
  return page ? std::optional(LinkPreview::of(*page)) : std::nullopt;
}

std::optional<LinkPreview> runPreview(Database& database, const std::string& id) {
  const auto snapshot = database.read();
  const auto name = nameInReplay(database, id);
  if (!name) return std::nullopt;
  const RunSummary run = summaryOf(database, id);
  // A run in a round of a build-off has no course to be raced on.
  if (run.course == CourseKind::Drawn && !run.courseId) return std::nullopt;
  return LinkPreview::of(run, *name, courseOffTour(database, run.courseId));
}

std::optional<LinkPreview> coursePreview(Database& database, const std::string& id) {
  const auto page = readCoursePage(database, id);
  return page ? std::optional(LinkPreview::of(*page)) : std::nullopt;
}

/// For a server with a password.
std::optional<LinkPreview> blankCoursePreview(Database& database, const std::string& id) {
  return findCourse(database, id) ? std::optional(LinkPreview()) : std::nullopt;
}

HttpReply pageShowing(const std::optional<LinkPreview>& preview, const HttpRequest& request,
                      SiteContext site) {
  site.preview = preview;
  return serveSite(request, boost::urls::url_view(request.target), site).value();
}

StoredReply storedPage(FindPreview find, const std::string& id, const HttpRequest& request,
                       const SiteContext& site) {
  return [=](Database& database) { return pageShowing(find(database, id), request, site); };
}

/// It is never a redirect to the room's node, since a browser's storage belongs to the address that
/// it came by.
LaterReply roomPage(const RouteContext& context, const std::string& typedCode,
                    const HttpRequest& request, const SiteContext& site) {
  return [&hub = context.hub, now = context.now, readStore = context.readStore, typedCode, request,
          site](const Respond& respond) {
    const auto preview = std::make_shared<std::optional<LinkPreview>>();
    const auto serve = [=](bool /*done*/) { respond(pageShowing(*preview, request, site)); };
    const auto describe = [preview](Database& database, const msg::Room& room) {
      *preview = LinkPreview::of(room, courseOffTour(database, room.courseId));
    };
    const auto describeSaved = [=](Database& database) {
      if (const auto saved = parseSavedState(readSavedState(database, *parseRoomCode(typedCode))))
        describe(database, saved->state.describe(RoomClock({}), {}));
    };
    hub.entrance().search(request.connection, typedCode, now, [=](const RoomSearchResult& result) {
      if (std::holds_alternative<std::string>(result)) return readStore(describeSaved, serve);
      const auto* room = std::get_if<msg::Room>(&result);
      if (room != nullptr) *preview = LinkPreview::of(*room, std::nullopt);
      if (room == nullptr || !isOffTour(room->courseId.value_or(""))) return serve(true);
      readStore([describe, found = *room](Database& database) { describe(database, found); },
                serve);
    });
  };
}

/// Around each piece of a build-off, in its owner's colour.
std::vector<TileFrame> framesOf(const CupBody& cup, const GameInfo& game) {
  std::vector<TileFrame> frames;
  for (const PlacedPiece& placed : cup.buildOff.value().built.pieces) {
    const build_off::Piece* piece = build_off::findPiece(game, placed.at.piece);
    if (const CupRow* owner = cup.rowOf(placed.owner); piece != nullptr && owner != nullptr)
      frames.push_back(
          {placed.at.x, placed.at.y, piece->width, piece->height, wornColorOf(owner->racer)});
  }
  return frames;
}

/// Also of a build-off's course, by the build-off's id.
Answer pictureOfCourse(const RouteContext& context, const std::string& id,
                       const HttpRequest& request) {
  for (int taken = 0; taken < kSearchesPerPicture; ++taken) {
    if (const auto refusal = context.takeRateLimit(RateLimit::Searches)) return tooMany(*refusal);
  }
  return ReplayReply{[id, request](Database& database) {
    auto course = findCourse(database, id);
    const auto cup = course ? std::nullopt : readCup(database, id);
    if (cup && cup->buildOff) course = courseIn(cup->buildOff->built.text);
    if (!course) return errorReply(404, noSuchCourse());
    const std::string tag = tagOf(course->drawing->text + std::string(siteVersion()));
    const auto frames = cup ? framesOf(*cup, *course->game) : std::vector<TileFrame>();
    return HttpReply{.body = hasTag(request, tag) ? "" : drawCoursePicture(*course, frames),
                     .contentType = "image/jpeg",
                     .headers = {unlistedHeader()},
                     .tag = tag};
  }};
}

}  // namespace

std::optional<Answer> previewRoute(const RouteContext& context, const HttpRequest& request,
                                   const boost::urls::url_view& url, const SiteContext& site) {
  if (url.segments().size() != 2) return std::nullopt;
  const std::string folder = lowerCase(std::string(url.encoded_segments().front()));
  const std::string subject = url.segments().back();
  const bool isPicture = folder == "previews" && subject.ends_with(".jpg");
  const auto id = parseId(isPicture ? subject.substr(0, subject.rfind('.')) : subject);
  if (folder == "courses" && isOffTour(id.value_or("")))
    return storedPage(site.hasPassword ? blankCoursePreview : coursePreview, *id, request, site);
  // A chat app has no password, and a preview names people.
  if (site.hasPassword) return std::nullopt;
  if (folder == "r") return roomPage(context, subject, request, site);
  if (!id) return std::nullopt;
  if (isPicture) return pictureOfCourse(context, *id, request);
  if (folder == "cups") return storedPage(cupPreview, *id, request, site);
  if (folder == "race") return storedPage(runPreview, *id, request, site);
  return std::nullopt;
}

}  // namespace arcade::server
