#include "client/view/state/notices.hpp"

namespace arcade::client {
namespace {

constexpr std::chrono::seconds kGoodNoticeLife{3};
constexpr std::chrono::seconds kBadNoticeLife{8};

}  // namespace

void Notices::update(Micros now) {
  now_ = now;
  if (current_ && now - current_->shownAt > (current_->bad ? kBadNoticeLife : kGoodNoticeLife))
    clear();
}

void Notices::notify(Text text) {
  announce(text);
  current_ = {std::move(text), false, now_};
}

void Notices::warn(const Text& text) {
  // It may quote a server, and the desktop prints it to a terminal.
  const std::string words = printable((*translator_)(text));
  platform_->alert(words);
  current_ = {words, true, now_};
}

}  // namespace arcade::client
