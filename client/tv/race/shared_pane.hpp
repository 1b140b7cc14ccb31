#pragma once

#include <map>

#include "client/tv/parts/name_tags.hpp"
#include "client/tv/race/pack_camera.hpp"
#include "client/view/parts/page.hpp"

namespace arcade::client {

/// One stretch of a course that scrolls, with everyone who is on it, each solid and named.
class SharedPane {
 public:
  /// It keeps `lanes` in the picture. `pace` is below 1 in slow motion. Returns all who are seen.
  std::vector<int> draw(Page& page, Rect pane, const RaceView& race, std::span<const int> lanes,
                        float pace = 1);

 private:
  void drawEffects(Page& page, const PackCamera::Shot& shot, const RaceView& race,
                   std::span<const int> lanes, float pace);

  PackCamera camera_;
  NameTags tags_{false};
  std::map<int, Effects> effects_;  ///< By lane.
  float sinceCutSeconds_ = 1;
};

}  // namespace arcade::client
