#include <csignal>
#include <fstream>
#include <iostream>

#include <CLI/CLI.hpp>

#include "client/net/replay_source.hpp"
#include "client/replay/stepper.hpp"
#include "common/cli/command_line.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::client {
namespace {

bool verifyOne(const std::string& source, const std::string& password) {
  const auto replay = fetchReplay(source, password);
  if (!replay) {
    std::cerr << printable(replay.problem().message) << '\n';
    return false;
  }
  const Course& course = replay->course;
  const int assist = static_cast<int>(replay->assist);
  const std::string assisted = assist > 0 ? " with assist " + std::to_string(assist) : "";
  std::cout << printable(source) << ": verified. " << course.game->id << ' ' << nameOf(course.mode)
            << " on rules " << course.game->rules << " and seed " << course.seed << assisted
            << " gives " << describeResult(replay->score, replay->ticks, replay->outcome) << ".\n";
  return true;
}

struct StepOptions {
  std::string game;
  std::string mode{nameOf(kDefaultMode)};
  Seed seed = 1;
  int assist = 0;
  std::string output;
};

void step(const StepOptions& options) {
  const auto mode = named<Mode>(lowerCase(options.mode));
  if (!mode) throw std::runtime_error("The mode must be " + choicesOf<Mode>() + '.');
  const Course course{orThrow(resolveGame(options.game, *mode)), *mode, options.seed};
  const auto assist = static_cast<Assist>(options.assist);
  if (const auto problem = checkAssist(*course.game, assist))
    throw std::runtime_error(problem->message);
  // Opened first, so that a long run is not played for nothing.
  std::ofstream file;
  if (!options.output.empty()) file.open(withHomeExpanded(options.output));
  if (file) {
    const std::string replay = encodeReplay(stepThrough(course, assist, std::cin, std::cout));
    (file.is_open() ? file : std::cout) << replay << '\n' << std::flush;
  }
  if (!file) throw std::runtime_error("Cannot write " + printable(options.output) + '.');
}

int start(int argc, char** argv) {
  std::vector<std::string> sources;
  CLI::App cli("Checks Arcade's replays, and lets a program play offline.", "arcade-replay");
  cli.set_version_flag("--version", ARCADE_VERSION);
  cli.require_subcommand(1);
  CLI::App* verifying = cli.add_subcommand(
      "verify", "Play runs again; exit with 0 only if each gives what it claims");
  verifying->add_option("FILE-OR-URL", sources)->required();
  std::string password;
  verifying->add_option("--password", password, "The server's password, if it has one")
      ->envname("ARCADE_PASSWORD");

  StepOptions options;
  CLI::App* stepping = cli.add_subcommand(
      "step", "Play a game offline: an input line in, a state line out, and then the replay");
  stepping->add_option("GAME,--game", options.game)->required();
  stepping->add_option("--mode", options.mode)->capture_default_str();
  stepping->add_option("--seed", options.seed, "Decides the course")->capture_default_str();
  stepping->add_option("--assist", options.assist, "Its level, in a rally or a battle")
      ->check(CLI::Range(0, kTopAssist));
  stepping->add_option("-o,--output", options.output,
                       "The file for the replay, which is otherwise the last line");
  if (const auto status = parseCommandLine(cli, argc, argv)) return *status;

  std::signal(SIGPIPE, SIG_IGN);
  if (stepping->parsed()) {
    step(options);
    return 0;
  }
  bool allGood = true;
  for (const std::string& source : sources) allGood = verifyOne(source, password) && allGood;
  return allGood ? 0 : 1;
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
