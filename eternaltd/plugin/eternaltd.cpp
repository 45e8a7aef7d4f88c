#include "eternaltd/commands/etd_command.hpp"
#include "eternaltd/commands/guide.hpp"
#include "plugins/api/events.hpp"
#include "plugins/api/module.hpp"

namespace etd {
namespace {

class EternalTd : public rampart::Plugin {
 public:
  explicit EternalTd(rampart::Host& host) : catalog_(host) {
    handles_ += host.add_command(etd_command(host, catalog_));
    handles_ += host.on([this, &host](const rampart::PlayerJoined& joined) {
      greet(host.messages(), catalog_, joined.player);
    });
  }

 private:
  Catalog catalog_;
  rampart::Handles handles_;
};

}  // namespace
}  // namespace etd

RAMPART_PLUGIN(etd::EternalTd, "EternalTD");
