#include "common/protocol/messages.hpp"

#include <algorithm>
#include <set>

#include "common/protocol/json_tables.hpp"
#include "common/protocol/message_fields.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade {
namespace {

constexpr ErrorCode kBadMessage = ErrorCode::BadMessage;

// In the order of the variants.
constexpr auto kClientTypes = std::to_array<std::string_view>({"hello",
                                                               "create",
                                                               "join",
                                                               "quick",
                                                               "ready",
                                                               "input",
                                                               "ping",
                                                               "leave",
                                                               "configure",
                                                               "add_bot",
                                                               "remove",
                                                               "lock",
                                                               "begin",
                                                               "list_rooms",
                                                               "race_ghost",
                                                               "rename",
                                                               "forget",
                                                               "cup",
                                                               "hold",
                                                               "set_team",
                                                               "react",
                                                               "make_host",
                                                               "reset_name",
                                                               "stop_race",
                                                               "hide_code",
                                                               "admit",
                                                               "follow",
                                                               "create_group",
                                                               "join_group",
                                                               "leave_group",
                                                               "remove_from_group",
                                                               "list_groups",
                                                               "rename_group",
                                                               "meet_group",
                                                               "room_group",
                                                               "assist",
                                                               "look",
                                                               "retry",
                                                               "build_off",
                                                               "place",
                                                               "hover",
                                                               "vote"});
constexpr auto kServerTypes = std::to_array<std::string_view>({"welcome",
                                                               "room",
                                                               "rooms",
                                                               "start",
                                                               "ack",
                                                               "results",
                                                               "stored",
                                                               "leaderboard",
                                                               "pong",
                                                               "renamed",
                                                               "forgotten",
                                                               "left",
                                                               "redirect",
                                                               "reaction",
                                                               "knocking",
                                                               "visitors",
                                                               "paused",
                                                               "restarting",
                                                               "attack",
                                                               "attack_cancelled",
                                                               "groups",
                                                               "friends",
                                                               "group_invitation",
                                                               "hand",
                                                               "placed",
                                                               "refused",
                                                               "hovering",
                                                               "error",
                                                               "unknown"});
static_assert(kClientTypes.size() == std::variant_size_v<ClientMessage>);
static_assert(kServerTypes.size() == std::variant_size_v<ServerMessage>);

template <class Message>
json::Json objectOf(std::string_view type, const Message& message) {
  json::Json object{{"type", type}};
  json::Writer writer(object);
  std::visit([&](const auto& body) { fields(writer, body); }, message);
  return object;
}

template <class Message, std::size_t Index = 0>
Expected<Message> readAlternative(std::size_t index, const json::Parsed& object) {
  // A client skips what a newer server says. A server tells its client what it did not understand.
  constexpr bool kSkipsUnknown = std::is_same_v<Message, ServerMessage>;
  if constexpr (Index == std::variant_size_v<Message>) {
    if constexpr (kSkipsUnknown) return Message{msg::Unknown{}};
    return Problem{kBadMessage, "The field \"type\" names no message that this server knows."};
  } else {
    if (index != Index) return readAlternative<Message, Index + 1>(index, object);
    std::variant_alternative_t<Index, Message> body;
    json::Fault fault;
    json::Reader reader(object, fault,
                        kSkipsUnknown ? json::UnknownValues::Skip : json::UnknownValues::Refuse);
    fields(reader, body);
    if constexpr (kSkipsUnknown) {
      if (fault.unknownValue) return Message{msg::Unknown{}};
    }
    if (!fault.sentence.empty()) return Problem{kBadMessage, fault.sentence};
    return Message{std::move(body)};
  }
}

template <class Message>
Expected<Message> parseAs(std::span<const std::string_view> types, std::string_view text) {
  auto object = json::parseObject(text, kBadMessage, "The message");
  if (!object) return object.problem();
  if constexpr (std::is_same_v<Message, ServerMessage>) json::tablesToLists(*object);
  std::string type;
  json::Fault fault;
  json::Reader(*object, fault).required("type", type);
  if (!fault.sentence.empty()) return Problem{kBadMessage, fault.sentence};
  return readAlternative<Message>(std::find(types.begin(), types.end(), type) - types.begin(),
                                  *object);
}

}  // namespace

int msg::Room::freeSeats() const {
  const auto keepsSeat = [](const Player& player) { return !player.skill; };
  return size - static_cast<int>(std::count_if(players.begin(), players.end(), keepsSeat));
}

msg::Hello asBinaryClient(msg::Hello hello) {
  hello.protocol = kProtocolVersion;
  std::set<int> versions;
  for (const GameInfo* game : allGames()) versions.insert(game->rules);
  hello.rules.assign(versions.begin(), versions.end());
  return hello;
}

Frame encode(const ClientMessage& message) {
  return {json::dump(objectOf(kClientTypes.at(message.index()), message))};
}

Frame encode(const ServerMessage& message) {
  return {json::dump(objectOf(kServerTypes.at(message.index()), message))};
}

Frame encodeWithTables(const ServerMessage& message) {
  json::Json object = objectOf(kServerTypes.at(message.index()), message);
  json::listsToTables(object);
  return {json::dump(object)};
}

Expected<ClientMessage> parseClientMessage(std::string_view text) {
  return parseAs<ClientMessage>(kClientTypes, text);
}

Expected<ClientMessage> parseRoomRequest(std::string_view text) {
  using Request = std::variant<msg::Create, msg::Join, msg::Quick, msg::RaceGhost, msg::MeetGroup>;
  constexpr std::array<std::string_view, 5> kTypes{"create", "join", "quick", "race_ghost",
                                                   "meet_group"};
  const auto request = parseAs<Request>(kTypes, text);
  if (!request) return request.problem();
  return std::visit([](const auto& body) { return ClientMessage(body); }, *request);
}

Expected<ServerMessage> parseServerMessage(std::string_view text) {
  return parseAs<ServerMessage>(kServerTypes, text);
}

Expected<const GameInfo*> resolveGame(std::string_view game, Mode mode, std::optional<int> rules) {
  const std::string id = lowerCase(plainCode(game));
  if (findGame(id) == nullptr) {
    std::string games;
    for (const GameInfo* known : currentGames()) {
      games += (games.empty() ? "" : ", ") + std::string(known->id);
    }
    return Problem{ErrorCode::UnknownGame,
                   tr("There is no such game. The games are: {games}.", {{"games", games}})};
  }
  if (findGame(id, mode) == nullptr) {
    return Problem{ErrorCode::BadMode,
                   "The game " + id + " has no " + std::string(nameOf(mode)) + " mode."};
  }
  if (const GameInfo* info = findGame(id, mode, rules)) return info;
  return Problem{
      ErrorCode::RulesMismatch,
      tr("This needs another version of the rules of {game}. Update Arcade.", {{"game", id}})};
}

}  // namespace arcade
