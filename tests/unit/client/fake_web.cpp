#include "tests/unit/client/fake_web.hpp"

#include "common/protocol/binary.hpp"
#include "common/protocol/http_bodies.hpp"
#include "common/sim/overloaded.hpp"
#include "server/api/routes.hpp"
#include "server/store/scores/courses/published_courses.hpp"
#include "server/store/scores/cups/cups.hpp"
#include "server/store/scores/groups/groups.hpp"
#include "server/store/scores/players.hpp"
#include "server/store/scores/runs.hpp"

namespace arcade::test {
namespace {

class DoneDownload final : public client::Download {
 public:
  explicit DoneDownload(Expected<std::string> body) : body_(std::move(body)) {}
  std::optional<Expected<std::string>> poll() override { return body_; }

 private:
  Expected<std::string> body_;
};

}  // namespace

FakeWeb::FakeWeb(FakeServer& server) : server_(&server) {
  server.mirrorStore([this](const FakeServer::StoreJob& job) { store(job); });
  server.findCourse = [this](const std::string& id) {
    const auto found = server::findPlayableCourse(database_, id);
    return found ? std::optional(*found) : std::nullopt;
  };
}

std::unique_ptr<client::Download> FakeWeb::download(const std::string& target,
                                                    const client::HttpCall& call) {
  if (!reachable)
    return std::make_unique<DoneDownload>(Problem{ErrorCode::Unreachable, "No answer."});
  const auto readStore = [this](const auto& query, const auto& then) {
    query(database_);
    then(true);
  };
  server::HttpRequest request{
      .method = call.method, .target = target, .token = call.token, .fromThisMachine = true};
  request.body = call.body;
  if (!call.password.empty()) request.password = call.password;
  const server::Answer answer =
      server::route({.hub = server_->hub(),
                     .takeRateLimit = [](server::RateLimit) { return server::Refusal{}; },
                     .takeProbe = [] { return true; },
                     .ownUrls = urls,
                     .today = server_->daily.day,
                     .readStore = readStore},
                    request);
  server::HttpReply reply;
  const auto take = [&reply](const server::HttpReply& given) { reply = given; };
  std::visit(Overloaded{take, [&](const server::StoredReply& stored) { take(stored(database_)); },
                        [&](const server::ReplayReply& replay) { take(replay.make(database_)); },
                        [&](const server::SlowReply& slow) { take(slow()); },
                        [&](const server::LaterReply& later) { later(take); },
                        [&](const server::WrittenReply& written) { take(write(written)); }},
             answer);
  return std::make_unique<DoneDownload>(bodyOfReply(reply.status, reply.body));
}

void FakeWeb::rank(const Replay& run) {
  InputLog log;
  for (const Input& input : run.inputs) log.append(input);
  store(server::FinishedRun{.receipt = {run.id, run.player},
                            .name = run.name,
                            .course = run.course,
                            .inputLog = log.bytes(),
                            .score = run.score,
                            .ticks = run.ticks,
                            .outcome = run.outcome,
                            .kind = CourseKind::Drawn});
}

void FakeWeb::befriend(const PlayerId& maker, const PlayerId& other) {
  using Kind = server::GroupEdit::Kind;
  auto transaction = database_.write();
  for (const auto& [kind, player] : {std::pair{Kind::Create, maker}, {Kind::Join, other}}) {
    server::GroupEdit edit{
        .kind = kind, .player = {player, "Name"}, .group = {"00000000000000c1", "Club"}};
    server::applyGroupEdit(database_, edit);
  }
  transaction.commit();
}

server::WallTime FakeWeb::wallTime() const {
  const server::WallTime midnight{std::chrono::days(server_->daily.day)};
  return midnight + std::chrono::floor<std::chrono::milliseconds>(server_->now());
}

server::HttpReply FakeWeb::write(const server::WrittenReply& written) {
  const auto checked = written.check();
  if (!checked) return server::refusalReply(checked.problem());
  auto transaction = database_.write();
  server::HttpReply reply = (*checked)(database_, wallTime());
  transaction.commit();
  return reply;
}

void FakeWeb::store(const FakeServer::StoreJob& job) {
  auto transaction = database_.write();
  const server::WallTime now = wallTime();
  if (const auto* run = std::get_if<server::FinishedRun>(&job)) {
    server::storeRun(database_, {*run, now});
  } else if (const auto* cup = std::get_if<server::FinishedCup>(&job)) {
    server::storeCup(database_, {*cup, now});
  } else if (const auto& edit = std::get<server::PlayerEdit>(job); edit.name) {
    server::renamePlayer(database_, edit.player, *edit.name, now);
  } else {
    server::erasePlayer(database_, edit.player, now);
  }
  transaction.commit();
}

}  // namespace arcade::test
