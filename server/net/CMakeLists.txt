find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

arcade_library(arcade_net PRECOMPILED arcade_protocol_headers
  SOURCES address_limits.cpp certificate.cpp clients.cpp fair_queue.cpp fair_workers.cpp http_connection.cpp http_fields.cpp interfaces.cpp
          listener.cpp log.cpp metrics.cpp networks.cpp proxies.cpp replier.cpp server.cpp shutdown.cpp store_port.cpp stream.cpp
          tls_acceptor.cpp websocket_connection.cpp worker_port.cpp
  PUBLIC arcade_api arcade_cluster
  PRIVATE arcade_boost arcade_json OpenSSL::SSL PkgConfig::prometheus spdlog::spdlog)
arcade_unity(arcade_net)
