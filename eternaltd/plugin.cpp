#include <functional>

#include "eternaltd/admin/authoring/authoring_forms.hpp"
#include "eternaltd/admin/packages/models_notice.hpp"
#include "eternaltd/admin/packages/packages.hpp"
#include "eternaltd/lobby/commands/etd_command.hpp"
#include "eternaltd/lobby/daily/daily.hpp"
#include "eternaltd/lobby/hub/hub.hpp"
#include "eternaltd/lobby/hub/hub_arrivals.hpp"
#include "eternaltd/lobby/menus/match_menu.hpp"
#include "eternaltd/lobby/profile/profiles.hpp"
#include "eternaltd/versus/lobby/versus.hpp"
#include "plugins/api/module.hpp"

namespace etd {
namespace {

class EternalTd : public rampart::Plugin {
 public:
  explicit EternalTd(rampart::Host& host)
      : packages_(host),
        catalog_(host),
        migration_(host),
        lists_(host, migration_),
        in_hub_(host),
        builders_(host),
        multiplayer_(host, lists_, in_hub_, builders_),
        launcher_(host, lists_, builders_,
                  std::bind_front(open_match_menu, std::ref(multiplayer_))),
        saves_(host, catalog_, lists_, launcher_),
        hub_(host, catalog_, launcher_, saves_, multiplayer_),
        profiles_(host, catalog_),
        daily_(host, catalog_, launcher_),
        versus_(host, catalog_.content().settings),
        writer_(host.add_job_queue()) {
    rampart::Command etd = etd_command(host, catalog_, launcher_, saves_, multiplayer_);
    hub_.add_forms(etd);
    profiles_.add_forms(etd);
    daily_.add_forms(etd);
    versus_.add_forms(etd);
    add_authoring_forms(etd, host, catalog_, *writer_);
    packages_.start(catalog_.content(), etd);
    packages::announce_models(host);
    if (host.is_checking()) packages::check_wave_models(host, catalog_.content());
    handles_ += host.furnish_hub([this, &host](rampart::World& hub) {
      return std::make_unique<HubArrivals>(host, hub, migration_, saves_, in_hub_);
    });
    handles_ += host.add_command(std::move(etd));
  }

 private:
  Packages packages_;
  Catalog catalog_;
  Migration migration_;
  SaveLists lists_;
  NameList in_hub_, builders_;
  Multiplayer multiplayer_;
  MatchLauncher launcher_;
  SavedMatches saves_;
  Hub hub_;
  Profiles profiles_;
  Daily daily_;
  versus::Versus versus_;
  /// Authors' saves have a queue of their own, so that none waits behind a download or is dropped
  /// by a reload.
  std::unique_ptr<rampart::JobQueue> writer_;
  rampart::Handles handles_;
};

}  // namespace
}  // namespace etd

RAMPART_PLUGIN(etd::EternalTd, .name = "EternalTD", .uses = "models packs");
