#pragma once

#include <functional>
#include <map>
#include <string>

#include "protocol/types/filled_map.hpp"
#include "protocol/types/shared.hpp"
#include "server/maps/anvil/nbt.hpp"

namespace rampart::server::saved {

/// Reads a gzipped file, whose path is relative to the world's folder. Does nothing if it is not
/// there, and throws std::runtime_error if it is corrupt.
using DataFiles = std::function<void(const std::string& path,
                                     const std::function<void(const anvil::Nbt& root)>& visit)>;

/// Reads the pictures of a world's filled maps, each once.
class MapPictures {
 public:
  explicit MapPictures(DataFiles files) : files_(std::move(files)) {}

  /// Returns no pixels if the file is missing or corrupt, and for a new map after the first 8,192.
  SharedList<MapColor> find(std::int32_t number);
  void clear() { pictures_.clear(); }

 private:
  DataFiles files_;
  std::map<std::int32_t, SharedList<MapColor>> pictures_;
};

}  // namespace rampart::server::saved
