#include "client/tv/tv.hpp"

namespace arcade::client {

void Tv::update(AppState& app) {
  couch_.update(app);
  if (app.isBigScreen()) {
    hosting_.update(app, couch_);
  } else {
    hosting_ = {};
  }
}

}  // namespace arcade::client
