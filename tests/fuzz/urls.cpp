// Cursors and the rest of a board's query, forwarded addresses, and addresses that people type.

#include <boost/url/parse.hpp>

#include "client/net/server_address.hpp"
#include "server/api/board_query.hpp"
#include "server/net/http_fields.hpp"
#include "server/net/proxies.hpp"
#include "tests/fuzz/fuzzer.hpp"

namespace arcade::test {

int fuzz(std::string_view bytes) {
  using server::Cursor;
  if (const auto cursor = Cursor::parse(bytes)) require(Cursor::parse(cursor->text()) == cursor);
  if (const auto url = boost::urls::parse_origin_form(bytes)) {
    const auto query = server::parseBoardQuery("runner", url->params(), 0);
    require(!query || (query->limit >= 1 && query->limit <= limits::kMaxPageRows));
  }

  server::acceptsCoding(bytes, "gzip");
  server::splitTarget(bytes);
  const server::TrustedProxies proxies(std::vector<std::string>{"10.0.0.0/8"});
  proxies.clientOf(boost::asio::ip::make_address("10.0.0.1"), bytes);

  // A prefix that itself ends in /ws has no spelling as a plain URL.
  if (const auto address = client::parseServerAddress(bytes);
      address && !address->prefix.ends_with("/ws"))
    require(orThrow(client::parseServerAddress(address->url())).url() == address->url());
  return 0;
}

}  // namespace arcade::test
