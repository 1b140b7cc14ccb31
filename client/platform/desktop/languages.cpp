#include "client/platform/desktop/languages.hpp"

#include <map>

#include <glib.h>

namespace arcade {

/// Built in by locales/CMakeLists.txt, under their tags.
std::map<std::string_view, std::string_view> catalogueFiles();

namespace client {

Translator builtInTranslator(std::string_view tag) {
  const Language* language = findLanguage(tag);
  for (const gchar* const* name = g_get_language_names(); language == nullptr && *name != nullptr;
       ++name)
    language = findLanguage(*name);
  return language == nullptr ? Translator()
                             : Translator(*language, catalogueFiles()[language->tag]);
}

}  // namespace client
}  // namespace arcade
