#pragma once

#include <atomic>
#include <exception>

namespace arcade::server {

/// Whether the database works, as the store's threads find out. Each change is logged once.
class StoreHealth {
 public:
  bool healthy() const { return writable_ && !damaged_; }
  bool damaged() const { return damaged_; }

  void writeFailed(const std::exception& error);
  void writeSucceeded();
  /// Other pages may still be readable, so only `checkPassed` undoes this.
  void noteIfDamaged(const std::exception& error);
  void checkPassed();

 private:
  std::atomic<bool> writable_ = true;
  std::atomic<bool> damaged_ = false;
};

}  // namespace arcade::server
