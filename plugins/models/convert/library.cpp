#include "plugins/models/convert/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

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
    LeftOut left_out = model.left_out;
    Rig rig = add_rig(files, id, model, left_out);
    std::size_t size = pack_size;
    for (const auto& [path, content] : files) size += content.size();
    if (size > max_pack_size) {
      throw std::runtime_error(
          fmt::format("it would take the pack past {} MiB", max_pack_size / rampart::mebibyte));
    }
    pack_size = size;
    pack.merge(files);
    library.rigs[id] = std::make_shared<const Rig>(std::move(rig));
    library.cubes += model.cubes.size();
    library.textures += model.textures.size();
    if (!left_out.empty()) library.incomplete.push_back({name, left_out.text()});
  };
  library.skipped = for_each_model(data_folder, models_folder(data_folder), load);
  library.zip = rampart::write_zip(pack);
  return library;
}

}  // namespace models
