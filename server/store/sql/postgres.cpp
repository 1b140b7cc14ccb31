#include <libpq-fe.h>
#include <soci/postgresql/soci-postgresql.h>

#include "server/store/sql/connection.hpp"

namespace arcade::server {
namespace {

using Kind = Database::Transaction::Kind;

// SQLSTATE codes, from the appendix "PostgreSQL Error Codes" of its manual.
constexpr std::string_view kReadOnly = "25006";
constexpr std::string_view kDiskFull = "53100";
constexpr std::string_view kLockTimeout = "55P03";
constexpr std::string_view kDataCorrupted = "XX001";
constexpr std::string_view kIndexCorrupted = "XX002";

class Postgres final : public Database::Connection {
 public:
  Postgres(const DatabaseLocation& location, std::chrono::seconds lockTimeout) {
    open(soci::postgresql, location.connectionString());
    // Discard the server's notices, which libpq would print to standard error.
    PQsetNoticeProcessor(handle(), [](void* /*context*/, const char* /*message*/) {}, nullptr);
    if (const std::string encoding = text("SHOW server_encoding"); encoding != "UTF8")
      throw std::runtime_error("its encoding is " + encoding + ", and names need UTF8");
    // A run that has been announced as stored must survive even a power cut.
    if (text("SHOW synchronous_commit") == "off") run("SET synchronous_commit = on");
    set("lock_timeout", lockTimeout);
    // A node that freezes while it holds the write lock must not block the other nodes for long.
    set("idle_in_transaction_session_timeout", 3 * lockTimeout);
    // Every query has an index, so force its use. A plan that was cached while a table was small
    // would otherwise keep scanning the table after it has grown.
    run("SET enable_seqscan = off");
    run("SET enable_bitmapscan = off");
    run("SET jit = off");
  }

 private:
  PGconn* handle() {
    // NOLINTNEXTLINE(*-static-cast-downcast): SOCI does not export the class's type information.
    return static_cast<soci::postgresql_session_backend*>(session().get_backend())->conn_;
  }

  void set(const std::string& setting, std::chrono::seconds duration) {
    text("SELECT set_config(:name, :value, false)",
         {setting, std::to_string(duration.count()) + 's'});
  }

  void begin(Kind kind) override {
    if (kind == Kind::Read) return run("BEGIN ISOLATION LEVEL REPEATABLE READ");
    run("BEGIN ISOLATION LEVEL READ COMMITTED");
    // Another node may be migrating, which can take any length of time.
    if (kind == Kind::Migrate) run("SET LOCAL lock_timeout = 0");
    if (kind != Kind::Write) run("SET LOCAL idle_in_transaction_session_timeout = 0");
    // One writer at a time, as in SQLite. The key spells "arcade".
    run("SELECT pg_advisory_xact_lock(x'617263616465'::bigint)");
  }

  bool hasTable(const std::string& name) override {
    return !text(
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
                " AND tablename = :name",
                {name})
                .empty();
  }

  // Reads through a cursor, because libpq would hold the whole result in memory.
  void scan(const std::string& sql, const std::vector<Cell>& columns,
            const Database::EachRow& each) override {
    const std::string cursor = "scan_" + std::to_string(std::hash<std::string>()(sql));
    run("DECLARE " + cursor + " CURSOR FOR " + sql);
    for (bool more = true; std::exchange(more, false);) {
      execute("FETCH 1000 FROM " + cursor, {}, columns, [&](std::span<const Cell> row) {
        more = true;
        each(row);
      });
    }
    run("CLOSE " + cursor);
  }

  bool broken() override { return readOnly_ || PQstatus(handle()) != CONNECTION_OK; }

  void listen(const std::string& channel) override { run("LISTEN " + channel); }

  void notify(const std::string& channel, const std::string& message) override {
    run("SELECT pg_notify(:channel, :message)", {channel, message});
  }

  std::vector<std::string> takeNotifications() override {
    std::vector<std::string> notices;
    PQconsumeInput(handle());
    while (const std::unique_ptr<PGnotify, void (*)(void*)> notice{PQnotifies(handle()), PQfreemem})
      notices.emplace_back(notice->extra);
    return notices;
  }

  DatabaseError explain(const soci::soci_error& error) override {
    const auto* known = dynamic_cast<const soci::postgresql_soci_error*>(&error);
    const std::string state = known == nullptr ? "" : known->sqlstate();
    // After a failover, another of the URL's hosts may be the one that takes writes.
    readOnly_ = readOnly_ || state == kReadOnly;
    Fault fault = Fault::Other;
    if (state == kReadOnly || state == kDiskFull || state == kLockTimeout)
      fault = Fault::Unavailable;
    if (state == kDataCorrupted || state == kIndexCorrupted) fault = Fault::Damaged;
    return {causeIn(error.get_error_message()), fault};
  }

  static std::string causeIn(const std::string& message) {
    constexpr std::string_view kPreamble = "Cannot establish connection to the database.\n";
    std::string line = message.substr(message.starts_with(kPreamble) ? kPreamble.size() : 0);
    line = line.substr(0, line.find('\n'));
    for (const std::string_view mark : {"failed: ", "ERROR:  ", "FATAL:  "}) {
      if (const std::size_t at = line.find(mark); at != std::string::npos)
        line.erase(0, at + mark.size());
    }
    return line;
  }

  bool readOnly_ = false;
};

}  // namespace

std::unique_ptr<Database::Connection> Database::Connection::toPostgres(
    const DatabaseLocation& location, std::chrono::seconds lockTimeout) {
  return std::make_unique<Postgres>(location, lockTimeout);
}

}  // namespace arcade::server
