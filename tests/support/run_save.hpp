#pragma once

#include "server/room/base/ports.hpp"

namespace arcade::test {

/// The save of a room that closes with this run, for tests that care only about the run.
inline std::vector<server::RoomSave> saveOf(const server::FinishedRun& run) {
  return {{.code = run.receipt.replayId, .then = server::RoomSave::Then::Delete, .runs = {run}}};
}

}  // namespace arcade::test
