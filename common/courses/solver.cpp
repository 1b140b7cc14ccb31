#include "common/courses/solver.hpp"

#include "common/courses/search.hpp"

namespace arcade::solver {

Solution solve(const Lane& start, const Options& options) {
  Search search(start, options);
  while (!search.done()) search.advance();
  return search.solution();
}

}  // namespace arcade::solver
