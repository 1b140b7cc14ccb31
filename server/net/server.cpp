#include "server/net/server.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>
#include <spdlog/spdlog.h>

#include "server/api/routes.hpp"
#include "server/api/site.hpp"
#include "server/cluster/coordinator.hpp"
#include "server/cluster/single_node.hpp"
#include "server/lobby/node_urls.hpp"
#include "server/net/clients.hpp"
#include "server/net/listener.hpp"
#include "server/net/metrics.hpp"
#include "server/net/replier.hpp"
#include "server/net/shutdown.hpp"
#include "server/net/stall_watch.hpp"
#include "server/net/store_port.hpp"
#include "server/net/tick_schedule.hpp"
#include "server/net/tls_acceptor.hpp"
#include "server/net/worker_port.hpp"
#include "server/room/saving/saved_room.hpp"

namespace arcade::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// The time that a frame may spend in the kernel and in a client. Relays leave sooner for it.
constexpr Micros kDeliveryMargin = 1ms;
/// With more rooms, sockets are read only before a tick. A wake-up costs more than several reads,
/// and relays leave only on a tick anyway.
constexpr std::size_t kRoomsReadAtOnce = 64;

/// Joins the rooms to sockets, the clock, the store and the workers. All of it runs on one thread.
class Server final : Ports, ConnectionHost {
 public:
  Server(Options options, std::optional<Certificate> certificate)
      : options_(std::move(options)),
        listener_(io_, options_.host, options_.port, std::bind_front(&Server::admit, this)) {
    if (certificate) tls_.emplace(std::move(*certificate));
    hub_.greeter().setMayLackRooms(true);
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) signals_.add(SIGHUP);
  }

  const OwnUrls& urls() const { return urls_; }

  bool run() {
    awaitSignal();
    origin_ = Clock::now();
    awaitTick();
    while (io_.run_one() > 0) {
      io_.poll();
      clients_.flush();
      if (hub_.rooms().size() > kRoomsReadAtOnce) std::this_thread::sleep_until(ticker_.expiry());
    }
    workerPort_.stop();
    store_.stop();
    return store_.allWritten();
  }

 private:
  template <class... Arguments>
  std::function<void(std::decay_t<Arguments>...)> posting(void (Server::*member)(Arguments...)) {
    return postingTo(io_, this, member);
  }

  std::unique_ptr<Cluster> joinCluster() {
    if (!database_.isPostgres()) return std::make_unique<SingleNode>(secureRandomBits);
    std::string url = options_.nodeUrl;
    if (url.empty()) url = urls_.network.empty() ? urls_.listening : urls_.network;
    auto coordinator = std::make_unique<Coordinator>(
        database_, url, processId_,
        Coordinator::Listener{posting(&Server::located), posting(&Server::seatsLost),
                              posting(&Server::overviewLoaded), posting(&Server::roomWanted),
                              posting(&Server::leaseLost)});
    spdlog::info("Joined the nodes of {} as {}.", database_.name(), url);
    return coordinator;
  }

  void located(std::uint64_t ticket, const NodeLocation& where) {
    hub_.located(ticket, where, now());
  }

  void seatsLost(const Directory::Seats& seats) {
    for (const auto& [player, code] : seats) hub_.players().seatedElsewhere(player, code, now());
  }

  void overviewLoaded(Directory::Overview overview) {
    nodeCount_ = overview.nodeUrls.size();
    hub_.handover().setSuccessor(std::move(overview.successorUrl));
    hub_.matchmaker().listedElsewhere(std::move(overview.publicRooms));
  }

  void roomWanted() { store_.claimRoomsSoon(); }

  void leaseLost() {
    spdlog::warn("The other nodes had given this one up, and may have taken its rooms.");
    for (Room& room : hub_.rooms().all()) room.saveSoon();
  }

  std::string readMetrics() {
    const Hub::Census census = hub_.census();
    metrics_.connections.Set(static_cast<double>(clients_.size()));
    metrics_.players.Set(static_cast<double>(census.players));
    metrics_.rooms.Set(static_cast<double>(census.rooms));
    metrics_.races.Set(static_cast<double>(census.races));
    metrics_.buildOffBacklog.Set(static_cast<double>(workerPort_.backlog()));
    metrics_.storeHealthy.Set(store_.healthy() ? 1 : 0);
    metrics_.nodes.Set(static_cast<double>(nodeCount_));
    metrics_.directoryHealthy.Set(cluster_->healthy() ? 1 : 0);
    metrics_.storeBacklog.Set(static_cast<double>(store_.backlog()));
    metrics_.storeStuck.Set(static_cast<double>(store_.stuck()));
    if (tls_)
      metrics_.certificateExpiry.Set(
          static_cast<double>(tls_->certificateExpiresAt().time_since_epoch().count()));
    return metrics_.text();
  }

  void admit(Socket socket, const asio::ip::address& peer) {
    if (!clients_.admit(*this, std::move(socket), peer, tls_ ? &*tls_ : nullptr))
      metrics_.countRefusal("too_many_connections");
  }

  void awaitTick() {
    const int shift = schedule_.next(hub_.rooms().shiftsInUse(), now());
    ticker_.expires_at(origin_ + schedule_.dueAt(shift));
    ticker_.async_wait([this, shift](boost::system::error_code) {
      tick(shift, nowAfterStall());
      awaitTick();
    });
  }

  void tick(int shift, Micros time) {
    schedule_.pass(shift, time, [this](Micros lateness) {
      metrics_.tickLateness.Observe(std::chrono::duration<double>(lateness).count());
    });
    // Before the first shift, so that the rooms of all shifts share a transaction.
    if (shift == 0) storePort_.saves().submitIfDue(time);
    hub_.tick(shift, time, busy_ + kDeliveryMargin);
    clients_.flush();
    if (time >= nextDeadlineCheck_) {
      nextDeadlineCheck_ = time + 1s;
      clients_.enforceDeadlines(time);
      if (tls_) tls_->maintain();
    }
    if (shutdown_.begun() && shutdown_.advance(time)) io_.stop();
    busy_ = std::max(now() - time, busy_ * 63 / 64);
  }

  void awaitSignal() {
    signals_.async_wait([this](boost::system::error_code, int signal) {
      shutdown_.signalled(signal, std::chrono::seconds(options_.drainSeconds), now());
      awaitSignal();
    });
  }

  // For the rooms

  void send(ConnectionId id, const Frame& frame) override {
    metrics_.bytesSent.Increment(static_cast<double>(frame.bytes.size()));
    clients_.send(id, frame);
  }
  void close(ConnectionId id) override { clients_.connection(id)->close(); }

  Refusal checkRateLimit(ConnectionId id, RateLimit limit) override {
    return clients_.limits().check(clients_.addressOf(id), limit, now());
  }
  void chargeRateLimit(ConnectionId id, RateLimit limit, std::string_view guess) override {
    if (guess.empty()) return clients_.limits().use(clients_.addressOf(id), limit, now());
    clients_.limits().useForGuess(clients_.addressOf(id), limit, now(), guess);
  }
  Expected<Permit> permit(ConnectionId id, Quota quota) override {
    return clients_.limits().permit(clients_.addressOf(id), quota);
  }

  void countRefusal(ConnectionId id, const Problem& problem) override {
    refused(id, std::string(nameOf(problem.code)));
  }
  void countInput(bool late) override {
    metrics_.inputs.Increment();
    if (late) metrics_.lateInputs.Increment();
  }

  void countRedirect() override { metrics_.redirects.Increment(); }

  Storage& storage() override { return storePort_; }
  Workers& workers() override { return workerPort_; }

  DailyCourse today(const GameInfo& game) override { return storePort_.today(game); }
  std::uint64_t randomBits() override { return secureRandomBits(); }

  // For the connections

  Micros now() const override { return std::chrono::floor<Micros>(Clock::now() - origin_); }

  Micros nowAfterStall() override {
    const Micros time = now();
    if (const Micros stall = stalls_.take(time); stall > Micros::zero()) {
      spdlog::warn("The server did not run for {} ms.", toMillis(stall));
      clients_.forgiveStall(stall, time);
    }
    return time;
  }

  void secured(ConnectionId id, std::shared_ptr<Connection> http) override {
    clients_.connection(id) = std::move(http);
  }

  void replied(ConnectionId id, std::size_t bytes) override {
    clients_.limits().use(clients_.addressOf(id), RateLimit::HttpRequests, now(),
                          static_cast<std::int64_t>(bytes / limits::kFileBytesPerRequest));
  }

  void serve(ConnectionId id, HttpRequest request, Respond respond) override {
    clients_.identify(id, request.forwardedFor);
    request.connection = id;
    const Clients::Address address = clients_.addressOf(id);
    // A tunnel that adds no header still passes on the name by which it was reached.
    request.fromThisMachine =
        address.is_loopback() && !request.proxied && namesThisMachine(request.host);
    // Behind a proxy that is not trusted, nobody knows whose request it is.
    const bool mayReadMetrics =
        request.fromThisMachine ||
        (metricsReaders_.contains(address) && (!request.proxied || clients_.isSpokenFor(id)));
    Answer answer =
        route({.hub = hub_,
               .takeRateLimit = [this, id](RateLimit limit) { return takeRateLimit(id, limit); },
               .takeProbe = [this, id] { return clients_.takeProbe(id, now()); },
               .ownUrls = urls_,
               .today = dayOf(wallClock()),
               .now = now(),
               .severalNodes = database_.isPostgres() || !options_.nodeUrl.empty(),
               .draining = shutdown_.begun(),
               .databaseReady = store_.healthy() && store_.hasCapacity() && cluster_->healthy(),
               .databaseDamaged = store_.damaged(),
               // A page in this machine's browser may be from anywhere.
               .showsMetrics = mayReadMetrics && request.origin.empty(),
               .metrics = [this] { return readMetrics(); },
               .readStore = std::bind_front(&StorePort::read, &storePort_)},
              request.takeWithBody());
    replier_.reply(std::move(request), std::move(answer), *clients_.connection(id),
                   std::move(respond));
  }

  Refusal checkUpgrade(ConnectionId id, std::string_view forwardedFor) override {
    if (auto refusal = clients_.checkUpgrade(id, forwardedFor)) return refusal;
    return takeRateLimit(id, RateLimit::HttpRequests);
  }

  Expected<Permit> admitUpload(ConnectionId id, std::string_view forwardedFor, int bytes) override {
    return clients_.admitUpload(id, forwardedFor, bytes);
  }

  void upgraded(ConnectionId id, std::string_view query,
                std::shared_ptr<Connection> webSocket) override {
    if (query == kStayQuery) hub_.greeter().letStay(id);
    clients_.connection(id) = std::move(webSocket);
  }

  void received(ConnectionId id, std::string_view bytes, bool binary, Micros time) override {
    metrics_.bytesReceived.Increment(static_cast<double>(bytes.size()));
    hub_.received(id, bytes, binary, time);
  }

  void refused(ConnectionId id, const std::string& reason) override {
    metrics_.countRefusal(reason);
    if (spdlog::should_log(spdlog::level::debug))
      spdlog::debug("Refused {}: {}.", clients_.addressOf(id).to_string(), reason);
  }

  void ended(ConnectionId id) override {
    hub_.disconnected(id, now());
    clients_.remove(id);
  }

  Options options_;
  DatabaseLocation database_{options_.dataDir, options_.database};
  std::string processId_ = hexOf(secureRandomBits());
  Clock::time_point origin_ = Clock::now();
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGTERM, SIGINT};
  asio::steady_timer ticker_{io_};
  Listener listener_;
  std::string_view scheme_ = options_.tlsCert.empty() ? "http" : "https";
  OwnUrls urls_{listener_.url(scheme_), options_.publicUrl, listener_.networkUrl(scheme_)};
  std::size_t nodeCount_ = 1;
  std::unique_ptr<Cluster> cluster_ = joinCluster();
  Metrics metrics_;
  Networks metricsReaders_{options_.metricsFrom, "--metrics-from"};
  Clients clients_{TrustedProxies(options_.trustedProxies), !options_.noAddressLimits};
  TickSchedule schedule_;
  StallWatch stalls_;
  Micros busy_{};  ///< How long ticks take: the longest of late.
  Micros nextDeadlineCheck_{};
  PortContext context_{&io_, this, &hub_, &clients_, &metrics_};
  // Last, so that their threads stop before the context that they post to.
  std::optional<TlsAcceptor> tls_;
  StorePort storePort_{
      context_,
      {database_, std::optional<std::chrono::days>(options_.keepDays), options_.maxBacklog,
       wallClock, options_.keepBackups, processId_, loadSavedRoom}};
  Store& store_ = storePort_.store();
  WorkerPort workerPort_{context_};
  Hub hub_{*this,
           *cluster_,
           {options_.password, options_.nodeUrl, std::move(options_.blockedWords), processId_,
            std::string(siteVersion())}};
  Replier replier_{store_, !options_.password.empty()};
  Shutdown shutdown_{hub_, storePort_.saves(), store_, listener_, clients_};
};

}  // namespace

bool serve(const Options& options, const std::function<void(const OwnUrls&)>& listening,
           const std::function<void(bool allStored)>& stopped) {
  // First, so that a server that cannot start takes over no room.
  std::optional<Certificate> certificate;
  if (!options.tlsCert.empty()) certificate.emplace(options.tlsCert, options.tlsKey);
  Server server(options, std::move(certificate));
  listening(server.urls());
  const bool allStored = server.run();
  stopped(allStored);
  return allStored;
}

}  // namespace arcade::server
