#include "server/net/server.hpp"

#include <csignal>
#include <map>
#include <unordered_map>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <openssl/rand.h>
#include <spdlog/spdlog.h>

#include "server/net/api.hpp"
#include "server/net/listener.hpp"

namespace arcade::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// How long a stopping server waits for its store, and then for its clients to hang up.
constexpr Micros kLastStoreWait = 5s;
constexpr Micros kLastCloseWait = 1s;

WallTime wallClock() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// Joins the rooms to sockets, the clock and the store. All of it runs on one thread.
class Server final : Ports, ConnectionHost {
 public:
  explicit Server(Options options)
      : options_(std::move(options)),
        listener_(
            io_, options_.host, options_.port,
            [this](Socket socket, const auto& address) { admit(std::move(socket), address); }),
        store_(options_.dataDir, storeListener()) {}

  std::string url() const { return listener_.url(); }

  bool run() {
    awaitSignal();
    awaitTick();
    io_.run();
    return store_.backlog() == 0;
  }

 private:
  enum class Stage : std::uint8_t { Serving, Draining, Storing, Closing };

  struct Client {
    std::shared_ptr<Connection> connection;
    asio::ip::address address;
  };

  Store::Listener storeListener() {
    return {.stored =
                [this](std::vector<RunReceipt> receipts) {
                  asio::post(io_, [this, receipts = std::move(receipts)] {
                    for (const RunReceipt& receipt : receipts) hub_.runStored(receipt, now());
                  });
                },
            .boardLoaded =
                [this](BoardId board, std::vector<BoardEntry> top) {
                  asio::post(io_,
                             [this, board, top = std::move(top)] { hub_.boardLoaded(board, top); });
                }};
  }

  void admit(Socket socket, const asio::ip::address& address) {
    const auto known = connectionsFrom_.find(address);
    const bool tooManyFromThere = !options_.noAddressLimits && known != connectionsFrom_.end() &&
                                  known->second >= limits::kMaxConnectionsPerAddress;
    if (tooManyFromThere || clients_.size() >= limits::kMaxConnections) return turnAway(socket);
    ++connectionsFrom_[address];
    const ConnectionId id = ++lastConnectionId_;
    clients_[id] = {serveHttp(*this, id, std::move(socket)), address};
  }

  /// One write into an empty socket buffer, which cannot block.
  static void turnAway(Socket& socket) {
    const std::string body = encodeErrorBody({"too_many_connections", "Too many connections."});
    const std::string reply = fmt::format(
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\n"
        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
        body.size(), body);
    boost::system::error_code ignored;
    socket.write_some(asio::buffer(reply), ignored);
  }

  void awaitTick() {
    // From the present, so that ticks missed in a stall are not fired back to back.
    ticker_.expires_at(origin_ + timeOfTick(now().count() * kTicksPerSecond / 1'000'000 + 1));
    ticker_.async_wait([this](boost::system::error_code) {
      tick(now());
      awaitTick();
    });
  }

  void tick(Micros time) {
    hub_.tick(time);
    if (time >= nextDeadlineCheck_) {
      nextDeadlineCheck_ = time + 1s;
      for (auto& [id, client] : clients_) client.connection->enforceDeadlines(time);
    }
    if (stage_ != Stage::Serving) windDown(time);
  }

  void awaitSignal() {
    signals_.async_wait([this](boost::system::error_code, int signal) {
      if (stage_ == Stage::Serving) {
        // Ctrl-C is someone at a terminal, who wants it gone now.
        const std::chrono::seconds grace(signal == SIGINT ? 0 : options_.drainSeconds);
        spdlog::info("Stopping: {} races have {} s to finish.", hub_.census().races, grace.count());
        hub_.drain(now());
        enter(Stage::Draining, grace);
      } else if (stage_ == Stage::Draining) {
        stageEndsAt_ = now();
      }
      awaitSignal();
    });
  }

  void enter(Stage stage, Micros longest) {
    stage_ = stage;
    stageEndsAt_ = now() + longest;
  }

  void windDown(Micros time) {
    const bool outOfTime = time >= stageEndsAt_;
    const bool racing = hub_.census().races > 0;
    if (stage_ == Stage::Draining && (outOfTime || !racing)) {
      hub_.stopRaces(time);
      enter(Stage::Storing, kLastStoreWait);
    } else if (stage_ == Stage::Storing && (outOfTime || (!racing && store_.backlog() == 0))) {
      for (auto& [id, client] : clients_) client.connection->close();
      enter(Stage::Closing, kLastCloseWait);
    } else if (stage_ == Stage::Closing && (outOfTime || clients_.empty())) {
      io_.stop();
    }
  }

  // For the rooms

  void send(ConnectionId id, const Frame& frame) override {
    clients_.at(id).connection->send(frame);
  }
  void close(ConnectionId id) override { clients_.at(id).connection->close(); }
  bool storeHasRoom() override { return store_.hasRoom(); }
  void store(FinishedRun run) override { store_.save({std::move(run), wallClock()}); }
  void loadBoard(BoardId board) override { store_.loadBoard(board); }

  std::uint64_t randomBits() override {
    std::uint64_t bits = 0;
    if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
      throw std::runtime_error("The system has no source of random numbers.");
    }
    return bits;
  }

  // For the connections

  Micros now() const override { return std::chrono::floor<Micros>(Clock::now() - origin_); }

  void serve(const HttpRequest& request, Respond respond) override {
    route({hub_, store_, wallClock(), stage_ != Stage::Serving}, request, std::move(respond));
  }

  void upgraded(ConnectionId id, std::shared_ptr<Connection> webSocket) override {
    clients_.at(id).connection = std::move(webSocket);
  }

  void received(ConnectionId id, std::string_view bytes, bool binary, Micros time) override {
    hub_.received(id, bytes, binary, time);
  }

  void ended(ConnectionId id) override {
    hub_.disconnected(id, now());
    const auto count = connectionsFrom_.find(clients_.at(id).address);
    if (--count->second == 0) connectionsFrom_.erase(count);
    clients_.erase(id);
  }

  Options options_;
  Clock::time_point origin_ = Clock::now();
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGTERM, SIGINT};
  asio::steady_timer ticker_{io_};
  Listener listener_;
  Hub hub_{*this};
  std::unordered_map<ConnectionId, Client> clients_;
  std::map<asio::ip::address, int> connectionsFrom_;
  ConnectionId lastConnectionId_ = 0;
  Micros nextDeadlineCheck_{};
  Stage stage_ = Stage::Serving;
  Micros stageEndsAt_{};
  // Last, so that its threads stop before the context that they post to.
  Store store_;
};

}  // namespace

bool serve(const Options& options, const std::function<void(const std::string& url)>& listening) {
  Server server(options);
  listening(server.url());
  return server.run();
}

}  // namespace arcade::server
