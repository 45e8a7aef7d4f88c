// A plugin whose manifest a test fills in, by writing over these strings in a copy of the file.
#include "plugins/api/module.hpp"

namespace {

struct Blank final : rampart::Plugin {
  explicit Blank(rampart::Host& /*host*/) {}
};

}  // namespace

RAMPART_PLUGIN(Blank, .name = "<name..........>", .needs = "<needs.........>",
               .uses = "<uses..........>");
