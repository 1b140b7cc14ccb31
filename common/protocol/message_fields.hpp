#pragma once

#include <algorithm>

#include "common/protocol/json_fields.hpp"
#include "common/protocol/messages.hpp"

// Each message's one field list, for both reading and writing.

namespace arcade::json {

// What a client makes of a value from a newer server. A mode and a phase have no safe stand-in.
template <>
inline constexpr std::optional<ErrorCode> kStandIn<ErrorCode> = ErrorCode::Unknown;
template <>
inline constexpr std::optional<Outcome> kStandIn<Outcome> = Outcome::Stopped;
template <>
inline constexpr std::optional<CourseKind> kStandIn<CourseKind> = CourseKind::Random;
template <>
inline constexpr std::optional<Skill> kStandIn<Skill> = Skill::Medium;

void fields(auto& json, Of<Look> auto& look) {
  json.optional("hat", look.hat);
  json.optional("color", look.color);
  json.optional("trail", look.trail);
}
void fields(auto& json, Of<Racer> auto& racer) {
  json.required("id", racer.id);
  json.required("name", racer.name);
  json.required("seat", racer.seat);
  json.required("bot", racer.bot);
  json.optional("assist", racer.assist);
  json.optional("look", racer.look);
}
template <class Message>
  requires std::is_base_of_v<Named, Message>
void fields(auto& json, Message& named) {
  json.required("id", named.id);
  json.required("name", named.name);
}
void fields(auto& json, Of<BoardEntry> auto& entry) {
  json.required("rank", entry.rank);
  json.required("id", entry.id);
  json.required("name", entry.name);
  json.required("score", entry.score);
  json.required("ticks", entry.ticks);
  json.required("replay", entry.replay);
}
inline void fields(Writer& json, const msg::Error& error) {
  json.required("code", error.code);
  json.required("message", error.message);
  Strings values;
  if (!error.text.empty() && error.text.parts().kind == Text::Parts::Kind::Sentence) {
    json.required("sentence", error.text.parts().source);
    for (const Text::Value& value : error.text.parts().values)
      values[value.name] = english(value.text);
  }
  json.required("values", values);
}
inline void fields(Reader& json, msg::Error& error) {
  // Each of a sentence's places repeats a value, so a long one could be made to fill the memory.
  constexpr std::size_t kMaxSentenceBytes = 256;
  Text::Parts sentence{Text::Parts::Kind::Sentence};
  Strings values;
  json.required("code", error.code);
  json.required("message", error.message);
  json.optional("sentence", sentence.source);
  json.optional("values", values);
  for (const auto& [name, value] : values) sentence.values.emplace_back(name.c_str(), value);
  const bool usable = !sentence.source.empty() && sentence.source.size() <= kMaxSentenceBytes;
  error.text = usable ? Text(std::move(sentence)) : error.message;
}
template <class Message>
  requires std::is_empty_v<Message>
void fields(auto& /*json*/, Message& /*message*/) {}

void gameFields(auto& json, auto& message) {
  json.required("game", message.game);
  json.optional("mode", message.mode);
}
void boardFields(auto& json, auto& message) {
  gameFields(json, message);
  json.optional("course", message.course);
  if constexpr (requires { message.courseId; }) json.optional("course_id", message.courseId);
}

void fields(auto& json, Of<CupRace::Standing> auto& standing) {
  fields(json, standing.racer);
  json.required("place", standing.place);
  json.required("points", standing.points);
  json.required("score", standing.score);
  json.required("ticks", standing.ticks);
  json.required("outcome", standing.outcome);
  json.required("replay", standing.replay);
}
void fields(auto& json, Of<CupRace> auto& race) {
  gameFields(json, race);
  json.optional("course_id", race.courseId);
  json.flag("build_off", race.buildOff);
  json.optional("build_off_id", race.buildOffId);
  json.optional("standings", race.standings);
}
void fields(auto& json, Of<CupRow> auto& row) {
  fields(json, row.racer);
  json.required("points", row.points);
  json.required("place", row.place);
  json.required("gained", row.gained);
  json.optional("team", row.team);
}
void fields(auto& json, Of<CupTeam> auto& team) {
  json.required("team", team.team);
  json.required("points", team.points);
  json.required("place", team.place);
}
void fields(auto& json, Of<CupAward> auto& award) {
  json.required("award", award.award);
  json.required("id", award.id);
}
void cupFields(auto& json, auto& cup) {
  json.required("id", cup.id);
  json.required("races", cup.races);
  json.required("table", cup.table);
  json.required("teams", cup.teams);
  json.required("awards", cup.awards);
}
void fields(auto& json, Of<LiveCup> auto& cup) {
  cupFields(json, cup);
  json.required("race", cup.racesRun);
  json.required("over", cup.over);
  json.required("held", cup.held);
  json.required("stored", cup.stored);
}
void fields(auto& json, Of<Ballot> auto& ballot) {
  json.required("choices", ballot.choices);
  json.required("votes", ballot.votes);
}

// As a row of a replay's inputs. A press and a move on one tick take a row each.
inline void fields(Writer& json, const Input& input) {
  json.required("tick", input.tick);
  json.flag("action", input.isPress());
  if (input.isSteering())
    json.required(input.kind == InputKind::Move ? "move" : "aim", int{input.value});
}
inline void fields(Reader& json, Input& input) {
  std::optional<int> move;
  std::optional<int> aim;
  json.required("tick", input.tick);
  json.optional("move", move);
  json.optional("aim", aim);
  if (move)
    input = {input.tick, InputKind::Move, static_cast<std::int16_t>(std::clamp(*move, -1, 1))};
  if (aim)
    input = {input.tick, InputKind::Aim,
             static_cast<std::int16_t>(std::clamp(*aim, 0, int{kMaxAimPx}))};
}
void fields(auto& json, Of<Placement> auto& at) {
  json.required("piece", at.piece);
  json.required("x", at.x);
  json.required("y", at.y);
}
void fields(auto& json, Of<PlacedPiece> auto& piece) {
  fields(json, piece.at);
  json.required("owner", piece.owner);
  json.required("round", piece.round);
  json.required("crashes", piece.crashes);
}
void fields(auto& json, Of<RoundPoints> auto& points) {
  json.required("id", points.id);
  json.required("for_place", points.forPlace);
  json.required("for_clean_run", points.forCleanRun);
  json.required("for_pieces", points.forPieces);
}
void fields(auto& json, Of<BestCrash> auto& crash) {
  json.required("id", crash.id);
  json.optional("assist", crash.assist);
  json.required("inputs", crash.inputs);
  json.required("tick", crash.tick);
  json.required("piece", crash.piece);
}
void fields(auto& json, Of<LiveBuildOff> auto& live) {
  cupFields(json, live.tables);
  json.required("game", live.game);
  json.required("round", live.round);
  json.required("rounds", live.rounds);
  json.required("building", live.building);
  json.required("over", live.over);
  json.required("held", live.held);
  json.required("stored", live.stored);
  json.required("text", live.text);
  json.required("pieces", live.pieces);
  json.required("builders", live.builders);
  json.required("way", live.way);
  json.required("points", live.points);
  json.optional("best_crash", live.bestCrash);
}

void fields(auto& json, Of<msg::Hello> auto& hello) {
  json.required("name", hello.name);
  json.optional("token", hello.token);
  json.optional("protocol", hello.protocol);
  json.optional("rules", hello.rules);
  json.optional("bot", hello.bot);
  json.optional("password", hello.password);
  json.optional("keep_name", hello.keepName);
  json.optional("page", hello.page);
  json.optional("state_hz", hello.stateHz);
  json.optional("state_lanes", hello.stateLanes);
  json.optional("look", hello.look);
}
void fields(auto& json, Of<msg::Create> auto& create) {
  boardFields(json, create);
  json.optional("size", create.size);
  json.flag("watch", create.watch);
  json.flag("screen", create.screen);
  json.optional("group", create.group);
}
void fields(auto& json, Of<msg::Join> auto& join) {
  json.required("code", join.code);
  json.optional("watch", join.watch);
  json.flag("knock", join.knock);
  json.flag("screen", join.screen);
  json.optional("group", join.group);
}
void fields(auto& json, Of<msg::Play> auto& play) {
  json.required("tick", play.tick);
  json.optional("action", play.action);
  json.optional("move", play.move);
  json.optional("aim", play.aim);
  json.optional("race", play.race);
}
void fields(auto& json, Of<msg::Quick> auto& quick) { boardFields(json, quick); }
void fields(auto& json, Of<msg::Configure> auto& configure) {
  json.optional("game", configure.game);
  json.optional("mode", configure.mode);
  json.optional("course", configure.course);
  json.optional("size", configure.size);
  json.optional("course_id", configure.courseId);
}
void fields(auto& json, Of<msg::Ready> auto& ready) { json.required("ready", ready.ready); }
void fields(auto& json, Of<msg::SetAssist> auto& set) { json.required("level", set.level); }
void fields(auto& json, Of<msg::SetLook> auto& set) { fields(json, set.look); }
void fields(auto& json, Of<msg::Ping> auto& ping) { json.required("time", ping.time); }
void fields(auto& json, Of<msg::AddBot> auto& add) { json.optional("skill", add.skill); }
void fields(auto& json, Of<msg::Remove> auto& remove) { json.required("id", remove.id); }
void fields(auto& json, Of<msg::Lock> auto& lock) { json.required("locked", lock.locked); }
void fields(auto& json, Of<msg::RaceGhost> auto& race) {
  json.required("replay", race.replay);
  json.optional("size", race.size);
}
void fields(auto& json, Of<msg::Rename> auto& rename) { json.required("name", rename.name); }
void fields(auto& json, Of<msg::Cup> auto& cup) {
  json.optional("races", cup.races);
  json.optional("teams", cup.teams);
}
void fields(auto& json, Of<msg::BuildOff> auto& request) {
  json.required("game", request.game);
  json.optional("rounds", request.rounds);
  json.optional("teams", request.teams);
}
void fields(auto& json, Of<msg::Place> auto& place) { fields(json, place.at); }
void fields(auto& json, Of<msg::Hover> auto& hover) { fields(json, hover.at); }
void fields(auto& json, Of<msg::Vote> auto& vote) { json.required("choice", vote.choice); }
void fields(auto& json, Of<msg::Hold> auto& hold) { json.required("held", hold.held); }
void fields(auto& json, Of<msg::SetTeam> auto& change) {
  json.required("id", change.id);
  json.required("team", change.team);
}
void fields(auto& json, Of<msg::React> auto& react) { json.required("reaction", react.reaction); }
void fields(auto& json, Of<msg::MakeHost> auto& make) { json.required("id", make.id); }
void fields(auto& json, Of<msg::ResetName> auto& reset) { json.required("id", reset.id); }
void fields(auto& json, Of<msg::HideCode> auto& hide) { json.required("hidden", hide.hidden); }
void fields(auto& json, Of<msg::Admit> auto& answer) {
  json.required("id", answer.id);
  json.optional("admit", answer.admit);
}
void fields(auto& json, Of<msg::Follow> auto& follow) {
  json.required("race", follow.race);
  json.required("lanes", follow.lanes);
}
void fields(auto& json, Of<msg::CreateGroup> auto& create) {
  json.optional("name", create.name);
  json.flag("with_room", create.withRoom);
}
void fields(auto& json, Of<msg::JoinGroup> auto& join) { json.required("id", join.id); }
void fields(auto& json, Of<msg::MeetGroup> auto& meet) { json.required("id", meet.id); }
void fields(auto& json, Of<msg::LeaveGroup> auto& leave) { json.required("id", leave.id); }
void fields(auto& json, Of<msg::RemoveFromGroup> auto& remove) {
  json.required("id", remove.id);
  json.required("player", remove.player);
}

void fields(auto& json, Of<msg::RenameGroup> auto& rename) {
  json.required("id", rename.id);
  json.required("name", rename.name);
}

void fields(auto& json, Of<msg::Welcome> auto& welcome) {
  json.required("id", welcome.id);
  json.required("token", welcome.token);
  json.required("name", welcome.name);
  json.optional("room", welcome.room);
  json.optional("node", welcome.node);
  json.optional("unsure", welcome.unsure);
  json.optional("clock", welcome.clock);
}
void fields(auto& json, Of<msg::Redirect> auto& redirect) { json.required("url", redirect.url); }
void fields(auto& json, Of<msg::Room::Player> auto& player) {
  fields(json, player.racer);
  json.required("ready", player.ready);
  json.required("connected", player.connected);
  json.required("wins", player.wins);
  json.optional("skill", player.skill);
}
void fields(auto& json, Of<msg::Room::Ghost> auto& ghost) {
  json.required("replay", ghost.replay);
  json.required("name", ghost.name);
  json.required("score", ghost.score);
  json.required("ticks", ghost.ticks);
  json.required("outcome", ghost.outcome);
  json.optional("assist", ghost.assist);
}
void fields(auto& json, Of<msg::Room> auto& room) {
  json.required("code", room.code);
  boardFields(json, room);
  json.required("phase", room.phase);
  json.required("host", room.host);
  json.required("players", room.players);
  json.required("size", room.size);
  json.required("spectators", room.spectators);
  json.required("public", room.isPublic);
  json.required("locked", room.locked);
  json.optional("auto_start_at_ms", room.autoStartAtMs);
  json.optional("ghost", room.ghost);
  json.optional("rules", room.rules);
  json.optional("cup", room.cup);
  json.optional("build_off", room.buildOff);
  json.optional("ballot", room.ballot);
  json.flag("code_hidden", room.codeHidden);
  json.flag("screen", room.hasScreen);
  json.optional("renamed", room.renamed);
}
void fields(auto& json, Of<msg::Rooms> auto& list) { json.required("rooms", list.rooms); }
void fields(auto& json, Of<msg::Start> auto& start) {
  json.required("race", start.race);
  boardFields(json, start);
  json.required("rules", start.rules);
  json.required("seed", start.seed);
  json.required("starts_in_ms", start.startsInMs);
  json.required("starts_at_ms", start.startsAtMs);
  json.required("lanes", start.lanes);
  json.required("ranked", start.ranked);
  json.optional("stored", start.stored);
  json.optional("resume_tick", start.resumeTick);
  json.optional("course_text", start.courseText);
  json.flag("build_off", start.buildOff);
}
void fields(auto& json, Of<msg::Paused> auto& paused) {
  json.required("race", paused.race);
  json.required("tick", paused.tick);
  json.flag("waiting", paused.waiting);
}
void fields(auto& json, Of<msg::Restarting> auto& restarting) {
  json.optional("url", restarting.url);
}
void fields(auto& json, Of<msg::Ack> auto& ack) {
  json.required("tick", ack.tick);
  json.required("counted", ack.counted);
}
void attackFields(auto& json, auto& attack) {
  json.required("from", attack.from);
  json.required("to", attack.to);
  json.required("kind", attack.kind);
  json.required("earned", attack.earned);
  json.required("tick", attack.tick);
}
void fields(auto& json, Of<msg::Attack> auto& attack) { attackFields(json, attack); }
void fields(auto& json, Of<msg::AttackCancelled> auto& attack) { attackFields(json, attack); }
void fields(auto& json, Of<msg::Results::Standing> auto& standing) {
  fields(json, standing.racer);
  json.required("place", standing.place);
  json.required("score", standing.score);
  json.required("ticks", standing.ticks);
  json.required("outcome", standing.outcome);
  json.required("replay", standing.replay);
  json.optional("still_running", standing.stillRunning);
  json.optional("knockouts", standing.knockouts);
  json.optional("knocked_out_by", standing.knockedOutBy);
  json.optional("unranked", standing.unranked);
}
void fields(auto& json, Of<msg::Results> auto& results) {
  json.required("race", results.race);
  gameFields(json, results);
  json.required("standings", results.standings);
  json.flag("stopped", results.stopped);
}
void fields(auto& json, Of<msg::Stored> auto& stored) {
  json.required("id", stored.id);
  json.required("replay", stored.replay);
  json.required("race", stored.race);
  json.optional("unranked", stored.unranked);
}
void fields(auto& json, Of<msg::Groups> auto& list) {
  json.required("groups", list.groups);
  json.optional("created", list.created);
  json.optional("here", list.here);
}
void fields(auto& json, Of<msg::Friends> auto& friends) {
  json.required("replay", friends.replay);
  json.optional("passed", friends.passed);
  json.optional("next", friends.next);
}
void fields(auto& json, Of<msg::Leaderboard> auto& board) {
  boardFields(json, board);
  json.required("entries", board.entries);
}
void fields(auto& json, Of<msg::Renamed> auto& renamed) { json.required("name", renamed.name); }
void fields(auto& json, Of<msg::Reacted> auto& reacted) {
  json.required("id", reacted.id);
  json.required("reaction", reacted.reaction);
  json.optional("name", reacted.name);
}
void fields(auto& json, Of<msg::Hand> auto& hand) { json.required("pieces", hand.pieces); }
void placingFields(auto& json, auto& message) {
  json.required("id", message.id);
  fields(json, message.at);
}
void fields(auto& json, Of<msg::Placed> auto& placed) { placingFields(json, placed); }
void fields(auto& json, Of<msg::Hovering> auto& hovering) { placingFields(json, hovering); }
void fields(auto& json, Of<msg::Refused> auto& refused) {
  placingFields(json, refused);
  json.required("code", refused.code);
  json.optional("rival", refused.rival);
}
void fields(auto& json, Of<msg::Knocking> auto& knocking) { json.required("code", knocking.code); }
void fields(auto& json, Of<msg::Visitors::Person> auto& person) {
  json.required("id", person.id);
  json.required("name", person.name);
}
void fields(auto& json, Of<msg::Visitors> auto& visitors) {
  json.required("spectators", visitors.spectators);
  json.required("knocks", visitors.knocks);
}
void fields(auto& json, Of<msg::Pong> auto& pong) {
  json.required("time", pong.time);
  json.required("server_ms", pong.serverMs);
  json.required("tick", pong.tick);
}

}  // namespace arcade::json
