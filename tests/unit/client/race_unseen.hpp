#pragma once

#include "client/core/practice.hpp"
#include "client/view/app.hpp"
#include "tests/support/fake_path.hpp"
#include "tests/support/fake_server.hpp"

namespace arcade::test {

/// Has an autopilot play the client's race to the end of its lane with no frames, which would take
/// most of a test's time. The screen sees none of these inputs.
inline void raceUnseen(client::App& app, FakeServer& server, FakePath& path, Pilot pilot) {
  client::Session& session = *app.state().session();
  while (!session.race()->own()->present().over()) {
    Lane next = session.race()->own()->present();
    next.step(session.race()->own()->unstepped());
    server.runUntil(server.now() + Micros{16'667});
    path.deliver();
    app.idle(server.now());
    session.play(client::intentOf(next, pilot));
  }
}

}  // namespace arcade::test
