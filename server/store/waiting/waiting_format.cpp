#include "server/store/waiting/waiting_format.hpp"

#include <algorithm>
#include <map>
#include <type_traits>

#include <boost/pfr/core.hpp>

#include "common/protocol/course_file.hpp"
#include "common/protocol/http_bodies.hpp"
#include "common/protocol/ids.hpp"
#include "common/sim/wire.hpp"

namespace arcade::server {
namespace {

constexpr std::string_view kWaitingFormat = "Arcade waiting jobs 1\n";
constexpr std::int64_t kMaxWaitingNumber = std::int64_t{1} << 60U;

struct WaitingRecord {
  std::string process;
  std::int64_t madeAtMs = 0;
  std::optional<RoomSave> save;
  std::optional<NameChange> change;
};

/// The format, and a checksum of the records.
std::string headerFor(std::string_view records) {
  return std::string(kWaitingFormat) + hexOf(hashBytes(records));
}

class RecordWriter {
 public:
  explicit RecordWriter(std::string& bytes) : wire_(bytes) {}

  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      wire_(value, -kMaxWaitingNumber, kMaxWaitingNumber);
    } else {
      put(boost::pfr::tuple_size_v<Value>);
      boost::pfr::for_each_field(value, [this](const auto& member) { this->put(member); });
    }
  }

 private:
  void put(const std::string& text) { wire_.text(text, kMaxWaitingNumber); }
  void put(const CupPage& page) { put(encodeCupPage(page)); }
  /// Only the store's answer has any.
  void put(const std::optional<msg::Friends>& /*friends*/) {}
  void put(const std::shared_ptr<const rally::Drawing>& drawing) {
    put(drawing ? drawing->text : std::string());
  }
  void put(const GameInfo* game) {
    put(std::string(game->id));
    put(game->rules);
  }
  template <class Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class Value>
  void put(const std::vector<Value>& values) {
    put(values.size());
    for (const Value& value : values) put(value);
  }
  void put(const std::map<std::string, std::string>& texts) {
    put(texts.size());
    for (const auto& [key, text] : texts) {
      put(key);
      put(text);
    }
  }

  WireWriter wire_;
};

class RecordReader {
 public:
  explicit RecordReader(std::string_view bytes) : wire_(bytes) {}

  const WireReader& wire() const { return wire_; }
  template <class Value>
  Value take() {
    Value value{};
    get(value);
    return value;
  }

 private:
  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      wire_(value, -kMaxWaitingNumber, kMaxWaitingNumber);
    } else {
      getMembers(value);
    }
  }
  void getMembers(auto& value) {
    auto left = take<std::int64_t>();
    boost::pfr::for_each_field(value, [&](auto& member) {
      if (left-- > 0) this->get(member);
    });
    if (left > 0) wire_.fail();
  }
  void get(std::string& text) { wire_.text(text, kMaxWaitingNumber); }
  void get(CupPage& page) {
    auto parsed = parseCupPage(take<std::string>());
    if (!parsed) return wire_.fail();
    page = std::move(static_cast<CupPage&>(*parsed));
  }
  void get(std::optional<msg::Friends>& /*friends*/) {}
  void get(const GameInfo*& /*game*/) {
    get(gameId_);
    get(rules_);
  }
  void get(std::shared_ptr<const rally::Drawing>& drawing) {
    const auto text = take<std::string>();
    if (text.empty()) return;
    const auto course = parseCourseFile(text);
    if (!course) return wire_.fail();
    drawing = course->drawing;
  }
  void get(Course& course) {
    getMembers(course);
    course.game = findGame(gameId_, course.mode, rules_);
    if (course.game == nullptr) wire_.fail();
  }
  template <class Value>
  void get(std::optional<Value>& value) {
    value.reset();
    if (take<bool>()) get(value.emplace());
  }
  template <class Value>
  void get(std::vector<Value>& values) {
    for (auto left = take<std::int64_t>(); left > 0 && wire_.ok(); --left)
      get(values.emplace_back());
  }
  void get(std::map<std::string, std::string>& texts) {
    for (auto left = take<std::int64_t>(); left > 0 && wire_.ok(); --left)
      get(texts[take<std::string>()]);
  }

  WireReader wire_;
  // A game can be looked up only when its course's mode has been read too.
  std::string gameId_;
  int rules_ = 0;
};

}  // namespace

void WaitingJobsEncoder::add(const WaitingJob& waiting) {
  WaitingRecord record{waiting.isLeft() ? waiting.leftBy : self_, millisOf(waiting.madeAt)};
  if (const auto* edit = std::get_if<PlayerEdit>(&waiting.job))
    record.change = NameChange{edit->player, edit->name};
  if (const auto* dated = std::get_if<DatedSave>(&waiting.job)) {
    const RoomSave& save = dated->save;
    roomBytes_ += sizeof save + save.state.size() + save.log.size();
    if (roomBytes_ <= maxRoomBytes_) {
      record.save = save;
    } else if (backlogOf(waiting.job) > 0) {
      record.save =
          RoomSave{.code = save.code, .resultsOnly = true, .runs = save.runs, .cup = save.cup};
    }
  }
  if (record.save || record.change) RecordWriter(records_).put(record);
}

std::string WaitingJobsEncoder::bytes() const {
  return records_.empty() ? "" : headerFor(records_) + records_;
}

std::optional<std::vector<WaitingJob>> parseWaitingJobs(std::string_view bytes) {
  const std::string_view records = bytes.substr(std::min(bytes.size(), headerFor("").size()));
  if (!bytes.starts_with(headerFor(records))) return std::nullopt;
  std::vector<WaitingJob> jobs;
  RecordReader reader(records);
  while (reader.wire().hasMore()) {
    auto [process, madeAtMs, save, change] = reader.take<WaitingRecord>();
    const WallTime madeAt{std::chrono::milliseconds(madeAtMs)};
    const auto add = [&](StoreJob job, const std::string& leftBy) {
      jobs.push_back({.job = std::move(job), .madeAt = madeAt, .leftBy = leftBy});
    };
    if (save) add(DatedSave{std::move(*save), madeAt}, process);
    if (change) add(PlayerEdit{.player = change->player, .name = change->name}, process);
  }
  if (!reader.wire().complete()) return std::nullopt;
  return jobs;
}

}  // namespace arcade::server
