#pragma once

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Asks for the password of a server that has refused the greeting.
class PasswordSheet final : public Screen {
 public:
  /// `changed` is for a password that used to work.
  /// With `greets`, it was a greeting that the server refused, and not only a download.
  PasswordSheet(bool changed, bool greets) : changed_(changed), greets_(greets) {}

  Phrase name() const override { return translatable("Password"); }
  void show(Page& page) override;

 private:
  bool changed_;
  bool greets_;
  std::string typed_;
};

}  // namespace arcade::client
