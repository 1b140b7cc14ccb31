#include <csignal>
#include <fstream>
#include <functional>
#include <iostream>

#include <CLI/CLI.hpp>

#include "client/net/files.hpp"
#include "client/net/replay_source.hpp"
#include "client/replay/stepper.hpp"
#include "common/cli/command_line.hpp"
#include "common/courses/solver.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/course_file.hpp"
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
  const std::string place =
      course.drawing ? "course " + course.id() : "seed " + std::to_string(course.seed);
  std::cout << printable(source) << ": verified. " << course.game->id << ' ' << nameOf(course.mode)
            << " on rules " << course.game->rules << " and " << place << assisted << " gives "
            << describeResult(replay->score, replay->ticks, replay->outcome) << ".\n";
  return true;
}

Course readCourse(const std::string& file) {
  const auto text = readFile(withHomeExpanded(file), std::size_t{1} << 20U);
  const auto course = text ? parseCourseFile(*text) : text.problem();
  if (!course) throw std::runtime_error(printable(file + ": " + course.problem().message));
  return *course;
}

/// To a file, or else to the standard output. The file is opened first, so that a long run is not
/// played for nothing.
void writeReplay(const std::string& output, const std::function<Replay()>& play) {
  std::ofstream file;
  if (!output.empty()) file.open(withHomeExpanded(output));
  if (file) {
    const std::string replay = encodeReplay(play());
    (file.is_open() ? file : std::cout) << replay << '\n' << std::flush;
  }
  if (!file) throw std::runtime_error("Cannot write " + printable(output) + '.');
}

struct StepOptions {
  std::string game;
  std::optional<std::string> mode;
  std::optional<std::string> courseFile;
  Seed seed = 1;
  int assist = 0;
  std::string output;
};

Course courseOf(const StepOptions& options) {
  const Mode usual = options.courseFile ? Mode::Rally : kDefaultMode;
  const auto mode = options.mode ? named<Mode>(lowerCase(*options.mode)) : usual;
  if (!mode) throw std::runtime_error("The mode must be " + choicesOf<Mode>() + '.');
  const GameInfo* game = orThrow(resolveGame(options.game, *mode));
  if (!options.courseFile) return {game, *mode, options.seed};
  Course course = readCourse(*options.courseFile);
  if (course.game->id != game->id || *mode != Mode::Rally)
    throw std::runtime_error("That course is a rally of " + std::string(course.game->id) + '.');
  return course;
}

void step(const StepOptions& options) {
  const Course course = courseOf(options);
  const auto assist = static_cast<Assist>(options.assist);
  if (const auto problem = checkAssist(*course.game, assist))
    throw std::runtime_error(problem->message);
  writeReplay(options.output, [&] { return stepThrough(course, assist, std::cin, std::cout); });
}

struct SolveOptions {
  std::string courseFile;
  bool asPerson = false;
  std::string output;
};

void solve(const SolveOptions& options) {
  const Course course = readCourse(options.courseFile);
  const solver::Solution solution = solver::solve(Lane(course), {.asPerson = options.asPerson});
  if (!solution.solved) {
    const int reached = course.game->tuning.grid->sliceAt(solution.end.progress()) + 1;
    throw std::runtime_error("Found no run without a crash. The best got to tile " +
                             std::to_string(reached) + " of " +
                             std::to_string(course.drawing->layout.slices.size()) + '.');
  }
  Replay replay{.course = course, .inputs = solution.inputs};
  replay.endAs(solution.end);
  writeReplay(options.output, [&replay] { return replay; });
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
  stepping->add_option("--mode", options.mode, "Survival by default, or rally with --course");
  CLI::Option* seed =
      stepping->add_option("--seed", options.seed, "Decides the course")->capture_default_str();
  stepping->add_option("--course", options.courseFile, "A course file, in place of a seed")
      ->excludes(seed);
  stepping->add_option("--assist", options.assist, "Its level, in a rally or a battle")
      ->check(CLI::Range(0, kTopAssist));
  stepping->add_option("-o,--output", options.output,
                       "The file for the replay, which is otherwise the last line");

  SolveOptions wanted;
  CLI::App* solving =
      cli.add_subcommand("solve", "Search a course file for a fast run with no crash");
  solving->add_option("FILE", wanted.courseFile)->required();
  solving->add_flag("--as-person", wanted.asPerson, "Find a run that a person could follow");
  solving->add_option("-o,--output", wanted.output,
                      "The file for the replay, which is otherwise printed");
  if (const auto status = parseCommandLine(cli, argc, argv)) return *status;

  std::signal(SIGPIPE, SIG_IGN);
  if (stepping->parsed()) step(options);
  if (solving->parsed()) solve(wanted);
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
