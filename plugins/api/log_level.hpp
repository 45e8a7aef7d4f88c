#pragma once

#include <cstdint>

namespace rampart {

enum class LogLevel : std::uint8_t { info, warning, error };

}  // namespace rampart
