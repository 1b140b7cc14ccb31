#include "common/protocol/invitation.hpp"

#include "common/protocol/typed_text.hpp"

namespace arcade {
namespace {

constexpr std::string_view kRoute = "/r/";

}  // namespace

std::string invitationUrl(const std::string& serverUrl, const std::string& code) {
  return serverUrl + std::string(kRoute) + code;
}

TypedInvitation splitInvitation(std::string_view typed) {
  const std::size_t route = lowerCase(std::string(typed)).rfind(kRoute);
  if (route == std::string::npos) return {"", std::string(typed)};
  const std::string_view code = typed.substr(route + kRoute.size());
  return {std::string(typed.substr(0, route)),
          std::string(code.substr(0, code.find_first_of("/?#")))};
}

}  // namespace arcade
