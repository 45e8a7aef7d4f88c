#pragma once

#include <filesystem>
#include <memory>

#include "plugins/api/host.hpp"
#include "plugins/api/module.hpp"
#include "server/host/registry.hpp"
#include "server/services.hpp"

namespace rampart::server {

class Plugins;

/// One run of a plugin, and the server as that sees it. Made and destroyed on the control thread.
class PluginHost final : public Host {
 public:
  /// Builds the plugin, and throws what that throws.
  PluginHost(const Services& services, Plugins& plugins, const Module& module,
             std::filesystem::path data_folder);
  virtual ~PluginHost() = default;

  const std::shared_ptr<Owner>& owner() const { return owner_; }

  const std::filesystem::path& data_folder() const override { return data_folder_; }
  const Messages& messages() const override { return messages_; }
  void log(LogLevel level, std::string_view line) const override;
  Handle add_command(Command command) override;
  std::shared_ptr<Map> add_map(std::string name, std::function<Blueprint()> draw) override;
  void with_player(std::string name, std::function<void(Player&)> task, Reply otherwise) override;
  void submit_score(std::string board, Score score) override;
  void top_scores(std::string board, int count,
                  std::function<void(std::vector<Score>)> then) override;
  void reload(Reply report) override;

 private:
  Handle listen(Listener listener) override;

  const Services& services_;
  Plugins& plugins_;
  std::shared_ptr<Owner> owner_;
  std::filesystem::path data_folder_;
  Messages messages_;
  std::unique_ptr<Plugin> plugin_;
};

}  // namespace rampart::server
