// The first program has no big screen. A page that turns into one loads again, with the full one.

#include "client/platform/browser/browser.hpp"

namespace arcade::client {

std::unique_ptr<BigScreen> Browser::makeBigScreen() { return nullptr; }

}  // namespace arcade::client
