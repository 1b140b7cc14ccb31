#include <iostream>

#include <CLI/CLI.hpp>

#include "common/cli/command_line.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/ids.hpp"
#include "server/admin/backup.hpp"
#include "server/admin/moderation.hpp"
#include "server/admin/online.hpp"
#include "server/store/base/data_folder.hpp"
#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string dataDir = kDefaultDataFolder;
  std::string database;
  std::string argument;

  DatabaseLocation location() const {
    return {database.empty() ? dataFolderOf(dataDir) : fs::path(dataDir), database};
  }

  fs::path file() const {
    if (argument.find("://") == std::string::npos) return withHomeExpanded(argument);
    throw std::runtime_error("A backup is a file, and an address goes in --database.");
  }

  std::string id() const {
    if (const auto parsed = parseId(argument)) return *parsed;
    throw std::runtime_error("That is not an id, which is 16 hexadecimal digits.");
  }
};

DatabaseLocation existing(const DatabaseLocation& location) {
  // Opening would create an empty database, which would hide a mistyped folder name.
  if (!location.isPostgres() && !fs::exists(location.sqliteFile())) {
    throw std::runtime_error("There are no scores in " + location.name() +
                             ". Name the server's folder with --data-dir.");
  }
  return location;
}

void print(const std::vector<std::string>& lines, std::string_view ifNone) {
  for (const std::string& line : lines) std::cout << line << '\n';
  if (lines.empty()) std::cerr << ifNone << '\n';
}

void verify(Database& database) {
  std::int64_t faults = 0;
  std::int64_t percentShown = -1;
  const std::int64_t runs =
      verifyRuns(database, {.progress =
                                [&](std::int64_t done, std::int64_t total) {
                                  const std::int64_t percent = 100 * done / total;
                                  if (std::exchange(percentShown, percent) == percent) return;
                                  std::cerr << done << " of " << total << " (" << percent << "%)\n";
                                },
                            .faulty =
                                [&](const std::string& id, const Problem& fault) {
                                  std::cout << printable(id) << ": " << fault.message << '\n';
                                  ++faults;
                                }});
  if (faults > 0) {
    throw std::runtime_error(std::to_string(faults) + " of " + std::to_string(runs) +
                             " runs are faulty. remove-run deletes one.");
  }
  std::cout << "All " << runs << " runs give the results that they claim.\n";
}

void listRooms(Database& database) {
  const Online online = askWhoIsOnline(database);
  if (online.serversAnswered == 0)
    throw std::runtime_error("No server answered. Is one running on " + database.location().name() +
                             "?");
  print(describeRooms(online.players), "Nobody is online.");
  if (online.serversSilent > 0)
    std::cerr << "Nodes that did not answer: " << online.serversSilent << ".\n";
}

void restoreFrom(const Options& options) {
  const DatabaseLocation location = options.location();
  makeFilesForOwnerOf(location.dataDir);
  const fs::path safetyCopy =
      location.dataDir / ("before-restore-" + std::to_string(millisOf(wallClock())) + ".sqlite3");
  const Restored restored = restore(location, options.file(), safetyCopy);
  std::cout << "Restored " << options.argument << ".\n";
  if (restored.replaced == Restored::Replaced::Nothing) return;
  const bool damaged = restored.replaced == Restored::Replaced::DamagedFile;
  std::cout << (damaged ? "The damaged database" : "What it replaced") << " is in "
            << safetyCopy.string() << ".\n";
  for (const std::string& line : restored.undone) std::cout << line << '\n';
  if (restored.undone.empty()) std::cout << "No ban or deletion is undone.\n";
}

void moveToPostgres(const Options& options) {
  if (!options.location().isPostgres())
    throw std::runtime_error("Name the PostgreSQL database to move to with --database.");
  makeFilesForOwnerOf(dataFolderOf(options.dataDir));
  Database from(existing(dataFolderOf(options.dataDir)), kAdminLockTimeout);
  Database to(options.location(), kAdminLockTimeout);
  moveScores(from, to);
  std::cout << options.location().name() << " now has the "
            << *to.value<int>("SELECT count(*) FROM runs") << " runs of " << from.location().name()
            << ", which keeps its own copy.\n";
}

void describeCommands(CLI::App& cli, Options& options) {
  const auto add = [&](const char* name, const char* argument, const char* help,
                       std::function<void(Database&)> work) {
    CLI::App* command = cli.add_subcommand(name, help);
    if (argument != nullptr) command->add_option(argument, options.argument)->required();
    return command->callback([&options, work = std::move(work)] {
      makeFilesForOwnerOf(options.location().dataDir);
      Database database(existing(options.location()), kAdminLockTimeout);
      work(database);
    });
  };
  const auto onId = [&options](std::string (*change)(Database&, const std::string&)) {
    return [&options, change](Database& database) {
      std::cout << change(database, options.id()) << '\n';
    };
  };
  add("find", "TEXT", "List the ids of the players whose names hold TEXT", [&](Database& database) {
    print(findPlayers(database, options.argument), "No player's name holds that.");
  });
  add("rooms", nullptr, "List who is online, in which room, with their ids", listRooms);
  add("remove-run", "REPLAY-ID", "Delete a run; the player's next best takes its place",
      onId(removeRun));
  add("remove-player", "PLAYER-ID", "Delete a player's name, runs and courses", onId(removePlayer));
  add("courses", "PLAYER-ID", "List the courses that a player has published",
      [&](Database& database) {
        print(coursesBy(database, options.id()), "That player has no course.");
      });
  add("remove-course", "COURSE-ID", "Delete a player's course, with its board and replays",
      onId(deleteCourse));
  add("remove-build-off", "CUP-ID", "Delete a build-off's page, replays and course",
      onId(deleteBuildOff));
  add("reset-name", "PLAYER-ID", "Give a player a plain name, and bar the one that they have",
      onId(resetName));
  add("ban", "PLAYER-ID", "Disconnect a player, keep them out, and hide their scores and courses",
      onId(ban));
  add("unban", "PLAYER-ID", "Let a player back in, and back onto the boards", onId(unban));
  add("bans", nullptr, "List the banned players",
      [](Database& database) { print(bannedPlayers(database), "Nobody is banned."); });
  add("flags", nullptr, "List the runs that are unranked because they repeat another player's",
      [](Database& database) { print(flaggedRuns(database), "No run is flagged."); });
  add("clear-flag", "REPLAY-ID", "Rank a flagged run after all", onId(clearFlag));
  add("verify", nullptr, "Play every stored run again, and list those with a wrong result", verify);
  // These open the database themselves, because they must not migrate it, or may create it.
  add("backup", "FILE", "Copy everything into a new file", {})->callback([&options] {
    backUp(existing(options.location()), options.file());
    std::cout << "Backed up to " << options.argument << ".\n";
  });
  add("restore", "FILE", "Replace everything with a backup", {})->callback([&options] {
    restoreFrom(options);
  });
  add("move", nullptr, "Copy everything from --data-dir into a new --database", {})
      ->callback([&options] { moveToPostgres(options); });
}

int start(int argc, char** argv) {
  Options options;
  CLI::App cli("Looks after an Arcade server's scores, also while it runs.", "arcade-admin");
  cli.set_version_flag("--version", ARCADE_VERSION);
  cli.add_option("--data-dir", options.dataDir, "The server's folder for the scores")
      ->envname("ARCADE_DATA_DIR")
      ->capture_default_str();
  cli.add_option("--database", options.database,
                 "The servers' postgresql:// address, if they have one")
      ->envname("ARCADE_DATABASE");
  cli.require_subcommand(1)->fallthrough();
  describeCommands(cli, options);
  trimPostgresVariables();
  if (const auto status = parseCommandLine(cli, argc, argv)) return *status;
  return 0;
}

}  // namespace
}  // namespace arcade::server

int main(int argc, char** argv) {
  try {
    return arcade::server::start(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
