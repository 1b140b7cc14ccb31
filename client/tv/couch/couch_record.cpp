#include "client/tv/couch/couch_record.hpp"

#include "client/tv/couch/key_clusters.hpp"
#include "common/protocol/json_fields.hpp"

namespace arcade::json {

struct CouchFile {
  std::vector<client::CouchRecord> players;
};

void fields(auto& json, Of<client::CouchRecord> auto& record) {
  json.optional("keys", record.cluster);
  json.optional("pad_index", record.padIndex);
  json.optional("pad_model", record.padModel);
  json.required("server", record.server);
  json.optional("token", record.token);
  json.optional("name", record.name);
  json.optional("assist", record.assist);
  json.optional("room", record.room);
}

void fields(auto& json, Of<CouchFile> auto& file) { json.required("players", file.players); }

}  // namespace arcade::json

namespace arcade::client {

std::string encodeCouch(const std::vector<CouchRecord>& records) {
  return json::dump(json::Writer::write(json::CouchFile{records}));
}

std::vector<CouchRecord> parseCouch(std::string_view text) {
  const auto object = json::parseObject(text, ErrorCode::BadSettings, "The couch");
  if (!object) return {};
  auto file = json::read<json::CouchFile>(*object, ErrorCode::BadSettings);
  if (!file) return {};
  std::erase_if(file->players, [](const CouchRecord& record) {
    return record.cluster && (*record.cluster < 0 || *record.cluster >= std::ssize(kKeyClusters));
  });
  return std::move(file->players);
}

}  // namespace arcade::client
