#pragma once

#include <stdexcept>

#include "saved_world.hpp"
#include "server/maps/loading/world_reader.hpp"

namespace rampart::test {

using Lines = std::vector<std::string>;

/// Returns what the error says after the path, which it must begin with.
inline std::string refusal_of(const WorldFolder& folder) try {
  server::read_world_folder(folder);
  return "no error";
} catch (const std::runtime_error& error) {
  const std::string text = error.what();
  return text.starts_with(folder.path.string()) ? text.substr(folder.path.string().size()) : text;
}

inline std::string level_dat(const Members& data) {
  return gzip(file_of(compound({{"Data", compound(data)}})));
}

/// A chunk whose lowest layer is all `state`.
inline std::string floor_chunk(const std::string& state) {
  return chunk({{"sections", list({section(0, Lines(256, state))})}});
}

}  // namespace rampart::test
