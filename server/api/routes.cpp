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
#include "server/api/identity_cookie.hpp"
#include "server/api/site.hpp"
#include "server/store/cups.hpp"
#include "server/store/group_boards.hpp"
#include "server/store/groups.hpp"
#include "server/store/players.hpp"
#include "server/store/runs.hpp"

namespace arcade::server {

/// Built in by CMake.
std::map<std::string_view, std::string_view> apiFiles();

namespace {

constexpr std::string_view kPlainText = "text/plain; charset=utf-8";
/// For a load balancer: all nodes lose their database together, and still serve without it.
constexpr std::string_view kReadyWithoutDatabase = "/readyz?exclude=database";
constexpr const char* kMethods = "GET, HEAD, OPTIONS";

HttpReply badBoardQuery(const Problem& problem) {
  return errorReply(problem.code == ErrorCode::UnknownGame ? 404 : 400, problem);
}

Answer board(const std::string& game, const boost::urls::url_view& url, Day today) {
  const auto query = parseBoardQuery(game, url.params(), today);
  if (!query) return badBoardQuery(query.problem());
  return [query = *query](Database& database) {
    if (query.group && !groupExists(database, *query.group)) return errorReply(404, noSuchGroup());
    return HttpReply{.body = encodeBoardPage(readBoard(database, query))};
  };
}

Answer calendar(const std::string& game, const boost::urls::url_view& url, Day today) {
  const auto query = parseBoardQuery(game, url.params(), today);
  const auto firstDay = parseMonth(url.params(), today);
  if (!query || !firstDay) return badBoardQuery(query ? firstDay.problem() : query.problem());
  const BoardId daily{query->board.game, query->board.mode, CourseKind::Daily};
  return [daily, firstDay = *firstDay, today](Database& database) {
    return HttpReply{.body = encodeCalendar(readCalendar(database, daily, firstDay, today))};
  };
}

Answer group(const std::string& typedId, Day today) {
  const auto id = parseId(typedId);
  if (!id) return errorReply(404, noSuchGroup());
  return [id = *id, today](Database& database) {
    const auto page = readGroup(database, id, today);
    return page ? HttpReply{.body = encodeGroupPage(*page)} : errorReply(404, noSuchGroup());
  };
}

Answer replay(const std::string& typedId, const HttpRequest& request) {
  const auto id = parseId(typedId);
  if (!id) return errorReply(404, noSuchReplay());
  return ReplayReply{[id = *id, request](Database& database) {
    const auto snapshot = database.read();
    const auto name = nameInReplay(database, id);
    if (!name) return errorReply(404, noSuchReplay());
    // Only the name in a replay can change, so a 304 needs none of its inputs.
    const std::string tag = tagOf(id + *name);
    if (hasTag(request, tag)) return HttpReply{.tag = tag};
    const auto found = loadReplay(database, id);
    return found ? HttpReply{.body = encodeReplay(*found), .tag = tag}
                 : errorReply(500, found.problem());
  }};
}

HttpReply noSuchPlayer() {
  return errorReply(404, {ErrorCode::PlayerNotFound, "No player with that id has a stored run."});
}

/// The first release's desktop client refuses a whole page that names a mode it does not know. It
/// is told apart by sending no User-Agent.
void leaveOutNewerModes(PlayerPage& page) {
  constexpr ModeSet kFirstModes{Mode::Survival, Mode::Sprint};
  const auto isNewer = [&](const RunSummary& run) { return !kFirstModes.contains(run.mode); };
  std::erase_if(page.recent, isNewer);
  page.history.clear();
  std::erase_if(page.bests, [&](const PlayerPage::Best& best) { return isNewer(best.run); });
}

Answer player(const std::string& typedId, Day today, bool knowsAllModes) {
  const auto id = parseId(typedId);
  if (!id) return noSuchPlayer();
  return [id = *id, today, knowsAllModes](Database& database) {
    auto page = readPlayer(database, id, today);
    if (!page) return noSuchPlayer();
    if (!knowsAllModes) leaveOutNewerModes(*page);
    return HttpReply{.body = encodePlayerPage(*page)};
  };
}

HttpReply noSuchCup() {
  return errorReply(404,
                    {ErrorCode::CupNotFound, "No finished cup has that id. It may have expired."});
}

Answer cup(const std::string& typedId) {
  const auto id = parseId(typedId);
  if (!id) return noSuchCup();
  return [id = *id](Database& database) {
    const auto page = readCup(database, id);
    return page ? HttpReply{.body = encodeCupPage(*page)} : noSuchCup();
  };
}

/// The page of a cup, with its winners for a chat app to show.
StoredReply cupPage(const HttpRequest& request, const SiteContext& site) {
  return [request, site](Database& database) {
    const boost::urls::url_view url(request.target);
    const auto id = parseId(url.segments().back());
    SiteContext withCup = site;
    if (const auto page = id ? readCup(database, *id) : std::nullopt)
      withCup.preview = LinkPreview::of(*page);
    return serveSite(request, url, withCup).value();
  };
}

HttpReply tooMany(const Problem& problem) {
  HttpReply reply = errorReply(429, problem);
  reply.headers.emplace_back("Retry-After", "2");
  return reply;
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
  if (const auto refusal = context.takeRateLimit(RateLimit::Searches)) return tooMany(*refusal);
  return [rooms = context.hub.matchmaker().listAll()] {
    return HttpReply{.body = encodeRoomList(rooms)};
  };
}

/// It does not look for the room, and so tells nobody which codes are in use.
Answer invitation(const OwnUrls& own, const std::string& typedCode,
                  const boost::urls::url_view& url, bool fromThisMachine) {
  const auto code = parseRoomCode(typedCode);
  if (!code) return errorReply(404, code.problem());
  const auto given = url.params().find("via");
  const auto via = parseBaseUrl(given == url.params().end() ? own.listening : (*given).value);
  if (!via)
    return errorReply(
        400, {ErrorCode::BadParameter, "The parameter \"via\" " + via.problem().message + '.'});
  return [own, code = *code, via = *via, fromThisMachine] {
    return HttpReply{.body = encodeInvitation(invite(code, own, via, fromThisMachine))};
  };
}

/// The page of an invitation, with a preview of its room for a chat app to show.
LaterReply invitationPage(const RouteContext& context, const HttpRequest& request,
                          const SiteContext& site) {
  return [&hub = context.hub, now = context.now, request, site](const Respond& respond) {
    const std::string typedCode = boost::urls::url_view(request.target).segments().back();
    hub.entrance().search(request.connection, typedCode, now, [=](const RoomSearchResult& result) {
      // Only the room's own node can describe it. A browser stays, as its storage is per address.
      if (const auto* node = std::get_if<std::string>(&result);
          node != nullptr && !request.navigates)
        return respond(
            {.status = 307,
             .headers = {{"Location", invitationUrl(*node, *parseRoomCode(typedCode))}}});
      SiteContext withRoom = site;
      if (const auto* room = std::get_if<msg::Room>(&result))
        withRoom.preview = LinkPreview::of(*room);
      respond(serveSite(request, boost::urls::url_view(request.target), withRoom).value());
    });
  };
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

/// A page on another origin asks this before it sends If-None-Match.
HttpReply preflight() {
  return {.status = 204,
          .headers = {{"Allow", kMethods},
                      {"Access-Control-Allow-Methods", kMethods},
                      {"Access-Control-Allow-Headers", "*"},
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
  if (path == "/metrics" && context.showsMetrics) {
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
  if (const auto id = after("/api/v1/groups/")) return group(*id, context.today);
  if (const auto id = after("/api/v1/replays/")) return replay(*id, request);
  if (const auto id = after("/api/v1/cups/")) return cup(*id);
  if (const auto id = after("/api/v1/players/"))
    return player(*id, context.today, !request.userAgent.empty());
  if (const auto code = after("/api/v1/rooms/"))
    return room(context.hub, request.connection, *code, context.now);
  if (path == "/api/v1/rooms") return publicRooms(context);
  if (const auto code = after("/api/v1/invitations/")) {
    return invitation(context.ownUrls, *code, url, request.fromThisMachine);
  }
  return std::nullopt;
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
  if (request.method == "OPTIONS") return preflight();
  if (request.target == kIdentityCookiePath) return serveIdentityCookie(request);
  if (request.method != "GET") {
    HttpReply refusal =
        errorReply(405, {ErrorCode::MethodNotAllowed, "This route takes GET or HEAD."});
    refusal.headers.emplace_back("Allow", kMethods);
    return refusal;
  }
  const bool isInvitation = lowerCase(request.target.substr(0, 3)) == "/r/";
  const bool isCup = lowerCase(request.target.substr(0, 6)) == "/cups/";
  request.target =
      withStraysEscaped(request.target, isInvitation || isCup ||
                                            lowerCase(request.target.substr(0, 8)) == "/groups/");
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) return errorReply(400, {ErrorCode::BadRequest, "The path is not a valid URL."});

  const std::string path = url->path();
  if (auto answer = lookUp(context, request, *url)) return std::move(*answer);
  if (path == "/readyz") return readiness(context, *url);
  const SiteContext site{context.ownUrls.stated, context.severalNodes};
  if (isInvitation && url->segments().size() == 2) return invitationPage(context, request, site);
  if (isCup && url->segments().size() == 2) return cupPage(request, site);
  if (auto page = serveSite(request, *url, site)) return std::move(*page);
  HttpReply reply = answerAtOnce(context, path);
  // A person who has mistyped an address gets a page, and a program the error.
  return reply.status == 404 && request.acceptsHtml && !path.starts_with("/api/")
             ? missingPage(request, *url, site)
             : reply;
}

}  // namespace arcade::server
