#include "server/api/invitations.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <qrcodegen.hpp>

namespace arcade::server {
namespace {

namespace urls = boost::urls;

/// A longer link makes a QR code too fine to scan from a screen.
constexpr std::size_t kMaxBaseUrlBytes = 200;

bool meansThisMachine(const std::string& baseUrl) {
  const urls::url_view url(baseUrl);
  if (url.host_type() == urls::host_type::ipv4) {
    return url.host_ipv4_address().is_loopback() || url.host_ipv4_address().is_unspecified();
  }
  if (url.host_type() == urls::host_type::ipv6) {
    return url.host_ipv6_address().is_loopback() || url.host_ipv6_address().is_unspecified();
  }
  return ('.' + url.host()).ends_with(".localhost");
}

std::string bestBase(const OwnUrls& own, const std::string& via, bool fromThisMachine) {
  if (!own.stated.empty()) return own.stated;
  // Someone who says `localhost` from elsewhere came through a container's port, and then the
  // interfaces here are the container's, which no friend can reach.
  return meansThisMachine(via) && fromThisMachine && !own.network.empty() ? own.network : via;
}

std::vector<std::string> qrRowsOf(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace

Expected<std::string> parseBaseUrl(std::string_view typed) {
  const std::string text = boost::algorithm::trim_copy(std::string(typed));
  const auto url = urls::parse_uri(text);
  const bool web =
      url && (url->scheme_id() == urls::scheme::http || url->scheme_id() == urls::scheme::https);
  if (!web || url->encoded_host().empty() || url->has_userinfo() || url->has_query() ||
      url->has_fragment() || text.size() > kMaxBaseUrlBytes) {
    return Problem{ErrorCode::BadAddress,
                   "must be an address such as https://example.org/arcade, of " +
                       std::to_string(kMaxBaseUrlBytes) + " characters at most"};
  }
  std::string base(urls::url(*url).normalize_scheme().normalize_authority().buffer());
  while (base.ends_with('/')) base.pop_back();
  return base;
}

Expected<std::string> parseNodeUrl(std::string_view typed) {
  std::string text = boost::algorithm::trim_copy(std::string(typed));
  if (boost::algorithm::istarts_with(text, "ws")) text.replace(0, 2, "http");
  auto base = parseBaseUrl(text);
  if (base && urls::url_view(*base).encoded_path().ends_with("/ws")) base->resize(base->size() - 3);
  return base;
}

bool namesThisMachine(const std::string& host) {
  const auto base = parseBaseUrl("http://" + host);
  return base && meansThisMachine(*base);
}

Invitation invite(const std::string& codeOrPath, const OwnUrls& own, const std::string& via,
                  bool fromThisMachine) {
  const std::string base = bestBase(own, via, fromThisMachine);
  const std::string url =
      codeOrPath.starts_with('/') ? base + codeOrPath : invitationUrl(base, codeOrPath);
  return {url, meansThisMachine(base), qrRowsOf(url)};
}

}  // namespace arcade::server
