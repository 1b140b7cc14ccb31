#pragma once

#include <functional>

#include "client/view/parts/page.hpp"

namespace arcade::client {

/// Lets someone on the couch type their name.
class CouchNameSheet final : public Screen {
 public:
  CouchNameSheet(std::string before, std::function<void(const std::string&)> rename)
      : before_(std::move(before)), rename_(std::move(rename)) {}

  Phrase name() const override;
  void show(Page& page) override;

 private:
  std::string before_;
  std::function<void(const std::string&)> rename_;
  std::string typed_;
};

}  // namespace arcade::client
