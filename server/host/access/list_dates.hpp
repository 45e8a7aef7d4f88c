#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace rampart::server {

/// Reads the end of a ban as a person or a script writes it, in English or Portuguese:
/// `2027-03-01`, `1 March 2027 6:30 pm UTC`, `25/12/2027 18h` or a Unix time. Without a time it is
/// the start of that day, and without a zone it is in the server's. Returns nothing for a word such
/// as `forever`. Throws std::runtime_error with a cause that can follow "but".
std::optional<std::chrono::sys_seconds> parse_end(std::string_view typed);

}  // namespace rampart::server
