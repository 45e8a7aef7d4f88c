#include "eternaltd/admin/packages/models_notice.hpp"

#include <set>
#include <string>

#include "eternaltd/admin/packages/background_job.hpp"
#include "eternaltd/admin/packages/folders.hpp"
#include "eternaltd/admin/packages/library.hpp"
#include "plugins/api/files.hpp"
#include "plugins/models/api/service.hpp"

namespace etd::packages {

void announce_models(rampart::Host& host) {
  host.in_background([&host](const std::stop_token&) {
    const std::filesystem::path markers = Folders{host.data_folder()}.markers();
    const std::filesystem::path told = markers / "models_notice.marker";
    if (exists(told) || exists(markers / (std::string{models_package} + ".marker"))) return;
    BackgroundJob{host}.say("notice.models");
    rampart::replace_file(told, "");
  });
}

void check_wave_models(rampart::Host& host, const content::Content& content) {
  const auto service = host.service<models::Service>();
  for (const content::LevelFile& level : content.levels) {
    std::set<std::string> named;
    for (const auto* waves : {&level.rules->waves, &level.rules->sudden_death}) {
      for (const Wave& wave : *waves) {
        for (const WaveEntry& entry : wave) named.insert(entry.model);
      }
    }
    for (const std::string& id : named) {
      if (id.empty() || (service && service->contains(id))) continue;
      host.log(rampart::LogLevel::warning,
               "A wave of " + level.id + " names the model " + id +
                   (service ? ", which is missing" : ", but the plugin models is off"));
    }
  }
}

}  // namespace etd::packages
