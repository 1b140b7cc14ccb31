#include "client/bot/load.hpp"

#include <algorithm>
#include <iomanip>
#include <thread>

#include "client/bot/load_player.hpp"
#include "client/net/network.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// Players connect evenly over this time, but at least `kMinArrivalGap` apart.
constexpr Micros kArrivalSpread = 2s;
constexpr Micros kMinArrivalGap = 1ms;
constexpr Micros kPollInterval = 1ms;
/// How long to wait for all players to be seated, after the last one has connected.
constexpr Micros kSeatingTimeout = 20s;

class Load {
 public:
  explicit Load(const LoadPlan& plan) : plan_(&plan) {
    network_.catchSignals();
    players_.reserve(plan.players);
  }

  void run(std::ostream& out) {
    const Micros start = steadyNow();
    const Micros gap = std::max(kArrivalSpread / plan_->players, kMinArrivalGap);
    Micros end = start + gap * plan_->players + kSeatingTimeout;
    std::optional<Micros> seatedAt;
    for (Micros now = start, reportAt = start + 1s; now < end && !network_.interrupted();
         now = steadyNow()) {
      while (std::ssize(players_) < std::min<std::int64_t>(plan_->players, (now - start) / gap + 1))
        arrive(now);
      serve();
      if (!seatedAt && tally_.dropped > 0) break;
      if (!seatedAt && seated_ == plan_->players) {
        seatedAt = now;
        end = now + plan_->duration;
        tallyWhenSeated_ = tally_;
      }
      if (now >= reportAt) {
        reportAt += 1s;
        report(now - start, out);
      }
    }
    if (seatedAt) summarise(steadyNow() - *seatedAt, out);
    leave();
    throwIfFailed(seatedAt.has_value());
  }

 private:
  enum class Seat : std::uint8_t { Unasked, Asked, Taken };

  void arrive(Micros now) {
    const auto index = static_cast<int>(players_.size());
    const int size = plan_->room.size;
    auto link = network_.link(plan_->server, [this, index] {
      players_[index].noteFrameArrival(wakeAt_[index] = steadyNow());
    });
    const msg::Hello hello{.name = "Load " + std::to_string(index + 1),
                           .bot = !plan_->asPeople,
                           .password = plan_->password};
    players_.emplace_back(Session(std::move(link), hello, now),
                          std::min(size, plan_->players - index / size * size),
                          plan_->seed + 1000 * static_cast<Seed>(index), plan_->expectsRestarts);
    wakeAt_.push_back(now);
    seats_.push_back(Seat::Unasked);
  }

  void serve() {
    const Micros now = steadyNow();
    for (int index = 0; index < std::ssize(wakeAt_); ++index) {
      if (wakeAt_[index] > now) continue;
      wakeAt_[index] = players_[index].update(steadyNow(), tally_);
      if (seats_[index] != Seat::Taken) findSeat(index);
    }
    // Sleep instead of blocking on the sockets. Over loopback, waking a blocked reader costs CPU in
    // the sender, which would inflate the server's measured cost.
    std::this_thread::sleep_for(now + kPollInterval - steadyNow());
    network_.run(0s);
  }

  /// The first player of each room creates it, and the others wait for its code.
  void findSeat(int index) {
    Session& session = players_[index].session();
    const int first = index - index % plan_->room.size;
    const auto& room = players_[first].session().room();
    if (session.room()) {
      seats_[index] = Seat::Taken;
      ++seated_;
    } else if (seats_[index] == Seat::Unasked && (index == first || room)) {
      seats_[index] = Seat::Asked;
      session.request(index == first ? ClientMessage(plan_->room) : msg::Join{room->code});
    }
  }

  void report(Micros elapsed, std::ostream& out) const {
    out << elapsed / 1s << " s: " << seated_ << " of " << plan_->players << " seated, "
        << tally_.runs << " runs, " << tally_.inputs << " inputs, " << tally_.dropped
        << " dropped, " << tally_.outOfStep << " out of step";
    if (plan_->expectsRestarts) {
      out << ", " << std::ranges::count_if(players_, &LoadPlayer::interrupted)
          << " interrupted, longest pause " << toMillis(tally_.longestInterruption) << " ms";
    }
    out << '\n' << std::flush;
  }

  void summarise(Micros elapsed, std::ostream& out) {
    const double playerSeconds = plan_->players * std::chrono::duration<double>(elapsed).count();
    const auto racedSeconds =
        static_cast<double>(tally_.racedTicks - tallyWhenSeated_.racedTicks) / kTicksPerSecond;
    out << std::fixed << std::setprecision(2) << "Each player sent "
        << static_cast<double>(tally_.inputs - tallyWhenSeated_.inputs) / playerSeconds
        << " inputs a second, and raced " << std::lround(100 * racedSeconds / playerSeconds)
        << "% of the time.\nHalf of the inputs were relayed within " << tally_.relayMsWithin(0.5)
        << " ms, and 99% within " << tally_.relayMsWithin(0.99) << " ms.\n"
        << std::flush;
  }

  void leave() {
    for (LoadPlayer& player : players_) {
      player.session().leave();
      network_.run(0s);
    }
    network_.run(200ms);
  }

  void throwIfFailed(bool seated) const {
    if (tally_.dropped > 0) {
      throw std::runtime_error(std::to_string(tally_.dropped) + " players were dropped. " +
                               printable(tally_.firstProblem));
    }
    if (tally_.outOfStep > 0)
      throw std::runtime_error(std::to_string(tally_.outOfStep) + " runs fell out of step.");
    if (!seated && !network_.interrupted())
      throw std::runtime_error("Only " + std::to_string(seated_) + " players got a seat in time.");
  }

  const LoadPlan* plan_;
  Network network_;
  // Kept outside `players_`, so that scanning for the players who are due touches little memory.
  std::vector<Micros> wakeAt_;
  std::vector<Seat> seats_;
  std::vector<LoadPlayer> players_;
  int seated_ = 0;
  LoadTally tally_;
  LoadTally tallyWhenSeated_;  ///< The totals when the last player was seated.
};

}  // namespace

void runLoad(const LoadPlan& plan, std::ostream& out) { Load(plan).run(out); }

}  // namespace arcade::client
