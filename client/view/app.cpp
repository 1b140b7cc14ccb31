#include "client/view/app.hpp"

#include "client/view/base_screens.hpp"
#include "client/view/parts/overlays.hpp"
#include "client/view/screens/panels/knocks.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/password_sheet.hpp"
#include "client/view/screens/tour/tour_screen.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

void toLayoutUnits(InputFrame& input, float scale) {
  input.dragged /= scale;
  input.pointer = input.pointer * (1 / scale);
  for (Vec& hold : input.holds) hold = hold * (1 / scale);
  for (InputEvent& event : input.events) {
    if (auto* click = std::get_if<Click>(&event)) click->at = click->at * (1 / scale);
  }
}

}  // namespace

App::App(Platform& platform, Font& font, Settings settings, std::optional<ClientMessage> opening,
         Micros now, const std::string& password)
    : state_(platform, std::move(settings), now),
      canvas_(font, state_.translator()),
      ui_(state_.translator()),
      startedAt_(now),
      drawnAt_(now) {
  if (!password.empty()) state_.account().usePassword(password);
  state_.navigator().setBase(makeBaseScreen(state_));
  state_.navigator().showTop();
  opening_ = opening.has_value();
  if (opening && state_.settings().seated) {
    // Whoever comes back to their seat is not held up by a question.
    state_.connector().ask(std::move(*opening));
  } else if (opening) {
    enterRoom(state_, std::move(*opening));
  } else if (state_.settings().seated) {
    state_.connector().connect();
  }
}

const Mesh& App::frame(Micros now, InputFrame input, Vec sizePx) {
  update(now);
  Screen& screen = enterTopScreen();
  publishTitle(screen);

  WebPage* webPage = state_.platform().webPage();
  const Form form =
      state_.isBigScreen() ? Form::Wide : formFor(sizePx, webPage != nullptr && webPage->isPhone());
  BigScreen* const big = state_.bigScreen();
  const float foot = big != nullptr ? big->footHeight() : 0;
  const Vec least = leastLayout(form) + Vec{0, foot};
  const float scale = std::max(std::min(sizePx.x / least.x, sizePx.y / least.y), 0.01F);
  toLayoutUnits(input, scale);
  canvas_.begin(sizePx);
  canvas_.scale(scale);
  // Animation time wraps long before a float would grow too coarse for it.
  Page page{{canvas_,
             ui_,
             state_,
             {0, 0, sizePx.x / scale, sizePx.y / scale - foot},
             now - std::exchange(drawnAt_, now),
             secondsIn((now - startedAt_) % 1h),
             form,
             input.touch,
             state_.reducesMotion(),
             state_.settings().largeText && !state_.isBigScreen() ? 1.5F : 1},
            state_};
  page.status = page.statusStrip();
  frameMs_ = mix(frameMs_, 1000 * page.elapsedSeconds(), 0.05F);

  if (big != nullptr) big->takeInput(page, input);
  gamepad_.readFirst(input);
  const Ui::Pointer pointer{input.pointer, input.actionHeld};
  router_.route(page, screen, std::move(input));
  ui_.begin(router_.menuEvents(), pointer);
  show(page, screen);
  ui_.end();
  state_.jukebox().update(page.elapsedSeconds());
  publishTree(sizePx, scale);
  return canvas_.mesh();
}

void App::enterAs(std::string name) {
  state_.settings().name = std::move(name);
  state_.notices().clear();
  state_.connector().retry();
  opening_ = true;
}

void App::idle(Micros now) {
  update(now);
  state_.jukebox().stop();
}

void App::update(Micros now) {
  state_.update(now);
  Navigator& navigator = state_.navigator();
  if (!navigator.base()->stillApplies(state_)) navigator.setBase(makeBaseScreen(state_));
  if (navigator.base()->mustBeSeen(state_)) navigator.closeAll();
  if (const auto refusal = state_.connector().takeRefusal()) {
    WebPage* page = state_.platform().webPage();
    if (std::exchange(opening_, false) && page != nullptr) {
      page->refused(state_.translator()(refusal->text));
    } else if (refusal->code == ErrorCode::BadName &&
               navigator.shown()->name().source != NameSheet::kName.source) {
      state_.open<NameSheet>(state_, NameSheet::Then::Retry);
    }
  }
  const auto unreached = state_.connector().takeUnreachedCourseId();
  if (const TourCourse* course = unreached ? findTourCourse(*unreached) : nullptr) {
    opening_ = false;
    playOnDevice(state_, course->course);
  }
  opening_ = opening_ && !state_.inRoom();
  if (const auto refusal = state_.connector().takePasswordRefusal())
    state_.open<PasswordSheet>(*refusal == PasswordRefusal::Changed, true);
  if (const auto refusal = state_.account().takePasswordRefusal()) {
    if (refusal->code == ErrorCode::WrongPassword) state_.notices().warn(refusal->text);
    state_.open<PasswordSheet>(false, false);
  }
}

Screen& App::enterTopScreen() {
  Navigator& navigator = state_.navigator();
  if (navigator.showTop()) ui_.reset();
  return *navigator.shown();
}

void App::show(Page& page, Screen& screen) {
  // First, since the player may be choosing one of these keys for a game.
  screen.show(page);
  if (ui_.take(Command::FullScreen)) state_.platform().toggleFullScreen();
  if (ui_.take(Command::Stats)) statsShown_ = !statsShown_;
  if (ui_.take(Command::Mute)) {
    state_.settings().muted = !state_.settings().muted;
    state_.notify(state_.settings().muted ? tr("Sound off") : tr("Sound on"));
  }
  if (BigScreen* big = state_.bigScreen()) big->showOver(page);
  showStatus(page);
  if (!screen.showsGame()) showKnock(page);
  if (statsShown_) drawStats(page, frameMs_);
}

void App::publishTitle(const Screen& screen) {
  const std::string title = state_.translator()(screen.title(state_));
  if (title == title_) return;
  title_ = title;
  state_.platform().setTitle(title.empty() ? "Arcade" : "Arcade - " + title);
  state_.announce(title.empty() ? Text(screen.name()) : title);
}

void App::publishTree(Vec sizePx, float scale) {
  if (sizePx == tree_.sizePx && scale == tree_.scale && ui_.nodes() == tree_.nodes) return;
  tree_ = {sizePx, scale, ui_.nodes()};
  state_.platform().showTree(tree_);
}

}  // namespace arcade::client
