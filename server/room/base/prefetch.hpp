#pragma once

#include <span>

namespace arcade::server {

/// Has the processor begin to load `objects`. Between two ticks a room drops out of the caches, and
/// code that reads it piece by piece would wait for each piece in turn.
template <class T>
void prefetch(std::span<T> objects) {
  constexpr std::size_t kCacheLineBytes = 64;
  const auto bytes = std::as_bytes(objects);
  for (std::size_t at = 0; at < bytes.size(); at += kCacheLineBytes) __builtin_prefetch(&bytes[at]);
}

}  // namespace arcade::server
