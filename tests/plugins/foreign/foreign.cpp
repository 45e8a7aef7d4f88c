// A module with the old layout of std::string, which ends the process if any of its code runs.
#define _GLIBCXX_USE_CXX11_ABI 0

#include <cstdlib>

#include "plugins/api/module.hpp"

namespace {

struct Foreign final : rampart::Plugin {
  explicit Foreign(rampart::Host& /*host*/) {}
};

[[gnu::constructor]] void on_load() {
  std::abort();
}

}  // namespace

RAMPART_PLUGIN(Foreign, .name = "Foreign");
