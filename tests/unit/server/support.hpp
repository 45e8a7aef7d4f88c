#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "tests/unit/support/catch.hpp"

/// What `action` throws.
std::string failure_of(const auto& action) {
  try {
    action();
  } catch (const std::exception& failure) {
    return failure.what();
  }
  return "nothing was thrown";
}

inline bool says(std::string_view message, std::string_view part) {
  UNSCOPED_INFO("it says: " << message);
  return message.find(part) != std::string_view::npos;
}
