#include "client/tv/parts/name_tags.hpp"

#include <cmath>
#include <vector>

namespace arcade::client {
namespace {

constexpr float kTierPitch = kNameTagHeight + 2;
/// How long a name stays before it moves to a better spot, and how clear that must be.
constexpr float kTagRestSeconds = 1.2F;
constexpr float kTagClearance = 14;
/// A pile of names may be this tall before the next go beside it.
constexpr int kLowTiers = 4;

/// The names that have a place in this frame. Their y counts up from the lowest tier's foot.
class TagLayout {
 public:
  explicit TagLayout(Rect room)
      : room_(room), tiers_(std::clamp(static_cast<int>(room.h * 0.65F / kTierPitch), 1, 12)) {}

  int tiers() const { return tiers_; }
  Rect rectAt(float x, float width, int tier, int side) const {
    const float left = x - width / 2 + static_cast<float>(side) * (width / 2 + 2);
    return {std::max(std::min(left, room_.right() - width), room_.x),
            -static_cast<float>(tier + 1) * kTierPitch, width, kNameTagHeight};
  }
  bool isFree(Rect rect, float clearance, std::size_t own) const {
    rect = around(rect.centre(), rect.w + 2 * clearance, rect.h);
    return std::none_of(taken_.begin(), taken_.end(), [&](const auto& other) {
      return other.first != own && other.second.overlaps(rect);
    });
  }
  /// The best tier and side that are free.
  std::optional<std::pair<int, int>> findSpot(float x, float width, std::size_t own) const {
    for (int low = 0; low < tiers_; low += kLowTiers) {
      for (const int side : {0, 1, -1}) {
        for (int tier = low; tier < std::min(low + kLowTiers, tiers_); ++tier) {
          if (isFree(rectAt(x, width, tier, side), side == 0 ? kTagClearance : 1, own))
            return std::pair{tier, side};
        }
      }
    }
    return std::nullopt;
  }
  std::map<std::size_t, Rect>& taken() { return taken_; }

 private:
  Rect room_;
  int tiers_;
  std::map<std::size_t, Rect> taken_;
};

}  // namespace

void NameTags::draw(Canvas& canvas, Rect room, std::span<const Tag> tags, float elapsedSeconds) {
  TagLayout layout(room);
  const std::map<int, Spot> before = std::exchange(spots_, {});
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const Tag& tag = tags[index];
    const auto old = before.find(tag.key);
    if (old == before.end() || old->second.tier >= layout.tiers()) continue;
    const Spot& spot = old->second;
    const Rect rect = layout.rectAt(tag.at.x, nameTagWidth(canvas, tag.name), spot.tier, spot.side);
    if (!layout.isFree(rect, 0, index)) continue;
    layout.taken()[index] = rect;
    spots_[tag.key] = {spot.tier, spot.side, spot.heldSeconds + elapsedSeconds};
  }
  float highestY = room.bottom();
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const Tag& tag = tags[index];
    highestY = std::min(highestY, tag.at.y);
    const auto kept = spots_.find(tag.key);
    const bool has = kept != spots_.end();
    if (has && kept->second.heldSeconds < kTagRestSeconds) continue;
    const float width = nameTagWidth(canvas, tag.name);
    const auto spot = layout.findSpot(tag.at.x, width, index);
    if (!spot || (has && spot->first >= kept->second.tier)) continue;
    layout.taken()[index] = layout.rectAt(tag.at.x, width, spot->first, spot->second);
    spots_[tag.key] = {spot->first, spot->second};
  }
  if (tags.empty()) return baseY_.reset();

  // They get out of a jump's way quickly, and come down slowly.
  const float wanted = onFloor_ ? room.bottom() : highestY - 10;
  const float lagSeconds = baseY_ > wanted ? 0.08F : 1.2F;
  baseY_ = mix(wanted, baseY_.value_or(wanted), std::exp(-elapsedSeconds / lagSeconds));
  for (const auto& [index, rect] : layout.taken()) baseY_ = std::max(*baseY_, room.y - rect.y);
  for (auto& [index, rect] : layout.taken()) {
    rect.y += *baseY_;
    const Tag& tag = tags[index];
    const Vec foot{std::clamp(tag.at.x, rect.x + 6, rect.right() - 6), rect.centre().y};
    canvas.line(foot, tag.at, 4, palette::kInk.alpha(0.45F));
    canvas.line(foot, tag.at, 2, tag.color);
  }
  for (const auto& [index, rect] : layout.taken())
    drawNameTag(canvas, rect.centre(), tags[index].name, tags[index].color);
}

}  // namespace arcade::client
