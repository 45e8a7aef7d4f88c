#include "eternaltd/play/view/model_source.hpp"

namespace etd {

void ModelSource::report_missing_tower(const std::string& id) {
  report(id, "towers do without it. /etd setup installs the tower models.");
}

void ModelSource::report_missing_enemy(const std::string& id) {
  const std::string advice =
      latest()
          ? "Put " + id + ".bbmodel in plugins/FreeMinecraftModels/imports/ and run /fmm reload."
          : "Models are off: run /plugins enable models.";
  report(id, "the enemies of the wave that names it are plain mobs. " + advice);
}

void ModelSource::report(const std::string& id, std::string consequence) {
  host_.post([this, id, consequence = std::move(consequence)] {
    if (!reported_.insert(id + consequence).second) return;
    host_.log(rampart::LogLevel::warning, "The model " + id + " is not loaded, so " + consequence);
  });
}

}  // namespace etd
