#pragma once

#include "common/protocol/courses.hpp"

namespace arcade {

struct GroupPage {
  struct Cup {
    std::string id;
    int players = 0;
    std::int64_t endedAtMs = 0;
    bool buildOff = false;
  };
  /// One member's points from a month's daily courses.
  struct Row {
    Named member;
    int place = 0;
    int points = 0;
    int wins = 0;
  };

  Named group;
  PlayerId maker;
  std::vector<Named> members;       ///< In the order in which they joined.
  std::vector<Cup> cups;            ///< Newest first.
  std::string today;                ///< As in `2026-12-25`.
  std::string game;                 ///< Whose daily rally the page leads with today.
  std::vector<Row> month;           ///< Best first.
  std::optional<std::string> room;  ///< The code of its latest room, which may have closed.
  bool roomHidden = false;          ///< Its host hides the code, so only members are told it.
  std::vector<CoursePage> shelf;    ///< Its members' courses, newest first.
};

/// What the server tells whoever shows a player's token.
struct OwnPage {
  std::optional<PlayerId> id;
  std::vector<Named> groups;
  std::vector<TourBest> tour;
  std::vector<CoursePage>
      courses;  ///< Their own, and those on their groups' shelves. Newest first.
};

/// What a page asks of a group, over HTTP.
struct GroupChange {
  enum class Action : std::uint8_t { Join, Leave, Remove, Rename, Unshelve };

  Action action = Action::Join;
  std::string name;      ///< The player's own to join, or else the group's new one.
  PlayerId player;       ///< The member to remove.
  std::string courseId;  ///< The course to take off the shelf.
};
constexpr auto enumNames(GroupChange::Action /*tag*/) {
  return std::to_array<std::string_view>({"join", "leave", "remove", "rename", "unshelve"});
}

inline std::string groupPagePath(const std::string& id) { return "/groups/" + id; }

}  // namespace arcade
