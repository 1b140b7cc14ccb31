#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/store/waiting/jobs.hpp"

// The bytes of a file of waiting jobs. A struct is written as the number of its members and then
// each of them, so a member that is added at the end of a run or a save needs no change here, and
// older files give it its default. Any other change to those structs needs a new format.

namespace arcade::server {

class WaitingJobsEncoder {
 public:
  /// Beyond this, only a save's runs and cup are kept, and the backlog bounds those.
  static constexpr std::size_t kMaxRoomBytes = std::size_t{64} << 20U;

  explicit WaitingJobsEncoder(std::string self, std::size_t maxRoomBytes = kMaxRoomBytes)
      : self_(std::move(self)), maxRoomBytes_(maxRoomBytes) {}

  /// It leaves out requests about groups and roll calls, which are of no use without their answer.
  void add(const WaitingJob& waiting);
  /// Empty if no job has been kept.
  std::string bytes() const;

 private:
  std::string self_;
  std::size_t maxRoomBytes_;
  std::size_t roomBytes_ = 0;
  std::string records_;
};

/// Empty if the bytes are damaged, or hold anything that this build does not know.
std::optional<std::vector<WaitingJob>> parseWaitingJobs(std::string_view bytes);

}  // namespace arcade::server
