#pragma once

#include <list>

#include "client/tv/couch/couch_player.hpp"

namespace arcade::client {

/// Speaks for the players whose gamepads are unplugged, so that they hold nobody up. It does so
/// only once someone is waiting, so a room in which nobody can play stands still.
void excuseUnplugged(std::list<CouchPlayer>& players, const Session& screen, Micros now);

}  // namespace arcade::client
