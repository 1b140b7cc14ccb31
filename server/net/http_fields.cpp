#include "server/net/http_fields.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <sstream>

#include "common/protocol/http_bodies.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::server {

std::string httpDate(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm utc{};
  gmtime_r(&seconds, &utc);
  std::array<char, 32> text{};
  // The server never sets a locale, so the names are English.
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", &utc)};
}

std::string closingReply(const std::string& status, const Problem& problem) {
  const std::string body = encodeErrorBody(problem);
  return "HTTP/1.1 " + status + "\r\nDate: " + httpDate() +
         "\r\nContent-Type: application/json\r\nContent-Length: " + std::to_string(body.size()) +
         "\r\nConnection: close\r\n\r\n" + body;
}

// Beast's `ext_list` carries one coding's parameters over to the next.
bool acceptsCoding(std::string_view acceptEncoding, std::string_view name) {
  std::string list = lowerCase(std::string(acceptEncoding));
  std::erase_if(list, [](char letter) { return letter == ' ' || letter == '\t'; });
  bool anyOther = false;
  std::istringstream entries(list);
  for (std::string entry; std::getline(entries, entry, ',');) {
    const std::string coding = entry.substr(0, entry.find(';'));
    const std::size_t weight = entry.find(";q=");
    // A weight of zero, however it is spelt, is a refusal.
    const bool wanted = weight == std::string::npos ||
                        entry.find_first_not_of("0.", weight + 3) != std::string::npos;
    if (coding == name || (name == "gzip" && coding == "x-gzip")) return wanted;
    if (coding == "*") anyOther = wanted;
  }
  return anyOther;
}

std::optional<std::string> bearerIn(std::string_view authorization) {
  constexpr std::string_view kScheme = "bearer ";
  if (lowerCase(std::string(authorization.substr(0, kScheme.size()))) != kScheme)
    return std::nullopt;
  return std::string(authorization.substr(kScheme.size()));
}

bool showsProxy(std::string_view header) {
  constexpr std::array kBeginnings{"forwarded", "x-forwarded-",   "x-real-ip", "via",
                                   "cf-",       "true-client-ip", "tailscale-"};
  return std::ranges::any_of(kBeginnings, [name = lowerCase(std::string(header))](const char* it) {
    return name.starts_with(it);
  });
}

RequestTarget splitTarget(std::string_view target) {
  for (const std::string_view scheme : {"http://", "https://", "ws://", "wss://"}) {
    if (lowerCase(std::string(target.substr(0, scheme.size()))) != scheme) continue;
    target.remove_prefix(scheme.size());
    const std::size_t end = std::min(target.find_first_of("/?"), target.size());
    const std::string rest(target.substr(end));
    return {std::string(target.substr(0, end)), rest.starts_with('/') ? rest : '/' + rest};
  }
  return {.pathAndQuery = std::string(target)};
}

}  // namespace arcade::server
