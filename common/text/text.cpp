#include "common/text/text.hpp"

#include <utility>

namespace arcade {

using enum Text::Parts::Kind;

Text::Text() = default;
Text::Text(Phrase phrase) : Text(tr(phrase.source)) {}
Text::Text(std::string verbatim) : Text(Parts{Verbatim, std::move(verbatim)}) {}
Text::Text(std::string_view verbatim) : Text(std::string(verbatim)) {}
Text::Text(const char* verbatim) : Text(std::string(verbatim)) {}

Text::Text(Parts parts) {
  if (!(parts.kind == Joined ? parts.values.empty() : parts.source.empty()))
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

bool Text::operator==(const Text& other) const {
  return empty() || other.empty() ? empty() == other.empty() : parts() == other.parts();
}

Text::Value::Value(const char* place, Text filling) : name(place), text(std::move(filling)) {}
Text::Value::Value(const char* place, std::int64_t amount) : Value(place, number(amount)) {}

Text tr(const char* sentence) { return tr(sentence, {}); }

Text tr(std::string_view sentence, std::initializer_list<Text::Value> values) {
  return Text({Sentence, std::string(sentence), values});
}

Text trc(std::string_view context, std::string_view sentence,
         std::initializer_list<Text::Value> values) {
  return tr(std::string(context) + kContextEnd + std::string(sentence), values);
}

Text trn(std::string_view one, std::string_view other, std::int64_t count,
         std::initializer_list<Text::Value> values) {
  Text::Parts parts{Sentence, std::string(one), values, other, count};
  parts.values.emplace_back("count", count);
  return Text(std::move(parts));
}

Text number(std::int64_t value) {
  // Several languages leave four digits together, and none has to part them.
  if (value < 10'000) return std::to_string(value);
  const auto grouped = [](const Text& high, std::int64_t low) {
    // Translators: How a large number is written, as in 12,500.
    return tr("{thousands},{units}",
              {{"thousands", high}, {"units", std::to_string(1000 + low % 1000).substr(1)}});
  };
  std::int64_t scale = 1;
  while (value / scale >= 1000) scale *= 1000;
  Text text = std::to_string(value / scale);
  while ((scale /= 1000) > 0) text = grouped(text, value / scale);
  return text;
}

Text decimal(Text whole, std::string fraction) {
  // Translators: How a decimal number is written, as in 12.5 or the time 1:02.35.
  return tr("{whole}.{fraction}", {{"whole", std::move(whole)}, {"fraction", std::move(fraction)}});
}

Text ordinal(std::int64_t place) {
  // Translators: First place in a race or on a board. It is drawn large, so keep it short.
  if (place == 1) return tr("1st");
  switch (place / 10 % 10 == 1 ? 0 : place % 10) {
    case 1:
      // Translators: The places 21, 31, 41 and so on.
      return tr("{place}st", {{"place", place}});
    case 2:
      // Translators: The places 2, 22, 32 and so on.
      return tr("{place}nd", {{"place", place}});
    case 3:
      // Translators: The places 3, 23, 33 and so on.
      return tr("{place}rd", {{"place", place}});
    default:
      // Translators: Any other place.
      return tr("{place}th", {{"place", place}});
  }
}

Text listOf(std::span<const Text> items) {
  if (items.empty()) return {};
  Text list = items.front();
  for (const Text& item : items.subspan(1)) {
    list = &item == &items.back()
               // Translators: The end of a list of names.
               ? tr("{list} and {last}", {{"list", list}, {"last", item}})
               // Translators: The middle of a list of names.
               : tr("{list}, {next}", {{"list", list}, {"next", item}});
  }
  return list;
}

Text labelled(Text label, Text value) {
  // Translators: As in "Room code: K7MQ2".
  return tr("{label}: {value}", {{"label", std::move(label)}, {"value", std::move(value)}});
}

Text joined(std::initializer_list<Text> parts, std::string_view separator) {
  Text::Parts all{Joined, std::string(separator)};
  for (const Text& part : parts) {
    if (!part.empty()) all.values.emplace_back("", part);
  }
  return Text(std::move(all));
}

}  // namespace arcade
