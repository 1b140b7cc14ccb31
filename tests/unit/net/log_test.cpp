#include "server/net/log.hpp"

#include <sstream>

#include <gmock/gmock.h>
#include <spdlog/sinks/ostream_sink.h>

namespace arcade::server {
namespace {

using namespace std::chrono_literals;
using spdlog::level::level_enum;

class Log {
 public:
  explicit Log(LogFormat format)
      : sink_(guardedSink(std::make_shared<spdlog::sinks::ostream_sink_st>(out_), format)) {}

  /// Returns what was written.
  std::string say(level_enum level, const char* text, std::chrono::milliseconds time = 1500ms) {
    out_.str("");
    sink_->log({spdlog::log_clock::time_point(time), {}, {}, level, text});
    return out_.str();
  }

 private:
  std::ostringstream out_;
  spdlog::sink_ptr sink_;
};

TEST(Log, AMessageIsOneLineWhateverIsInIt) {
  const char* hostile = "a\n\x1b[0m\xff";
  EXPECT_EQ(Log(LogFormat::Text).say(level_enum::warn, hostile),
            "1970-01-01T00:00:01.500Z warning a\\n\\u001b[0m\uFFFD\n");
  EXPECT_EQ(Log(LogFormat::Json).say(level_enum::err, hostile),
            R"({"time":"1970-01-01T00:00:01.500Z","level":"error","message":"a\n\u001b[0m)"
            "\uFFFD\"}\n");
}

TEST(Log, AFloodOfDebugLinesIsCountedAndHidesNoError) {
  Log log(LogFormat::Text);
  int written = 0;
  for (int count = 0; count < 1000; ++count)
    written += log.say(level_enum::debug, "x").empty() ? 0 : 1;
  EXPECT_EQ(written, 200);
  EXPECT_THAT(log.say(level_enum::err, "Disk full."),
              testing::EndsWith("Disk full. (800 lines were left out.)\n"));
}

}  // namespace
}  // namespace arcade::server
