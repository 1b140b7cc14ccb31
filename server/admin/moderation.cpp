#include "server/admin/moderation.hpp"

#include <stdexcept>

#include <spdlog/fmt/fmt.h>

#include "server/admin/online.hpp"
#include "server/records/identity.hpp"
#include "server/records/name_digest.hpp"
#include "server/records/names.hpp"
#include "server/store/base/system.hpp"
#include "server/store/scores/boards.hpp"
#include "server/store/scores/courses/course_changes.hpp"
#include "server/store/scores/courses/publishing.hpp"
#include "server/store/scores/cups/build_offs.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/policy.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::server {
namespace {

constexpr int kRunsPerQuery = 200;

/// Runs `make` in a write transaction, and tells running servers to reload.
std::string change(Database& database, const std::function<std::string()>& make) {
  auto transaction = database.write();
  std::string outcome = make();
  renewPolicyStamp(database);
  transaction.commit();
  database.clearLog();
  return outcome;
}

std::string knownName(Database& database, const PlayerId& id) {
  const auto name = storedName(database, id);
  if (!name) throw std::runtime_error("No player with the id " + id + " has a stored run.");
  return *name;
}

/// Someone who has only just come has no stored name yet.
std::string currentName(Database& database, const PlayerId& id) {
  if (auto name = storedName(database, id)) return std::move(*name);
  for (OnlinePlayer& player : askWhoIsOnline(database).players) {
    if (player.id == id) return std::move(player.name);
  }
  throw std::runtime_error("No player with the id " + id + " is online or has a stored run.");
}

std::string labelOf(Database& database, const PlayerId& id) {
  return id + " (" + storedName(database, id).value_or("no stored run") + ")";
}

}  // namespace

std::string removeRun(Database& database, const std::string& runId) {
  return change(database, [&] {
    const auto player = database.value<PlayerId>("SELECT player FROM runs WHERE id = :id", runId);
    if (!player) throw std::runtime_error("No run has the id " + runId + ".");
    std::string outcome = "Removed the run " + runId + " of " + labelOf(database, *player) + ".";
    deleteRun(database, runId, *player);
    eraseUnusedPlayers(database, {*player});
    return outcome;
  });
}

std::string removePlayer(Database& database, const PlayerId& id) {
  return change(database, [&] {
    const std::string name = knownName(database, id);
    erasePlayer(database, id, wallClock());
    return "Deleted " + id + " (" + name + ") and all of their runs and courses.";
  });
}

std::string deleteCourse(Database& database, const std::string& id) {
  return change(database, [&] {
    const auto course = database.row<std::string, PlayerId>(
        "SELECT title, author FROM published_courses WHERE id = :id", id);
    if (!course) throw std::runtime_error("No player's course has the id " + id + ".");
    const auto& [title, author] = *course;
    removeCourse(database, id, wallClock());
    std::string outcome =
        fmt::format("Deleted the course {} ({}) by {}, with its board and replays.", id, title,
                    labelOf(database, author));
    for (const std::string& buildOff : buildOffsOf(database, id))
      outcome += "\nA build-off's page still shows its tiles: remove-build-off " + buildOff;
    return outcome;
  });
}

std::string deleteBuildOff(Database& database, const std::string& id) {
  return change(database, [&] {
    if (!removeBuildOff(database, id, wallClock()))
      throw std::runtime_error("No build-off has the id " + id + ".");
    return "Deleted the build-off " + id + ", with its replays and its course.";
  });
}

std::string resetName(Database& database, const PlayerId& id) {
  const std::string name = currentName(database, id);
  return change(database, [&] {
    if (name == plainNameOf(id)) return "That player is already called " + name + ".";
    database.run("INSERT INTO barred_names VALUES (:player, :digest) ON CONFLICT DO NOTHING", id,
                 nameDigestOf(id, name));
    renamePlayer(database, id, plainNameOf(id), wallClock());
    return name + " is now " + plainNameOf(id) + ", and cannot take that name again.";
  });
}

std::string clearFlag(Database& database, const std::string& runId) {
  return change(database, [&] {
    const auto player =
        database.value<PlayerId>("SELECT player FROM runs WHERE id = :id AND copy_of <> ''", runId);
    if (!player) throw std::runtime_error("No flagged run has the id " + runId + ".");
    database.run("UPDATE runs SET copy_of = '' WHERE id = :id", runId);
    const Day day = database.value<Day>("SELECT day FROM runs WHERE id = :id", runId).value();
    const RunToRank run{*player, summaryOf(database, runId), day};
    if (!isBanned(database, *player)) rankRuns(database, {&run, 1});
    return "The run " + runId + " of " + labelOf(database, *player) + " is no longer flagged.";
  });
}

std::string ban(Database& database, const PlayerId& id) {
  return change(database, [&] {
    database.run("INSERT INTO bans VALUES (:player) ON CONFLICT DO NOTHING", id);
    rerankPlayer(database, id);
    noteCourseChanges(database, courseIdsOf(database, id), wallClock());
    return labelOf(database, id) + " is banned, and off every board.";
  });
}

std::string unban(Database& database, const PlayerId& id) {
  return change(database, [&] {
    if (database.run("DELETE FROM bans WHERE player = :player", id) == 0) {
      throw std::runtime_error(labelOf(database, id) + " is not banned.");
    }
    rerankPlayer(database, id);
    noteCourseChanges(database, courseIdsOf(database, id), wallClock());
    return labelOf(database, id) + " may play again, and is back on the boards.";
  });
}

std::vector<std::string> findPlayers(Database& database, const std::string& text) {
  const std::string wanted = searchKeyOf(text);
  std::vector<std::string> lines;
  const auto snapshot = database.read();
  // The two databases' own lower() know different letters, and SQLite's only ASCII.
  database.scan("SELECT id, name FROM players ORDER BY name, id", {std::string(), std::string()},
                [&](std::span<const Cell> row) {
                  const auto& name = std::get<std::string>(row[1]);
                  if (searchKeyOf(name).find(wanted) != std::string::npos)
                    lines.push_back(std::get<std::string>(row[0]) + "  " + name);
                });
  return lines;
}

std::vector<std::string> coursesBy(Database& database, const PlayerId& author) {
  std::vector<std::string> lines;
  for (const auto& [id, publishedAtMs, game, title] :
       database.rows<std::string, std::int64_t, std::string, std::string>(
           "SELECT id, published_at_ms, game, title FROM published_courses WHERE author = :author"
           " ORDER BY published_at_ms DESC, id",
           author)) {
    const Day day = dayOf(WallTime(std::chrono::milliseconds(publishedAtMs)));
    lines.push_back(fmt::format("{}  {}  {}  {}", id, dateOf(day), game, title));
  }
  return lines;
}

std::vector<std::string> bannedPlayers(Database& database) {
  std::vector<std::string> lines;
  for (const auto& [id] : database.rows<PlayerId>("SELECT player FROM bans ORDER BY player")) {
    lines.push_back(labelOf(database, id));
  }
  return lines;
}

std::vector<std::string> flaggedRuns(Database& database) {
  std::vector<std::string> lines;
  for (const auto& [id, player, game, mode, original] :
       database.rows<std::string, PlayerId, std::string, std::string, std::string>(
           "SELECT id, player, game, mode, copy_of FROM runs WHERE copy_of <> '' ORDER BY "
           "ended_at_ms")) {
    lines.push_back(fmt::format("{}  {} {} by {} repeats {}", id, game, mode,
                                labelOf(database, player), original));
  }
  return lines;
}

// Uses many short read transactions, because a long one would stop SQLite from truncating its
// write-ahead log.
std::int64_t verifyRuns(Database& database, const VerifyReport& report) {
  const auto total = *database.value<std::int64_t>("SELECT count(*) FROM runs");
  std::int64_t done = 0;
  for (std::string last;;) {
    const auto snapshot = database.read();
    const auto ids = database.rows<std::string>(
        "SELECT id FROM runs WHERE id > :last ORDER BY id LIMIT :rows", last, kRunsPerQuery);
    if (ids.empty()) return done;
    for (const auto& [id] : ids) {
      const auto run = loadReplay(database, id);
      if (const auto end = run ? verify(*run) : run.problem(); !end)
        report.faulty(id, end.problem());
      ++done;
      report.progress(done, std::max(total, done));
      last = id;
    }
  }
}

}  // namespace arcade::server
