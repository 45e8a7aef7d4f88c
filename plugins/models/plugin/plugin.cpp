#include <fmt/core.h>

#include <algorithm>

#include "plugins/api/files.hpp"
#include "plugins/api/host.hpp"
#include "plugins/api/module.hpp"
#include "plugins/api/revocable.hpp"
#include "plugins/models/plugin/catalog.hpp"
#include "plugins/models/plugin/command.hpp"

namespace models {
namespace {

using rampart::LogLevel;
using rampart::Reply;

constexpr const char* plugin_name = "FreeMinecraftModels";
constexpr const char* output_file = "output/FreeMinecraftModels.zip";

rampart::ZipFiles tower_models() {
  return rampart::read_zip(std::ranges::find(rampart::embedded_files(), "builtin/tower_models.zip",
                                             &rampart::EmbeddedFile::path)
                               ->content);
}

/// After its construction, only its background jobs use this object, so it needs no lock.
class ModelsPlugin final : public rampart::Plugin {
 public:
  explicit ModelsPlugin(rampart::Host& host) : host_(host), packs_(host.service<packs::Service>()) {
    if (host.is_checking()) {
      load();
      return;
    }
    // Logins wait while a plugin is built, so there are no models until the first job has run.
    offer({});
    host.in_background([this](const std::stop_token& /*stop*/) {
      // The tower models are installed only at the first start, so that those which an operator
      // removes stay away.
      const bool is_first_start = !exists(host_.data_folder() / output_file);
      if (is_first_start) install_package(host_.data_folder(), tower_models());
      load();
    });
  }
  ~ModelsPlugin() override { self_->revoke(); }

 private:
  void reload(const Reply& report) {
    host_.in_background([this, report](const std::stop_token& /*stop*/) {
      const rampart::Messages& say = host_.messages();
      try {
        load();
        const std::size_t skipped = catalog_->library().skipped.size();
        if (!report) return;
        report(say("reload.done", {{"models", catalog_->count()}, {"skipped", skipped}}));
      } catch (const std::exception& failure) {
        if (!report) throw;
        report(say("reload.failed", {{"cause", failure.what()}}));
      }
    });
  }

  void load() {
    const auto& folder = host_.data_folder();
    const auto refused = host_.is_checking() ? check_imports(folder) : take_imports(folder);
    Library library = load_library(folder);
    library.skipped.insert(library.skipped.end(), refused.begin(), refused.end());
    if (!host_.is_checking()) rampart::replace_file(folder / output_file, library.zip);
    offer(std::move(library));
    log(catalog_->library());
    if (!host_.is_checking()) hand_to_packs();
  }

  void log(const Library& library) const {
    for (const auto& [file, cause] : library.skipped) {
      host_.log(LogLevel::warning, fmt::format("Skipped {}: {}", file, cause));
    }
    // A model with parts left out still works, so it does not fail a check.
    const LogLevel notice = host_.is_checking() ? LogLevel::info : LogLevel::warning;
    for (const auto& [file, parts] : library.incomplete) {
      host_.log(notice, fmt::format("{} is shown without its {}", file, parts));
    }
    const auto& folder = host_.data_folder();
    if (const auto usual = folder / "models";
        models_folder(folder) != usual && exists(usual) && !is_empty(usual)) {
      host_.log(LogLevel::warning, "models/ is not read while Models/ exists");
    }
    host_.log(LogLevel::info, fmt::format("Loaded {} models", library.rigs.size()));
  }

  void hand_to_packs() const {
    packs_->add(
        {plugin_name, fmt::format("plugins/{}/{}", plugin_name, output_file), "/fmm reload"});
    packs_->rebuild({});
  }

  void offer(Library library) {
    const auto reload = [self = self_](const Reply& report) {
      self->use([&](ModelsPlugin& plugin) { plugin.reload(report); });
    };
    const auto next = std::make_shared<Catalog>(std::move(library), packs_, reload);
    // The service is replaced only if the models changed, since its users then spawn all their
    // models again.
    if (!catalog_ || !catalog_->has_models_of(*next)) service_ = host_.provide<Service>(next);
    catalog_ = next;
    command_ = {};
    command_ = host_.add_command(fmm_command(host_, catalog_));
  }

  rampart::Host& host_;
  std::shared_ptr<packs::Service> packs_;
  std::shared_ptr<rampart::Revocable<ModelsPlugin>> self_ =
      std::make_shared<rampart::Revocable<ModelsPlugin>>(*this);
  std::shared_ptr<Catalog> catalog_;
  rampart::Handle service_, command_;
};

}  // namespace
}  // namespace models

RAMPART_PLUGIN(models::ModelsPlugin, .name = models::plugin_name, .needs = "packs",
               .optional = true);
