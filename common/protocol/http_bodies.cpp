#include "common/protocol/http_bodies.hpp"

#include "common/games/lane.hpp"
#include "common/protocol/message_fields.hpp"

namespace arcade {
namespace {

struct ErrorBody {
  msg::Error error;
};

}  // namespace

namespace json {

void fields(auto& json, Of<ErrorBody> auto& body) { json.required("error", body.error); }
void fields(auto& json, Of<DailySeed> auto& daily) { json.required("seed", daily.seed); }
void fields(auto& json, Of<Invitation> auto& invitation) {
  json.required("url", invitation.url);
  json.required("local", invitation.local);
  json.required("qr", invitation.qr);
}
void fields(auto& json, Of<BrowserIdentity> auto& identity) {
  json.required("token", identity.token);
  json.required("name", identity.name);
  json.optional("password", identity.password);
}
void fields(auto& json, Of<BoardPage> auto& page) {
  json.required("entries", page.entries);
  json.required("next", page.next);
  json.optional("previous", page.previous);
  json.optional("date", page.date);
}
void fields(auto& json, Of<Calendar::Entry> auto& day) {
  json.required("date", day.date);
  json.required("leader", day.leader);
}
void fields(auto& json, Of<Calendar> auto& calendar) {
  json.required("today", calendar.today);
  json.required("month", calendar.month);
  json.required("days", calendar.days);
}
void fields(auto& json, Of<GroupPage::Cup> auto& cup) {
  json.required("id", cup.id);
  json.required("players", cup.players);
  json.required("ended_at_ms", cup.endedAtMs);
  json.flag("build_off", cup.buildOff);
}
void fields(auto& json, Of<GroupPage::Row> auto& row) {
  fields(json, row.member);
  json.required("place", row.place);
  json.required("points", row.points);
  json.required("wins", row.wins);
}
void fields(auto& json, Of<MedalTimes> auto& times) {
  json.required("bronze", times.ticks[3]);
  json.required("silver", times.ticks[2]);
  json.required("gold", times.ticks[1]);
  json.required("champion", times.ticks[0]);
}
void fields(auto& json, Of<CoursePage> auto& page) {
  json.required("id", page.id);
  json.required("game", page.game);
  json.required("rules", page.rules);
  json.required("title", page.title);
  json.optional("grade", page.grade);
  json.optional("number", page.number);
  json.required("medals", page.medals);
  json.optional("author", page.author);
  json.optional("author_ticks", page.authorTicks);
  json.optional("published_at_ms", page.publishedAtMs);
  json.optional("remix_of", page.remixOf);
  json.flag("solving", page.solving);
  json.flag("built", page.built);
  json.optional("text", page.text);
}
void fields(auto& json, Of<CrashMap::Tile> auto& tile) {
  json.required("slice", tile.slice);
  json.required("cell", tile.cell);
  json.required("crashes", tile.crashes);
}
void fields(auto& json, Of<CrashMap> auto& map) {
  json.required("tries", map.tries);
  json.required("tiles", map.tiles);
}
void fields(auto& json, Of<GroupPage> auto& page) {
  fields(json, page.group);
  json.required("maker", page.maker);
  json.required("members", page.members);
  json.required("cups", page.cups);
  json.required("today", page.today);
  json.required("game", page.game);
  json.required("month", page.month);
  json.optional("room", page.room);
  json.flag("room_hidden", page.roomHidden);
  json.required("shelf", page.shelf);
}

void fields(auto& json, Of<GroupChange> auto& change) {
  json.required("action", change.action);
  json.optional("name", change.name);
  json.optional("player", change.player);
  json.optional("course_id", change.courseId);
}
void fields(auto& json, Of<TourBest> auto& best) {
  json.required("course_id", best.courseId);
  json.required("medal", best.medal);
  json.required("ticks", best.ticks);
  json.required("replay", best.replay);
  json.optional("next", best.next);
  json.optional("passed_by", best.passedBy);
}
void fields(auto& json, Of<OwnPage> auto& page) {
  json.optional("id", page.id);
  json.required("groups", page.groups);
  json.optional("tour", page.tour);
  json.optional("courses", page.courses);
}
void fields(auto& json, Of<PlayerPage::Medals> auto& medals) {
  json.required("gold", medals.gold);
  json.required("silver", medals.silver);
  json.required("bronze", medals.bronze);
}
void fields(auto& json, Of<PlayerPage::History::Point> auto& point) {
  json.required("score", point.score);
  json.required("ticks", point.ticks);
  json.required("ended_at_ms", point.endedAtMs);
}
void fields(auto& json, Of<PlayerPage::History> auto& history) {
  boardFields(json, history);
  json.optional("rules", history.rules);
  json.required("points", history.points);
}
void fields(auto& json, Of<RunSummary> auto& run) {
  json.required("replay", run.replay);
  boardFields(json, run);
  json.required("rules", run.rules);
  json.required("score", run.score);
  json.required("ticks", run.ticks);
  json.required("outcome", run.outcome);
  json.required("ended_at_ms", run.endedAtMs);
  json.optional("place", run.place);
  json.optional("racers", run.racers);
  json.flag("copied", run.copied);
  json.optional("date", run.date);
  json.optional("assist", run.assist);
}
void fields(auto& json, Of<PlayerPage::Best> auto& best) {
  json.required("rank", best.rank);
  json.required("players", best.players);
  fields(json, best.run);
}
void fields(auto& json, Of<PlayerPage::Cup> auto& cup) {
  json.required("id", cup.id);
  json.required("place", cup.place);
  json.required("players", cup.players);
  json.required("points", cup.points);
  json.required("ended_at_ms", cup.endedAtMs);
  json.flag("build_off", cup.buildOff);
}
void fields(auto& json, Of<CupBody::BuildOff> auto& buildOff) {
  json.required("game", buildOff.game);
  json.required("text", buildOff.built.text);
  json.required("pieces", buildOff.built.pieces);
  json.required("way", buildOff.built.way);
  json.optional("course_id", buildOff.courseId);
}
void fields(auto& json, Of<CupBody> auto& page) {
  cupFields(json, page);
  json.required("ended_at_ms", page.endedAtMs);
  json.optional("build_off", page.buildOff);
}
void fields(auto& json, Of<PlayerPage> auto& page) {
  json.required("id", page.id);
  json.required("name", page.name);
  json.required("bests", page.bests);
  json.required("recent", page.recent);
  json.optional("cups", page.cups);
  json.optional("battles", page.battles);
  json.optional("battle_wins", page.battleWins);
  json.optional("medals", page.medals);
  json.optional("streak_days", page.streakDays);
  json.optional("history", page.history);
  json.optional("past_days", page.pastDays);
  json.optional("tour", page.tour);
}

}  // namespace json

namespace {

template <class Body>
std::string encodeBody(const Body& body) {
  return json::dump(json::Writer::write(body));
}

template <class Body>
Expected<Body> parseBody(std::string_view text) {
  constexpr ErrorCode kBadReply = ErrorCode::BadReply;
  const auto object = json::parseObject(text, kBadReply, "The server's reply");
  if (!object) return object.problem();
  return json::read<Body>(*object, kBadReply, json::UnknownValues::Skip);
}

template <class Body>
Expected<Body> parseRequestBody(std::string_view text) {
  const auto object = json::parseObject(text, ErrorCode::BadRequest, "The body");
  if (!object) return object.problem();
  return json::read<Body>(*object, ErrorCode::BadRequest);
}

}  // namespace

std::string encodeGameList() {
  json::Json games = json::Json::array();
  for (const GameInfo* game : currentGames()) {
    games.push_back({{"id", game->id},
                     {"modes", json::Writer::write(game->modes())},
                     {"rules", game->rules},
                     {"width", game->viewWidthPx},
                     {"height", game->viewHeightPx}});
    if (const GameInfo* rally = findGame(game->id, Mode::Rally)) {
      games.back()["rally"] = {{"rules", rally->rules},
                               {"width", rally->viewWidthPx},
                               {"height", rally->viewHeightPx},
                               {"length", Lane({rally, Mode::Rally}).finishLine() / px(1)}};
      json::Json& attacks = games.back()["attacks"] = json::Json::array();
      for (const battle::AttackKind& kind : rally->attacks) attacks.push_back(kind.id);
    }
  }
  return json::dump({{"games", games}});
}

std::string encodeRoomList(const std::vector<msg::Room>& rooms) {
  return encodeBody(msg::Rooms{rooms});
}

std::string encodeRoom(const msg::Room& room) { return encodeBody(room); }

std::string encodeInvitation(const Invitation& invitation) { return encodeBody(invitation); }
Expected<Invitation> parseInvitation(std::string_view text) { return parseBody<Invitation>(text); }

std::string encodeDailySeed(const DailySeed& daily) { return encodeBody(daily); }
Expected<DailySeed> parseDailySeed(std::string_view text) { return parseBody<DailySeed>(text); }

std::string encodeBoardPage(const BoardPage& page) { return encodeBody(page); }
Expected<BoardPage> parseBoardPage(std::string_view text) { return parseBody<BoardPage>(text); }

std::string encodeCoursePage(const CoursePage& page) { return encodeBody(page); }
Expected<CoursePage> parseCoursePage(std::string_view text) { return parseBody<CoursePage>(text); }
std::string encodeTour(const std::vector<CoursePage>& courses) {
  return json::dump({{"courses", json::Writer::write(courses)}});
}

std::string encodeCrashMap(const CrashMap& map) { return encodeBody(map); }

std::string encodePlayerPage(const PlayerPage& page) { return encodeBody(page); }
Expected<PlayerPage> parsePlayerPage(std::string_view text) { return parseBody<PlayerPage>(text); }

std::string encodeCalendar(const Calendar& calendar) { return encodeBody(calendar); }
std::string encodeGroupPage(const GroupPage& page) { return encodeBody(page); }
Expected<GroupChange> parseGroupChange(std::string_view text) {
  return parseRequestBody<GroupChange>(text);
}

std::string encodeOwnPage(const OwnPage& page) { return encodeBody(page); }
Expected<OwnPage> parseOwnPage(std::string_view text) { return parseBody<OwnPage>(text); }
std::string encodeOwnGroups(const PlayerId& id, const std::vector<Named>& groups) {
  return json::dump({{"id", id}, {"groups", json::Writer::write(groups)}});
}

std::string encodeCupPage(const CupPage& page) { return encodeBody(CupBody{page}); }
std::string encodeCupPage(const CupBody& body) { return encodeBody(body); }
Expected<CupBody> parseCupPage(std::string_view text) { return parseBody<CupBody>(text); }

std::string encodeBrowserIdentity(const BrowserIdentity& identity) { return encodeBody(identity); }
Expected<BrowserIdentity> parseBrowserIdentity(std::string_view text) {
  return parseRequestBody<BrowserIdentity>(text);
}

std::string encodeErrorBody(const Problem& problem) { return encodeBody(ErrorBody{{problem}}); }

Expected<std::string> bodyOfReply(unsigned status, std::string body) {
  if (status / 100 == 2) return body;
  if (const auto stated = parseBody<ErrorBody>(body)) return stated->error;
  return Problem{ErrorCode::BadReply,
                 "The server answered with status " + std::to_string(status) + "."};
}

}  // namespace arcade
