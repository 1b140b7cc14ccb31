// The C library reads a decimal number with 128-bit arithmetic in software, which would cost the
// first download 5 KB. The page has a reader already.

#include <cstring>
#include <string>

#include <emscripten/val.h>

/// The linker puts this in the place of `strtod`. Only the JSON parser calls that, and its text is
/// always one number and nothing more.
// NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming,cert-dcl*)
extern "C" double __wrap_strtod(const char* text, char** end) {
  *end = const_cast<char*>(text) + std::strlen(text);  // NOLINT(*-const-cast): C's signature
  return emscripten::val::global("parseFloat")(std::string(text)).as<double>();
}
