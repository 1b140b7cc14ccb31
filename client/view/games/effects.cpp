#include "client/view/games/effects.hpp"

#include "client/view/draw/critter.hpp"
#include "client/view/draw/scenery.hpp"

namespace arcade::client {
namespace {

constexpr std::size_t kMaxParticles = 300;
constexpr float kShakeSeconds = 0.3F;

}  // namespace

std::vector<Sound> Effects::watch(const LaneView& lane, const GameArt& art, float elapsedSeconds) {
  const Run& latest = lane.after.run();
  if (lane.racer.id != racer_ || latest.seed != seed_) {
    *this = {};
    racer_ = lane.racer.id;
    seed_ = latest.seed;
    seenTick_ = latest.tick;
    seenCues_ = latest.cues;
    seenScore_ = latest.score;
  }
  shakeSeconds_ = std::max(shakeSeconds_ - elapsedSeconds, 0.0F);
  for (Particle& particle : particles_) particle.ageSeconds += elapsedSeconds;
  std::erase_if(particles_, [](const Particle& old) { return old.ageSeconds >= old.lifeSeconds; });

  std::vector<Sound> sounds;
  for (const Run* run : {&lane.before.run(), &latest}) {
    if (run->tick < seenTick_) continue;
    // A tick is seen again on a fast display, and a press may have added to its cues since.
    if (run->tick > seenTick_) seenCues_ = 0;
    seenTick_ = run->tick;
    for (unsigned index = 0; index < kCueCount; ++index) {
      const auto cue = static_cast<Cue>(index);
      const bool unconfirmed = cue == Cue::Crash && run->outcome == Outcome::Crashed && !lane.out;
      if (!run->cued(cue) || (seenCues_ >> index & 1U) != 0 || unconfirmed) continue;
      seenCues_ = static_cast<std::uint16_t>(seenCues_ | 1U << index);
      react(cue, *run, colorOf(lane.racer), art);
      if (lane.after.rallyStatus() != nullptr) reactInRally(cue, *run, lane, art);
      static_assert(static_cast<int>(Sound::NewAct) + 1 == kCueCount, "each cue is also a sound");
      sounds.push_back(static_cast<Sound>(cue));
    }
    seenScore_ = run->score;
  }
  return sounds;
}

void Effects::react(Cue cue, const Run& run, Color color, const GameArt& art) {
  const Vec at = pixels(run.cueAt);
  if (cue == Cue::Crash) {
    burst(at, 22, 330, 6, color);
    burst(at, 12, 220, 4, palette::kWhite);
    shakeSeconds_ = kShakeSeconds;
  } else if (cue == Cue::Pickup || cue == Cue::Score) {
    const Color tint = cue == Cue::Pickup ? palette::kGold : art.accent.lighter(0.5F);
    burst(at, 9, 170, 3.5F, tint);
    const int gain = run.score - std::exchange(seenScore_, run.score);
    if (gain > 0 && art.showsGains)
      add({at, {0, -90}, 60, 0, tint, 0.8F, 0, '+' + std::to_string(gain)});
  }
}

void Effects::reactInRally(Cue cue, const Run& run, const LaneView& lane, const GameArt& art) {
  const Vec player = art.toView(lane, lane.position());
  const auto ring = [this](Vec at, float radius, Color color, bool pinned) {
    add({.world = at,
         .radius = radius,
         .color = color,
         .lifeSeconds = 0.35F,
         .pinned = pinned,
         .ring = true});
  };
  const Vec at = pixels(run.cueAt);
  if (cue == Cue::CloseCall) {
    ring(at, 46, palette::kWhite, false);
    burst(at, 8, 260, 2.5F, palette::kWhite);
  } else if (cue == Cue::Dash) {
    ring(at, 60, palette::kGood, false);
    burst(at, 10, 220, 3.5F, palette::kGood);
  } else if (cue == Cue::Blast) {
    ring(at, 90, palette::kGold, false);
    burst(at, 18, 340, 5, rgb(0xFF9F45));
  } else if (cue == Cue::Boost) {
    ring(player, 120, rgb(0xFF9F45), true);
  }
  for (const GameArt::Praise& praise : art.praise) {
    if (praise.cue != cue) continue;
    // Only the newest, since two words would cover each other.
    std::erase_if(particles_, [](const Particle& old) { return !old.label.empty(); });
    // Out of the way of a jump, and on a board under the player, where nothing is coming.
    float y = player.y > 210 ? player.y - 150 : player.y + 120;
    if (art.layout == GameArt::Layout::Board) y = player.y + 56;
    const Vec place{std::clamp(player.x, 125.0F, 330.0F), y};
    add({.world = place,
         .velocity = {0, -20},
         .color = palette::kGold.lighter(0.4F),
         .lifeSeconds = 0.7F,
         .label = praise.text,
         .pinned = true});
  }
}

void Effects::add(Particle particle) {
  if (particles_.size() < kMaxParticles) particles_.push_back(std::move(particle));
}

void Effects::burst(Vec world, int count, float speed, float radius, Color color) {
  for (int n = 0; n < count; ++n) {
    const int index = spawned_++;
    const float angle = 2 * kPi * scatter(index, 1);
    const Vec velocity =
        Vec{std::cos(angle), std::sin(angle) - 0.4F} * (speed * (0.3F + scatter(index, 2)));
    add({world, velocity, 600, radius * (0.5F + scatter(index, 3)), color,
         0.35F + 0.45F * scatter(index, 4)});
  }
}

void Effects::draw(Canvas& canvas, const GameArt& art, const LaneView& focus) const {
  for (const Particle& particle : particles_) {
    const float age = particle.ageSeconds;
    const float left = 1 - age / particle.lifeSeconds;
    const Vec at = (particle.pinned ? particle.world : art.toView(focus, particle.world)) +
                   particle.velocity * age + Vec{0, particle.gravity * age * age / 2};
    if (particle.ring) {
      canvas.ring(at, particle.radius * (1 - 0.8F * left * left), 1 + 5 * left,
                  particle.color.alpha(left));
    } else if (particle.label.empty()) {
      canvas.circle(at, particle.radius * std::sqrt(left), particle.color);
    } else {
      if (particle.pinned) {
        canvas.box(around(at, canvas.measure(particle.label, 20) + 20, 28),
                   palette::kNight.alpha(0.6F * saturate(left * 2)), 14);
      }
      canvas.text(particle.label, at,
                  {.size = 20,
                   .color = particle.color.alpha(saturate(left * 2)),
                   .align = Align::Centre,
                   .shadow = true});
    }
  }
}

Vec Effects::shake() const {
  // Under three swings in all, or every edge in the picture would flash.
  return Vec{std::sin(shakeSeconds_ * 54), std::cos(shakeSeconds_ * 42)} *
         (7 * shakeSeconds_ / kShakeSeconds);
}

}  // namespace arcade::client
