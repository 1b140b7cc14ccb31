#include "server/net/log.hpp"

#include <mutex>

#include <nlohmann/json.hpp>
#include <spdlog/async.h>
#include <spdlog/fmt/chrono.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "server/room/base/token_bucket.hpp"

namespace arcade::server {
namespace {

using namespace std::chrono_literals;

constexpr limits::Rate kLines{50ms, 200};
constexpr std::size_t kMaxWaitingLines = 1024;

class GuardedSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  GuardedSink(spdlog::sink_ptr output, LogFormat format)
      : output_(std::move(output)), format_(format) {
    output_->set_pattern("%v");
  }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const auto time = std::chrono::floor<Micros>(message.time.time_since_epoch());
    TokenBucket& allowance = message.level <= spdlog::level::debug ? debugLines_ : otherLines_;
    if (!allowance.take(kLines, time)) {
      ++dropped_;
      return;
    }
    std::string text(message.payload.begin(), message.payload.end());
    if (dropped_ > 0) text += fmt::format(" ({} lines were left out.)", std::exchange(dropped_, 0));
    const std::string line = lineOf(time, message.level, text);
    output_->log({{}, message.level, line});
  }

  void flush_() override { output_->flush(); }

  std::string lineOf(Micros time, spdlog::level::level_enum level, const std::string& text) const {
    const std::string stamp =
        fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(time / 1s), time % 1s / 1ms);
    const std::string name = spdlog::level::to_string_view(level).data();
    const auto dump = [](const nlohmann::ordered_json& value) {
      return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    };
    if (format_ == LogFormat::Json)
      return dump({{"time", stamp}, {"level", name}, {"message", text}});
    const std::string quoted = dump(text);
    return stamp + ' ' + name + ' ' + quoted.substr(1, quoted.size() - 2);
  }

  spdlog::sink_ptr output_;
  LogFormat format_;
  TokenBucket debugLines_;
  TokenBucket otherLines_;
  std::size_t dropped_ = 0;
};

}  // namespace

spdlog::sink_ptr guardedSink(spdlog::sink_ptr output, LogFormat format) {
  return std::make_shared<GuardedSink>(std::move(output), format);
}

void startLogging(spdlog::level::level_enum level, LogFormat format) {
  spdlog::init_thread_pool(kMaxWaitingLines, 1);
  auto sink = guardedSink(std::make_shared<spdlog::sinks::stderr_sink_st>(), format);
  spdlog::set_default_logger(
      std::make_shared<spdlog::async_logger>("arcade", std::move(sink), spdlog::thread_pool(),
                                             spdlog::async_overflow_policy::overrun_oldest));
  spdlog::set_level(level);
}

void stopLogging() {
  // Held, so that the sinks go only after the thread that uses them has been joined.
  const auto logger = spdlog::default_logger();
  spdlog::shutdown();
}

}  // namespace arcade::server
