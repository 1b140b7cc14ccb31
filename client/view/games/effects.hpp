#pragma once

#include <string>
#include <vector>

#include "client/view/audio/sound.hpp"
#include "client/view/games/game_art.hpp"

namespace arcade::client {

/// Turns what happens in a lane into particles, a shake and sounds, the same way for every game.
class Effects {
 public:
  /// Call every frame. Returns the sounds that are due.
  std::vector<Sound> watch(const LaneView& lane, const GameArt& art, float elapsedSeconds);
  /// In the game's view, as the camera follows `focus`.
  void draw(Canvas& canvas, const GameArt& art, const LaneView& focus) const;
  Vec shake() const;

 private:
  struct Particle {
    Vec world;  ///< Where it began.
    Vec velocity;
    float gravity = 0;
    float radius = 0;
    Color color;
    float lifeSeconds = 0;
    float ageSeconds = 0;
    Text label;
    /// It stays where it began in the view, and does not scroll away. `world` is then in the view.
    bool pinned = false;
    bool ring = false;  ///< It grows to `radius`, and fades.
  };

  void react(Cue cue, const Run& run, Color color, const GameArt& art);
  void reactInRally(Cue cue, const Run& run, const LaneView& lane, const GameArt& art);
  void add(Particle particle);
  void burst(Vec world, int count, float speed, float radius, Color color);

  std::vector<Particle> particles_;
  PlayerId racer_;
  Seed seed_ = 0;
  Tick seenTick_ = 0;
  std::uint16_t seenCues_ = 0;
  std::int32_t seenScore_ = 0;
  float shakeSeconds_ = 0;
  int spawned_ = 0;
};

}  // namespace arcade::client
