#pragma once

#include "server/lobby/hub.hpp"
#include "server/net/clients.hpp"
#include "server/net/listener.hpp"
#include "server/net/save_batcher.hpp"

namespace arcade::server {

/// Stops a server in stages, each with a time limit: races finish, rooms are saved for the next
/// server, and clients hang up.
class Shutdown {
 public:
  Shutdown(Hub& hub, SaveBatcher& saves, Store& store, Listener& listener, Clients& clients)
      : hub_(&hub), saves_(&saves), store_(&store), listener_(&listener), clients_(&clients) {}

  bool begun() const { return stage_ != Stage::Serving; }
  /// The first signal gives races up to `grace` to finish, and a second one ends that wait.
  void signalled(int signal, std::chrono::seconds grace, Micros now);
  /// Call on every tick once it has begun. True when the process may end.
  bool advance(Micros now);

 private:
  enum class Stage : std::uint8_t { Serving, Draining, HandingOver, Closing };

  void enter(Stage stage, Micros endsAt);

  Hub* hub_;
  SaveBatcher* saves_;
  Store* store_;
  Listener* listener_;
  Clients* clients_;
  Stage stage_ = Stage::Serving;
  Micros stageEndsAt_{};
};

}  // namespace arcade::server
