#pragma once

#include <gmock/gmock.h>

#include "common/text/isolate.hpp"
#include "tests/support/party_requests.hpp"
#include "tests/unit/client/app_fixture.hpp"

namespace arcade::test {

/// A big screen of 1920 by 1080 pixels, and what is really drawn on it.
class TvFixture : public AppFixture {
 protected:
  struct DrawnText {
    std::string words;
    float sizePx = 0;
    client::Rect rectPx;
  };

  /// With that many people, of whom the first is the host.
  void openTv(int count, const std::string& game = "runner", Mode mode = Mode::Survival) {
    sizePx = {1920, 1080};
    msg::Create create = bigScreenRoom();
    create.game = game;
    create.mode = mode;
    open({}, create);
    for (int index = 0; index < count; ++index) {
      people.push_back(&greet({guestName(index)}));
      people.back()->send(msg::Join{room().code});
    }
    wait(std::chrono::milliseconds(300));
  }
  virtual std::string guestName(int index) const { return "Guest" + std::to_string(100 + index); }
  const msg::Room& room() { return *session().room(); }

  /// Makes a frame, and measures each line of text in its triangles.
  std::vector<DrawnText> drawnTexts() {
    std::vector<std::pair<std::string, std::size_t>> lines;
    app->canvas().observe([&](const std::string& words, bool /*cut*/) {
      lines.emplace_back(words, app->canvas().mesh().vertices.size());
    });
    const client::Mesh& mesh = frame();
    app->canvas().observe({});
    std::vector<DrawnText> texts;
    for (const auto& [words, first] : lines) {
      const std::size_t end = first + 4 * font.shape(words).size();
      client::Vec low = mesh.vertices.at(first).position;
      client::Vec high = low;
      for (std::size_t index = first; index < end; ++index) {
        const client::Vec at = mesh.vertices.at(index).position;
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
      }
      texts.push_back({withoutIsolates(words),
                       (high.x - low.x) / font.widthInEms(words),
                       {low.x, low.y, high.x - low.x, high.y - low.y}});
    }
    return texts;
  }

  /// Lets time pass with no frames, which would take most of a test's time.
  template <class Done>
  void skipUntil(Done done) {
    for (const Micros end = server.now() + std::chrono::minutes(10); !done();) {
      if (server.now() > end) throw std::runtime_error("stuck on " + platform.title);
      server.advance(std::chrono::milliseconds(50));
      path.deliver();
      app->idle(server.now());
    }
  }
  bool says(const std::string& words) const {
    return std::ranges::any_of(platform.tree.nodes, [&words](const client::UiNode& node) {
      return withoutIsolates(node.name).find(words) != std::string::npos;
    });
  }

  std::vector<Visitor*> people;
};

}  // namespace arcade::test
