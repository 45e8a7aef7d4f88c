#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/base/log.hpp"
#include "server/maps/world_template.hpp"
#include "server/world/registrations.hpp"

namespace rampart {

/// A template that is prepared when it is first needed.
class Map {
 public:
  Map(std::string name, std::shared_ptr<const server::Owner> owner, std::function<Blueprint()> draw,
      const server::Environments& environments)
      : name_(std::move(name)),
        owner_(std::move(owner)),
        draw_(std::move(draw)),
        environments_(environments) {}

  const std::string& name() const { return name_; }
  /// Whose worlds those of this map are.
  const server::Owner& owner() const { return *owner_; }
  const std::shared_ptr<const server::Owner>& shared_owner() const { return owner_; }

  /// The saved world that it is read from, if any. Set it before the map is shared.
  const std::filesystem::path& source() const { return source_; }
  void set_source(std::filesystem::path path) { source_ = std::move(path); }

  bool is_prepared() const { return prepared_; }
  /// Whether the last attempt to prepare it failed.
  bool is_broken() const { return broken_; }
  /// For the background thread alone. Logs why it fails.
  void prepare(int compression_threshold) {
    try {
      if (!template_) template_.emplace(draw_(), compression_threshold, environments_);
      prepared_ = true;
    } catch (...) {
      server::log::error("Could not prepare {}: {}", name_, server::log::current_failure());
    }
    broken_ = !prepared_;
  }
  /// Only once it is prepared.
  const server::WorldTemplate& world_template() const { return *template_; }

 private:
  std::string name_;
  std::filesystem::path source_;
  std::shared_ptr<const server::Owner> owner_;
  std::function<Blueprint()> draw_;
  const server::Environments& environments_;
  std::optional<server::WorldTemplate> template_;
  std::atomic<bool> prepared_ = false, broken_ = false;
};

}  // namespace rampart
