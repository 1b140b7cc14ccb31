#include "server/net/certificate.hpp"

#include <stdexcept>

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

namespace arcade::server {
namespace {

[[noreturn]] void refuseFile(const std::string& file, const std::string& cause) {
  ERR_clear_error();
  throw std::runtime_error("Cannot use " + file + " for TLS: " + cause + ".");
}

void checkReadable(const std::string& file) {
  if (access(file.c_str(), R_OK) != 0) refuseFile(file, std::generic_category().message(errno));
  // OpenSSL would wait for ever on a pipe.
  if (!std::filesystem::is_regular_file(file)) refuseFile(file, "it is not a file");
}

std::string openSslReason() {
  const char* reason = ERR_reason_error_string(ERR_peek_error());
  return reason != nullptr ? reason : "unknown";
}

std::shared_ptr<SSL_CTX> makeServerContext() {
  std::shared_ptr<SSL_CTX> owned(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX* context = owned.get();
  if (context == nullptr) throw std::runtime_error("Cannot start OpenSSL: " + openSslReason());
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20");
  // A renegotiation would be a handshake on the thread that runs the rooms.
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE |
                                SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  // Clients resume with tickets, which cost no memory here.
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  // OpenSSL would ask for a passphrase on the terminal.
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return -1; });
  return owned;
}

void useChain(SSL_CTX* context, const std::string& file) {
  checkReadable(file);
  if (SSL_CTX_use_certificate_chain_file(context, file.c_str()) != 1)
    refuseFile(file, "it holds no usable certificate in PEM form (" + openSslReason() + ")");
  const X509* certificate = SSL_CTX_get0_certificate(context);
  if (X509_cmp_current_time(X509_get0_notAfter(certificate)) < 0)
    refuseFile(file, "the certificate has expired");
  if (X509_cmp_current_time(X509_get0_notBefore(certificate)) > 0)
    refuseFile(file, "the certificate is not valid yet");
}

void useKey(SSL_CTX* context, const std::string& file) {
  checkReadable(file);
  const bool read = SSL_CTX_use_PrivateKey_file(context, file.c_str(), SSL_FILETYPE_PEM) == 1;
  if (!read && ERR_GET_LIB(ERR_peek_last_error()) != ERR_LIB_X509)
    refuseFile(file, "it holds no private key in PEM form, or one that needs a passphrase");
  // A key of another type is read without a complaint.
  if (!read || SSL_CTX_check_private_key(context) != 1)
    refuseFile(file, "it is not the key of the certificate");
}

}  // namespace

Certificate::Certificate(std::string chainFile, std::string keyFile)
    : chainFile_(std::move(chainFile)), keyFile_(std::move(keyFile)) {
  load();
}

std::chrono::sys_seconds Certificate::expiresAt() const {
  std::tm time{};
  ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(context())), &time);
  return std::chrono::sys_seconds(std::chrono::seconds(timegm(&time)));
}

void Certificate::refresh() {
  if (readVersions() == loaded_) return;
  try {
    load();
    fault_.clear();
    spdlog::info("Using the new certificate in {}.", chainFile_);
  } catch (const std::runtime_error& error) {
    if (std::exchange(fault_, error.what()) != error.what()) timesRefused_ = 0;
    // Not the first time, when a renewal may have written only one of the two files.
    if (++timesRefused_ == 2) spdlog::error("{} The old certificate stays in use.", fault_);
  }
}

Certificate::Versions Certificate::readVersions() const {
  const auto versionOf = [](const std::string& file) {
    std::error_code missing;
    return FileVersion{std::filesystem::canonical(file, missing),
                       std::filesystem::last_write_time(file, missing)};
  };
  return {versionOf(chainFile_), versionOf(keyFile_)};
}

void Certificate::load() {
  // First, so that a change during the load is seen next time.
  Versions versions = readVersions();
  auto context = makeServerContext();
  useChain(context.get(), chainFile_);
  useKey(context.get(), keyFile_);
  context_ = std::move(context);
  loaded_ = std::move(versions);
}

}  // namespace arcade::server
