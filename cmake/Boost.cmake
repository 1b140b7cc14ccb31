# Asio, Beast and URL, as both the server and the native clients use them.

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(Threads REQUIRED)

add_library(arcade_boost INTERFACE)
target_link_libraries(arcade_boost INTERFACE Boost::headers Boost::url Threads::Threads)
