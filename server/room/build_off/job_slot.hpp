#pragma once

#include "server/room/build_off/jobs.hpp"
#include "server/room/feed/audience.hpp"

namespace arcade::server {

/// The one job that a room is waiting for.
class JobSlot {
 public:
  JobSlot(const Audience& audience, Ports& ports) : audience_(&audience), ports_(&ports) {}

  bool takesJob(RoomTime now) const { return !ticket_ && now >= retryAt_; }
  /// False if the workers have too much to do. It then takes no job for a moment.
  bool start(Job::Task task, const std::string& roomCode, RoomTime now) {
    // A count would begin again in a room that comes back to this process.
    Job job{roomCode, ports_->randomBits(), std::nullopt, std::move(task)};
    for (const Audience::Client& client : audience_->clients()) {
      if (!job.payer) job.payer = client.connection;
    }
    ticket_ = job.ticket;
    lostAt_ = now + kMostWait;
    if (ports_->workers().tryRun(std::move(job))) return true;
    ticket_.reset();
    retryAt_ = now + kRetry;
    return false;
  }
  /// False for the answer to a job that has been given up.
  bool finish(const JobAnswer& answer) {
    if (ticket_ != answer.ticket) return false;
    ticket_.reset();
    return true;
  }
  /// True if the job has gone unanswered for so long that it must have failed.
  bool lost(RoomTime now) const { return ticket_ && now >= lostAt_; }
  void giveUp() { ticket_.reset(); }

 private:
  static constexpr Micros kRetry = std::chrono::milliseconds(100);
  static constexpr Micros kMostWait = limits::kMaxBuildTime;

  const Audience* audience_;
  Ports* ports_;
  std::optional<std::uint64_t> ticket_;
  RoomTime retryAt_;
  RoomTime lostAt_;
};

}  // namespace arcade::server
