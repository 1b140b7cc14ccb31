#pragma once

#include <memory>

#include <spdlog/logger.h>

namespace arcade::server {

enum class LogFormat : std::uint8_t { Text, Json };

/// Wraps `output` so that every message is exactly one line, and so that lines come at a bounded
/// rate. Debug lines, which a client can cause, have a bound of their own and crowd out no others.
spdlog::sink_ptr guardedSink(spdlog::sink_ptr output, LogFormat format);

/// Logs to standard error from a thread of its own. If that cannot keep up, lines are lost.
void startLogging(spdlog::level::level_enum level, LogFormat format);
/// Writes what is waiting.
void stopLogging();

}  // namespace arcade::server
