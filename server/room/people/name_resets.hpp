#pragma once

#include "server/records/name_digest.hpp"
#include "server/room/base/wire_fields.hpp"

namespace arcade::server {

/// The names that a room's host has reset. Their players have a plain name there, until they
/// choose one that has not been reset.
class NameResets {
 public:
  void add(const PlayerId& id, const std::string& name);
  /// Call when someone is known by this name. Returns what they are called in the room.
  std::string follow(const PlayerId& id, const std::string& name);

  std::string allowedName(const PlayerId& id, const std::string& name) const;
  bool inForce(const PlayerId& id) const;
  /// Everyone who has had a name reset.
  std::vector<PlayerId> players() const;
  /// The digests of all of this player's reset names, one after another.
  std::string digestsOf(const PlayerId& id) const;
  /// For a row of a board, which has the name that is stored.
  void hideIfReset(BoardEntry& entry) const;

  bool operator==(const NameResets&) const = default;

  template <class Self, class Wire>
  static void fields(Self& self, Wire& wire, int format) {
    field::list(wire, self.resets_, kMaxResets, [&](auto& reset) {
      field::text(wire, reset.id);
      field::text(wire, reset.digest);
      if (format >= 3) {
        field::flag(wire, reset.inForce);
      } else if constexpr (field::kReads<Wire>) {
        // That was the name itself.
        reset.digest = nameDigestOf(reset.id, reset.digest);
      }
    });
  }

 private:
  static constexpr int kMaxResets = 256;

  struct Reset {
    PlayerId id;
    std::string digest;
    bool inForce = true;
    bool operator==(const Reset&) const = default;
  };

  std::vector<Reset> resets_;
};

}  // namespace arcade::server
