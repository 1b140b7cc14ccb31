#include "client/core/settings.hpp"

#include <algorithm>

#include "common/games/rally/section.hpp"
#include "common/protocol/message_fields.hpp"

namespace arcade::json {

void fields(auto& json, Of<client::Settings::Identity> auto& identity) {
  json.required("server", identity.server);
  json.required("token", identity.token);
  json.optional("id", identity.id);
  json.optional("password", identity.password);
  json.optional("name", identity.name);
}

void fields(auto& json, Of<client::Settings::Best> auto& best) {
  json.required("game", best.game);
  json.required("split_ticks", best.splitTicks);
  json.optional("rules", best.rules);
}

void fields(auto& json, Of<client::Settings::Tour::Run> auto& run) {
  json.required("course_id", run.courseId);
  json.required("ticks", run.ticks);
  json.optional("ranked", run.ranked);
  json.optional("replay", run.replay);
  json.optional("inputs", run.inputs);
}

void fields(auto& json, Of<client::Settings::Tour> auto& tour) {
  json.optional("token", tour.token);
  json.optional("runs", tour.runs);
  json.optional("told_replays", tour.toldReplays);
  json.optional("finished_assisted", tour.finishedAssisted);
}

void fields(auto& json, Of<client::Key> auto& key) {
  json.required("code", key.code);
  json.required("label", key.label);
}

void fields(auto& json, Of<client::Bindings> auto& bindings) {
  for (auto* key = bindings.keys.data(); const auto name : enumNames(client::GameControl{}))
    json.optional(std::string(name).c_str(), *key++);
}

void fields(auto& json, Of<client::Settings> auto& settings) {
  json.optional("name", settings.name);
  json.optional("server", settings.server);
  json.optional("game", settings.game);
  json.optional("mode", settings.mode);
  json.optional("course", settings.course);
  json.optional("assist", settings.assist);
  json.optional("muted", settings.muted);
  json.optional("music_percent", settings.musicPercent);
  json.optional("effects_percent", settings.effectsPercent);
  json.optional("music_beside_screen", settings.musicBesideScreen);
  json.optional("shows_reactions", settings.showsReactions);
  json.optional("vibrates", settings.vibrates);
  json.optional("language", settings.language);
  json.optional("large_text", settings.largeText);
  json.optional("reduces_motion", settings.reducesMotion);
  json.optional("seated", settings.seated);
  json.optional("big_screen", settings.bigScreen);
  json.optional("keys", settings.keys);
  json.optional("buttons", settings.buttons);
  json.optional("swaps_pads", settings.swapsPads);
  json.optional("steering_percent", settings.steeringPercent);
  json.optional("identities", settings.identities);
  json.optional("bests", settings.bests);
  json.optional("tour", settings.tour);
  json.optional("look", settings.look);
  json.optional("learned", settings.learned);
  json.optional("couch", settings.couch);
}

}  // namespace arcade::json

namespace arcade::client {
namespace {

constexpr int kFormat = 1;
constexpr ErrorCode kBadSettings = ErrorCode::BadSettings;

std::optional<std::string> faultIn(const Settings& settings) {
  for (const auto& [name, percent] : {std::pair{"music_percent", settings.musicPercent},
                                      std::pair{"effects_percent", settings.effectsPercent}}) {
    if (percent < 0 || percent > 100)
      return "The field \"" + std::string(name) + "\" must be from 0 to 100.";
  }
  if (settings.steeringPercent < Settings::kLeastSteeringPercent ||
      settings.steeringPercent > Settings::kMostSteeringPercent)
    return "The field \"steering_percent\" must be from 60 to 200.";
  if (!settings.keys.isSound() || !settings.buttons.isSound())
    return R"(The fields "keys" and "buttons" must give each control a key of its own.)";
  const auto isInRun = [](Tick tick) { return tick >= 0 && tick <= kMaxRunTicks; };
  for (const Settings::Best& best : settings.bests) {
    const std::vector<Tick>& ticks = best.splitTicks;
    if (ticks.size() != rally::kActs || !std::all_of(ticks.begin(), ticks.end(), isInRun))
      return "The field \"split_ticks\" must hold three ticks of a run.";
  }
  for (const Settings::Tour::Run& run : settings.tour.runs) {
    if (!isInRun(run.ticks)) return "The field \"ticks\" must hold a tick of a run.";
  }
  if (!settings.look.exists()) return "The field \"look\" names something that does not exist.";
  return std::nullopt;
}

}  // namespace

const Settings::Identity* Settings::identityOn(std::string_view address) const {
  for (const Identity& identity : identities) {
    if (identity.server == address) return &identity;
  }
  return nullptr;
}

void Settings::remember(const Identity& identity) {
  const Identity* known = identityOn(identity.server);
  if (known != nullptr && *known == identity) return;
  forget(identity.server);
  identities.push_back(identity);
}

void Settings::forget(const std::string& address) {
  std::erase_if(identities, [&](const Identity& identity) { return identity.server == address; });
}

std::string encodeSettings(const Settings& settings) {
  json::Json object{{"format", kFormat}};
  object.update(json::Writer::write(settings));
  return json::dump(object, 2) + '\n';
}

Expected<Settings> parseSettings(std::string_view text) {
  const auto object = json::parseObject(text, kBadSettings, "The file");
  if (!object) return object.problem();
  if (object->contains("format") && object->at("format") != kFormat) {
    return Problem{kBadSettings, "The file's format is not one that this version knows."};
  }
  auto settings = json::read<Settings>(*object, kBadSettings);
  if (!settings) return settings;
  if (const auto fault = faultIn(*settings)) return Problem{kBadSettings, *fault};
  // Older files have no name for each server, and ask for no change.
  for (Settings::Identity& identity : settings->identities) {
    if (identity.name.empty()) identity.name = settings->name;
  }
  return settings;
}

}  // namespace arcade::client
