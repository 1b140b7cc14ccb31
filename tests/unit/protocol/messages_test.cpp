#include "common/protocol/messages.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/room_code.hpp"

namespace arcade {
namespace {

using namespace std::string_literals;

/// The message as it is sent again after parsing, or the sentence that refuses it.
std::string echoed(const std::string& text) {
  const auto message = parseClientMessage(text);
  if (message) return encode(*message).bytes;
  EXPECT_EQ(message.problem().code, ErrorCode::BadMessage) << text;
  return message.problem().message;
}

TEST(Messages, ATableSaysWhatItsListSays) {
  const msg::Results results{.race = 3,
                             .game = "runner",
                             .standings = {{.racer = {"a", "Red"}, .place = 1, .knockouts = 2},
                                           {.racer = {"b", "Blue"}, .place = 2, .replay = "r"},
                                           {.racer = {"c", "[[", 2, true}, .place = 3}}};
  const std::string table = encodeWithTables(results).bytes;
  EXPECT_LT(table.size(), encode(results).bytes.size());
  EXPECT_EQ(encode(orThrow(parseServerMessage(table))).bytes, encode(results).bytes);
}

TEST(Messages, AMalformedTableIsRefused) {
  const auto isTaken = [](const std::string& table) {
    return static_cast<bool>(parseServerMessage(
        R"({"type":"results","race":1,"game":"runner","mode":"sprint","standings":)" + table +
        '}'));
  };
  EXPECT_TRUE(isTaken(R"([["id"]])"));
  for (const std::string& table : {R"([["id"],["a","b"]])"s, R"([["id"],7])"s, "[[7]]"s,
                                   R"([[")" + std::string(33, 'x') + R"("]])"})
    EXPECT_FALSE(isTaken(table)) << table;
}

TEST(Messages, ABuildOffKeepsItsSpelling) {
  const std::string room =
      R"({"type":"room","code":"ACE47","game":"runner","mode":"rally","course":"random",)"
      R"("phase":"results","host":"a","players":[],"size":8,"spectators":0,"public":false,)"
      R"("locked":false,"rules":2,"build_off":{"id":"b","races":[],"table":[],"teams":[],)"
      R"("awards":[],"game":"runner","round":2,"rounds":5,"building":false,"over":false,)"
      R"("held":false,"stored":false,"text":"t",)"
      R"("pieces":[{"piece":"crate","x":20,"y":1,"owner":"a","round":1,"crashes":3}],)"
      R"("builders":["a"],"way":[{"tick":7,"action":true},{"tick":7,"move":-1}],)"
      R"("points":[{"id":"a","for_place":6,"for_clean_run":2,"for_pieces":3}],)"
      R"("best_crash":{"id":"c","assist":1,"inputs":[{"tick":9,"aim":12}],"tick":90,"piece":0}}})";
  for (
      const std::string& text :
      {room, R"({"type":"hand","pieces":["crate","pit"]})"s,
       R"({"type":"placed","id":"a","piece":"pit","x":20,"y":0})"s,
       R"({"type":"hovering","id":"a","piece":"pit","x":20,"y":0})"s,
       R"({"type":"refused","id":"a","piece":"pit","x":2,"y":0,"code":"no_way_through","rival":"c"})"s})
    EXPECT_EQ(encode(orThrow(parseServerMessage(text))).bytes, text);
}

TEST(Messages, EveryClientMessageKeepsItsSpelling) {
  for (const char* text : {
           R"({"type":"hello","name":"Red","token":"ab","protocol":1,"rules":[1,2],"bot":true})",
           R"({"type":"create","game":"runner","mode":"sprint","course":"daily","size":4})",
           R"({"type":"join","code":"ACEFH","watch":true})",
           R"({"type":"quick","game":"runner","mode":"sprint","course":"daily"})",
           R"({"type":"ready","ready":false})",
           R"({"type":"input","tick":7,"action":true,"move":-1,"aim":12.5,"race":2})",
           R"({"type":"ping","time":1766688655123})",
           R"({"type":"leave"})",
           R"({"type":"configure","game":"runner","mode":"sprint","course":"random"})",
           R"({"type":"add_bot","skill":"hard"})",
           R"({"type":"remove","id":"bot-1"})",
           R"({"type":"lock","locked":false})",
           R"({"type":"begin"})",
           R"({"type":"list_rooms"})",
           R"({"type":"race_ghost","replay":"c","size":4})",
           R"({"type":"join","code":"ACEFH","watch":true,"knock":true,"screen":true})",
           R"({"type":"cup","races":[{"game":"runner","mode":"rally"}],"teams":2})",
           R"({"type":"hold","held":false})",
           R"({"type":"set_team","id":"a","team":2})",
           R"({"type":"react","reaction":"gg"})",
           R"({"type":"make_host","id":"a"})",
           R"({"type":"reset_name","id":"a"})",
           R"({"type":"stop_race"})",
           R"({"type":"hide_code","hidden":true})",
           R"({"type":"admit","id":"a","admit":false})",
           R"({"type":"rename","name":"Blue"})",
           R"({"type":"forget"})",
           R"({"type":"retry"})",
           R"({"type":"build_off","game":"swing","rounds":3,"teams":2})",
           R"({"type":"cup","races":[{"game":"swing","mode":"rally","build_off":true}],"teams":0})",
           R"({"type":"place","piece":"crate","x":20,"y":1})",
           R"({"type":"hover","piece":"crate","x":20,"y":1})",
           R"({"type":"vote","choice":2})",
           R"({"type":"look","hat":8,"color":0,"trail":2})",
           R"({"type":"cup","races":[{"game":"swing","mode":"rally","course_id":"c"}],"teams":0})",
       }) {
    EXPECT_EQ(echoed(text), text);
  }
}

TEST(Messages, EveryServerMessageKeepsItsSpelling) {
  const std::string racer = R"("id":"a","name":"Red","seat":2,"bot":true)";
  const std::string game = R"("game":"runner","mode":"sprint")";
  const std::string board = game + R"(,"course":"daily")";
  const std::vector<std::string> texts{
      R"({"type":"welcome","id":"a","token":"b","name":"Red","room":"ACEFH"})"s,
      R"({"type":"room","code":"ACEFH",)" + board + R"(,"phase":"results","host":"a",)" +
          R"("players":[{)" + racer + R"(,"ready":true,"connected":false,"wins":3}],)" +
          R"("size":4,"spectators":1,"public":true,"locked":true,"auto_start_at_ms":9,)" +
          R"("ghost":{"replay":"c","name":"Red","score":8,"ticks":9,"outcome":"crashed"},)" +
          R"("rules":1})",
      R"({"type":"rooms","rooms":[]})"s,
      R"({"type":"reaction","id":"a","reaction":"wow","name":"Red"})"s,
      R"({"type":"knocking","code":"ACEFH"})"s,
      R"({"type":"visitors","spectators":[],"knocks":[{"id":"a","name":"Red"}]})"s,
      R"({"type":"start","race":2,)" + board + R"(,"rules":1,"seed":4294967295,)" +
          R"("starts_in_ms":-5,"starts_at_ms":9,"lanes":[{)" + racer +
          R"(}],"ranked":false,"stored":false})",
      R"({"type":"ack","tick":7,"counted":null})"s,
      R"({"type":"results","race":2,)" + game + R"(,"standings":[{)" + racer +
          R"(,"place":1,"score":8,"ticks":900,"outcome":"finished","replay":null}]})",
      R"({"type":"stored","id":"a","replay":"c","race":2})"s,
      R"({"type":"leaderboard",)" + board +
          R"(,"entries":[{"rank":1,"id":"a","name":"Red","score":8,"ticks":9,"replay":"c"}]})",
      R"({"type":"pong","time":1.5,"server_ms":20,"tick":-3})"s,
      R"({"type":"renamed","name":"Blue"})"s,
      R"({"type":"forgotten"})"s,
      R"({"type":"left"})"s,
      R"({"type":"error","code":"room_full","message":"Full.","values":{}})"s,
      R"({"type":"error","code":"room_not_found","message":"No A.","sentence":"No {code}.","values":{"code":"A"}})"s,
  };
  for (const std::string& text : texts) {
    const auto message = parseServerMessage(text);
    ASSERT_TRUE(message) << text;
    EXPECT_EQ(encode(*message).bytes, text);
  }
}

TEST(Messages, MissingAndNullFieldsTakeDefaultsAndUnknownOnesAreIgnored) {
  EXPECT_EQ(echoed(R"({"name":"Red","token":null,"hat":{"a":[1]},"type":"hello"})"),
            R"({"type":"hello","name":"Red","protocol":1,"rules":[],"bot":false})");
  EXPECT_EQ(echoed(R"({"type":"create","game":"runner"})"),
            R"({"type":"create","game":"runner","mode":"survival","course":"random","size":8})");
  EXPECT_EQ(echoed(R"({"type":"input","tick":7.0})"),
            R"({"type":"input","tick":7,"action":false})");
}

TEST(Messages, AClientIgnoresAnUnknownType) {
  const auto message = parseServerMessage(R"({"type":"confetti"})");
  ASSERT_TRUE(message);
  EXPECT_TRUE(std::holds_alternative<msg::Unknown>(*message));
}

TEST(Messages, AClientSkipsUnknownValuesAndKeepsTheRest) {
  const auto parsed = [](const msg::Room& room, std::string from, const std::string& to,
                         auto wrap) {
    std::string text = encode(wrap(room)).bytes;
    from = '"' + from + '"';
    return orThrow(parseServerMessage(text.replace(text.find(from), from.size(), to)));
  };
  const auto alone = [](const msg::Room& room) { return room; };
  const auto listed = [](const msg::Room& room) { return msg::Rooms{{room, room}}; };
  const msg::Room room{.players = {{.skill = Skill::Easy}}, .ghost = msg::Room::Ghost{}};

  EXPECT_TRUE(std::holds_alternative<msg::Unknown>(parsed(room, "survival", R"("relay")", alone)));
  EXPECT_EQ(std::get<msg::Rooms>(parsed(room, "survival", R"("relay")", listed)).rooms,
            std::vector{room});
  EXPECT_EQ(std::get<msg::Room>(parsed(room, "random", R"("weekly")", alone)), room);
  EXPECT_EQ(std::get<msg::Room>(parsed(room, "easy", R"("perfect")", alone)).freeSeats(),
            room.size);
  EXPECT_EQ(std::get<msg::Room>(parsed(room, "crashed", R"("melted")", alone)).ghost->outcome,
            Outcome::Stopped);
  EXPECT_THROW(parsed(room, "survival", "7", listed), std::runtime_error);

  const auto page = parsePlayerPage(
      R"({"id":"a","name":"A","bests":[],"recent":[{"replay":"r","game":"runner","mode":"relay",)"
      R"("rules":1,"score":1,"ticks":1,"outcome":"crashed","ended_at_ms":1}]})");
  EXPECT_TRUE(orThrow(page).recent.empty());
  EXPECT_EQ(bodyOfReply(418, R"({"error":{"code":"teapot","message":"Tea."}})").problem(),
            (Problem{ErrorCode::Unknown, "Tea."}));
}

TEST(Messages, ARefusalSaysWhatIsWrong) {
  for (const auto& [text, sentence] : std::initializer_list<std::pair<const char*, const char*>>{
           {"{]", "The message is not valid JSON (at byte 2)."},
           {"7", "The message must be a JSON object."},
           {"{}", R"("type" must be present.)"},
           {R"({"type":"welcome"})", R"("type" names no message)"},
           {R"({"type":"hello","name":null})", R"("name" must be a string.)"},
           {R"({"type":"hello","name":"a","rules":1})", R"("rules" must be a list.)"},
           {R"({"type":"ready","ready":1})", R"("ready" must be true or false.)"},
           {R"({"type":"ping","time":"now"})", R"("time" must be a number.)"},
           {R"({"type":"input","tick":1.5})", R"("tick" must be a whole number.)"},
           {R"({"type":"input","tick":1e30})", R"("tick" must be within its range.)"},
           {R"({"type":"input","tick":1,"race":4294967297})", R"("race" must be within its)"},
           {R"({"type":"quick","game":"a","mode":"b"})",
            "must be one of survival, sprint, rally, battle."},
       }) {
    EXPECT_THAT(echoed(text), testing::HasSubstr(sentence));
  }
}

TEST(Messages, NestingStopsAtEightLevels) {
  const auto nested = [](std::size_t levels) {
    return R"({"type":"leave","x":)" + std::string(levels - 1, '[') + std::string(levels - 1, ']') +
           "}";
  };
  EXPECT_EQ(echoed(nested(8)), R"({"type":"leave"})");
  EXPECT_EQ(echoed(nested(9)), "The message is nested more than 8 levels deep.");
  EXPECT_EQ(echoed(nested(100'000)), echoed(nested(9)));
}

TEST(Messages, BrokenTextStillGivesValidJson) {
  EXPECT_EQ(encodeErrorBody({ErrorCode::Busy, "a\xFF\"\n"}),
            "{\"error\":{\"code\":\"busy\",\"message\":\"a\xEF\xBF\xBD\\\"\\n\",\"values\":{}}}");
}

TEST(RoomCode, IsReadInAnyCaseAndWithStraySpaces) {
  for (const char* typed :
       {"ACE47", "ace47", " a c\te-47\r\n", "\u00A0ACE\u200B47\u3000", "ＡＣｅ４７", "\uFEFFACE47",
        "ACE47.", "(ACE47)", "“ACE47”。", "*ACE–47*", "\u0410\u0441\u0415\u06F4\u0667",
        "Join me: https://a.org/r/ace47?watch=1 now", "https://a.org/r/ACE47%E3%80%82"}) {
    const auto code = parseRoomCode(typed);
    ASSERT_TRUE(code) << typed;
    EXPECT_EQ(*code, "ACE47");
  }
}

TEST(RoomCode, AnythingElseNamesNoRoom) {
  for (const char* typed : {"", "ACE4", "ACE477", "ACE4O", "ACE4\xC2"}) {
    const auto code = parseRoomCode(typed);
    ASSERT_FALSE(code) << typed;
    EXPECT_EQ(code.problem().code, ErrorCode::RoomNotFound);
  }
}

TEST(RoomCode, NewCodesDifferReadBackAndHaveNoLookAlikes) {
  std::set<std::string> codes;
  for (std::uint64_t step = 0; step < 2000; ++step) {
    const std::string code = makeRoomCode(step * 1237);
    EXPECT_EQ(*parseRoomCode(code), code);
    EXPECT_EQ(code.find_first_of("0OQD1IL2Z5S6G8BUV"), std::string::npos) << code;
    codes.insert(code);
  }
  EXPECT_EQ(codes.size(), 2000U);
}

}  // namespace
}  // namespace arcade
