#pragma once

#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <string>

#include <openssl/types.h>

namespace arcade::server {

/// The server's certificate chain and key, as two PEM files hold them.
class Certificate {
 public:
  /// Throws std::runtime_error, with a sentence for the operator, if the files cannot be used.
  Certificate(std::string chainFile, std::string keyFile);

  SSL_CTX* context() const { return context_.get(); }
  std::chrono::sys_seconds expiresAt() const;
  /// Takes the files over if they have changed. If they cannot be used, it keeps the certificate
  /// that it has, and logs the cause once.
  void refresh();

 private:
  /// A renewal may also point a link at another file, which is no newer.
  struct FileVersion {
    std::filesystem::path target;
    std::filesystem::file_time_type writtenAt;

    bool operator==(const FileVersion&) const = default;
  };
  using Versions = std::array<FileVersion, 2>;

  Versions readVersions() const;
  void load();

  std::string chainFile_;
  std::string keyFile_;
  std::shared_ptr<SSL_CTX> context_;
  Versions loaded_;
  std::string fault_;
  int timesRefused_ = 0;  ///< For `fault_`, in a row.
};

}  // namespace arcade::server
