#include "server/net/api.hpp"

#include <charconv>

#include <boost/url/parse.hpp>
#include <spdlog/spdlog.h>

#include "server/store/boards.hpp"

namespace arcade::server {
namespace {

constexpr const char* kPlainText = "text/plain; charset=utf-8";

Problem badParameter(const std::string& name, const std::string& expectation) {
  return {"bad_parameter", "The parameter \"" + name + "\" must be " + expectation + "."};
}

template <class Enum>
Refusal readChoice(const std::string& name, const std::string& text, Enum& choice) {
  if (!named<Enum>(text)) return badParameter(name, choicesOf<Enum>());
  choice = *named<Enum>(text);
  return std::nullopt;
}

Refusal readParameter(const std::string& name, const std::string& text, BoardQuery& query,
                      Period& period) {
  if (name == "mode") return readChoice(name, text, query.board.mode);
  if (name == "period") return readChoice(name, text, period);
  if (name == "course") {
    if (text != "random" && text != "daily") return badParameter(name, "one of random, daily");
    query.course = text;
  } else if (name == "limit") {
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, query.limit);
    if (read.ptr != end || read.ec != std::errc{} || query.limit < 1 ||
        query.limit > limits::kMaxPageRows) {
      return badParameter(name, "from 1 to " + std::to_string(limits::kMaxPageRows));
    }
  } else if (name == "cursor") {
    query.after = Cursor::parse(text);
    if (!query.after) return badParameter(name, "the \"next\" of an earlier page");
  } else if (name == "around") {
    query.around = text;
  }
  return std::nullopt;
}

Expected<BoardQuery> boardQuery(const std::string& game, const boost::urls::url_view& url,
                                WallTime now) {
  BoardQuery query;
  Period period = Period::All;
  for (const auto& parameter : url.params()) {
    if (parameter.value.empty()) continue;
    if (auto refusal = readParameter(parameter.key, parameter.value, query, period))
      return *refusal;
  }
  if (query.after && query.around) return badParameter("cursor", "left out beside \"around\"");
  const auto info = resolveGame(game, query.board.mode);
  if (!info) return info.problem();
  query.board.game = *info;
  query.period = periodKey(period, now);
  return query;
}

void answerFromStore(Store& store, Respond respond, std::function<HttpReply(Database&)> answer) {
  const auto unavailable = [] {
    return errorReply(503, "store_unavailable", "The scores cannot be read just now. Try again.");
  };
  // Shared, because the query may be refused after it has been handed over.
  const auto once = std::make_shared<Respond>(std::move(respond));
  const bool queued =
      store.read([once, unavailable, answer = std::move(answer)](Database& database) {
        try {
          (*once)(answer(database));
        } catch (const std::exception& error) {
          spdlog::warn("A query failed: {}", error.what());
          (*once)(unavailable());
        }
      });
  if (!queued) (*once)(unavailable());
}

void serveBoard(const ApiContext& context, const std::string& game,
                const boost::urls::url_view& url, Respond respond) {
  const auto query = boardQuery(game, url, context.now);
  if (!query) {
    const Problem& problem = query.problem();
    return respond({problem.code == "unknown_game" ? 404U : 400U, encodeErrorBody(problem)});
  }
  answerFromStore(context.store, std::move(respond), [query = *query](Database& database) {
    const BoardPage page = readBoard(database, query);
    return HttpReply{.body = encodeBoardPage(page.entries, page.next)};
  });
}

void serveReplay(Store& store, const std::string& id, Respond respond) {
  answerFromStore(store, std::move(respond), [id](Database& database) {
    const auto replay = loadReplay(database, id);
    return replay ? HttpReply{.body = encodeReplay(*replay)}
                  : errorReply(404, "replay_not_found", "No replay has that id.");
  });
}

HttpReply readiness(const ApiContext& context) {
  if (context.draining) return errorReply(503, "draining", "The server is shutting down.");
  if (!context.store.healthy()) {
    return errorReply(503, "store_unavailable", "Runs are waiting for the database.");
  }
  return {200, "ready\n", kPlainText};
}

HttpReply answerAtOnce(const ApiContext& context, std::string_view path) {
  if (path == "/healthz") return {200, "ok\n", kPlainText};
  if (path == "/readyz") return readiness(context);
  if (path == "/api/v1/games") return {.body = encodeGameList()};
  if (path == "/api/v1/rooms") return {.body = encodeRoomList(context.hub.publicRooms())};
  if (path == "/ws") return errorReply(426, "upgrade_required", "This route takes a WebSocket.");
  if (path == "/") {
    return {200,
            "This is an Arcade server. To play, give its address to arcade-client --server.\n"
            "Scores are at api/v1/leaderboards/{game}, and the games at api/v1/games.\n",
            kPlainText};
  }
  return errorReply(404, "not_found", "There is nothing at this path.");
}

}  // namespace

HttpReply errorReply(unsigned status, std::string code, std::string message) {
  return {status, encodeErrorBody({std::move(code), std::move(message)})};
}

void route(const ApiContext& context, const HttpRequest& request, Respond respond) {
  if (request.method != "GET") {
    return respond(errorReply(405, "method_not_allowed", "Every route takes GET or HEAD."));
  }
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) return respond(errorReply(400, "bad_request", "The path is not a valid URL."));

  const std::string path = url->path();
  constexpr std::string_view kBoards = "/api/v1/leaderboards/";
  constexpr std::string_view kReplays = "/api/v1/replays/";
  if (path.starts_with(kBoards)) {
    serveBoard(context, path.substr(kBoards.size()), *url, std::move(respond));
  } else if (path.starts_with(kReplays)) {
    serveReplay(context.store, path.substr(kReplays.size()), std::move(respond));
  } else {
    respond(answerAtOnce(context, path));
  }
}

}  // namespace arcade::server
