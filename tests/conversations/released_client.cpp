#include "tests/conversations/released_client.hpp"

#include <algorithm>
#include <limits>

#include <gtest/gtest.h>

namespace arcade::test {
namespace {

int depthOf(const Json& value) {
  if (!value.is_structured()) return 0;
  int deepest = 0;
  for (const Json& inner : value) deepest = std::max(deepest, depthOf(inner));
  return deepest + 1;
}

bool lists(const Json& list, const Json& value) {
  return std::find(list.begin(), list.end(), value) != list.end();
}

bool isPrimitive(const Json& value, const std::string& type) {
  if (type == "string") return value.is_string();
  if (type == "boolean") return value.is_boolean();
  if (type == "integer") return value.is_number_integer();
  return type == "number" && value.is_number();
}

}  // namespace

void ReleasedClient::sent(const Json& message) {
  if (message.at("type") == "hello")
    readsVisitors_ = lists(message.value("features", Json::array()), "visitors");
}

void ReleasedClient::received(const Frame& frame) {
  ASSERT_FALSE(frame.binary);
  readMessage(Json::parse(frame.bytes));
}

// A shape is a list of allowed values, an object whose optional fields end in "?", or the name of
// a type, which may end in "[]" or "|null".
void ReleasedClient::checkShape(const Json& value, const Json& shape,
                                const std::string& where) const {
  if (shape.is_array()) {
    EXPECT_TRUE(lists(shape, value)) << where << " has the unknown value " << value;
    return;
  }
  if (shape.is_object()) {
    ASSERT_TRUE(value.is_object()) << where;
    for (const auto& [field, inner] : shape.items()) {
      const std::string name = field.substr(0, field.find('?'));
      if (name != field && value.value(name, Json()).is_null()) continue;
      ASSERT_TRUE(value.contains(name)) << where << " lacks " << name;
      checkShape(value[name], inner, std::string(where).append(".").append(name));
    }
    return;
  }
  const std::string written = shape;
  const std::string type = written.substr(0, written.find_first_of("[|"));
  if (written.ends_with("|null") && value.is_null()) return;
  if (written.ends_with("[]")) {
    ASSERT_TRUE(value.is_array()) << where;
    for (const Json& item : value) checkShape(item, type, where);
  } else if (reads_->at("types").contains(type)) {
    checkShape(value, reads_->at("types")[type], where);
  } else {
    EXPECT_TRUE(isPrimitive(value, type)) << where << " is " << value << ", and no " << type;
  }
}

void ReleasedClient::readMessage(const Json& message) {
  EXPECT_LE(depthOf(message), reads_->at("max_depth").get<int>());
  const std::string type = message.at("type");
  if (type == "state") {
    for (Json player : message.at("players")) {
      if (player.at("id") != self_) continue;
      // It turns false when the server settles the lane, which is up to a few ticks sooner or
      // later.
      player.erase("alive");
      ownStates_.push_back({{"race", race_}, {"tick", message.at("tick")}, {"player", player}});
    }
  }
  // A released client skips a type that it does not know.
  if (!reads_->at("messages").contains(type) || (type == "visitors" && !readsVisitors_)) return;
  checkShape(message, reads_->at("messages")[type], type);

  if (type == "welcome") self_ = message.at("id");
  if (type == "start") race_ = message.at("race");
  if (type == "room") {
    rooms_.push_back(message);
  } else if (type != "leaderboard" && type != "stored") {
    answers_.push_back(message);
  }
}

}  // namespace arcade::test
