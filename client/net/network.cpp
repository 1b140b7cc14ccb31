#include "client/net/context.hpp"

namespace arcade::client {

Micros steadyNow() {
  return std::chrono::duration_cast<Micros>(std::chrono::steady_clock::now().time_since_epoch());
}

Network::Network() : context_(std::make_unique<Context>()) {}

Network::~Network() = default;

void Network::catchSignals() {
  context_->signals.add(SIGINT);
  context_->signals.add(SIGTERM);
  context_->signals.async_wait(
      [context = context_.get()](boost::system::error_code, int) { context->interrupted = true; });
}

bool Network::interrupted() const { return context_->interrupted; }

void Network::run(Micros duration) {
  context_->io.run_for(duration);
  context_->io.poll();
}

}  // namespace arcade::client
