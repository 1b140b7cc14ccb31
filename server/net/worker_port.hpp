#pragma once

#include "server/net/fair_workers.hpp"
#include "server/net/port_context.hpp"
#include "server/room/build_off/jobs.hpp"

namespace arcade::server {

/// Does the build-offs' jobs on threads of its own, and brings the answers back to the rooms'.
class WorkerPort final : public Workers {
 public:
  explicit WorkerPort(PortContext context);

  bool tryRun(Job job) override;
  /// Drops the jobs that wait. The next process asks for them again.
  void stop() { threads_.stop(); }
  std::size_t backlog() const { return threads_.backlog(); }

 private:
  void answered(JobAnswer answer, Micros askedAt);

  PortContext context_;
  FairWorkers threads_;
};

}  // namespace arcade::server
