#include "server/api/routes.hpp"

#include <map>

#include <boost/url/encode.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/pchars.hpp>

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "common/protocol/room_code.hpp"
#include "common/protocol/typed_text.hpp"
#include "server/api/board_query.hpp"
#include "server/api/course_routes.hpp"
#include "server/api/group_routes.hpp"
#include "server/api/identity_cookie.hpp"
#include "server/api/preview_routes.hpp"
#include "server/api/tour_routes.hpp"
#include "server/records/identity.hpp"
#include "server/store/scores/courses/courses.hpp"
#include "server/store/scores/cups/build_offs.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {

/// Built in by CMake.
std::map<std::string_view, std::string_view> apiFiles();

namespace {

constexpr std::string_view kPlainText = "text/plain; charset=utf-8";
/// For a load balancer: all nodes lose their database together, and still serve without it.
constexpr std::string_view kReadyWithoutDatabase = "/readyz?exclude=database";

HttpReply badBoardQuery(const Problem& problem) {
  const bool missing =
      problem.code == ErrorCode::UnknownGame || problem.code == ErrorCode::CourseNotFound;
  return errorReply(missing ? 404 : 400, problem);
}

Answer board(const std::string& game, const boost::urls::url_view& url, Day today) {
  const auto query = parseBoardQuery(game, url.params(), today);
  if (!query) return badBoardQuery(query.problem());
  return [asked = *query](Database& database) {
    BoardQuery resolved = asked;
    if (asked.board.courseId) {
      const auto drawn =
          resolveCourseBoard(findCourse(database, *asked.board.courseId), asked.board);
      if (!drawn) return badBoardQuery(drawn.problem());
      resolved.board = *drawn;
    }
    if (asked.group && !groupExists(database, *asked.group)) return errorReply(404, noSuchGroup());
    return unlistedIfOffTour(asked.board.courseId.value_or(""),
                             {.body = encodeBoardPage(readBoard(database, resolved))});
  };
}

Answer calendar(const std::string& game, const boost::urls::url_view& url, Day today) {
  const auto query = parseBoardQuery(game, url.params(), today);
  const auto firstDay = parseMonth(url.params(), today);
  if (!query || !firstDay) return badBoardQuery(query ? firstDay.problem() : query.problem());
  const BoardId dailyBoard{query->board.game, query->board.mode, CourseKind::Daily};
  return [dailyBoard, firstDay = *firstDay, today, group = query->group](Database& database) {
    if (group && !groupExists(database, *group)) return errorReply(404, noSuchGroup());
    return HttpReply{
        .body = encodeCalendar(readCalendar(database, dailyBoard, firstDay, today, group))};
  };
}

HttpReply daily(Hub& hub, const std::string& game) {
  const auto known = resolveGame(game, kDefaultMode);
  if (!known) return errorReply(404, known.problem());
  return {.body = encodeDailySeed({hub.today(**known).seed})};
}

HttpReply wayOfBuildOff(Database& database, const std::string& id) {
  const auto built = findBuiltWay(database, id);
  return built ? runReplyOf({.name = kCleanWayName}, built->course, built->way)
               : errorReply(404, noSuchReplay());
}

Answer replay(const std::string& typedId, const HttpRequest& request) {
  const auto id = parseId(typedId);
  if (!id) return errorReply(404, noSuchReplay());
  return ReplayReply{[id = *id, request](Database& database) {
    const auto snapshot = database.read();
    const auto name = nameInReplay(database, id);
    if (!name) return wayOfBuildOff(database, id);
    // Only the name in a replay can change, so a 304 needs none of its inputs.
    const std::string tag = tagOf(id + *name);
    if (hasTag(request, tag)) return HttpReply{.tag = tag};
    const auto found = loadReplay(database, id);
    return found ? unlistedIfOffTour(found->course.id(), {.body = encodeReplay(*found), .tag = tag})
                 : errorReply(500, found.problem());
  }};
}

HttpReply noSuchPlayer() {
  return errorReply(404,
                    {ErrorCode::PlayerNotFound, tr("No player with that id has a stored run.")});
}

Answer player(const std::string& typedId, const HttpRequest& request, Day today) {
  const auto id = parseId(typedId);
  if (!id) return noSuchPlayer();
  return [id = *id, today, forOwner = id == ownerOfToken(request.token)](Database& database) {
    const auto page = readPlayer(database, id, today, forOwner);
    if (!page) return noSuchPlayer();
    HttpReply reply{.body = encodePlayerPage(*page)};
    if (forOwner) reply.headers.emplace_back("Cache-Control", "no-store");
    return reply;
  };
}

HttpReply noSuchCup() {
  return errorReply(404, {ErrorCode::CupNotFound, tr("No finished cup has that id.")});
}

Answer cup(const std::string& typedId) {
  const auto id = parseId(typedId);
  if (!id) return noSuchCup();
  return [id = *id](Database& database) {
    const auto page = readCup(database, id);
    if (!page) return noSuchCup();
    HttpReply reply{.body = encodeCupPage(*page)};
    if (isUnlisted(*page)) reply.headers.push_back(unlistedHeader());
    return reply;
  };
}

HttpReply roomReply(const RoomSearchResult& result, const std::string& typedCode) {
  if (const auto* room = std::get_if<msg::Room>(&result)) return {.body = encodeRoom(*room)};
  if (const auto* node = std::get_if<std::string>(&result)) {
    return {.status = 307,
            .headers = {{"Location", *node + "/api/v1/rooms/" + *parseRoomCode(typedCode)}}};
  }
  const auto& problem = std::get<Problem>(result);
  if (problem == directoryUnavailable()) return errorReply(503, problem);
  return problem.code == ErrorCode::RoomNotFound ? errorReply(404, problem) : tooMany(problem);
}

LaterReply room(Hub& hub, ConnectionId asker, const std::string& typedCode, Micros now) {
  return [&hub, asker, typedCode, now](const Respond& respond) {
    hub.entrance().search(asker, typedCode, now,
                          [respond, typedCode](const RoomSearchResult& result) {
                            respond(roomReply(result, typedCode));
                          });
  };
}

Answer publicRooms(const RouteContext& context) {
  if (const auto refusal = context.takeRateLimit(RateLimit::RoomLists)) return tooMany(*refusal);
  return [rooms = context.hub.matchmaker().listAll()] {
    return HttpReply{.body = encodeRoomList(rooms)};
  };
}

/// It does not look for a room, and so tells nobody which codes are in use.
Answer invitation(const OwnUrls& own, const std::string& typedCode,
                  const boost::urls::url_view& url, bool fromThisMachine) {
  const auto pageId = parseId(typedCode);
  const auto code = pageId ? Expected<std::string>(*pageId) : parseRoomCode(typedCode);
  if (!code) return errorReply(404, code.problem());
  const auto given = url.params().find("via");
  const auto via = parseBaseUrl(given == url.params().end() ? own.listening : (*given).value);
  if (!via)
    return errorReply(
        400, {ErrorCode::BadParameter, "The parameter \"via\" " + via.problem().message + '.'});
  const auto replyFor = [own, via = *via, fromThisMachine](const std::string& codeOrPath) {
    return HttpReply{.body = encodeInvitation(invite(codeOrPath, own, via, fromThisMachine))};
  };
  if (!pageId) return SlowReply([replyFor, code = *code] { return replyFor(code); });
  return ReplayReply{[id = *pageId, replyFor](Database& database) {
    if (findCourse(database, id)) return unlistedIfOffTour(id, replyFor(coursePagePath(id)));
    if (!cupExists(database, id)) return refusalReply(noSuchCourse());
    HttpReply reply = replyFor(cupPagePath(id));
    reply.headers.push_back(unlistedHeader());
    return reply;
  }};
}

/// Browsers send characters such as `[`, `|` and a lone `%` as they are, though a URL may not hold
/// them. They are escaped here in every query, and in the path of a link that people send.
std::string withStraysEscaped(std::string_view target, bool inPathToo) {
  namespace urls = boost::urls;
  const std::size_t start = inPathToo ? 0 : std::min(target.find('?'), target.size());
  std::string escaped(target.substr(0, start));
  for (std::string_view rest = target.substr(start); !rest.empty(); rest.remove_prefix(1)) {
    const bool isEscape = rest.size() >= 3 && rest[0] == '%' &&
                          urls::grammar::hexdig_chars(rest[1]) &&
                          urls::grammar::hexdig_chars(rest[2]);
    escaped += isEscape
                   ? "%"
                   : urls::encode(rest.substr(0, 1), urls::pchars + urls::grammar::lut_chars("/?"));
  }
  return escaped;
}

/// The methods that a route takes.
struct Methods {
  bool reads = true;
  std::string change;  ///< Empty if it changes nothing.

  static Methods of(std::string_view target) {
    const std::string_view path = target.substr(0, target.find('?'));
    if (path == kPublishPath) return {false, "POST"};
    if (path.starts_with("/api/v1/groups/")) return {true, "POST"};
    const bool isCourse = path.starts_with(kPublishPath) && path.rfind('/') == kPublishPath.size();
    return {true, isCourse ? "DELETE" : ""};
  }
  std::string asHeader() const {
    return (reads ? "GET, HEAD, OPTIONS" : "OPTIONS") + (change.empty() ? "" : ", " + change);
  }
  std::string inWords() const {
    if (!reads) return change;
    return change.empty() ? "GET or HEAD" : "GET, HEAD or " + change;
  }
};

/// A page on another origin asks this before it sends If-None-Match or the password.
HttpReply preflight(const HttpRequest& request) {
  const std::string methods = Methods::of(request.target).asHeader();
  return {.status = 204,
          .headers = {{"Allow", methods},
                      {"Access-Control-Allow-Methods", methods},
                      {"Access-Control-Allow-Headers", "Authorization, *"},
                      {"Access-Control-Max-Age", "86400"}}};
}

HttpReply readiness(const RouteContext& context, const boost::urls::url_view& url) {
  const auto exclude = url.params().find("exclude");
  const bool withDatabase = exclude == url.params().end();
  if (!withDatabase && (*exclude).value != "database")
    return errorReply(400,
                      {ErrorCode::BadParameter, "The parameter \"exclude\" must be database."});
  if (context.draining)
    return errorReply(503, {ErrorCode::Draining, "The server is shutting down."});
  if (withDatabase && context.databaseDamaged)
    return errorReply(503, {ErrorCode::StoreUnavailable, "The database is damaged."});
  if (withDatabase && !context.databaseReady)
    return errorReply(503, {ErrorCode::StoreUnavailable, "Runs are waiting for the database."});
  return {200, "ready\n", kPlainText};
}

HttpReply answerAtOnce(const RouteContext& context, std::string_view path) {
  if (path == "/healthz") return {200, "ok\n", kPlainText};
  if (path == "/metrics") {
    if (!context.showsMetrics)
      return errorReply(404, {ErrorCode::NotFound, "Only --metrics-from may read the metrics."});
    return {200, context.metrics(), "text/plain; version=0.0.4; charset=utf-8"};
  }
  if (path == "/api/v1/games") return {.body = encodeGameList()};
  if (path == "/api/v1/openapi.json") return {.builtIn = apiFiles().at("openapi.json")};
  if (path == "/ws") {
    HttpReply reply =
        errorReply(426, {ErrorCode::UpgradeRequired, "This route takes a WebSocket."});
    reply.headers = {{"Upgrade", "websocket"}, {"Connection", "Upgrade"}};
    return reply;
  }
  return errorReply(404, {ErrorCode::NotFound, "There is nothing at this path."});
}

/// The API's routes that read scores or rooms.
std::optional<Answer> lookUp(const RouteContext& context, const HttpRequest& request,
                             const boost::urls::url_view& url) {
  const std::string path = url.path();
  const auto after = [&path](std::string_view prefix) {
    return path.starts_with(prefix) ? std::optional(path.substr(prefix.size())) : std::nullopt;
  };
  if (const auto game = after("/api/v1/leaderboards/")) return board(*game, url, context.today);
  if (const auto game = after("/api/v1/calendars/")) return calendar(*game, url, context.today);
  if (const auto game = after("/api/v1/daily/")) return daily(context.hub, *game);
  if (const auto id = after("/api/v1/groups/")) {
    return request.method == "POST" ? changeGroup(context.hub, *id, request)
                                    : groupPage(context, *id, request, url);
  }
  if (path == "/api/v1/tour") return SlowReply(tourList);
  if (path == "/api/v1/tour/ranking") return tourRanking(url);
  if (const auto rest = after("/api/v1/courses/"))
    return request.method == "GET" ? readCourseRoute(*rest)
                                   : withdrawRoute(context, *rest, request);
  if (path == "/api/v1/identity") return ownPage(request);
  if (const auto id = after("/api/v1/replays/")) return replay(*id, request);
  if (const auto id = after("/api/v1/cups/")) return cup(*id);
  if (const auto id = after("/api/v1/players/")) return player(*id, request, context.today);
  if (const auto code = after("/api/v1/rooms/"))
    return room(context.hub, request.connection, *code, context.now);
  if (path == "/api/v1/rooms") return publicRooms(context);
  if (const auto code = after("/api/v1/invitations/")) {
    return invitation(context.ownUrls, *code, url, request.fromThisMachine);
  }
  return std::nullopt;
}

std::optional<HttpReply> checkMethod(const HttpRequest& request) {
  const Methods methods = Methods::of(request.target);
  if (request.method == "GET" ? methods.reads : request.method == methods.change)
    return std::nullopt;
  HttpReply refusal =
      errorReply(405, {ErrorCode::MethodNotAllowed, "This route takes " + methods.inWords() + '.'});
  refusal.headers.emplace_back("Allow", methods.asHeader());
  return refusal;
}

/// Every route of the API needs the password, but for those that are the same on every server.
std::optional<HttpReply> checkPassword(PasswordGate& gate, const HttpRequest& request,
                                       std::string_view path) {
  if (!gate.hasPassword() || !path.starts_with("/api/") || path == "/api/v1/games" ||
      path == "/api/v1/openapi.json")
    return std::nullopt;
  const Refusal refusal =
      gate.check(request.connection, request.password, ownerOfToken(request.token));
  if (!refusal) return std::nullopt;
  if (refusal->code == ErrorCode::TooManyWrongPasswords) return tooMany(*refusal);
  HttpReply reply = errorReply(401, *refusal);
  reply.headers.emplace_back("WWW-Authenticate", "Bearer");
  return reply;
}

}  // namespace

Answer route(const RouteContext& context, HttpRequest request) {
  const bool isProbe = request.target == "/healthz" || request.target == "/readyz" ||
                       request.target == kReadyWithoutDatabase;
  // A refused probe would have the server restarted.
  if (!isProbe || !context.takeProbe()) {
    if (const auto refusal = context.takeRateLimit(RateLimit::HttpRequests))
      return tooMany(*refusal);
  }
  if (request.method == "OPTIONS") return preflight(request);
  if (request.target == kIdentityCookiePath) return serveIdentityCookie(request);
  if (auto refusal = checkMethod(request)) return std::move(*refusal);
  const auto isUnder = [start = lowerCase(request.target.substr(0, 9))](std::string_view folder) {
    return start.starts_with(folder);
  };
  constexpr std::array kSharedFolders{"/r/", "/cups/", "/groups/", "/courses/", "/race/"};
  request.target = withStraysEscaped(request.target, std::ranges::any_of(kSharedFolders, isUnder));
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) return errorReply(400, {ErrorCode::BadRequest, "The path is not a valid URL."});

  const std::string path = url->path();
  PasswordGate& gate = context.hub.greeter().gate();
  if (auto refusal = checkPassword(gate, request, path)) return std::move(*refusal);
  if (path == kPublishPath && request.method == "POST")
    return publishRoute(context, std::move(request.body));
  if (auto answer = lookUp(context, request, *url)) return std::move(*answer);
  if (path == "/readyz") return readiness(context, *url);
  const SiteContext site{context.ownUrls.stated, context.severalNodes, gate.hasPassword()};
  if (auto answer = previewRoute(context, request, *url, site)) return std::move(*answer);
  if (auto page = serveSite(request, *url, site)) return std::move(*page);
  HttpReply reply = answerAtOnce(context, path);
  // A person who has mistyped an address gets a page, and a program the error.
  return reply.status == 404 && request.acceptsHtml && !path.starts_with("/api/")
             ? missingPage(request, *url, site)
             : reply;
}

}  // namespace arcade::server
