#include "plugins/models/convert/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "plugins/api/files.hpp"
#include "plugins/models/convert/bbmodel.hpp"
#include "plugins/models/convert/item_model.hpp"
#include "plugins/packs/api/formats.hpp"

namespace models {
namespace fs = std::filesystem;
namespace {

std::string as_identifier(std::string_view name) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-";
  std::string id;
  for (const unsigned char byte : name) {
    const bool continues_a_character = (byte & 0xC0) == 0x80;
    const auto letter = static_cast<char>(std::tolower(byte));
    if (!continues_a_character) id += allowed.find(letter) == allowed.npos ? '_' : letter;
  }
  return id;
}

/// Sorted. Hidden files are those that macOS and editors leave beside the real ones.
std::vector<fs::path> model_files(const fs::path& folder) {
  std::vector<fs::path> files;
  if (!fs::is_directory(folder)) return files;
  for (const fs::path& file : fs::recursive_directory_iterator{folder}) {
    const std::string extension = as_identifier(file.extension().string());
    const bool is_model = extension == ".bbmodel" || extension == ".fmmodel";
    if (is_model && !file.filename().string().starts_with('.')) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

Model read_model(const fs::path& file) {
  if (fs::file_size(file) > max_file_size) {
    throw std::runtime_error(fmt::format("it is over {} MiB", max_file_size / rampart::mebibyte));
  }
  return read_bbmodel(rampart::read_file(file));
}

/// Calls `take` with each model file in `folder` and its name. Returns those for which it threw.
std::vector<Note> for_each_model(const fs::path& data_folder, const fs::path& folder,
                                 const auto& take) {
  std::vector<Note> failures;
  for (const fs::path& file : model_files(folder)) {
    const std::string name = file.lexically_relative(data_folder).string();
    try {
      take(file, name);
    } catch (const std::exception& failure) {
      failures.push_back({name, failure.what()});
    }
  }
  return failures;
}

std::string pack_metadata() {
  return fmt::format(
      R"({{"pack":{{"description":"Custom models","min_format":{},"max_format":[{}]}}}})",
      packs::oldest_format[0], fmt::join(packs::newest_format, ","));
}

}  // namespace

std::string id_of(const fs::path& file) {
  return as_identifier(file.stem().string());
}

fs::path models_folder(const fs::path& data_folder) {
  return data_folder / (fs::is_directory(data_folder / "Models") ? "Models" : "models");
}

std::vector<Note> take_imports(const fs::path& data_folder) {
  const fs::path folder = models_folder(data_folder);
  std::multimap<std::string, fs::path> present;
  for (const fs::path& file : model_files(folder)) present.emplace(id_of(file), file);

  const auto take = [&](const fs::path& file, const std::string& /*name*/) {
    read_model(file);
    const fs::path target = folder / file.filename().replace_extension(".fmmodel");
    fs::create_directories(folder);
    fs::rename(file, target);
    for (auto [old, end] = present.equal_range(id_of(file)); old != end; ++old) {
      if (old->second != target) fs::remove(old->second);
    }
  };
  return for_each_model(data_folder, data_folder / "imports", take);
}

Library load_library(const fs::path& data_folder) {
  Library library;
  rampart::ZipFiles pack{{"pack.mcmeta", pack_metadata()}};
  std::map<std::string, std::string> file_of_id;
  std::size_t pack_size = 0;

  const auto load = [&](const fs::path& file, const std::string& name) {
    const std::string id = id_of(file);
    if (const auto first = file_of_id.find(id); first != file_of_id.end()) {
      throw std::runtime_error(fmt::format("{} already has the id {}", first->second, id));
    }
    const Model model = read_model(file);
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
    file_of_id[id] = name;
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
