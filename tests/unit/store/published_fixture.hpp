#pragma once

#include "common/protocol/course_file.hpp"
#include "server/store/scores/courses/publishing.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "tests/support/tour_runs.hpp"
#include "tests/unit/store/scores_fixture.hpp"

namespace arcade::server {

/// Players' courses in a real database.
class Published : public Scores {
 public:
  static constexpr int kCrateSlice = 12;

  /// Level ground with a crate. Each number gives other tiles.
  static Course numbered(int number, const std::string& title = "Mine") {
    std::string coins(20, ' ');
    for (std::size_t bit = 0; bit < coins.size(); ++bit)
      coins[bit] = (static_cast<unsigned>(number) >> bit & 1U) != 0 ? 'o' : ' ';
    return orThrow(parseCourseFile("game: runner\nrules: 2\ntitle: " + title + "\n\n|" + coins +
                                   "|\n|            X       |\n|####################|\n"));
  }
  /// The store takes the run on trust.
  static ClearedCourse clearedBy(const PlayerId& author, const Course& course,
                                 const std::vector<Input>& clear = {{30}}) {
    const std::vector<std::vector<Input>> runs{clear};
    return {{course, {author, "Author"}, clear, {{{100, 200, 300, 400}}, {runs, runs, runs, runs}}},
            100,
            "Guest"};
  }

 protected:
  auto written(const auto& change) {
    auto transaction = database->write();
    auto result = change();
    transaction.commit();
    return result;
  }
  Expected<CoursePage> publish(const ClearedCourse& cleared) {
    return written([&] { return publishCourse(*database, cleared, now += 1min); });
  }
  Course publish(const PlayerId& author, int number) {
    orThrow(publish(clearedBy(author, numbered(number))));
    return numbered(number);
  }
  Refusal withdraw(const PlayerId& asker, const Course& course) {
    return written([&] { return withdrawCourse(*database, course.id(), asker, now += 1min); });
  }
  Refusal editGroup(GroupEdit::Kind kind, const PlayerId& player, const std::string& removed = "") {
    return written([&] {
      GroupEdit edit{
          .kind = kind, .player = {player, "Name"}, .group = {"club", "Club"}, .removed = removed};
      applyGroupEdit(*database, edit);
      return edit.refusal;
    });
  }
  /// Each ends two minutes after the one before.
  DatedRun finish(const PlayerId& player, const Course& course, Tick ticks = 200,
                  std::span<const Input> inputs = {}) {
    now += 2min;
    return {test::finishOn(course, player, millisOf(now), ticks, inputs), now};
  }
  int countOf(const std::string& table) {
    return database->value<int>("SELECT count(*) FROM " + table).value();
  }

  WallTime now = kMonday;
};

}  // namespace arcade::server
