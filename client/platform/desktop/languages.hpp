#pragma once

#include "common/text/translator.hpp"

namespace arcade::client {

/// For the language with this tag, or else for the one that the environment asks for.
Translator builtInTranslator(std::string_view tag);

}  // namespace arcade::client
