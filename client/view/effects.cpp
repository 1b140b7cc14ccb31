#include "client/view/effects.hpp"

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
      seenCues_ = static_cast<std::uint8_t>(seenCues_ | 1U << index);
      react(cue, *run, colorOf(lane.racer), art);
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
    if (gain > 0 && art.showsGains && particles_.size() < kMaxParticles) {
      particles_.push_back({at, {0, -90}, 60, 0, tint, 0.8F, 0, '+' + std::to_string(gain)});
    }
  }
}

void Effects::burst(Vec world, int count, float speed, float radius, Color color) {
  for (int n = 0; n < count && particles_.size() < kMaxParticles; ++n) {
    const int index = spawned_++;
    const float angle = 2 * kPi * scatter(index, 1);
    const Vec velocity =
        Vec{std::cos(angle), std::sin(angle) - 0.4F} * (speed * (0.3F + scatter(index, 2)));
    particles_.push_back({world, velocity, 600, radius * (0.5F + scatter(index, 3)), color,
                          0.35F + 0.45F * scatter(index, 4)});
  }
}

void Effects::draw(Canvas& canvas, const GameArt& art, const LaneView& focus) const {
  for (const Particle& particle : particles_) {
    const float age = particle.ageSeconds;
    const float left = 1 - age / particle.lifeSeconds;
    const Vec at = art.toView(focus, particle.world) + particle.velocity * age +
                   Vec{0, particle.gravity * age * age / 2};
    if (particle.label.empty()) {
      canvas.circle(at, particle.radius * std::sqrt(left), particle.color);
    } else {
      canvas.text(particle.label, at,
                  {.size = 20,
                   .color = particle.color.alpha(saturate(left * 2)),
                   .align = Align::Centre,
                   .shadow = true});
    }
  }
}

Vec Effects::shake() const {
  return Vec{std::sin(shakeSeconds_ * 90), std::cos(shakeSeconds_ * 70)} *
         (7 * shakeSeconds_ / kShakeSeconds);
}

}  // namespace arcade::client
