#pragma once

#include <string>
#include <string_view>

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

using rampart::test::failure_of;

inline bool says(std::string_view message, std::string_view part) {
  UNSCOPED_INFO("it says: " << message);
  return message.find(part) != std::string_view::npos;
}
