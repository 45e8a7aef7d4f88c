#pragma once

#include <functional>
#include <memory>

#include "plugins/models/api/service.hpp"
#include "plugins/models/convert/library.hpp"
#include "plugins/packs/api/service.hpp"

namespace models {

/// Holds the result of one load. It is immutable, so all threads share it.
class Catalog final : public Service {
 public:
  using Reload = std::function<void(rampart::Reply)>;

  /// Keeps the SHA-1 of the library's zip, and not the zip.
  Catalog(Library library, std::shared_ptr<const packs::Service> packs, Reload reload);

  bool contains(std::string_view id) const override { return library_.rigs.contains(id); }
  std::size_t count() const override { return library_.rigs.size(); }
  rampart::Entity spawn(rampart::World& world, std::string_view id, const rampart::Location& place,
                        rampart::Layer layer) const override;
  std::unique_ptr<Figure> spawn_figure(rampart::World& world, std::string_view id,
                                       const FigureSpec& spec) const override;
  std::size_t animated_parts_of(std::string_view id) const override;
  bool is_visible_to(const rampart::Player& player) const override;
  void reload(rampart::Reply report) override { reload_(std::move(report)); }

  const Library& library() const { return library_; }
  /// Compares the animations too, which are not in the pack.
  bool has_models_of(const Catalog& other) const;

 private:
  const std::shared_ptr<const Rig>& rig_of(std::string_view id) const;

  Library library_;
  std::string sha1_;
  std::shared_ptr<const packs::Service> packs_;
  Reload reload_;
};

}  // namespace models
