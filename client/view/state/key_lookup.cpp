#include "client/view/state/key_lookup.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "client/core/api_paths.hpp"
#include "common/protocol/ids.hpp"

// An id is the first 8 bytes of the SHA-256 of its token. The browser client has no library for
// that: it cannot link OpenSSL, and a page on plain HTTP has no `crypto.subtle`. So this file has
// the case of FIPS 180-4 that a token needs, a message of one block.

namespace arcade::client {
namespace {

using Word = std::uint32_t;
constexpr std::size_t kRounds = 64;
constexpr std::size_t kTokenBytes = 32;

std::vector<int> firstPrimes(std::size_t count) {
  std::vector<int> primes;
  for (int number = 2; primes.size() < count; ++number) {
    const auto divides = [number](int prime) { return number % prime == 0; };
    if (std::none_of(primes.begin(), primes.end(), divides)) primes.push_back(number);
  }
  return primes;
}

/// The standard's constants are the first 32 bits after the point of roots of primes.
Word fractionBits(double root) {
  return static_cast<Word>(std::ldexp(root - std::floor(root), 32));
}

std::array<Word, kRounds> scheduleOf(std::string_view token) {
  std::array<Word, kRounds> words{};
  for (std::size_t at = 0; at < kTokenBytes; ++at)
    words[at / 4] = words[at / 4] << 8U | static_cast<unsigned char>(token.at(at));
  // The padding: a single 1 bit, and at the end of the block the length in bits.
  words[kTokenBytes / 4] = 1U << 31U;
  words[15] = kTokenBytes * 8;
  for (std::size_t at = 16; at < kRounds; ++at) {
    const Word early = words[at - 15];
    const Word late = words[at - 2];
    words[at] = words[at - 16] + (std::rotr(early, 7) ^ std::rotr(early, 18) ^ early >> 3U) +
                words[at - 7] + (std::rotr(late, 17) ^ std::rotr(late, 19) ^ late >> 10U);
  }
  return words;
}

}  // namespace

PlayerId playerIdOf(std::string_view token) {
  const std::vector<int> primes = firstPrimes(kRounds);
  const std::array<Word, kRounds> words = scheduleOf(token);
  std::array<Word, 8> initial{};
  for (std::size_t at = 0; at < initial.size(); ++at)
    initial[at] = fractionBits(std::sqrt(primes[at]));

  std::array<Word, 8> state = initial;
  for (std::size_t round = 0; round < kRounds; ++round) {
    const auto [a, b, c, d, e, f, g, h] = state;
    const Word first = h + (std::rotr(e, 6) ^ std::rotr(e, 11) ^ std::rotr(e, 25)) +
                       ((e & f) ^ (~e & g)) + fractionBits(std::cbrt(primes[round])) + words[round];
    const Word second =
        (std::rotr(a, 2) ^ std::rotr(a, 13) ^ std::rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    state = {first + second, a, b, c, d + first, e, f, g};
  }
  return hexOf(std::uint64_t{initial[0] + state[0]} << 32U | (initial[1] + state[1]));
}

KeyLookup::KeyLookup(Account& account, std::string token) : token_(std::move(token)) {
  page_.load(account.download(playerPath(playerIdOf(token_))));
}

std::optional<Text> KeyLookup::failure() const {
  const Problem* problem = page_.problem();
  if (problem == nullptr) return std::nullopt;
  if (problem->code != ErrorCode::PlayerNotFound) return problem->text;
  return tr("That key has no scores on this server. Check it for a typing mistake.");
}

}  // namespace arcade::client
