#pragma once

#include <regex>

#include "plugins/api/files.hpp"
#include "plugins/refuge/files/content_files.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart::refuge {

/// Reads the shipped content, with the first match of `pattern` in one file replaced.
inline Content read_edited(const std::string& edited, const std::string& pattern,
                           const std::string& replacement) {
  return read_content([&](const std::string& name) {
    const std::string text = read_file(RAMPART_SOURCE_DIR "/config/refuge/" + name);
    if (name != edited) return Entry::parse(name, text);
    return Entry::parse(name, std::regex_replace(text, std::regex{pattern}, replacement,
                                                 std::regex_constants::format_first_only));
  });
}

inline const Content& shipped() {
  static const Content content = read_edited({}, {}, {});
  return content;
}

}  // namespace rampart::refuge
