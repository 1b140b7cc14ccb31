#pragma once

#include <string>

#include "client/view/state/account.hpp"
#include "client/view/state/connector.hpp"
#include "client/view/state/course_library.hpp"
#include "client/view/state/jukebox.hpp"
#include "client/view/state/navigator.hpp"
#include "client/view/state/notices.hpp"
#include "client/view/state/rally_records.hpp"
#include "client/view/state/reactions.hpp"
#include "client/view/state/room_link.hpp"
#include "client/view/state/settings_store.hpp"
#include "client/view/state/solo.hpp"
#include "client/view/state/tour_progress.hpp"
#include "client/view/ui/widget_host.hpp"

namespace arcade::client {

/// What outlives any one screen. It only joins the parts under state/, which do the work.
class AppState final : public WidgetHost {
 public:
  AppState(Platform& platform, Settings settings, Micros now)
      : platform_(&platform),
        now_(now),
        store_(platform, std::move(settings)),
        translator_(platform.translatorFor(store_.settings().language)),
        notices_(platform, translator_, now),
        account_(platform, store_.settings()),
        connector_(platform, store_.settings(), account_, notices_, now),
        jukebox_(platform, store_.settings()),
        records_(store_.settings(), courses_),
        tour_(store_.settings(), account_) {}
  AppState(const AppState&) = delete;
  AppState& operator=(const AppState&) = delete;

  /// Call every frame, also while nothing is drawn.
  void update(Micros now) {
    now_ = now;
    notices_.update(now);
    connector_.update(now);
    if (bigScreen_) bigScreen_->update(*this);
    tour_.update(session());
    courses_.update(now);
    if (inRoom() && session()->room()->courseId) courses_.fetch(*session()->room()->courseId);
    if (const auto run = session() != nullptr ? session()->takeRetriedRun() : std::nullopt) {
      tour_.refresh();
      if (run->unranked)
        notices_.warn(joined(
            {tr("This run is not ranked."), tr("It repeats another player's inputs.")}, " "));
    }
    auto arrived = session() != nullptr ? session()->takeReactions() : std::vector<msg::Reacted>();
    if (!settings().showsReactions) arrived.clear();
    reactions_.update(std::move(arrived), now);
    if (const auto problem = store_.saveIfChanged()) notices_.warn(problem->text);
  }

  Micros now() const { return now_; }
  Platform& platform() { return *platform_; }
  const Translator& translator() const { return translator_; }
  Notices& notices() { return notices_; }
  Account& account() { return account_; }
  Connector& connector() { return connector_; }
  Navigator& navigator() { return navigator_; }
  Jukebox& jukebox() { return jukebox_; }
  RallyRecords& records() { return records_; }
  TourProgress& tour() { return tour_; }
  CourseLibrary& courses() { return courses_; }
  Solo& solo() { return solo_; }
  Reactions& reactions() { return reactions_; }

  // Shorthand for what nearly every screen does.
  Settings& settings() { return store_.settings(); }
  BoardId chosenBoard() const { return store_.chosenBoard(); }
  Session* session() { return connector_.session(); }
  bool inRoom() const { return connector_.inRoom(); }
  /// One of the tour's, or else a player's once it has been fetched. Otherwise null.
  const Course* drawnCourse(const std::string& id) {
    if (const TourCourse* known = findTourCourse(id)) return &known->course;
    const CourseLibrary::Entry* entry = courses_.fetch(id);
    return entry != nullptr ? &entry->course : nullptr;
  }
  /// With no seed. It stands in for a drawn course that is not at hand.
  Course courseOn(const BoardId& board) {
    const Course* drawn = board.courseId ? drawnCourse(*board.courseId) : nullptr;
    return drawn != nullptr ? *drawn : Course{board.game, board.mode};
  }
  /// In a room, with a broken connection.
  bool isCutOff() { return inRoom() && session()->status() != Session::Status::Online; }
  bool isBigScreen() override {
    return settings().bigScreen && inRoom() && session()->seat() == nullptr;
  }
  /// Null unless this is a big screen, in a program that has one.
  BigScreen* bigScreen() { return isBigScreen() ? bigScreen_.get() : nullptr; }
  bool leavesMusicToBigScreen() {
    return inRoom() && session()->room()->hasScreen && !isBigScreen() &&
           !settings().musicBesideScreen;
  }
  /// Only in a room.
  const RoomLink& link() {
    link_.follow(*session(), account_, now_);
    return link_;
  }
  void leaveRoom() { connector_.disconnect(); }
  void chooseLanguage(const Language& language) {
    if (WebPage* page = platform_->webPage())
      return page->chooseLanguage(std::string(language.tag));
    settings().language = language.tag;
    translator_ = platform_->translatorFor(language.tag);
  }
  void notify(Text text) { notices_.notify(std::move(text)); }
  void announce(const Text& text) { notices_.announce(text); }
  void copy(const std::string& text, Text confirmation) {
    if (WebPage* page = platform_->webPage()) return page->copy(text, translator_(confirmation));
    platform_->setClipboard(text);
    notify(std::move(confirmation));
  }
  void play(Sound sound) {
    const int percent = settings().muted ? 0 : settings().effectsPercent;
    if (percent > 0) platform_->play(sound, static_cast<float>(percent) / 100);
  }
  void vibrate(std::chrono::milliseconds duration) {
    WebPage* page = platform_->webPage();
    if (settings().vibrates && page != nullptr && page->canVibrate()) page->vibrate(duration);
  }
  bool reducesMotion() {
    WebPage* page = platform_->webPage();
    return settings().reducesMotion || (page != nullptr && page->prefersReducedMotion());
  }
  template <class NewScreen, class... Arguments>
  void open(Arguments&&... arguments) {
    navigator_.open(std::make_unique<NewScreen>(std::forward<Arguments>(arguments)...));
  }

 private:
  void buttonPressed() override {
    play(Sound::Click);
    notices_.dismissWarning();
  }
  void fieldActivated() override { notices_.dismissWarning(); }
  std::string clipboard() override { return platform_->clipboard(); }
  bool drawsFields() override { return platform_->webPage() == nullptr; }

  Platform* platform_;
  Micros now_;
  SettingsStore store_;
  Translator translator_;
  Notices notices_;
  Account account_;
  Connector connector_;
  RoomLink link_;
  Jukebox jukebox_;
  CourseLibrary courses_{account_};
  RallyRecords records_;
  TourProgress tour_;
  Reactions reactions_;
  std::unique_ptr<BigScreen> bigScreen_ = platform_->makeBigScreen();
  Navigator navigator_;
  Solo solo_{connector_, navigator_};
};

}  // namespace arcade::client
