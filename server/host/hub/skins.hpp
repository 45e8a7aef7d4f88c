#pragma once

#include <deque>
#include <filesystem>
#include <map>

#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/hub/file/skin.hpp"
#include "server/net/http/http_client.hpp"

namespace rampart::server {

/// Looks up players' skins by name, once in a run. It keeps each on disk, so that the next start
/// shows it at once, and also while the service is down. Only the control thread may use it.
class Skins {
 public:
  /// `on_change` runs when a lookup has brought a skin.
  Skins(Loop& control, const Settings& settings, std::filesystem::path cache,
        std::function<void()> on_change)
      : control_(control),
        settings_(settings),
        cache_(std::move(cache)),
        on_change_(std::move(on_change)) {}

  /// Returns the skin as far as it is known, and begins its lookup. `name` has only lower-case
  /// letters, digits and `_`. `report` is told why a lookup that begins now has failed.
  const Skin& get(const std::string& name, const std::function<void(std::string)>& report);
  /// Lets the next `get` of each name whose lookup has failed try again.
  void forget_failures();

 private:
  struct Entry {
    Skin skin;
    bool has_failed = false;
  };
  struct Lookup {
    std::string name;
    std::function<void(std::string)> report;
  };

  /// One runs at a time, since Mojang's services refuse bursts.
  void begin_next();
  void ask(std::string server, const std::string& path, void (Skins::*then)(const std::string&));
  void take_id(const std::string& json);
  void take_profile(const std::string& json);
  void finish();

  Loop& control_;
  const Settings& settings_;
  std::filesystem::path cache_;
  std::function<void()> on_change_;
  std::map<std::string, Entry> entries_;
  std::deque<Lookup> lookups_;
  /// Its thread starts with the first lookup.
  std::optional<HttpClient> http_;
};

}  // namespace rampart::server
