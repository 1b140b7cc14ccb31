set(standard <algorithm> <array> <functional> <memory> <optional> <span> <string> <variant> <vector>)
arcade_precompiled(arcade_standard_headers HEADERS ${standard})
arcade_precompiled(arcade_protocol_headers
  HEADERS ${standard} <deque> <map> <set> <unordered_map> protocol/messages.hpp)

add_subdirectory(sim)
add_subdirectory(text)
add_subdirectory(games)
add_subdirectory(courses)
add_subdirectory(protocol)
add_subdirectory(build_off)
add_subdirectory(tour)
add_subdirectory(wording)
