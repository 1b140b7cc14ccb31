#include <algorithm>
#include <csignal>
#include <iostream>
#include <random>

#include <CLI/CLI.hpp>

#include "client/bot/bot.hpp"
#include "client/net/network.hpp"
#include "common/protocol/room_code.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

struct Options {
  std::string server = "localhost:8080";
  std::string code;
  std::string name = "Bot";
  std::string skill = "medium";
  Seed seed = std::random_device()();
  int races = 0;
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

void playInRoom(const Options& options) {
  const msg::Join join{orThrow(parseRoomCode(options.code))};
  Network network;
  network.catchSignals();
  Bot bot({network.link(orThrow(parseServerAddress(options.server))),
           {.name = options.name, .bot = true},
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

int start(int argc, char** argv) {
  Options options;
  CLI::App cli("An Arcade player with an autopilot. Its runs are never ranked.", "arcade-bot");
  cli.set_version_flag("--version", ARCADE_VERSION);
  cli.add_option("--server", options.server,
                 "host, host:port, or an http(s):// or ws(s):// address")
      ->capture_default_str();
  cli.add_option("--join", options.code,
                 "Play in the room with this code, until its people have left")
      ->required();
  cli.add_option("--name", options.name, "The name that other players see")->capture_default_str();
  cli.add_option("--skill", options.skill, "How well it plays")
      ->transform(CLI::IsMember({"easy", "medium", "hard"}, CLI::ignore_case))
      ->capture_default_str();
  cli.add_option("--seed", options.seed, "Decides its mistakes");
  cli.add_option("--races", options.races, "Leave after this many races")
      ->check(CLI::PositiveNumber);
  CLI11_PARSE(cli, argc, argv);

  std::signal(SIGPIPE, SIG_IGN);
  playInRoom(options);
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
