#include "server/net/fair_queue.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <latch>

#include <gtest/gtest.h>
#include <unistd.h>

#include "server/net/fair_workers.hpp"

namespace arcade::server {
namespace {

class FairQueueTest : public testing::Test {
 protected:
  /// One job for each letter, which it adds to `done` when it runs.
  bool push(const char* address, const char* room, std::string_view letters) {
    return std::ranges::all_of(letters, [&](char letter) {
      return queue.push(address, room, [this, letter] { done += letter; });
    });
  }
  std::string runAll() {
    while (queue.canTake()) {
      const FairQueue::Turn turn = queue.take();
      turn.job();
      queue.finish(turn.address);
    }
    return std::exchange(done, {});
  }

  FairQueue queue{{.perAddress = 6, .inAll = 10}};
  std::string done;
};

TEST_F(FairQueueTest, AddressesTakeTurnsAndSoDoTheRoomsOfEach) {
  push("school", "A", "abc");
  push("school", "B", "mn");
  push("school", "C", "x");
  push("home", "D", "123");
  EXPECT_EQ(runAll(), "a1m2x3bnc");
  EXPECT_EQ(queue.size(), 0);
}

TEST_F(FairQueueTest, AnAddressRunsOneJobAtATime) {
  push("school", "A", "a");
  const FairQueue::Turn running = queue.take();
  push("school", "A", "b");
  push("school", "B", "m");
  push("home", "D", "12");
  EXPECT_EQ(runAll(), "12");
  queue.finish(running.address);
  EXPECT_EQ(runAll(), "mb");
}

TEST_F(FairQueueTest, ARoomKeepsItsOrderWhenItsHostChanges) {
  push("school", "A", "a");
  const FairQueue::Turn running = queue.take();
  push("home", "A", "b");
  EXPECT_FALSE(queue.canTake());
  queue.finish(running.address);
  EXPECT_EQ(runAll(), "b");
  push("home", "A", "c");
  EXPECT_EQ(queue.take().address, "home");
}

TEST_F(FairQueueTest, AFullAddressLeavesRoomForOthers) {
  EXPECT_TRUE(push("school", "A", "abcdef"));
  EXPECT_FALSE(push("school", "B", "m"));
  EXPECT_TRUE(push("home", "D", "1234"));
  EXPECT_FALSE(push("cafe", "E", "x"));
  EXPECT_EQ(runAll(), "a1b2c3d4ef");
  EXPECT_TRUE(push("school", "B", "m"));
}

TEST(FairWorkers, ALongJobHoldsUpNoOtherAddressAndAStopDropsWhatWaits) {
  std::latch begun(1);
  std::latch released(1);
  std::promise<int> niceness;
  std::atomic<int> ranAfterStop = 0;
  {
    FairWorkers workers(2, 3, {.perAddress = 2, .inAll = 10});
    workers.tryRun("school", "A", [&] {
      begun.count_down();
      released.wait();
    });
    EXPECT_TRUE(workers.tryRun("school", "B", [&] { ++ranAfterStop; }));
    EXPECT_FALSE(workers.tryRun("school", "C", [] {}));
    begun.wait();
    EXPECT_EQ(workers.backlog(), 2);
    workers.tryRun("home", "D", [&] { niceness.set_value(nice(0)); });
    EXPECT_EQ(niceness.get_future().get(), std::min(nice(0) + 3, 19));
    workers.stop();
    released.count_down();
  }
  EXPECT_EQ(ranAfterStop, 0);
}

}  // namespace
}  // namespace arcade::server
