#pragma once

#include <memory>

#include "client/view/state/screen.hpp"

namespace arcade::client {

/// A new screen of the kind that the session calls for now.
std::unique_ptr<BaseScreen> makeBaseScreen(AppState& app);

}  // namespace arcade::client
