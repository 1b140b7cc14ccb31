#include "server/net/worker_port.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/store/base/system.hpp"

namespace arcade::server {
namespace {

/// Players wait for these jobs, so they go before the solver of published courses, which has the
/// lowest priority. They get a tenth of a core that is busy with ticks.
constexpr int kBuildOffNiceness = 10;
/// A room waits for one job at a time, so these are about as many rooms.
constexpr FairQueue::Bounds kBuildOffBounds{.perAddress = 1024, .inAll = limits::kMaxRooms};

/// One address keeps only one busy, so with two it never holds up another.
unsigned buildOffThreads() { return std::clamp(std::thread::hardware_concurrency(), 3U, 9U) - 1; }

}  // namespace

WorkerPort::WorkerPort(PortContext context)
    : context_(context), threads_(buildOffThreads(), kBuildOffNiceness, kBuildOffBounds) {}

bool WorkerPort::tryRun(Job job) {
  Clients& clients = *context_.clients;
  const std::string room = job.roomCode;
  // Rooms with nobody in them share a turn, and without limits on addresses each has its own.
  const std::string address =
      job.payer ? clients.limits().nameOf(clients.addressOf(*job.payer)).value_or(room) : "";
  const auto work = [job = std::make_shared<const Job>(std::move(job)), askedAt = context_.now(),
                     answer = postingTo(*context_.io, this, &WorkerPort::answered),
                     cpuSeconds = &context_.metrics->buildOffCpu] {
    const auto cpuBefore = threadCpuTime();
    try {
      answer(perform(*job), askedAt);
    } catch (const std::exception& error) {
      spdlog::error("A job of the build-off in room {} failed: {}.", job->roomCode, error.what());
    }
    cpuSeconds->Increment(std::chrono::duration<double>(threadCpuTime() - cpuBefore).count());
  };
  if (threads_.tryRun(address, room, work)) return true;
  context_.metrics->countRefusal("build_off_jobs");
  return false;
}

void WorkerPort::answered(JobAnswer answer, Micros askedAt) {
  const Micros now = context_.now();
  context_.metrics->buildOffLatency.Observe(std::chrono::duration<double>(now - askedAt).count());
  context_.hub->jobDone(std::move(answer), now);
}

}  // namespace arcade::server
