#include <csignal>
#include <cstring>
#include <fstream>
#include <iostream>
#include <thread>

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "common/cli/command_line.hpp"
#include "common/posix/descriptors.hpp"
#include "common/posix/home.hpp"
#include "common/protocol/secrets.hpp"
#include "server/net/log.hpp"
#include "server/net/server.hpp"
#include "server/records/names.hpp"
#include "server/store/base/database_location.hpp"
#include "server/store/sql/database_error.hpp"

namespace {

using arcade::server::LogFormat;

struct Logging {
  std::string level = "info";
  std::string format = "text";
};

/// Adds a flag whose value `clean` checks and normalises.
CLI::Option* addCleaned(CLI::App& app, const std::string& flag, std::string& value,
                        arcade::Expected<std::string> (*clean)(std::string_view),
                        const char* help) {
  const auto take = [flag, &value, clean](const std::string& typed) {
    const auto cleaned = clean(typed);
    if (!cleaned) throw CLI::ValidationError(flag, cleaned.problem().message);
    value = *cleaned;
  };
  return app.add_option_function<std::string>(flag, take, help);
}

arcade::server::BlockedWords readBlockedWords(const std::string& path) {
  using arcade::server::BlockedWords;
  std::ifstream file(path, std::ios::binary);
  std::string text(BlockedWords::kMaxFileBytes + 1, '\0');
  file.read(text.data(), std::ssize(text));
  if (!file && !file.eof())
    throw CLI::ValidationError("--blocked-words",
                               "cannot read " + path + ": " + std::strerror(errno));
  text.resize(file.gcount());
  auto words = BlockedWords::parse(text);
  if (!words) throw CLI::ValidationError("--blocked-words", path + ' ' + words.problem().message);
  return std::move(*words);
}

void announce(const arcade::server::OwnUrls& urls) {
  if (!urls.forFriends().empty()) std::cout << "Friends can open " << urls.forFriends() << '\n';
  // Printed last, so that a script that waits for this line has also seen the line above.
  std::cout << "Arcade is listening on " << urls.listening << '\n' << std::flush;
}

/// Forces the process to exit in 3 s. A frozen database, or a log pipe that nobody reads, could
/// otherwise block a thread and prevent the exit for ever.
void startExitWatchdog(bool allStored) {
  std::thread([allStored] {
    std::this_thread::sleep_for(std::chrono::seconds(3));
    std::_Exit(allStored ? 0 : 1);
  }).detach();
}

void describeFlags(CLI::App& app, arcade::server::Options& options, Logging& logging) {
  app.set_version_flag("--version", ARCADE_VERSION);
  app.option_defaults()->always_capture_default();
  app.add_option("--host", options.host, "Address to listen on; 0.0.0.0 for every interface");
  app.add_option("--port", options.port, "Port for WebSocket and HTTP; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  app.add_option("--tls-cert", options.tlsCert,
                 "A PEM file with the certificate chain, to serve https:// and wss://")
      ->type_name("FILE");
  app.add_option("--tls-key", options.tlsKey, "A PEM file with that certificate's private key")
      ->type_name("FILE");
  addCleaned(app, "--public-url", options.publicUrl, arcade::server::parseBaseUrl,
             "The address that invitations carry");
  addCleaned(app, "--password", options.password, arcade::server::cleanPassword,
             "What anyone must give to play, or to see scores and rooms");
  app.add_option_function<std::string>(
         "--blocked-words",
         [&options](const std::string& path) {
           options.blockedWords = readBlockedWords(arcade::withHomeExpanded(path));
         },
         "A file with one word a line that no name may hold")
      ->type_name("FILE");
  app.add_option("--data-dir", options.dataDir,
                 "Folder for the scores in SQLite, and for runs that wait for any database");
  app.add_option("--database", options.database,
                 "A postgresql:// address for the scores, which nodes share");
  addCleaned(app, "--node-url", options.nodeUrl, arcade::server::parseNodeUrl,
             "The address by which players reach this very node");
  app.add_option("--keep-days", options.keepDays,
                 "Delete a run that is on no board after this long; by default it stays")
      ->check(CLI::Range(1, 36'500));
  app.add_option("--keep-backups", options.keepBackups,
                 "How many daily backups of SQLite to keep; 0 makes none")
      ->check(CLI::Range(0, 1000));
  app.add_option("--max-backlog", options.maxBacklog,
                 "While this many runs wait for the database, new races are unranked")
      ->check(CLI::Range(1, 1'000'000));
  app.add_option("--drain-seconds", options.drainSeconds, "How long races may go on after SIGTERM")
      ->check(CLI::Range(0, 3600));
  app.add_flag("--no-address-limits", options.noAddressLimits,
               "Lift the limits per client address, for load tests");
  app.add_option("--trusted-proxy", options.trustedProxies,
                 "Addresses or networks whose X-Forwarded-For is believed, between commas")
      ->delimiter(',');
  app.add_option(
         "--metrics-from", options.metricsFrom,
         "Addresses or networks besides this machine that may read /metrics, between commas")
      ->delimiter(',');
  app.add_option("--log-level", logging.level, "The least that is logged")
      ->transform(CLI::IsMember({"debug", "info", "warning", "error", "off"}, CLI::ignore_case));
  app.add_option("--log-format", logging.format, "The form of a line of the log")
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case));

  for (CLI::Option* flag : app.get_options()) {
    if (flag == app.get_help_ptr() || flag == app.get_version_ptr()) continue;
    std::string variable = "ARCADE_";
    for (const char letter : flag->get_single_name()) {
      variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    }
    flag->envname(variable);
  }
}

int serve(int argc, char** argv) {
  arcade::server::Options options;
  CLI::App app("The Arcade server: rooms over WebSocket, and scores over HTTP.", "arcade-server");
  Logging logging;
  describeFlags(app, options, logging);
  if (const auto status = arcade::parseCommandLine(app, argc, argv)) return *status;
  if (!options.nodeUrl.empty() && options.database.empty())
    throw std::runtime_error("--node-url requires --database.");
  if (options.tlsCert.empty() != options.tlsKey.empty())
    throw std::runtime_error("--tls-cert and --tls-key must be given together.");
  for (std::string* file : {&options.tlsCert, &options.tlsKey})
    *file = arcade::withHomeExpanded(*file);
  options.dataDir = arcade::server::dataFolderOf(options.dataDir);
  arcade::server::makeFilesForOwnerOf(options.dataDir);
  arcade::server::trimPostgresVariables();

  // Tools such as logrotate send these to ask for a reload, and by default they end a process.
  std::signal(SIGUSR1, SIG_IGN);
  std::signal(SIGUSR2, SIG_IGN);
  // A full or closed log pipe may lose lines, but must not stall a tick or kill the server.
  std::signal(SIGPIPE, SIG_IGN);
  // Exceeding a file size limit then fails the write, as a full disk does, and is not fatal.
  std::signal(SIGXFSZ, SIG_IGN);
  arcade::allowManyDescriptors();
  arcade::server::startLogging(spdlog::level::from_str(logging.level),
                               logging.format == "json" ? LogFormat::Json : LogFormat::Text);

  const bool allStored = arcade::server::serve(options, announce, startExitWatchdog);
  arcade::server::stopLogging();
  return allStored ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return serve(argc, argv);
  } catch (const arcade::server::OpenError& error) {
    std::cerr << error.what() << '\n';
    return 1;
  } catch (const std::exception& error) {
    // It may quote a flag, to which the database's address was given by mistake.
    std::cerr << arcade::withoutCredentials(error.what()) << '\n';
    return 1;
  }
}
