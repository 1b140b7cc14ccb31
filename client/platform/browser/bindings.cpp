// The client as a page drives it. web/play/client.js states the same in JavaScript.

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

#include "client/core/api_paths.hpp"
#include "client/platform/browser/browser.hpp"
#include "client/platform/browser/controls.hpp"
#include "client/platform/browser/page_text.hpp"
#include "client/platform/gl/renderer.hpp"
#include "client/view/app.hpp"
#include "client/view/screens/runs/race_replay_sheet.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "client/view/screens/tour/tour_screen.hpp"
#include "common/protocol/trace.hpp"

namespace arcade::client {
namespace {

using emscripten::val;

Micros microsIn(double millis) { return Micros(static_cast<Micros::rep>(millis * 1000)); }

/// Makes the canvas's WebGL 2 context the current one, for as long as this lives.
class GlContext {
 public:
  GlContext() {
    EmscriptenWebGLContextAttributes attributes{};
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = EM_FALSE;
    handle_ = emscripten_webgl_create_context("#canvas", &attributes);
    emscripten_webgl_make_context_current(handle_);
  }
  ~GlContext() { emscripten_webgl_destroy_context(handle_); }
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;

 private:
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle_ = 0;
};

class Client {
 public:
  Client(const val& host, std::string typeface)
      : browser_(host), systemText_(host["text"]), typeface_(std::move(typeface)) {}

  /// It opens with the message `request`, or with a replay, unless those are empty. With a
  /// `cupRace`, from 1, the replay is that race of the cup with this id. A course's id stands for
  /// its champion's run, or with `/author` for its author's. Returns why it cannot start, or
  /// nothing.
  std::string start(const std::string& savedSettings, const std::string& name,
                    const std::string& password, const std::string& request,
                    const std::string& replayId, int cupRace, double nowMs) {
    auto settings = parseSettings(savedSettings);
    if (!settings) return settings.problem().message;
    settings->name = name;
    cameToWatch_ = !replayId.empty();
    // Another tab may be in that seat.
    if (cameToWatch_) settings->seated = false;
    std::optional<ClientMessage> opening;
    if (!request.empty()) {
      auto message = parseRoomRequest(request);
      if (!message) return message.problem().message;
      opening = std::move(*message);
    }
    app_.emplace(browser_, font_, std::move(*settings), std::move(opening), microsIn(nowMs),
                 password);
    AppState& state = app_->state();
    if (cupRace != 0) {
      state.open<RaceReplaySheet>(state, replayId, cupRace);
    } else if (const TourCourse* course = findTourCourse(replayId)) {
      watchChampion(state, *course);
    } else if (const std::size_t slash = replayId.find('/'); slash != std::string::npos) {
      state.open<ReplaySheet>(
          state.account().download(courseRunPath(replayId.substr(0, slash), "author")));
    } else if (cameToWatch_) {
      state.open<ReplaySheet>(state, replayId, ReplaySheet::Then::Watch);
    }
    setGraphics(true);
    return {};
  }

  void frame(double nowMs, float width, float height) {
    const Mesh& mesh = app_->frame(microsIn(nowMs), controls_.take(), {width, height});
    if (renderer_) renderer_->draw(mesh, font_);
    followLocation();
  }

  /// `game` may be empty.
  void openTour(const std::string& game) { TourScreen::openByLink(app_->state(), findGame(game)); }
  void enterAs(const std::string& name) { app_->enterAs(name); }
  void idle(double nowMs) { app_->idle(microsIn(nowMs)); }

  void notify(const std::string& text, bool bad) {
    Notices& notices = app_->state().notices();
    bad ? notices.warn(text) : notices.notify(text);
  }

  void setGraphics(bool available) {
    renderer_.reset();
    if (available) renderer_.emplace();
  }

  Controls* controls() { return &controls_; }
  /// Only the editor's program gives the page a type for it.
  AppState* state() { return &app_->state(); }

 private:
  /// Keeps the page's URL true to where the player is.
  void followLocation() {
    AppState& state = app_->state();
    if (cameToWatch_ && !state.navigator().baseIsCovered()) {
      cameToWatch_ = false;
      if (state.session() == nullptr) browser_.replayClosed();
    }
    std::pair<std::string, std::string> place;
    if (state.inRoom()) {
      const Session& session = *state.session();
      const char* unseated = state.isBigScreen() ? "screen" : "watch";
      place = {session.room()->codeHidden || state.solo().isOn() ? "" : session.room()->code,
               session.seat() != nullptr ? "play" : unseated};
    }
    if (std::exchange(place_, place) != place) browser_.showRoomInUrl(place.first, place.second);
  }

  Browser browser_;
  Controls controls_;
  PageText systemText_;
  std::string typeface_;
  Font font_{typeface_, systemText_};
  GlContext context_;
  std::optional<Renderer> renderer_;
  std::optional<App> app_;
  bool cameToWatch_ = false;
  std::pair<std::string, std::string> place_;
};

val samplesOf(int sound) {
  const auto samples = synthesise(static_cast<Sound>(sound));
  return val(emscripten::typed_memory_view(samples.size(), samples.data())).call<val>("slice");
}

/// Lets anyone check that this browser computes a run as the server does. Empty for a bad replay.
std::string traceOf(const std::string& replayFile) {
  const auto trace = traceReplay(replayFile);
  return trace ? *trace : "";
}

EMSCRIPTEN_BINDINGS(arcade) {
  emscripten::class_<Controls>("Controls")
      .function("keyDown", &Controls::keyDown)
      .function("keyUp", &Controls::keyUp)
      .function("setTouch", &Controls::setTouch)
      .function("point", &Controls::point)
      .function("press", &Controls::press)
      .function("drag", &Controls::drag)
      .function("release", &Controls::release)
      .function("releaseAll", &Controls::releaseAll)
      .function("shortcut", &Controls::shortcut)
      .function("turnWheel", &Controls::turnWheel)
      .function("holdRight", &Controls::holdRight)
      .function("edit", &Controls::edit)
      .function("activate", &Controls::activate)
      .function("focus", &Controls::focus)
      .function("setGamepad", &Controls::setGamepad);
  emscripten::class_<Client>("Client")
      .constructor<val, std::string>()
      .function("start", &Client::start)
      .function("frame", &Client::frame)
      .function("openTour", &Client::openTour)
      .function("enterAs", &Client::enterAs)
      .function("idle", &Client::idle)
      .function("notify", &Client::notify)
      .function("setGraphics", &Client::setGraphics)
      .function("state", &Client::state, emscripten::allow_raw_pointers())
      .function("controls", &Client::controls, emscripten::allow_raw_pointers());
  emscripten::function("synthesise", &samplesOf);
  emscripten::function("traceReplay", &traceOf);
  emscripten::constant("samplesPerSecond", kSamplesPerSecond);
  emscripten::constant("musicSamplesPerSecond", kMusicSamplesPerSecond);
}

}  // namespace
}  // namespace arcade::client
