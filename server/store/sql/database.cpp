#include "server/store/sql/database.hpp"

#include "server/store/sql/backups.hpp"
#include "server/store/sql/connection.hpp"
#include "server/store/sql/schema.hpp"

namespace arcade::server {

Database::Database(DatabaseLocation location, Opening opening, std::chrono::seconds lockTimeout)
    : location_(std::move(location)), opening_(opening), lockTimeout_(lockTimeout) {
  if (!location_.isPostgres() && location_.dataDir.empty())
    throw std::runtime_error("Cannot keep scores in a folder with no name.");
  try {
    if (opening == Opening::Migrated) prepareSchema();
  } catch (const std::runtime_error& cause) {
    throw OpenError(location_.name(), cause);
  }
}

Database::~Database() = default;

template <class Work>
auto Database::withConnection(const Work& work) {
  if (connection_ && !inTransaction_ && connection_->broken()) connection_.reset();
  // We find out that an idle connection has died only when we use it, so retry once on a new one.
  for (bool mayRetry = connection_ && !inTransaction_;; mayRetry = false) {
    if (!connection_) connect();
    try {
      return work(*connection_);
    } catch (const std::runtime_error&) {
      if (!connection_->broken()) throw;
      if (!inTransaction_) connection_.reset();
      if (!mayRetry) throw;
    }
  }
}

void Database::connect() {
  using Clock = std::chrono::steady_clock;
  // A connection attempt can take seconds. After a failure, back off, so that queued queries fail
  // at once instead of each making an attempt.
  if (Clock::now() < nextAttemptAt_) std::rethrow_exception(connectError_);
  try {
    auto fresh = location_.isPostgres() ? Connection::toPostgres(location_, lockTimeout_)
                                        : Connection::toSqlite(location_, lockTimeout_, opening_);
    if (!channel_.empty()) fresh->listen(channel_);
    connection_ = std::move(fresh);
  } catch (const std::runtime_error&) {
    nextAttemptAt_ = Clock::now() + std::chrono::milliseconds(200);
    connectError_ = std::current_exception();
    throw;
  }
  mayHaveMissedNotices_ = true;
}

void Database::prepareSchema(bool backUp) {
  // Check the version before any write, so that a database from a newer Arcade stays untouched.
  const int version = schemaVersion(*this);
  wasEmpty_ = version == 0;
  withConnection([](Connection& it) { it.prepareToWrite(); });
  if (version == std::ssize(migrations())) return;
  migrate(*this, migrations(), [&](int from) {
    if (backUp && from > 0 && !location_.isPostgres()) backUpBeforeMigration(location_, from);
  });
}

void Database::checkIntegrity() {
  withConnection([](Connection& it) { it.checkIntegrity(); });
}

bool Database::clearLog() {
  return withConnection([](Connection& it) { return it.clearLog(); });
}

long long Database::execute(std::string_view sql, const std::vector<Cell>& parameters,
                            const std::vector<Cell>& columns, const EachRow& each) {
  return withConnection([&](Connection& it) { return it.execute(sql, parameters, columns, each); });
}

void Database::scan(const std::string& sql, const std::vector<Cell>& columns, const EachRow& each) {
  withConnection([&](Connection& it) { it.scan(sql, columns, each); });
}

bool Database::hasTable(const std::string& name) {
  return withConnection([&](Connection& it) { return it.hasTable(name); });
}

void Database::listen(const std::string& channel) {
  withConnection([&](Connection& it) { it.listen(channel); });
  channel_ = channel;
}

void Database::notify(const std::string& channel, const std::string& text) {
  withConnection([&](Connection& it) { it.notify(channel, text); });
}

std::optional<std::vector<std::string>> Database::takeNotifications() {
  auto notices = withConnection([](Connection& it) { return it.takeNotifications(); });
  if (std::exchange(mayHaveMissedNotices_, false)) return std::nullopt;
  return notices;
}

Database::Transaction::Transaction(Database& database, Kind kind) : database_(&database) {
  try {
    database.withConnection([kind](Connection& it) { it.begin(kind); });
  } catch (...) {
    // BEGIN may have succeeded before the wait for the write lock failed.
    rollBack();
    throw;
  }
  database.inTransaction_ = true;
}

Database::Transaction::~Transaction() {
  if (database_ != nullptr) rollBack();
}

void Database::Transaction::commit() {
  database_->run("COMMIT");
  std::exchange(database_, nullptr)->inTransaction_ = false;
}

void Database::Transaction::rollBack() noexcept {
  database_->inTransaction_ = false;
  try {
    if (database_->connection_) database_->connection_->execute("ROLLBACK", {}, {}, {});
  } catch (...) {  // NOLINT(bugprone-empty-catch): the failure has already rolled it back.
  }
}

}  // namespace arcade::server
