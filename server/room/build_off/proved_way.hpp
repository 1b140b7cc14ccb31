#pragma once

#include "common/build_off/way.hpp"
#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// A way through a build-off's course. By default it is a guess, for a race that could not wait.
struct ProvedWay {
  build_off::Way inputs;
  Tick ticks = 20 * kTicksPerSecond;  ///< To the finish.

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire) {
    field::inputs(wire, self.inputs);
    wire(self.ticks, 0, rally::kLimitTicks);
  }
};

}  // namespace arcade::server
