#pragma once

#include <filesystem>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "server/host/plugin_host.hpp"

namespace rampart::server {

/// The plugins that ship with the server and those in its `plugins/` folder.
class Plugins {
 public:
  /// Loads the modules, and logs why it skips any. One in `folder` replaces a bundled one of the
  /// same name.
  Plugins(const Services& services, std::filesystem::path folder);

  /// Builds every plugin. Throws std::runtime_error, naming the first that fails.
  void start();
  /// Destroys every plugin, once the workers have ended.
  void stop();

  /// From any thread.
  std::vector<std::string> names() const;
  /// From any thread. A plugin that fails to come back stays off until it is reloaded again.
  void reload(std::string name, Reply report);

 private:
  struct Slot {
    const Module& module;
    std::unique_ptr<PluginHost> running;
    /// Those who wait for the reload that is under way.
    std::vector<Reply> reports;
  };

  void load_folder(const std::filesystem::path& folder);
  Slot* find(std::string_view name);
  void build(Slot& slot);
  void retire(Slot& slot);
  void rebuild(Slot& slot);

  const Services& services_;
  std::filesystem::path folder_;
  std::list<Slot> slots_;
};

}  // namespace rampart::server
