#pragma once

#include "client/view/games/rally/parts.hpp"

// What all five painters add in a battle. In a rally these draw nothing.

namespace arcade::client {

/// The colour of attacks, wherever they are shown.
inline constexpr Color kAttackColor = rgb(0xC77DFF);

/// One heart for each life that a battle gives, around `centre`. Those that are lost are faint.
void drawLives(Canvas& canvas, Vec centre, float size, int lives, bool lastIsHalf = false);
/// With an assist a life takes two crashes, and the first leaves half of its heart.
void drawLives(Canvas& canvas, Vec centre, float size, const Lane& lane);

/// How strong a hindrance is on this lane, from 0 to 1. It eases in and out.
float strengthOf(const LaneView& lane, battle::Hindrance hindrance);
/// A cloud that rolls over `hidden`, in the direction `back`, while the focus suffers a veil.
void drawVeil(Canvas& canvas, const Scene& scene, Rect hidden, Vec back, Color color);
/// The lives and the next attack's charge, under the small boost meter at `meterCentre`.
void drawBattleMeter(Canvas& canvas, const Scene& scene, Vec meterCentre);

}  // namespace arcade::client
