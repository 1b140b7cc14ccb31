#pragma once

#include "server/lobby/blocked_words.hpp"
#include "server/store/scores/courses/publishing.hpp"

namespace arcade::server {

/// Reads the body of a request to publish, and checks all that needs no database. It plays the
/// author's run, so keep it off the rooms' thread.
Expected<ClearedCourse> checkPublication(std::string_view body, const BlockedWords& blocked);

}  // namespace arcade::server
