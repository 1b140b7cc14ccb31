#pragma once

#include "server/room/base/token_bucket.hpp"

// The refusals that several parts of the lobby give.

namespace arcade::server {

inline Problem notInRoom() { return {ErrorCode::NotInRoom, tr("Create or join a room first.")}; }
inline Problem busy() {
  return {ErrorCode::Busy, tr("Your last request is still with the store.")};
}
inline Problem nameNotAllowed() {
  return {ErrorCode::BadName, tr("The operator of this server does not allow that name.")};
}

}  // namespace arcade::server
