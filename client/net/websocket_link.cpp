#include <deque>

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/net/context.hpp"
#include "client/net/dialer.hpp"

namespace arcade::client {
namespace {

namespace beast = boost::beast;

constexpr std::size_t kMaxQueuedFrames = 4096;

class Channel final : public Dialer {
 public:
  using Dialer::Dialer;

  void setEventHandler(std::function<void()> onEvent) { onEvent_ = std::move(onEvent); }

  void send(Frame frame) {
    if (ended() || !stream_.is_open()) return;
    if (outgoing_.size() == kMaxQueuedFrames) return fail(tr("it has stopped reading"));
    outgoing_.push_back(std::move(frame));
    if (outgoing_.size() == 1) writeNext();
  }

  void close() {
    if (ended() || !stream_.is_open()) return abort();
    closing_ = true;
    after(limits::kClosing, [this] { abort(); });
    if (outgoing_.empty()) writeNext();
  }

  std::optional<LinkEvent> poll() {
    if (events_.empty()) return std::nullopt;
    LinkEvent event = std::move(events_.front());
    events_.pop_front();
    return event;
  }

 private:
  void connected() override {
    stream_.auto_fragment(false);
    stream_.read_message_max(limits::kMaxServerMessageBytes);
    stream_.async_handshake(address().authority(), address().prefix + "/ws", then([this] {
                              add(LinkOpened{});
                              read();
                            }));
  }

  void read() {
    stream_.async_read(buffer_, then([this](std::size_t) {
                         if (events_.size() == kMaxQueuedFrames)
                           return fail(tr("it sends too much"));
                         add(Frame{beast::buffers_to_string(buffer_.data()), stream_.got_binary()});
                         buffer_.clear();
                         read();
                       }));
  }

  void writeNext() {
    if (!outgoing_.empty()) {
      stream_.binary(outgoing_.front().binary);
      stream_.async_write(asio::buffer(outgoing_.front().bytes), then([this](std::size_t) {
                            outgoing_.pop_front();
                            writeNext();
                          }));
    } else if (closing_ && stream_.is_open()) {
      stream_.async_close(beast::websocket::close_code::normal, then([this] { abort(); }));
    }
  }

  Text explain(beast::error_code error) override {
    if (error == beast::websocket::error::upgrade_declined)
      return tr("it does not accept players there");
    return error == beast::websocket::error::closed ? tr("it hung up") : Dialer::explain(error);
  }

  void failed(Text reason) override { add(LinkClosed{std::move(reason)}); }

  template <class Event>
  void add(Event event) {
    events_.emplace_back(std::move(event));
    onEvent_();
  }

  beast::websocket::stream<Transport&, /*deflateSupported=*/false> stream_{transport()};
  beast::flat_buffer buffer_;
  std::deque<Frame> outgoing_;  ///< The first frame is being written.
  std::deque<LinkEvent> events_;
  std::function<void()> onEvent_;
  bool closing_ = false;
};

class BeastLink final : public Link {
 public:
  BeastLink(Network::Context& context, ServerAddress address, std::function<void()> onEvent)
      : context_(&context), address_(std::move(address)), onEvent_(std::move(onEvent)) {}
  BeastLink(const BeastLink&) = delete;
  BeastLink& operator=(const BeastLink&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): Beast throws only if its buffers are misused.
  ~BeastLink() override { BeastLink::close(); }

  std::string address() const override { return address_.url(); }

  void open(const std::string& nodeUrl) override {
    close();
    const auto target = nodeUrl.empty() ? address_ : parseServerAddress(nodeUrl);
    if (!target) {
      failure_ = LinkClosed{tr("that is not an address")};
      return;
    }
    channel_ = std::make_shared<Channel>(*context_, *target);
    channel_->dial();
    channel_->setEventHandler(onEvent_);
  }

  void send(Frame frame) override {
    if (channel_) channel_->send(std::move(frame));
  }

  void close() override {
    failure_.reset();
    if (!channel_) return;
    channel_->setEventHandler([] {});
    std::exchange(channel_, nullptr)->close();
  }

  std::optional<LinkEvent> poll() override {
    return channel_ ? channel_->poll() : std::exchange(failure_, std::nullopt);
  }

 private:
  Network::Context* context_;
  ServerAddress address_;
  std::function<void()> onEvent_;
  std::shared_ptr<Channel> channel_;
  std::optional<LinkEvent> failure_;  ///< Set if `open` failed before it made a channel.
};

}  // namespace

std::unique_ptr<Link> Network::link(ServerAddress address, std::function<void()> onEvent) {
  return std::make_unique<BeastLink>(*context_, std::move(address), std::move(onEvent));
}

}  // namespace arcade::client
