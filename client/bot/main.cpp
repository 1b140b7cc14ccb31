#include <algorithm>
#include <csignal>
#include <iostream>
#include <random>

#include <CLI/CLI.hpp>

#include "client/bot/bot.hpp"
#include "client/bot/load.hpp"
#include "client/net/network.hpp"
#include "common/cli/command_line.hpp"
#include "common/posix/descriptors.hpp"
#include "common/protocol/room_code.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

struct Options {
  std::string server = "localhost:8080";
  std::optional<std::string> password;
  std::string code;
  std::string name = "Bot";
  std::string skill = "medium";
  Seed seed = std::random_device()();
  int races = 0;

  std::string game{currentGames().front()->id};
  std::string mode;
  int players = 0;
  int roomSize = limits::kDefaultSeats;
  int seconds = 30;
  bool asPeople = false;
  bool expectRestarts = false;
};

bool hasPeople(const msg::Room& room) {
  return std::ranges::any_of(room.players, [](const auto& player) { return !player.racer.bot; });
}

void print(const Bot::Report& report) {
  const auto& standing = report.standing;
  std::cout << "Place " << standing.place << ": " << nameOf(standing.outcome) << " on tick "
            << standing.ticks << " with score " << standing.score
            << ". Offline: " << nameOf(report.offline.outcome) << " on tick " << report.offline.tick
            << " with score " << report.offline.score << ". Late inputs: " << report.lateInputs
            << ". Corrections: " << report.corrections << ".\n"
            << std::flush;
}

void print(const Builder::Answer& answer) {
  std::cout << "Piece " << printable(answer.at.piece) << " at " << answer.at.x << ", "
            << answer.at.y << ": " << (answer.refusal ? nameOf(*answer.refusal) : "placed")
            << " after " << toMillis(answer.waited) << " ms.\n"
            << std::flush;
}

void playInRoom(const Options& options) {
  const msg::Join join{orThrow(parseRoomCode(options.code))};
  Network network;
  network.catchSignals();
  Bot bot({network.link(orThrow(parseServerAddress(options.server))),
           {.name = options.name, .bot = true, .password = options.password},
           steadyNow()},
          {*named<Skill>(options.skill), options.seed});
  Session& session = bot.session();
  session.request(join);

  bool metPeople = false;
  for (int raced = 0; !network.interrupted() && (options.races == 0 || raced < options.races);
       network.run(4ms)) {
    if (const auto report = bot.update(steadyNow())) {
      print(*report);
      ++raced;
    }
    if (const auto answer = bot.takeAnswer()) print(*answer);
    const auto problem = session.takeProblem();
    if (problem && !session.room()) throw std::runtime_error(printable(problem->message));
    if (problem) std::cerr << printable(problem->message) << '\n';
    if (!session.room()) continue;
    // A bot on its own would keep the room open for ever.
    if (std::exchange(metPeople, hasPeople(*session.room())) && !metPeople) break;
  }
  session.leave();
  network.run(200ms);
}

/// Nobody is out early in a race to a finish line, so such a mode makes the steadiest load. A rally
/// has boosts and crashes, and so must be asked for.
Mode steadiestMode(const GameInfo& game) {
  const std::vector<Mode> modes = game.modes();
  const auto found = std::ranges::find_if(
      modes, [&game](Mode mode) { return infoOf(mode).hasFinishLine && game.has(mode); });
  return found != modes.end() ? *found : modes.front();
}

void playAsLoad(const Options& options) {
  const GameInfo* game = orThrow(resolveGame(options.game, kDefaultMode));
  const Mode mode = named<Mode>(options.mode).value_or(steadiestMode(*game));
  orThrow(resolveGame(game->id, mode));
  allowManyDescriptors();
  runLoad({orThrow(parseServerAddress(options.server)),
           {std::string(game->id), mode, options.roomSize},
           options.players,
           std::chrono::seconds(options.seconds),
           options.asPeople,
           options.seed,
           options.password,
           options.expectRestarts},
          std::cout);
}

template <class Enum>
CLI::IsMember oneOf() {
  const auto names = enumNames(Enum{});
  return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

void describeLoadFlags(CLI::App& cli, Options& options, CLI::Option* join) {
  const auto add = [&](const char* name, auto& value, const char* help) {
    return cli.add_option(name, value, help)
        ->group("As a load")
        ->excludes(join)
        ->capture_default_str();
  };
  add("--players", options.players, "Fill rooms with this many players, who race again and again")
      ->check(CLI::Range(1, static_cast<int>(limits::kMaxConnections)));
  add("--game", options.game, "What they play");
  add("--mode", options.mode, "By default one with a finish line, if the game has any")
      ->transform(oneOf<Mode>());
  add("--room-size", options.roomSize, "Players in each room")
      ->check(CLI::Range(1, limits::kMaxSeats));
  add("--seconds", options.seconds, "For how long, once all are seated")
      ->check(CLI::Range(1, 86'400));
  cli.add_flag("--as-people", options.asPeople, "Have their runs ranked, on a server for testing")
      ->group("As a load")
      ->excludes(join);
  cli.add_flag("--expect-restarts", options.expectRestarts,
               "Count a player as dropped only if their seat is lost")
      ->group("As a load")
      ->excludes(join);
}

int start(int argc, char** argv) {
  Options options;
  CLI::App cli("An Arcade player with an autopilot, or thousands of them as a load.", "arcade-bot");
  cli.set_version_flag("--version", ARCADE_VERSION);
  cli.add_option("--server", options.server,
                 "host, host:port, or an http(s):// or ws(s):// address")
      ->capture_default_str();
  cli.add_option("--password", options.password, "The server's password, if it has one")
      ->envname("ARCADE_PASSWORD");
  auto* join = cli.add_option("--join", options.code,
                              "Play in the room with this code, until its people have left");
  cli.add_option("--name", options.name, "The name that other players see")->capture_default_str();
  cli.add_option("--skill", options.skill, "How well it plays")
      ->transform(oneOf<Skill>())
      ->capture_default_str();
  cli.add_option("--seed", options.seed, "Decides its mistakes");
  cli.add_option("--races", options.races, "Leave after this many races")
      ->check(CLI::PositiveNumber);
  for (const char* flag : {"--name", "--skill", "--races"}) cli.get_option(flag)->needs(join);
  describeLoadFlags(cli, options, join);
  if (const auto status = parseCommandLine(cli, argc, argv)) return *status;
  if (join->empty() && options.players == 0)
    throw std::runtime_error("Give either --join or --players.");

  std::signal(SIGPIPE, SIG_IGN);
  join->empty() ? playAsLoad(options) : playInRoom(options);
  return 0;
}

}  // namespace
}  // namespace arcade::client

int main(int argc, char** argv) {
  try {
    return arcade::client::start(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
