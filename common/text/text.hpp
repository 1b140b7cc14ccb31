#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

/// A sentence with no values, for a constant table.
struct Phrase {
  std::string_view source;
};

/// Words that are in no language yet. A `Translator` puts them into one where they are shown.
/// There is no `+`, since the order of a sentence's parts is the translator's to choose.
class Text {
 public:
  struct Value;
  struct Parts;

  Text();
  Text(Phrase phrase);
  /// These stay as they are in every language, as a name or a code does.
  Text(std::string verbatim);
  Text(std::string_view verbatim);
  Text(const char* verbatim);
  explicit Text(Parts parts);

  bool empty() const { return parts_ == nullptr; }
  /// Not for an empty text.
  const Parts& parts() const { return *parts_; }
  bool operator==(const Text& other) const;

 private:
  std::shared_ptr<const Parts> parts_;
};

/// What fills the place `{name}` in a sentence.
struct Text::Value {
  Value(const char* place, Text filling);
  Value(const char* place, std::int64_t amount);

  std::string name;
  Text text;

  bool operator==(const Value&) const = default;
};

struct Text::Parts {
  enum class Kind : std::uint8_t { Verbatim, Sentence, Joined };

  Kind kind = Kind::Verbatim;
  /// The English sentence, after its context and `kContextEnd` if it has one. For `Joined`, what
  /// stands between the values.
  std::string source;
  std::vector<Value> values;
  std::string_view plural;  ///< The English for any `count` but 1.
  std::int64_t count = 1;

  bool operator==(const Parts&) const = default;
};

/// As in gettext's own files.
inline constexpr char kContextEnd = '\4';

// `scripts/words` puts the literals that are given to these four functions into the catalogue.

constexpr Phrase translatable(std::string_view sentence) { return {sentence}; }
Text tr(std::string_view sentence, std::initializer_list<Text::Value> values = {});
/// The same. A pointer is cheaper to pass, which saves the browser's download some kilobytes.
Text tr(const char* sentence);
/// For English words that other languages have to tell apart.
Text trc(std::string_view context, std::string_view sentence,
         std::initializer_list<Text::Value> values = {});
/// `count` also fills `{count}`. `other` must be a literal.
Text trn(std::string_view one, std::string_view other, std::int64_t count,
         std::initializer_list<Text::Value> values = {});

Text number(std::int64_t value);
/// As in "12.5".
Text decimal(Text whole, std::string fraction);
/// A place in a race, as in "3rd".
Text ordinal(std::int64_t place);
/// As in "Red, Blue and Green".
Text listOf(std::span<const Text> items);
/// As in "Room code: K7MQ2".
Text labelled(Text label, Text value);
/// The parts that are not empty, side by side. Each must be whole by itself.
Text joined(std::initializer_list<Text> parts, std::string_view separator = ", ");

}  // namespace arcade
