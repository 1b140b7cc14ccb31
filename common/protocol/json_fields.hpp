#pragma once

#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/games/assist.hpp"
#include "common/protocol/expected.hpp"
#include "common/protocol/limits.hpp"
#include "common/sim/enum_names.hpp"

// JSON from one field list per type. The library is slow to compile, so only source files include
// this. A type joins in with an overload in this namespace:
//
//   void fields(auto& json, Of<Ready> auto& value) { json.required("ready", value.ready); }

namespace arcade::json {

/// What we read keeps no order: an ordered object takes quadratic time to fill.
using Parsed = nlohmann::json;
#ifdef __EMSCRIPTEN__
/// A second kind of document would make the download larger.
using Json = Parsed;
#else
/// What we write keeps its fields in order, for people who read it.
using Json = nlohmann::ordered_json;
#endif

/// `Type`, const or not, so that one list serves for reading and writing.
template <class Self, class Type>
concept Of = std::is_same_v<std::remove_const_t<Self>, Type>;

template <class>
inline constexpr bool kIsVector = false;
template <class Item>
inline constexpr bool kIsVector<std::vector<Item>> = true;
template <class>
inline constexpr bool kIsOptional = false;
template <class Item>
inline constexpr bool kIsOptional<std::optional<Item>> = true;

/// An object whose fields are all strings.
using Strings = std::map<std::string, std::string>;

inline constexpr std::int64_t kMaxSafeInteger = (std::int64_t{1} << 53U) - 1;

/// Whole numbers are written without a fraction, which some languages would refuse as integers.
inline Json number(double value) {
  const bool whole = std::floor(value) == value && std::abs(value) <= double{kMaxSafeInteger};
  return whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

inline std::string dump(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

class Writer {
 public:
  explicit Writer(Json& object) : object_(&object) {}

  template <class Value>
  static Json write(const Value& value) {
    if constexpr (kIsOptional<Value>) {
      return value ? write(*value) : Json(nullptr);
    } else if constexpr (kIsVector<Value>) {
      Json items = Json::array();
      for (const auto& item : value) items.push_back(write(item));
      return items;
    } else if constexpr (std::is_same_v<Value, Assist>) {
      return static_cast<int>(value);
    } else if constexpr (std::is_enum_v<Value>) {
      return nameOf(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
      return number(value);
    } else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) {
      return value;
    } else if constexpr (std::is_same_v<Value, Strings>) {
      Json object = Json::object();
      for (const auto& [name, text] : value) object[name] = text;
      return object;
    } else {
      Json object = Json::object();
      Writer writer(object);
      fields(writer, value);
      return object;
    }
  }

  template <class Value>
  void required(const char* name, const Value& value) {
    (*object_)[name] = write(value);
  }

  /// An empty optional is left out, and so is no assist.
  template <class Value>
  void optional(const char* name, const Value& value) {
    if constexpr (kIsOptional<Value>) {
      if (!value) return;
    } else if constexpr (std::is_same_v<Value, Assist>) {
      if (value == Assist::None) return;
    }
    required(name, value);
  }

  /// False is left out.
  void flag(const char* name, bool value) {
    if (value) required(name, value);
  }

 private:
  Json* object_;
};

/// What to do with a name that is none of its enum's values.
enum class UnknownValues : std::uint8_t {
  Refuse,
  /// Take the enum's `kStandIn`. If it has none, leave out the item of a list that holds the value.
  Skip
};

template <class Enum>
inline constexpr std::optional<Enum> kStandIn;

/// The first thing that a reader could not take.
struct Fault {
  std::string sentence;  ///< It names the field. Empty while all is well.
  bool unknownValue = false;
};

class Reader {
 public:
  Reader(const Parsed& object, Fault& fault, UnknownValues unknown = UnknownValues::Refuse)
      : object_(&object), fault_(&fault), unknown_(unknown) {}

  template <class Value>
  void required(const char* name, Value& value) {
    const auto found = object_->find(name);
    if (found == object_->end()) {
      refuse(name, "present");
    } else {
      read(name, *found, value);
    }
  }

  /// A missing or null field keeps its default.
  template <class Value>
  void optional(const char* name, Value& value) {
    const auto found = object_->find(name);
    if (found != object_->end() && !found->is_null()) read(name, *found, value);
  }

  void flag(const char* name, bool& value) { optional(name, value); }

 private:
  void refuse(const char* name, const std::string& expectation, bool unknownValue = false) {
    if (!fault_->sentence.empty()) return;
    *fault_ = {"The field \"" + std::string(name) + "\" must be " + expectation + ".",
               unknownValue};
  }

  template <class Value>
  void readIf(bool fits, const char* name, const Parsed& json, Value& value, const char* kind) {
    if (fits) {
      json.get_to(value);
    } else {
      refuse(name, kind);
    }
  }

  void read(const char* name, const Parsed& json, bool& value) {
    readIf(json.is_boolean(), name, json, value, "true or false");
  }
  void read(const char* name, const Parsed& json, double& value) {
    readIf(json.is_number(), name, json, value, "a number");
  }
  void read(const char* name, const Parsed& json, std::string& value) {
    readIf(json.is_string(), name, json, value, "a string");
  }
  void read(const char* name, const Parsed& json, Assist& assist) {
    const double level = json.is_number() ? json.get<double>() : -1;
    if (level < 0 || level > kTopAssist || std::floor(level) != level)
      return refuse(name, "0, 1 or 2");
    assist = static_cast<Assist>(static_cast<int>(level));
  }

  void read(const char* name, const Parsed& json, Strings& strings) {
    if (!json.is_object()) return refuse(name, "an object");
    for (const auto& [key, text] : json.get_ref<const Parsed::object_t&>())
      read(name, text, strings[key]);
  }
  template <class Item>
  void read(const char* name, const Parsed& json, std::optional<Item>& value) {
    if (!json.is_null()) read(name, json, value.emplace(Item{}));
  }

  template <class Item>
  void read(const char* name, const Parsed& json, std::vector<Item>& items) {
    if (!json.is_array()) return refuse(name, "a list");
    for (const Parsed& item : json) {
      if (!fault_->sentence.empty()) return;
      read(name, item, items.emplace_back());
      if (!fault_->unknownValue) continue;
      items.pop_back();
      *fault_ = {};
    }
  }

  template <class Value>
  void read(const char* name, const Parsed& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      const bool mayBeNew = json.is_string() && unknown_ == UnknownValues::Skip;
      auto known = json.is_string() ? named<Value>(json.get<std::string>()) : std::nullopt;
      if (!known && mayBeNew) known = kStandIn<Value>;
      if (!known) return refuse(name, choicesOf<Value>(), mayBeNew);
      value = *known;
    } else if constexpr (std::is_integral_v<Value>) {
      using Range = std::numeric_limits<Value>;
      const auto low = static_cast<double>(std::max<std::int64_t>(Range::min(), -kMaxSafeInteger));
      const auto high = static_cast<double>(std::min<std::int64_t>(Range::max(), kMaxSafeInteger));
      const double given = json.is_number() ? json.get<double>() : 0.5;
      if (std::floor(given) != given) return refuse(name, "a whole number");
      if (given < low || given > high) return refuse(name, "within its range");
      value = static_cast<Value>(given);
    } else {
      if (!json.is_object()) return refuse(name, "an object");
      Reader inner(json, *fault_, unknown_);
      fields(inner, value);
    }
  }

  const Parsed* object_;
  Fault* fault_;
  UnknownValues unknown_;
};

/// Parses one JSON object. A fault comes back with `code`, and speaks of the text as `subject`.
Expected<Parsed> parseObject(std::string_view text, ErrorCode code, const std::string& subject);

template <class Value>
Expected<Value> read(const Parsed& object, ErrorCode code,
                     UnknownValues unknown = UnknownValues::Refuse) {
  Value value;
  Fault fault;
  Reader reader(object, fault, unknown);
  fields(reader, value);
  if (!fault.sentence.empty()) return Problem{code, fault.sentence};
  return value;
}

}  // namespace arcade::json
