#pragma once

#include <exception>
#include <string>

namespace rampart::test {

/// The message of what `action` throws.
std::string failure_of(const auto& action) {
  try {
    action();
  } catch (const std::exception& failure) {
    return failure.what();
  }
  return "nothing was thrown";
}

}  // namespace rampart::test

// Catch2 2 and 3 name their matchers for this differently.
#define CHECK_MENTIONS(text, part)                     \
  do {                                                 \
    const std::string whole_text = text;               \
    INFO(whole_text);                                  \
    CHECK(whole_text.find(part) != std::string::npos); \
  } while (false)
