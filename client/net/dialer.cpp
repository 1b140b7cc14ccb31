#include "client/net/dialer.hpp"

#include <boost/asio/connect.hpp>

namespace arcade::client {

void Dialer::dial() {
  resolver_.async_resolve(address_.host, std::to_string(address_.port),
                          then([this](const asio::ip::tcp::resolver::results_type& endpoints) {
                            asio::async_connect(transport_.next_layer(), endpoints,
                                                then([this](const auto&) { secure(); }));
                          }));
}

Text Dialer::explain(ErrorCode error) {
  if (const char* fault = transport_.certificateFault())
    return tr("its certificate is not trusted ({fault})", {{"fault", fault}});
  if (error == asio::error::connection_refused) return tr("no server is listening there");
  if (error == asio::error::host_not_found || error == asio::error::host_not_found_try_again) {
    return tr("no such host was found");
  }
  return error == asio::error::eof ? tr("it hung up") : error.message();
}

void Dialer::fail(Text reason) {
  failed(std::move(reason));
  abort();
}

void Dialer::abort() {
  ended_ = true;
  resolver_.cancel();
  timer_.cancel();
  ErrorCode ignored;
  std::ignore = transport_.next_layer().close(ignored);
}

void Dialer::secure() {
  ErrorCode ignored;
  std::ignore = transport_.next_layer().set_option(asio::ip::tcp::no_delay(true), ignored);
  if (!address_.secure) return connected();
  transport_.startTls(context_->tls(), address_.host, then([this] { connected(); }));
}

}  // namespace arcade::client
