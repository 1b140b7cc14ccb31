#include "server/admin/undone.hpp"

#include <ranges>
#include <set>

#include "server/store/scores/players.hpp"
#include "server/store/sql/bulk.hpp"

namespace arcade::server {
namespace {

using Lines = std::vector<std::string>;

std::string labelIn(Database& database, const PlayerId& id) {
  const auto name = storedName(database, id);
  return name ? id + " (" + *name + ")" : id;
}

/// The rows that `sql` gives in `first`, and not in `second`.
template <class... Columns>
std::vector<std::tuple<Columns...>> onlyIn(Database& first, Database& second, const char* sql) {
  const auto others = second.rows<Columns...>(sql);
  const std::set known(others.begin(), others.end());
  auto rows = first.rows<Columns...>(sql);
  std::erase_if(rows, [&known](const auto& row) { return known.contains(row); });
  return rows;
}

/// Those of `ids` that `select` finds.
std::set<std::string> foundIn(Database& database, const char* select, const auto& ids) {
  std::set<std::string> found;
  for (auto& [id] : BulkStatement(select, ")").addEach(ids).template rows<std::string>(database))
    found.insert(std::move(id));
  return found;
}

void listBans(Database& current, Database& backup, Lines& lines) {
  constexpr const char* kBans = "SELECT player FROM bans ORDER BY player";
  for (const auto& [id] : onlyIn<PlayerId>(current, backup, kBans))
    lines.push_back(labelIn(backup, id) + " is no longer banned.");
  for (const auto& [id] : onlyIn<PlayerId>(backup, current, kBans))
    lines.push_back(labelIn(backup, id) + " is banned again.");
}

void listBarredNames(Database& current, Database& backup, Lines& lines) {
  for (const auto& [id, digest] : onlyIn<PlayerId, std::string>(
           current, backup, "SELECT player, name FROM barred_names ORDER BY player, name"))
    lines.push_back(labelIn(backup, id) + " may use a name again that was reset.");
}

void listDeletions(Database& current, Database& backup, Lines& lines) {
  // A run that is on no board may simply have expired, and comes back only until the next sweep.
  const auto bests =
      backup.rows<PlayerId, std::string>("SELECT DISTINCT player, run FROM bests ORDER BY 1, 2");
  const auto players =
      foundIn(current, "SELECT id FROM players WHERE id IN (", std::views::elements<0>(bests));
  const auto runs =
      foundIn(current, "SELECT id FROM runs WHERE id IN (", std::views::elements<1>(bests));
  for (PlayerId previous; const auto& [id, run] : bests) {
    const bool first = std::exchange(previous, id) != id;
    if (!players.contains(id)) {
      if (first)
        lines.push_back(labelIn(backup, id) + " was deleted, and is back with their runs.");
    } else if (!runs.contains(run)) {
      lines.push_back("The run " + run + " of " + labelIn(backup, id) +
                      " was deleted, and is back on a board.");
    }
  }
}

void listRemovedCourses(Database& current, Database& backup, Lines& lines) {
  for (const auto& [id, author] : onlyIn<std::string, PlayerId>(
           backup, current, "SELECT id, author FROM published_courses ORDER BY author, id"))
    lines.push_back("The course " + id + " of " + labelIn(backup, author) +
                    " was removed, and is back.");
}

void listRemovedBuildOffs(Database& current, Database& backup, Lines& lines) {
  for (const auto& [id] :
       onlyIn<std::string>(current, backup, "SELECT id FROM removed_build_offs ORDER BY id")) {
    if (backup.value<int>("SELECT 1 FROM cups WHERE id = :id", id))
      lines.push_back("The build-off " + id + " was removed, and is back.");
  }
}

}  // namespace

std::vector<std::string> undoneByRestore(Database& current, Database& backup) {
  Lines lines;
  for (const auto& [subject, list] : {std::pair("bans", &listBans),
                                      {"reset names", &listBarredNames},
                                      {"deletions", &listDeletions},
                                      {"removals of courses", &listRemovedCourses},
                                      {"removals of build-offs", &listRemovedBuildOffs}}) {
    try {
      list(current, backup, lines);
    } catch (const DatabaseError& error) {
      lines.push_back(std::string("It is not known which ") + subject +
                      " since the backup are undone: " + error.what() + ".");
    }
  }
  return lines;
}

}  // namespace arcade::server
