#include "server/room/race/race_lane.hpp"

#include <algorithm>
#include <ranges>

namespace arcade::server {

RaceLane::RaceLane(Racer racer, bool drivenByServer, const Lane& start, bool keepsName)
    : racer_(std::move(racer)),
      drivenByServer_(drivenByServer),
      keepsName_(keepsName),
      timeline_(start.withAssist(racer_.assist)) {
  racer_.assist = settled().run().assist;
}

Verdict RaceLane::accept(Input input, Tick clock) {
  ++receivedCount_;
  if (settled().over() || input.tick > clock + limits::kMaxAheadTicks) return {};
  Verdict verdict = input.isPress() ? acceptPress(input) : acceptSteering(input);
  verdict.late = input.tick <= settled().tick();
  return verdict;
}

Verdict RaceLane::acceptPress(Input press) {
  const Tick oldestStamp = settled().tick() - limits::kMaxLateTicks;
  if (press.tick < oldestStamp) return {.tooLate = true};

  std::erase_if(pressStamps_, [oldestStamp](Tick stamp) { return stamp < oldestStamp; });
  if (std::ranges::find(pressStamps_, press.tick) != pressStamps_.end()) return {};
  pressStamps_.push_back(press.tick);

  // A press that is on time can find its tick taken too, by a late one from before it.
  press.tick = std::max(press.tick, settled().tick() + 1);
  while (timeline_.occupant(press) != nullptr) ++press.tick;
  timeline_.add(press);
  return {press};
}

// Steering is a position, not an event: however late, the newest is what the player wants now.
Verdict RaceLane::acceptSteering(Input steering) {
  if (!settled().run().game->steers) return {};
  if (steering.tick <= settled().tick()) {
    steering.tick = settled().tick() + 1;
  } else if (const Input* rival = timeline_.occupant(steering); rival != nullptr &&
                                                                rival->kind == InputKind::Aim &&
                                                                steering.kind == InputKind::Move) {
    return {};
  }
  Verdict verdict{steering};
  Input inForce = settled().steering().asInput(0);
  for (const Input& other : std::views::reverse(timeline_.pending())) {
    if (!other.isSteering()) continue;
    if (other.tick <= steering.tick) {
      inForce = other;
      break;
    }
    verdict.nextSteering = other;
  }
  verdict.repeats = inForce.kind == steering.kind && inForce.value == steering.value;
  timeline_.add(steering);
  return verdict;
}

void RaceLane::dropUnsettled() {
  const LaneTimeline old = std::exchange(timeline_, LaneTimeline(settled()));
  for (const Input& input : old.pending()) {
    if (input.isFromServer()) timeline_.add(input);
  }
  std::erase_if(pressStamps_, [this](Tick stamp) { return stamp > settled().tick(); });
}

void RaceLane::restoreLog(std::span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (input.tick <= settled().tick()) {
      log_.append(input);
    } else {
      timeline_.add(input);
    }
  }
  const auto received = std::ranges::count(inputs, false, &Input::isFromServer);
  receivedCount_ = std::max(receivedCount_, static_cast<std::int32_t>(received));
}

bool RaceLane::settle(Tick tick) {
  if (settled().over()) return false;
  timeline_.settle(std::min(tick, lastTick_), [this](const Input& input) { log_.append(input); });
  if (!settled().over() && settled().tick() >= lastTick_) {
    Lane stopped = settled();
    stopped.stop();
    timeline_.adopt(stopped);
  }
  return settled().over();
}

}  // namespace arcade::server
