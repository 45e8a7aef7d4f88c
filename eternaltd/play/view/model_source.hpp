#pragma once

#include <memory>
#include <set>
#include <string>

#include "plugins/api/host.hpp"
#include "plugins/models/api/service.hpp"

namespace etd {

/// Where all matches get their models from. Any thread may call it.
class ModelSource {
 public:
  explicit ModelSource(rampart::Host& host) : host_(host) {}

  /// Returns null while the plugin `models` is off.
  std::shared_ptr<const models::Service> latest() const { return host_.service<models::Service>(); }

  /// These warn of each model once, however many towers, enemies and matches want it.
  void report_missing_tower(const std::string& id);
  void report_missing_enemy(const std::string& id);

 private:
  void report(const std::string& id, std::string consequence);

  rampart::Host& host_;
  /// Only the plugin's executor uses it.
  std::set<std::string> reported_;
};

}  // namespace etd
