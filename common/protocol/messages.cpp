#include "common/protocol/messages.hpp"

#include <algorithm>

#include "common/protocol/json_fields.hpp"

namespace arcade::json {

void fields(auto& json, Of<Racer> auto& racer) {
  json.required("id", racer.id);
  json.required("name", racer.name);
  json.required("seat", racer.seat);
  json.required("bot", racer.bot);
}
void fields(auto& json, Of<BoardEntry> auto& entry) {
  json.required("rank", entry.rank);
  json.required("id", entry.id);
  json.required("name", entry.name);
  json.required("score", entry.score);
  json.required("ticks", entry.ticks);
  json.required("replay", entry.replay);
}
void fields(auto& json, Of<msg::Error> auto& problem) {
  json.required("code", problem.code);
  json.required("message", problem.message);
}
template <class Message>
  requires std::is_empty_v<Message>
void fields(auto& /*json*/, Message& /*message*/) {}

void gameFields(auto& json, auto& message) {
  json.required("game", message.game);
  json.optional("mode", message.mode);
}

void fields(auto& json, Of<msg::Hello> auto& hello) {
  json.required("name", hello.name);
  json.optional("token", hello.token);
  json.optional("protocol", hello.protocol);
  json.optional("rules", hello.rules);
  json.optional("bot", hello.bot);
}
void fields(auto& json, Of<msg::Create> auto& create) {
  gameFields(json, create);
  json.optional("size", create.size);
}
void fields(auto& json, Of<msg::Join> auto& join) {
  json.required("code", join.code);
  json.optional("watch", join.watch);
}
void fields(auto& json, Of<msg::Play> auto& play) {
  json.required("tick", play.tick);
  json.optional("action", play.action);
  json.optional("move", play.move);
  json.optional("aim", play.aim);
  json.optional("race", play.race);
}
void fields(auto& json, Of<msg::Quick> auto& quick) { gameFields(json, quick); }
void fields(auto& json, Of<msg::Configure> auto& configure) { gameFields(json, configure); }
void fields(auto& json, Of<msg::Ready> auto& ready) { json.required("ready", ready.ready); }
void fields(auto& json, Of<msg::Ping> auto& ping) { json.required("time", ping.time); }
void fields(auto& json, Of<msg::AddBot> auto& add) { json.optional("skill", add.skill); }
void fields(auto& json, Of<msg::Remove> auto& remove) { json.required("id", remove.id); }
void fields(auto& json, Of<msg::Lock> auto& lock) { json.required("locked", lock.locked); }

void fields(auto& json, Of<msg::Welcome> auto& welcome) {
  json.required("id", welcome.id);
  json.required("token", welcome.token);
  json.required("name", welcome.name);
  json.optional("room", welcome.room);
}
void fields(auto& json, Of<msg::Room::Player> auto& player) {
  fields(json, player.racer);
  json.required("ready", player.ready);
  json.required("connected", player.connected);
  json.required("wins", player.wins);
}
void fields(auto& json, Of<msg::Room> auto& room) {
  json.required("code", room.code);
  gameFields(json, room);
  json.required("phase", room.phase);
  json.required("host", room.host);
  json.required("players", room.players);
  json.required("size", room.size);
  json.required("spectators", room.spectators);
  json.required("public", room.isPublic);
  json.required("locked", room.locked);
  json.optional("auto_start_at_ms", room.autoStartAtMs);
}
void fields(auto& json, Of<msg::Rooms> auto& list) { json.required("rooms", list.rooms); }
void fields(auto& json, Of<msg::Start> auto& start) {
  json.required("race", start.race);
  gameFields(json, start);
  json.required("rules", start.rules);
  json.required("seed", start.seed);
  json.required("starts_in_ms", start.startsInMs);
  json.required("starts_at_ms", start.startsAtMs);
  json.required("lanes", start.lanes);
  json.required("ranked", start.ranked);
}
void fields(auto& json, Of<msg::Ack> auto& ack) {
  json.required("tick", ack.tick);
  json.required("counted", ack.counted);
}
void fields(auto& json, Of<msg::Results::Standing> auto& standing) {
  fields(json, standing.racer);
  json.required("place", standing.place);
  json.required("score", standing.score);
  json.required("ticks", standing.ticks);
  json.required("outcome", standing.outcome);
  json.required("replay", standing.replay);
}
void fields(auto& json, Of<msg::Results> auto& results) {
  json.required("race", results.race);
  gameFields(json, results);
  json.required("standings", results.standings);
}
void fields(auto& json, Of<msg::Stored> auto& stored) {
  json.required("id", stored.id);
  json.required("replay", stored.replay);
  json.required("race", stored.race);
}
void fields(auto& json, Of<msg::Leaderboard> auto& board) {
  gameFields(json, board);
  json.required("entries", board.entries);
}
void fields(auto& json, Of<msg::Pong> auto& pong) {
  json.required("time", pong.time);
  json.required("server_ms", pong.serverMs);
  json.required("tick", pong.tick);
}

}  // namespace arcade::json

namespace arcade {
namespace {

constexpr const char* kBadMessage = "bad_message";

// In the order of the variants.
constexpr auto kClientTypes = std::to_array<std::string_view>(
    {"hello", "create", "join", "quick", "ready", "input", "ping", "leave", "configure", "add_bot",
     "remove", "lock", "begin", "list_rooms"});
constexpr auto kServerTypes =
    std::to_array<std::string_view>({"welcome", "room", "rooms", "start", "ack", "results",
                                     "stored", "leaderboard", "pong", "left", "error", "unknown"});
static_assert(kClientTypes.size() == std::variant_size_v<ClientMessage>);
static_assert(kServerTypes.size() == std::variant_size_v<ServerMessage>);

template <class Message>
Frame encodeAs(std::string_view type, const Message& message) {
  json::Json object{{"type", type}};
  json::Writer writer(object);
  std::visit([&](const auto& body) { fields(writer, body); }, message);
  return {json::dump(object)};
}

template <class Message, std::size_t Index = 0>
Expected<Message> readAlternative(std::size_t index, const json::Parsed& object) {
  if constexpr (Index == std::variant_size_v<Message>) {
    if constexpr (std::is_same_v<Message, ServerMessage>) return Message{msg::Unknown{}};
    return Problem{kBadMessage, "The field \"type\" names no message that this server knows."};
  } else {
    if (index != Index) return readAlternative<Message, Index + 1>(index, object);
    auto body = json::read<std::variant_alternative_t<Index, Message>>(object, kBadMessage);
    if (!body) return body.problem();
    return Message{std::move(*body)};
  }
}

template <class Message>
Expected<Message> parseAs(std::span<const std::string_view> types, std::string_view text) {
  const auto object = json::parseObject(text, kBadMessage, "The message");
  if (!object) return object.problem();
  std::string type;
  std::string fault;
  json::Reader(*object, fault).required("type", type);
  if (!fault.empty()) return Problem{kBadMessage, fault};
  return readAlternative<Message>(std::find(types.begin(), types.end(), type) - types.begin(),
                                  *object);
}

}  // namespace

Frame encode(const ClientMessage& message) {
  return encodeAs(kClientTypes.at(message.index()), message);
}

Frame encode(const ServerMessage& message) {
  return encodeAs(kServerTypes.at(message.index()), message);
}

Expected<ClientMessage> parseClientMessage(std::string_view text) {
  return parseAs<ClientMessage>(kClientTypes, text);
}

Expected<ServerMessage> parseServerMessage(std::string_view text) {
  return parseAs<ServerMessage>(kServerTypes, text);
}

std::string encodeGameList() {
  json::Json games = json::Json::array();
  for (const GameInfo* game : currentGames()) {
    games.push_back({{"id", game->id},
                     {"modes", json::Writer::write(game->modes())},
                     {"rules", game->rules},
                     {"width", game->viewWidthPx},
                     {"height", game->viewHeightPx}});
  }
  return json::dump({{"games", games}});
}

std::string encodeRoomList(const std::vector<msg::Room>& rooms) {
  return json::dump(json::Writer::write(msg::Rooms{rooms}));
}

std::string encodeBoardPage(const std::vector<BoardEntry>& entries,
                            const std::optional<std::string>& next) {
  return json::dump(
      {{"entries", json::Writer::write(entries)}, {"next", json::Writer::write(next)}});
}

std::string encodeErrorBody(const Problem& problem) {
  return json::dump({{"error", json::Writer::write(msg::Error{problem})}});
}

Expected<const GameInfo*> resolveGame(std::string_view game, Mode mode,
                                      std::span<const int> rules) {
  if (findGame(game) == nullptr) {
    std::string games;
    for (const GameInfo* known : currentGames()) {
      games += (games.empty() ? "" : ", ") + std::string(known->id);
    }
    return Problem{"unknown_game", "There is no such game. The games are: " + games + "."};
  }
  const GameInfo* info = findGame(game, rules);
  if (info == nullptr) {
    return Problem{"rules_mismatch", "This needs another version of the rules of " +
                                         std::string(game) + ". Update Arcade."};
  }
  if (!info->has(mode)) {
    return Problem{"bad_mode", "The game " + std::string(game) + " has no " +
                                   std::string(nameOf(mode)) + " mode."};
  }
  return info;
}

}  // namespace arcade
