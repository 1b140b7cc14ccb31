#pragma once

#include "server/store/scores/cups/cups.hpp"

// A build-off is stored as a cup whose `course_id` is that of its final course.

namespace arcade::server {

/// The final course of a stored build-off, and the clean way through it.
struct BuiltWay {
  Course course;
  std::vector<Input> way;
};

std::optional<BuiltWay> findBuiltWay(Database& database, const std::string& id);

/// Those that ended with these tiles.
std::vector<std::string> buildOffsOf(Database& database, const std::string& courseId);
/// True if `clear` is no player's run, but the way that the solver found in a build-off.
bool isWayOfBuildOff(Database& database, const Course& course, std::span<const Input> clear);

/// Deletes its page, its rounds' replays and its course if that was kept, and bars its tiles. It
/// need not have been played to its end. False if nothing of it is stored. Call it inside a write
/// transaction.
bool removeBuildOff(Database& database, const std::string& id, WallTime now);

}  // namespace arcade::server
