#include "tests/support/fake_path.hpp"

#include <algorithm>

namespace arcade::test {

class FakePath::PathLink final : public client::Link {
 public:
  explicit PathLink(FakePath& path) : path_(&path) {}
  /// The system hangs up for a program that is killed.
  ~PathLink() override { sendUp(std::nullopt); }

  std::string address() const override { return "http://fake"; }

  void open(const std::string& nodeUrl) override {
    close();
    const auto other = path_->nodes_.find(nodeUrl);
    connection_ = (other != path_->nodes_.end() ? other->second : path_)->connect(nodeUrl);
  }

  void send(Frame frame) override { sendUp(std::move(frame)); }

  void close() override {
    sendUp(std::nullopt);
    connection_.reset();
  }

  std::optional<client::LinkEvent> poll() override {
    if (!connection_ || connection_->down.empty()) return std::nullopt;
    if (connection_->down.front().at > path_->server_->now()) return std::nullopt;
    client::LinkEvent event = std::move(connection_->down.front().item);
    connection_->down.pop_front();
    return event;
  }

 private:
  void sendUp(std::optional<Frame> frame) {
    if (connection_ && !connection_->broken) {
      connection_->up.push_back({path_->arrival(), std::move(frame)});
    }
  }

  FakePath* path_;
  std::shared_ptr<Connection> connection_;
};

std::unique_ptr<client::Link> FakePath::link() { return std::make_unique<PathLink>(*this); }

Micros FakePath::arrival() {
  const Micros jitter{dice_.between(0, static_cast<int>(quality_.jitter.count()))};
  return std::max(server_->now(), stalledUntil_) + quality_.roundTrip / 2 + jitter;
}

std::shared_ptr<FakePath::Connection> FakePath::connect(const std::string& nodeUrl) {
  auto connection = std::make_shared<Connection>();
  // TCP's handshake and the WebSocket's take a round trip each.
  const Micros answeredAt = arrival() + quality_.roundTrip * 3 / 2;
  const auto sendDown = [this, to = connection.get()](client::LinkEvent event) {
    if (!to->broken) to->down.push_back({arrival(), std::move(event)});
  };
  const auto closed = [this, sendDown, to = connection.get()] {
    sendDown(client::LinkClosed{"it hung up"});
    to->up.push_back({arrival(), std::nullopt});
  };
  const bool cut = server_->now() < cutUntil_;
  if (!cut) connection->id = server_->accept(nodeUrl, {sendDown, closed});
  if (!connection->id) {
    connection->down.push_back(
        {answeredAt, client::LinkClosed{cut ? "the network is down" : "nothing listens there"}});
    connection->broken = true;
    return connection;
  }
  connection->down.push_back({answeredAt, client::LinkOpened{}});
  return connections_.emplace_back(std::move(connection));
}

void FakePath::deliver() {
  for (const auto& connection : connections_) {
    auto& up = connection->up;
    while (connection->id && !up.empty() && up.front().at <= server_->now()) {
      const std::optional<Frame> frame = std::move(up.front().item);
      up.pop_front();
      if (frame) {
        server_->receive(*connection->id, *frame);
      } else {
        server_->disconnect(*std::exchange(connection->id, std::nullopt));
      }
    }
  }
  std::erase_if(connections_, [](const auto& connection) { return !connection->id; });
}

void FakePath::stall(Micros duration) {
  const Micros now = server_->now();
  if (now < stalledUntil_ + quality_.roundTrip / 2 + quality_.jitter) return;
  stalledUntil_ = now + duration;
  for (const auto& connection : connections_) {
    for (auto& frame : connection->up) frame.at += duration;
    for (auto& event : connection->down) event.at += duration;
  }
}

void FakePath::cut(Micros duration, bool silently) {
  const Micros now = server_->now();
  cutUntil_ = now + duration;
  for (const auto& connection : connections_) {
    if (std::exchange(connection->broken, true)) continue;
    // The real server gives up on a silent socket after its idle time.
    connection->up = {{silently ? now + limits::kIdle : now, std::nullopt}};
    connection->down.clear();
    if (!silently) connection->down.push_back({now, client::LinkClosed{"it hung up"}});
  }
}

}  // namespace arcade::test
