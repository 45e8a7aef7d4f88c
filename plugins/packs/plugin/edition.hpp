#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "plugins/api/player.hpp"
#include "plugins/packs/mix/mixer.hpp"
#include "plugins/packs/mix/settings.hpp"

namespace packs {

inline constexpr const char* download_path = "/rspm.zip";

/// One build of the merged pack.
struct Edition {
  /// Empty if there is nothing to offer.
  std::string sha1;
  std::size_t size = 0, collisions = 0;
  std::vector<Mix::Part> parts;
  std::vector<Source> sources;
  Settings settings;

  /// It follows from the SHA-1, so a late answer about one edition is never taken for the next's.
  rampart::Uuid id() const;
  std::string url_for(const rampart::Player& player) const;
  /// Null if the player has not been offered it.
  const rampart::OfferedPack* offer_to(const rampart::Player& player) const;
  bool is_loaded_by(const rampart::Player& player) const;
};

/// Whether `id` is that of any edition, even from before a reload.
bool is_edition(rampart::Uuid id);

/// Holds the latest edition for all threads: null until the first is built.
class Shelf {
 public:
  std::shared_ptr<const Edition> latest() const {
    const std::scoped_lock lock{mutex_};
    return latest_;
  }
  void put(std::shared_ptr<const Edition> edition) {
    const std::scoped_lock lock{mutex_};
    latest_.swap(edition);
  }

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const Edition> latest_;
};

}  // namespace packs
