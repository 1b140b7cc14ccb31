#pragma once

#include <iosfwd>

#include "common/protocol/replay.hpp"

namespace arcade::client {

/// Plays one lane for a program. It writes a `state` line, and reads a line that says what to do on
/// the next ticks, until the run or the input ends. docs/programmers/bots.md has the format.
Replay stepThrough(const Course& course, Assist assist, std::istream& in, std::ostream& out);

}  // namespace arcade::client
