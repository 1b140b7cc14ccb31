#include "server/store/waiting/write_queue.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "common/sim/overloaded.hpp"
#include "server/records/requests.hpp"

namespace arcade::server {
namespace {

constexpr std::chrono::seconds kStuckRetryInterval{1};

/// Each run, then the cup, and then the room itself.
SharedJobs partsOf(WaitingJob whole) {
  RoomSave& save = std::get<DatedSave>(whole.job).save;
  SharedJobs parts;
  const auto add = [&](RoomSave part) {
    part.code = save.code;
    part.epoch = save.epoch;
    part.resultsOnly = true;
    parts.push_back(share(
        {DatedSave{std::move(part), whole.madeAt}, whole.madeAt, whole.queuedAt, whole.leftBy}));
  };
  for (FinishedRun& run : std::exchange(save.runs, {})) add({.runs = {std::move(run)}});
  if (save.cup) add({.cup = std::exchange(save.cup, std::nullopt)});
  parts.push_back(share(std::move(whole)));
  return parts;
}

}  // namespace

void WriteQueue::push(const SharedJobs& jobs) {
  size_ += jobs.size();
  for (const SharedJob& waiting : jobs) backlog_ += backlogOf(waiting->job);
  {
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.end(), jobs.begin(), jobs.end());
  }
  changed_.notify_one();
}

void WriteQueue::wake() {
  {
    const std::scoped_lock lock(mutex_);
    woken_ = true;
  }
  changed_.notify_one();
}

SharedJobs WriteQueue::jobsQueuedBefore(std::chrono::steady_clock::time_point time) const {
  const std::scoped_lock lock(mutex_);
  SharedJobs found;
  for (const Jobs* jobs : {&stuck_, &waiting_}) {
    std::ranges::copy_if(*jobs, std::back_inserter(found),
                         [time](const SharedJob& it) { return it->queuedAt < time; });
  }
  return found;
}

bool WriteQueue::holdsLeftJobs() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(waiting_, &WaitingJob::isLeft);
}

bool WriteQueue::awaitJobs(std::chrono::milliseconds timeout, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, stop, timeout, [this] { return woken_ || !waiting_.empty(); });
  woken_ = false;
  return !waiting_.empty();
}

bool WriteQueue::writeBatch() {
  const SharedJobs batch = first(waiting_, jobsPerBatch_);
  try {
    commit(batch, waiting_);
    return true;
  } catch (const std::exception& error) {
    if (!target_.takesOtherWrites(error)) return false;
  }
  // One of them is at fault, and must not hold up the others.
  for (std::size_t left = batch.size(); left > 0; --left) {
    try {
      commit(first(waiting_, 1), waiting_);
    } catch (const std::exception& error) {
      if (!target_.takesOtherWrites(error)) return false;
      left += setAsideFirst(error);
    }
  }
  return true;
}

void WriteQueue::retryStuck() {
  const auto now = std::chrono::steady_clock::now();
  if (stuck() == 0 || now < nextStuckRetryAt_) return;
  nextStuckRetryAt_ = now + kStuckRetryInterval;
  try {
    while (stuck() > 0) commit(first(stuck_, 1), stuck_);
  } catch (const std::exception& error) {
    spdlog::debug("A run is still refused: {}.", error.what());
    const std::scoped_lock lock(mutex_);
    // The next attempt is another one's.
    std::ranges::rotate(stuck_, stuck_.begin() + 1);
  }
}

SharedJobs WriteQueue::first(const Jobs& jobs, std::size_t limit) const {
  const std::scoped_lock lock(mutex_);
  return {jobs.begin(), jobs.begin() + static_cast<std::ptrdiff_t>(std::min(jobs.size(), limit))};
}

void WriteQueue::commit(const SharedJobs& batch, Jobs& jobs) {
  // The answers go into copies, since another thread may be reading the jobs.
  std::vector<WaitingJob> answers;
  answers.reserve(batch.size());
  for (const SharedJob& waiting : batch) answers.push_back(*waiting);
  target_.commit(answers);
  answer(std::move(answers), jobs);
}

std::size_t WriteQueue::setAsideFirst(const std::exception& error) {
  WaitingJob refused = *first(waiting_, 1).front();
  const auto* dated = std::get_if<DatedSave>(&refused.job);
  if (dated != nullptr && !dated->save.resultsOnly && backlogOf(refused.job) > 0) {
    const SharedJobs parts = partsOf(std::move(refused));
    size_ += parts.size() - 1;
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.erase(waiting_.begin()), parts.begin(), parts.end());
    return parts.size();
  }
  spdlog::error("The database refuses one write, and the others go on: {}.", error.what());
  if (dated != nullptr && dated->save.resultsOnly) {
    const std::scoped_lock lock(mutex_);
    stuck_.push_back(waiting_.front());
    waiting_.pop_front();
    stuckCount_ = stuck_.size();
    return 0;
  }
  std::visit(Overloaded{[](DatedSave& room) { room.outcome = SaveOutcome::Failed; },
                        [](RollCallAnswer& /*answer*/) {},
                        [](auto& edit) { edit.refusal = storeUnavailable(); }},
             refused.job);
  answer({std::move(refused)}, waiting_);
  return 0;
}

void WriteQueue::answer(std::vector<WaitingJob> answers, Jobs& jobs) {
  {
    const std::scoped_lock lock(mutex_);
    jobs.erase(jobs.begin(), jobs.begin() + std::ssize(answers));
    stuckCount_ = stuck_.size();
  }
  std::vector<StoreJob> own;
  for (WaitingJob& waiting : answers) {
    backlog_ -= backlogOf(waiting.job);
    if (!waiting.isLeft()) own.push_back(std::move(waiting.job));
  }
  if (!own.empty()) target_.done(std::move(own));
  size_ -= answers.size();
}

}  // namespace arcade::server
