#include "client/tv/couch/spelling.hpp"

#include "common/protocol/limits.hpp"

namespace arcade::client {

void Spelling::press(Command direction) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz 0123456789";
  if (direction == Command::Right && letters_.size() < limits::kMaxNameCharacters) letters_ += 'a';
  if (direction == Command::Left && letters_.size() > 1) letters_.pop_back();
  const std::size_t at = kLetters.find(letters_.back());
  if (direction == Command::Down) letters_.back() = kLetters[(at + 1) % kLetters.size()];
  if (direction == Command::Up)
    letters_.back() = kLetters[(at + kLetters.size() - 1) % kLetters.size()];
}

std::string Spelling::name() const {
  std::string name = letters_;
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (name[index] >= 'a' && (index == 0 || name[index - 1] == ' '))
      name[index] = static_cast<char>(name[index] - 'a' + 'A');
  }
  return name;
}

}  // namespace arcade::client
