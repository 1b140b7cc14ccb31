#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/net/connection.hpp"

namespace arcade::server {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Answers an upgrade request, and carries on under the same id.
std::shared_ptr<Connection> serveWebSocket(ConnectionHost& host, ConnectionId id, Stream stream,
                                           const BeastRequest& upgrade);

}  // namespace arcade::server
