#include "common/protocol/room_code.hpp"

#include "common/protocol/invitation.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade {

std::string makeRoomCode(std::uint64_t randomBits) {
  std::string code;
  for (; code.size() < kRoomCodeLength; randomBits /= kRoomCodeAlphabet.size()) {
    code += kRoomCodeAlphabet[randomBits % kRoomCodeAlphabet.size()];
  }
  return code;
}

Expected<std::string> parseRoomCode(std::string_view typed) {
  std::string code = upperCase(plainCode(splitInvitation(typed).code));
  if (code.size() != kRoomCodeLength ||
      code.find_first_not_of(kRoomCodeAlphabet) != std::string::npos) {
    return Problem{ErrorCode::RoomNotFound,
                   tr("No room has that code: a code is 5 characters out of {alphabet}.",
                      {{"alphabet", kRoomCodeAlphabet}})};
  }
  return code;
}

}  // namespace arcade
