#include "common/protocol/replay.hpp"

#include <algorithm>

#include "common/protocol/course_file.hpp"
#include "common/protocol/http_bodies.hpp"
#include "common/protocol/json_fields.hpp"

namespace arcade {
namespace {

constexpr ErrorCode kBadReplay = ErrorCode::BadReplay;

struct InputRow {
  Tick tick = 0;
  std::optional<bool> action;
  std::optional<int> move;
  std::optional<double> aim;
};

struct AttackRow {
  Tick tick = 0;
  std::string kind;
  Tick earned = 0;
};

struct SpeedUpRow {
  Tick tick = 0;
  int level = 0;
};

/// A replay as the file spells it.
struct ReplayFile {
  int format = kReplayFormat;
  std::string game;
  int rules = 0;
  std::vector<InputRow> rows;
  Replay replay;
  std::optional<std::vector<AttackRow>> attacks;
  std::optional<std::vector<SpeedUpRow>> speedUps;
  std::optional<std::string> courseText;
};

struct PublicationBody {
  Publication publication;
  std::vector<InputRow> rows;
};

int formatFor(const Course& course) {
  if (course.drawing) return kDrawnReplayFormat;
  return course.isBattle() ? kBattleReplayFormat : kReplayFormat;
}

std::optional<Problem> readDrawing(Course& course, const std::string& text) {
  const auto drawn = parseCourseFile(text);
  if (!drawn)
    return Problem{kBadReplay, "The replay's course is wrong. " + drawn.problem().message};
  course.drawing = drawn->drawing;
  if (course == *drawn) return std::nullopt;
  return Problem{kBadReplay,
                 "The replay must be a rally with its course's game and rules, and seed 0."};
}

std::vector<InputRow> rowsOf(const std::vector<Input>& inputs) {
  std::vector<InputRow> rows;
  for (const Input& input : inputs) {
    if (input.isFromServer()) continue;
    if (rows.empty() || rows.back().tick != input.tick) rows.push_back({input.tick});
    if (input.kind == InputKind::Press) rows.back().action = true;
    if (input.kind == InputKind::Move) rows.back().move = input.value;
    if (input.kind == InputKind::Aim) rows.back().aim = input.value;
  }
  return rows;
}

void writeBattle(ReplayFile& file, const Replay& replay) {
  file.attacks.emplace();
  file.speedUps.emplace();
  const auto kinds = replay.course.game->attacks;
  for (const Input& input : replay.inputs) {
    if (input.kind == InputKind::SpeedUp) file.speedUps->push_back({input.tick, input.value});
    const auto attack = battle::Attack::of(input);
    if (input.kind == InputKind::Attack && attack.kind < std::ssize(kinds))
      file.attacks->push_back({attack.tick, std::string(kinds[attack.kind].id), attack.earned});
  }
}

Problem badRow(std::string_view what, Tick tick, const std::string& fault) {
  return {kBadReplay,
          "The " + std::string(what) + " on tick " + std::to_string(tick) + ' ' + fault};
}

template <class Row>
std::optional<Problem> checkOrder(std::string_view what, const std::vector<Row>& rows, Tick end) {
  Tick previous = 0;
  for (const Row& row : rows) {
    if (row.tick <= std::exchange(previous, row.tick) || row.tick > std::min(end, kMaxRunTicks))
      return badRow(what, row.tick, "is out of order, or after the end of the run.");
  }
  return std::nullopt;
}

/// `end` is the run's last tick.
Expected<std::vector<Input>> inputsOfRows(const std::vector<InputRow>& rows, Tick end) {
  if (auto problem = checkOrder("input", rows, end)) return *problem;
  std::vector<Input> all;
  for (const InputRow& row : rows) {
    const auto inputs = inputsOf({row.tick, row.action.value_or(false), row.move, row.aim});
    if (!inputs) return Problem{kBadReplay, inputs.problem().message};
    all.insert(all.end(), inputs->begin(), inputs->end());
  }
  return all;
}

/// Puts them last, in place of the object's empty list. There can be 108,000 inputs, so they are
/// written as text, without a JSON value for each.
std::string withInputs(json::Json object, const std::vector<Input>& inputs) {
  object.erase("inputs");
  std::string text = json::dump(object);
  text.pop_back();
  text += R"(,"inputs":[)";
  for (const InputRow& row : rowsOf(inputs)) {
    text += text.back() == '[' ? R"({"tick":)" : R"(,{"tick":)";
    text += std::to_string(row.tick);
    if (row.action) text += R"(,"action":true)";
    if (row.move) text.append(R"(,"move":)").append(std::to_string(*row.move));
    if (row.aim) text.append(R"(,"aim":)").append(std::to_string(static_cast<int>(*row.aim)));
    text += '}';
  }
  return std::move(text) + "]}";
}

/// Adds the attacks and speed-ups to the replay's inputs.
std::optional<Problem> readBattle(ReplayFile& file) {
  using battle::Attack;
  Replay& replay = file.replay;
  if (!file.attacks) return Problem{kBadReplay, "The field \"attacks\" must be present."};
  if (!file.speedUps) file.speedUps.emplace();
  if (auto problem = checkOrder("attack", *file.attacks, replay.ticks)) return problem;
  if (auto problem = checkOrder("speed-up", *file.speedUps, replay.ticks)) return problem;
  for (const AttackRow& row : *file.attacks) {
    const std::optional<int> kind = replay.course.game->findAttack(row.kind);
    if (!kind) return badRow("attack", row.tick, "is of a kind that this game does not have.");
    if (row.earned < row.tick - Attack::kMostFlightTicks ||
        row.earned > row.tick - Attack::kLeastFlightTicks) {
      return badRow("attack", row.tick,
                    "must have been earned " + std::to_string(Attack::kLeastFlightTicks) + " to " +
                        std::to_string(Attack::kMostFlightTicks) + " ticks before.");
    }
    replay.inputs.push_back(Attack{row.tick, *kind, row.earned}.asInput());
  }
  for (const SpeedUpRow& row : *file.speedUps) {
    if (row.level < 1 || row.level > battle::Status::kTopLevel)
      return badRow("speed-up", row.tick, "has a level that does not exist.");
    replay.inputs.push_back({row.tick, InputKind::SpeedUp, static_cast<std::int16_t>(row.level)});
  }
  std::sort(replay.inputs.begin(), replay.inputs.end(), slotBefore);
  return std::nullopt;
}

}  // namespace

namespace json {

void fields(auto& json, Of<InputRow> auto& row) {
  json.required("tick", row.tick);
  json.optional("action", row.action);
  json.optional("move", row.move);
  json.optional("aim", row.aim);
}

void fields(auto& json, Of<AttackRow> auto& row) {
  json.required("tick", row.tick);
  json.required("kind", row.kind);
  json.required("earned", row.earned);
}

void fields(auto& json, Of<SpeedUpRow> auto& row) {
  json.required("tick", row.tick);
  json.required("level", row.level);
}

void fields(auto& json, Of<ReplayFile> auto& file) {
  json.required("format", file.format);
  json.optional("id", file.replay.id);
  json.optional("player", file.replay.player);
  json.optional("name", file.replay.name);
  json.optional("ended_at_ms", file.replay.endedAtMs);
  json.required("game", file.game);
  json.required("mode", file.replay.course.mode);
  json.required("rules", file.rules);
  json.required("seed", file.replay.course.seed);
  json.optional("course_text", file.courseText);
  json.optional("assist", file.replay.assist);
  json.required("score", file.replay.score);
  json.required("ticks", file.replay.ticks);
  json.required("outcome", file.replay.outcome);
  json.optional("attacks", file.attacks);
  json.optional("speed_ups", file.speedUps);
  json.required("inputs", file.rows);
}

void fields(auto& json, Of<PublicationBody> auto& body) {
  json.required("token", body.publication.token);
  json.required("name", body.publication.name);
  json.required("text", body.publication.text);
  json.required("inputs", body.rows);
}

}  // namespace json

std::string encodeReplay(const Replay& replay) {
  const Replay withoutInputs{
      replay.id,    replay.player, replay.name,    replay.course,    {},
      replay.score, replay.ticks,  replay.outcome, replay.endedAtMs, replay.assist};
  ReplayFile file{.format = formatFor(replay.course),
                  .game = std::string(replay.course.game->id),
                  .rules = replay.course.game->rules,
                  .replay = withoutInputs};
  if (replay.course.isBattle()) writeBattle(file, replay);
  if (replay.course.drawing) file.courseText = replay.course.drawing->text;
  return withInputs(json::Writer::write(file), replay.inputs);
}

Expected<Replay> parseReplay(std::string_view text) {
  if (text.size() > kMaxReplayBytes) {
    return Problem{kBadReplay, "The replay is larger than 32 MiB."};
  }
  const auto object = json::parseObject(text, kBadReplay, "The replay");
  if (!object) return object.problem();
  if (object->contains("format") && object->at("format") != kReplayFormat &&
      object->at("format") != kBattleReplayFormat && object->at("format") != kDrawnReplayFormat) {
    return Problem{kBadReplay, "The replay's format is not one that this version knows."};
  }
  auto file = json::read<ReplayFile>(*object, kBadReplay);
  if (!file) return file.problem();

  Replay& replay = file->replay;
  const auto game = resolveGame(file->game, replay.course.mode, file->rules);
  if (!game) return game.problem();
  replay.course.game = *game;
  if (auto problem = checkAssist(**game, replay.assist)) return *problem;
  if (auto problem =
          file->courseText ? readDrawing(replay.course, *file->courseText) : std::nullopt)
    return *problem;
  if (file->format != formatFor(replay.course)) {
    return Problem{kBadReplay,
                   "A battle's replay must have format 2, one with a course's text format 3, and "
                   "any other format 1."};
  }

  auto inputs = inputsOfRows(file->rows, replay.ticks);
  if (!inputs) return inputs.problem();
  replay.inputs = std::move(*inputs);
  if (auto problem = replay.course.isBattle() ? readBattle(*file) : std::nullopt) return *problem;
  return std::move(replay);
}

std::string encodePublication(const Publication& publication) {
  const PublicationBody body{{publication.token, publication.name, publication.text}};
  return withInputs(json::Writer::write(body), publication.inputs);
}

Expected<Publication> parsePublication(std::string_view text) {
  const auto object = json::parseObject(text, ErrorCode::BadRequest, "The body");
  if (!object) return object.problem();
  auto body = json::read<PublicationBody>(*object, ErrorCode::BadRequest);
  if (!body) return body.problem();
  auto inputs = inputsOfRows(body->rows, kMaxRunTicks);
  if (!inputs) return Problem{ErrorCode::BadRequest, inputs.problem().message};
  body->publication.inputs = std::move(*inputs);
  return std::move(body->publication);
}

std::optional<Problem> checkAssist(const GameInfo& game, Assist assist) {
  if (assist == Assist::None || game.hasAssists()) return std::nullopt;
  return Problem{kBadReplay, "Only a rally or a battle has assists, from rules 2 on."};
}

LaneTimeline timelineOf(const Replay& replay) {
  LaneTimeline timeline{Lane(replay.course).withAssist(replay.assist)};
  for (const Input& input : replay.inputs) timeline.add(input);
  return timeline;
}

std::string describeResult(std::int32_t score, Tick ticks, Outcome outcome) {
  return "score " + std::to_string(score) + " on tick " + std::to_string(ticks) + " (" +
         std::string(nameOf(outcome)) + ")";
}

Expected<Lane> verify(const Replay& replay) {
  Lane lane = timelineOf(replay).predict(replay.ticks);
  lane.stop();
  const Run& run = lane.run();
  if (run.score == replay.score && run.tick == replay.ticks && run.outcome == replay.outcome) {
    return lane;
  }
  return Problem{ErrorCode::ReplayMismatch,
                 "The replay claims " + describeResult(replay.score, replay.ticks, replay.outcome) +
                     ", but its inputs give " + describeResult(run.score, run.tick, run.outcome) +
                     "."};
}

Expected<Replay> parseVerifiedReplay(std::string_view text) {
  auto replay = parseReplay(text);
  if (!replay) return replay;
  if (const auto end = verify(*replay); !end) return end.problem();
  return replay;
}

Expected<std::vector<Input>> inputsOf(const msg::Play& play) {
  if (play.move && (*play.move < -1 || *play.move > 1)) {
    return Problem{ErrorCode::BadMessage, "The field \"move\" must be -1, 0 or 1."};
  }
  // Far enough out to be refused as too late or too early, and near enough not to overflow.
  const auto tick = static_cast<Tick>(std::clamp<std::int64_t>(play.tick, -1'000'000, 1'000'000));
  std::vector<Input> inputs;
  if (play.action) inputs.push_back({tick, InputKind::Press});
  if (play.aim) {
    const auto aimPx = std::lround(std::clamp<double>(*play.aim, 0, kMaxAimPx));
    inputs.push_back({tick, InputKind::Aim, static_cast<std::int16_t>(aimPx)});
  } else if (play.move) {
    inputs.push_back({tick, InputKind::Move, static_cast<std::int16_t>(*play.move)});
  }
  return inputs;
}

}  // namespace arcade
