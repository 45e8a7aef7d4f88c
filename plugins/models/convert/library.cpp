#include "plugins/models/convert/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "plugins/models/convert/item_model.hpp"
#include "plugins/packs/api/formats.hpp"

namespace models {
namespace fs = std::filesystem;
namespace {

std::string pack_metadata() {
  return fmt::format(
      R"({{"pack":{{"description":"Custom models","min_format":{},"max_format":[{}]}}}})",
      packs::oldest_format[0], fmt::join(packs::newest_format, ","));
}

}  // namespace

Library load_library(const fs::path& data_folder) {
  Library library;
  rampart::ZipFiles pack{{"pack.mcmeta", pack_metadata()}};
  std::size_t pack_size = 0;

  const auto load = [&](const fs::path& file, const std::string& name, const Model& model) {
    const std::string id = id_of(file);
    rampart::ZipFiles files;
    const float scale = add_item_model(files, id, model);
    std::size_t size = pack_size;
    for (const auto& [path, content] : files) size += content.size();
    if (size > max_pack_size) {
      throw std::runtime_error(
          fmt::format("it would take the pack past {} MiB", max_pack_size / rampart::mebibyte));
    }
    pack_size = size;
    pack.merge(files);
    library.scales[id] = scale;
    library.cubes += model.cubes.size();
    library.textures += model.textures.size();
    if (!model.left_out.empty()) {
      library.incomplete.push_back({name, fmt::to_string(fmt::join(model.left_out, "; "))});
    }
  };
  library.skipped = for_each_model(data_folder, models_folder(data_folder), load);
  library.zip = rampart::write_zip(pack);
  return library;
}

}  // namespace models
