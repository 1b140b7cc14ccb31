#include "client/view/app.hpp"

#include "client/view/race/hud.hpp"
#include "client/view/sheets/password_sheet.hpp"
#include "client/view/ui/overlays.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxMenuEvents = 512;
/// The last crash is left on screen for this long after the results have come.
constexpr Micros kResultsDelay = 700ms;
/// So that a key that is still being hammered does not press "Play again".
constexpr Micros kMashGuard = 500ms;

bool isKey(const InputEvent& event, Command command) {
  const auto* key = std::get_if<KeyPress>(&event);
  return key != nullptr && key->command == command;
}

std::vector<TextBox> scaled(std::vector<TextBox> boxes, float scale) {
  for (TextBox& box : boxes) {
    box.rect = {box.rect.x * scale, box.rect.y * scale, box.rect.w * scale, box.rect.h * scale};
    box.textSize *= scale;
  }
  return boxes;
}

/// Before the game sees the taps, so that this one is no jump.
void pressMenuButton(const Page& page, InputFrame& input) {
  for (InputEvent& event : input.events) {
    const auto* click = std::get_if<Click>(&event);
    if (click != nullptr && menuButtonRect(page).inset(-8).contains(click->at))
      event = KeyPress{Command::Back};
  }
}

}  // namespace

App::App(Platform& platform, Font& font, Settings settings, std::optional<ClientMessage> opening,
         Micros now)
    : state_(platform, std::move(settings), now), canvas_(font), startedAt_(now), drawnAt_(now) {
  if (opening) {
    state_.askOnceNamed(std::move(*opening));
  } else if (state_.settings().seated) {
    state_.connect();
  }
}

const Mesh& App::frame(Micros now, InputFrame input, Vec sizePx) {
  state_.update(now);
  if (state_.takePasswordPrompt()) state_.open(std::make_unique<PasswordSheet>());
  followRace();
  if (const Screen due = dueScreen(); due != screen_ || sheet_ != state_.sheet()) {
    if (due == Screen::Results && overGame()) actionsResumeAt_ = now + kMashGuard;
    sheet_ = state_.sheet();
    screen_ = due;
    ui_.reset();
  }

  WebPage* webPage = state_.platform().webPage();
  const Form form = formFor(sizePx, webPage != nullptr && webPage->isPhone());
  const Vec least = leastLayout(form);
  const float scale = std::max(std::min(sizePx.x / least.x, sizePx.y / least.y), 0.01F);
  input.dragged /= scale;
  input.pointer = input.pointer * (1 / scale);
  for (InputEvent& event : input.events) {
    if (auto* click = std::get_if<Click>(&event)) click->at = click->at * (1 / scale);
  }
  canvas_.begin(sizePx);
  canvas_.scale(scale);
  // Animation time wraps long before a float would grow too coarse for it.
  Page page{canvas_,
            ui_,
            state_,
            {0, 0, sizePx.x / scale, sizePx.y / scale},
            now - std::exchange(drawnAt_, now),
            secondsIn((now - startedAt_) % 1h),
            form,
            input.touch};
  frameMs_ = mix(frameMs_, 1000 * page.elapsedSeconds(), 0.05F);

  const Ui::Pointer pointer{input.pointer, input.actionHeld};
  route(page, std::move(input));
  ui_.begin(menuEvents_, pointer);
  show(page);
  ui_.end();
  if (webPage != nullptr) webPage->showTextBoxes(scaled(ui_.textBoxes(), scale));

  if (const std::string due = title(); due != title_) state_.platform().setTitle(title_ = due);
  return canvas_.mesh();
}

void App::followRace() {
  const Session* session = state_.session();
  const bool hasResults = session != nullptr && session->results();
  if (!hasResults) {
    resultsCameAt_.reset();
    results_ = {};
  } else if (!resultsCameAt_) {
    resultsCameAt_ = state_.now();
  }
  if (session != nullptr && session->race()) {
    const std::pair race{session->race()->start().race, session->race()->start().seed};
    if (std::exchange(raceShown_, race) != race) race_ = {};
  } else {
    raceShown_.reset();
  }
  if (!state_.practising()) {
    practice_.reset();
  } else if (!practice_) {
    practice_.emplace(state_, *state_.practising());
  }
}

App::Screen App::dueScreen() {
  if (practice_) return Screen::Practice;
  if (state_.sheet() != nullptr) return Screen::Sheet;
  if (!state_.inRoom()) return Screen::Home;
  const bool lingering =
      screen_ == Screen::Race && resultsCameAt_ && state_.now() - *resultsCameAt_ < kResultsDelay;
  if (raceShown_ && (!resultsCameAt_ || lingering)) return Screen::Race;
  return resultsCameAt_ && !results_.dismissed() ? Screen::Results : Screen::Lobby;
}

// A game gets all of its presses at once. Everything else queues for the menus.
void App::route(Page& page, InputFrame input) {
  if (page.touch && overGame()) pressMenuButton(page, input);
  bool playing = false;
  if (screen_ == Screen::Practice && practice_->playing()) {
    playing = true;
    practice_->control(page, input);
  } else if (screen_ == Screen::Race && race_.playing(*state_.session()->race())) {
    playing = true;
    race_.control(page, input);
  }
  for (InputEvent& event : input.events) {
    const bool mashed = state_.now() < actionsResumeAt_ &&
                        (isKey(event, Command::Action) || std::holds_alternative<Click>(event));
    if ((playing && isAction(event)) || mashed || menuEvents_.size() >= kMaxMenuEvents) continue;
    menuEvents_.push_back(std::move(event));
  }
}

void App::show(Page& page) {
  if (ui_.take(Command::FullScreen)) state_.platform().toggleFullScreen();
  if (ui_.take(Command::Stats)) statsShown_ = !statsShown_;
  if (ui_.take(Command::Mute)) {
    state_.settings().muted = !state_.settings().muted;
    state_.notify(state_.settings().muted ? "Sound off" : "Sound on");
  }
  switch (screen_) {
    case Screen::Home:
      home_.show(page);
      break;
    case Screen::Lobby:
      lobby_.show(page);
      break;
    case Screen::Race:
      race_.show(page);
      break;
    case Screen::Results:
      results_.show(page);
      break;
    case Screen::Practice:
      practice_->show(page);
      break;
    case Screen::Sheet:
      state_.sheet()->show(page);
      break;
  }
  drawNotices(page, overGame());
  if (statsShown_) drawStats(page, frameMs_);
}

std::string App::title() {
  if (screen_ == Screen::Home) return "Arcade";
  if (screen_ == Screen::Practice) return "Arcade - Practice";
  if (screen_ == Screen::Sheet) return "Arcade - " + std::string(sheet_->title());
  const Session& session = *state_.session();
  std::string doing = screen_ == Screen::Lobby ? "Lobby" : "Results";
  if (screen_ == Screen::Race) {
    const LiveRace& race = *session.race();
    doing = race.own() && !race.own()->present().over() ? "Racing" : "Watching";
    if (race.clock() < 0) doing = "Countdown";
  }
  return "Arcade - " + session.room()->code + " - " + doing;
}

}  // namespace arcade::client
