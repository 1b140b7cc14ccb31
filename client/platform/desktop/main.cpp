#include <csignal>
#include <iostream>
#include <random>

#include <CLI/CLI.hpp>

#include "client/editor/screens/ways_in.hpp"
#include "client/net/network.hpp"
#include "client/net/replay_source.hpp"
#include "client/platform/al/speaker.hpp"
#include "client/platform/desktop/devices.hpp"
#include "client/platform/desktop/draft_folder.hpp"
#include "client/platform/desktop/languages.hpp"
#include "client/platform/desktop/pango_text.hpp"
#include "client/platform/desktop/profile.hpp"
#include "client/platform/desktop/typeface.hpp"
#include "client/platform/desktop/window.hpp"
#include "client/platform/gl/renderer.hpp"
#include "client/tv/tv.hpp"
#include "client/view/app.hpp"
#include "client/view/screens/runs/replay_sheet.hpp"
#include "client/view/screens/tour/shelf_sheet.hpp"
#include "common/cli/command_line.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/ids.hpp"
#include "common/protocol/invitation.hpp"
#include "common/protocol/room_code.hpp"

namespace arcade::client {
namespace {

using namespace std::chrono_literals;

/// What the command line asks the client to start with. At most one is set.
struct Opening {
  std::optional<ClientMessage> request;
  std::optional<Replay> replay;
  std::optional<std::string> playersCourseId;
  std::optional<std::string> fileToEdit;
};

class Desktop final : public Platform {
 public:
  Desktop(const Profile& profile, const std::filesystem::path& draftFolder, bool printsTree)
      : profile_(&profile),
        printsTree_(printsTree),
        files_(draftFolder, DraftFolder::usualDownloads()) {}

  void run(Settings settings, Opening opening) {
    Devices devices(window_.handle());
    PangoText systemText;
    Font font(builtInTypeface(), systemText);
    Renderer renderer;
    App app(*this, font, std::move(settings), std::move(opening.request), steadyNow());
    if (opening.replay) app.state().open<ReplaySheet>(std::move(*opening.replay));
    if (opening.playersCourseId) app.state().open<CourseLinkSheet>(*opening.playersCourseId);
    if (opening.fileToEdit) editFile(app.state(), drafts_, *opening.fileToEdit);
    while (!window_.closing()) {
      InputFrame input = devices.poll();
      if (const auto file = devices.takeDroppedFile())
        openCourseFile(app.state(), drafts_, file->filename(), readCourseText(*file));
      const Micros now = steadyNow();
      if (const Vec size = window_.size(); size.x > 0 && size.y > 0) {
        const Mesh& mesh = app.frame(now, std::move(input), size);
        // Inputs leave before the wait for the display.
        network_.run(0s);
        renderer.draw(mesh, font);
        glfwSwapBuffers(window_.handle());
      } else {
        app.idle(now);
      }
      network_.run(std::max(now + window_.shortestFrame() - steadyNow(), Micros{}));
    }
  }

  Expected<std::unique_ptr<Link>> linkTo(const std::string& typedAddress) override {
    const auto address = parseServerAddress(typedAddress);
    if (!address) return address.problem();
    return network_.link(*address);
  }
  Expected<std::string> serverUrl(const std::string& typedAddress) override {
    const auto address = parseServerAddress(typedAddress);
    if (!address) return address.problem();
    return address->url();
  }
  std::unique_ptr<Download> download(const std::string& url, const HttpCall& call) override {
    return network_.download(url, call);
  }
  std::optional<Problem> save(const Settings& settings) override {
    return profile_->save(settings);
  }
  Seed randomSeed() override { return random_(); }
  Translator translatorFor(std::string_view tag) override { return builtInTranslator(tag); }
  void alert(const std::string& warning) override { std::cerr << warning << '\n'; }
  /// GLFW has no way to a screen reader.
  void announce(const std::string& /*text*/) override {}
  void showTree(const UiTree& tree) override {
    if (printsTree_) std::cout << encodeTree(tree) << '\n' << std::flush;
  }
  void play(Sound sound, float gain) override { speaker_.play(sound, gain); }
  void loadMusic(const Stems& stems) override { speaker_.loadMusic(stems); }
  void mixMusic(const StemGains& gains) override { speaker_.mixMusic(gains); }
  std::string clipboard() override {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
  }
  void setClipboard(const std::string& text) override {
    glfwSetClipboardString(nullptr, text.c_str());
  }
  void setTitle(const std::string& title) override {
    glfwSetWindowTitle(window_.handle(), title.c_str());
  }
  void toggleFullScreen() override { window_.toggleFullScreen(); }
  void openEditor(AppState& app, const std::string& remixOf) override {
    client::openEditor(app, drafts_, remixOf);
  }
  std::unique_ptr<BigScreen> makeBigScreen() override { return std::make_unique<Tv>(labelOfKeyAt); }

 private:
  const Profile* profile_;
  bool printsTree_;
  DraftFolder files_;
  Drafts drafts_{files_};
  Window window_;
  Speaker speaker_;
  Network network_;
  std::random_device random_;
};

struct Options {
  std::optional<std::string> server;
  std::optional<std::string> name;
  std::optional<std::string> profile;
  std::optional<std::string> join;
  std::optional<std::string> create;
  std::optional<std::string> course;
  std::optional<std::string> replay;
  std::optional<std::string> edit;
  std::string password;
  bool screen = false;
  bool printUi = false;
};

std::optional<ClientMessage> requestOf(const Options& options) {
  if (options.join) {
    const TypedInvitation typed = splitInvitation(*options.join);
    const bool screen = options.screen || typed.screen;
    return msg::Join{.code = orThrow(parseRoomCode(typed.code)),
                     .watch = typed.watch || screen,
                     .screen = screen};
  }
  if (options.course) {
    const TourCourse* course = findTourCourse(*options.course);
    if (course == nullptr) return std::nullopt;
    return soloRoomFor(course->board());
  }
  if (!options.create && !options.screen) return std::nullopt;
  const GameInfo* game =
      options.create ? orThrow(resolveGame(*options.create, kDefaultMode)) : currentGames().front();
  return msg::Create{.game = std::string(game->id),
                     .mode = options.screen ? game->modeOrFirst(kFeaturedMode) : kDefaultMode,
                     .size = limits::kMaxSeats,
                     .watch = options.screen,
                     .screen = options.screen};
}

/// Throws unless the file is a course, or can become one.
std::filesystem::path editablePath(const std::string& typed) {
  // Saving replaces a file, and must not replace a link to it.
  auto path = weakly_canonical(std::filesystem::absolute(withHomeExpanded(typed)));
  const auto text = readCourseText(path);
  const bool isNew =
      text ? text->empty()
           : text.problem().code == ErrorCode::NoFile && is_directory(path.parent_path());
  const auto course = text ? parseCourseFile(*text) : text.problem();
  if (!course && !isNew)
    throw std::runtime_error(printable(typed + ": " + course.problem().message));
  return path;
}

Opening openingOf(const Options& options) {
  Opening opening{requestOf(options)};
  if (options.course && !opening.request) {
    opening.playersCourseId = parseId(*options.course);
    if (!opening.playersCourseId)
      throw std::runtime_error("A course's id has 16 hexadecimal digits.");
  }
  if (options.edit) opening.fileToEdit = editablePath(*options.edit);
  return opening;
}

int start(int argc, char** argv) {
  Options options;
  CLI::App cli("The Arcade client.", "arcade-client");
  cli.set_version_flag("--version", ARCADE_VERSION);
  cli.add_option("--server", options.server,
                 "host, host:port, or an http(s):// or ws(s):// address");
  cli.add_option("--name", options.name, "The name that other players see");
  cli.add_option("--profile", options.profile,
                 "Which player's settings to use; by default the first that is free");
  auto* join = cli.add_option("--join", options.join, "Join the room with this code or link");
  auto* create = cli.add_option("--create", options.create, "Create a room for this game");
  create->excludes(join);
  auto* screen =
      cli.add_flag("--screen", options.screen,
                   "Show the room on a TV, with no seat; without --join, it creates one");
  auto* course = cli.add_option("--course", options.course, "Race the course with this id")
                     ->excludes(join, create, screen);
  auto* edit =
      cli.add_option("--edit", options.edit, "Edit the course in this file, or start one there")
          ->excludes(join, create, screen, course);
  cli.add_option("--replay", options.replay, "Watch the replay in this file, or at this URL")
      ->excludes(join, create, screen, course, edit);
  cli.add_option("--password", options.password, "For the server of --replay, if it has one")
      ->envname("ARCADE_PASSWORD");
  cli.add_flag("--print-ui", options.printUi,
               "Print the controls and texts on the screen as a line of JSON whenever they change");
  if (const auto status = parseCommandLine(cli, argc, argv)) return *status;

  Opening opening = openingOf(options);
  if (options.join && !options.server) {
    const std::string linked = splitInvitation(*options.join).server;
    if (!linked.empty()) options.server = linked;
  }
  if (options.server) orThrow(parseServerAddress(*options.server));
  const std::filesystem::path folder = orThrow(Profile::usualFolder());
  const Profile profile = orThrow(Profile::open(folder, options.profile));
  Settings settings = profile.loaded();
  settings.server = options.server.value_or(settings.server);
  settings.name = options.name.value_or(settings.name);
  // An old seat would close the editor.
  if (options.edit) settings.seated = false;

  std::signal(SIGPIPE, SIG_IGN);
  if (options.replay) {
    for (const Settings::Identity& known : settings.identities) {
      if (options.password.empty() && options.replay->starts_with(known.server + '/'))
        options.password = known.password.value_or("");
    }
    opening.replay = orThrow(fetchReplay(*options.replay, options.password));
  }
  Desktop(profile, folder / "drafts", options.printUi).run(std::move(settings), std::move(opening));
  return 0;
}

}  // namespace
}  // namespace arcade::client

int main(int argc, char** argv) {
  try {
    return arcade::client::start(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
