#pragma once

#include <sys/resource.h>

namespace arcade {

/// Each connection takes a descriptor, and a process usually starts with leave for 1,024.
inline void allowManyDescriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace arcade
