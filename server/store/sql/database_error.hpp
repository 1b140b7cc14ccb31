#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace arcade::server {

enum class Fault : std::uint8_t {
  Other,
  Unavailable,  ///< Locked, full, read-only or failing to do I/O. This may pass by itself.
  Damaged
};

/// What the database said, as a clause to be used inside a sentence.
class DatabaseError : public std::runtime_error {
 public:
  DatabaseError(const std::string& cause, Fault fault) : std::runtime_error(cause), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

inline Fault faultOf(const std::exception& error) {
  const auto* known = dynamic_cast<const DatabaseError*>(&error);
  return known == nullptr ? Fault::Other : known->fault();
}

/// A whole sentence about a database that could not be opened.
class OpenError : public DatabaseError {
 public:
  OpenError(const std::string& location, const std::exception& cause)
      : DatabaseError(
            "Cannot keep scores in " + location + ": " + cause.what() +
                (faultOf(cause) == Fault::Damaged ? ", so restore a backup with arcade-admin."
                                                  : "."),
            faultOf(cause)),
        cause_(cause.what()) {}
  /// The cause alone, to be used inside another sentence.
  const char* cause() const { return cause_.what(); }

 private:
  std::runtime_error cause_;  ///< A string that copies without throwing.
};

}  // namespace arcade::server
