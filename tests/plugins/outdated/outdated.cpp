// A module for another API version, which ends the process if any of its code runs.
#include <cstdint>
#include <cstdlib>

extern "C" [[gnu::visibility("default"),
             gnu::section(".rampart_api")]] const std::uint32_t rampart_api_version = 0;

namespace {

[[gnu::constructor]] void on_load() {
  std::abort();
}

}  // namespace
