#include "server/store/base/database_location.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>

#include <boost/algorithm/string/trim.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <libpq-fe.h>
#include <openssl/x509.h>

#include "common/posix/home.hpp"
#include "common/protocol/typed_text.hpp"

namespace arcade::server {
namespace {

using Keywords = std::map<std::string, std::string>;

/// In a mistyped URL, libpq reads some or all of the password as another setting, which error
/// messages would then quote.
bool mayHoldPassword(const Keywords::value_type& setting) {
  const auto& [key, value] = setting;
  if (key.ends_with("password")) return false;
  if (key == "port") return value.find_first_not_of("0123456789, ") != std::string::npos;
  if ((key == "host" || key == "dbname") && value.find('@') != std::string::npos) return true;
  return lowerCase(value).find("password=") != std::string::npos ||
         (key == "user" && value.find(':') != std::string::npos);
}

/// libpq before version 16 knows only of a file in the home folder, and fails without it.
void trustSystemCertificates(Keywords& keywords) {
  const auto setting = [&keywords](const char* key, const char* variable) -> std::string {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): set at start-up.
    return keywords.contains(key) ? keywords[key] : (value == nullptr ? "" : value);
  };
  std::error_code ignored;
  if (setting("sslmode", "PGSSLMODE") != "verify-full" ||
      !setting("sslrootcert", "PGSSLROOTCERT").empty() ||
      std::filesystem::exists(withHomeExpanded("~/.postgresql/root.crt"), ignored))
    return;
  const std::string named = setting("", X509_get_default_cert_file_env());
  keywords["sslrootcert"] = named.empty() ? X509_get_default_cert_file() : named;
}

/// Parses a URL into libpq's settings. libpq's error message is discarded, because it may quote the
/// password.
std::optional<Keywords> keywordsOf(const std::string& typed) {
  const std::string url = boost::algorithm::trim_copy(typed);
  const std::size_t schemeSize = url.find("://");
  const std::string scheme = lowerCase(url.substr(0, schemeSize));
  if (schemeSize == std::string::npos || (scheme != "postgresql" && scheme != "postgres"))
    return std::nullopt;
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      PQconninfoParse((scheme + url.substr(schemeSize)).c_str(), nullptr), PQconninfoFree);
  if (!options) return std::nullopt;
  Keywords keywords;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) keywords[option->keyword] = option->val;
  }
  if (std::ranges::any_of(keywords, mayHoldPassword)) return std::nullopt;
  return keywords;
}

}  // namespace

std::string DatabaseLocation::name() const {
  if (!isPostgres()) return dataDir.string();
  auto keywords = keywordsOf(url);
  if (!keywords) return "that database";
  // libpq keeps a list of hosts and a list of ports.
  std::istringstream hosts((*keywords)["host"]);
  std::istringstream ports((*keywords)["port"]);
  std::string authority;
  for (std::string host, port; std::getline(hosts, host, ',');) {
    std::getline(ports, port, ',');
    authority += (authority.empty() ? "" : ",") + host + (port.empty() ? "" : ':' + port);
  }
  return "postgresql://" + authority + '/' + (*keywords)["dbname"];
}

std::string DatabaseLocation::connectionString() const {
  auto keywords = keywordsOf(url);
  if (!keywords) {
    throw std::runtime_error(
        "its address must be like postgresql://user:password@host:5432/name, with any @, / or % in"
        " the password percent-encoded");
  }
  // Without these timeouts, a host that vanishes blocks a thread for a quarter of an hour or more.
  keywords->insert({{"connect_timeout", "3"},
                    {"keepalives_idle", "3"},
                    {"keepalives_interval", "1"},
                    {"tcp_user_timeout", "6000"},
                    {"application_name", "arcade"}});
  // Otherwise libpq takes the first host that answers, even if it is a standby.
  if (const auto host = keywords->find("host");
      host != keywords->end() && host->second.find(',') != std::string::npos)
    keywords->emplace("target_session_attrs", "read-write");
  trustSystemCertificates(*keywords);
  (*keywords)["client_encoding"] = "UTF8";
  // Build a URL again, because SOCI drops spaces from libpq's `key=value` form.
  std::string text = "postgresql://";
  for (const auto& [key, value] : *keywords) {
    text += (text.ends_with('/') ? '?' : '&') + key + '=' +
            boost::urls::encode(value, boost::urls::unreserved_chars);
  }
  return text;
}

void trimPostgresVariables() {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      PQconninfoParse("", nullptr), PQconninfoFree);
  // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet.
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    const char* typed = option->envvar == nullptr ? nullptr : std::getenv(option->envvar);
    if (typed == nullptr) continue;
    std::string value = typed;
    value.erase(value.find_last_not_of("\r\n") + 1);
    setenv(option->envvar, value.c_str(), 1);
  }
  // NOLINTEND(concurrency-mt-unsafe)
}

}  // namespace arcade::server
