#include "plugins/packs/mix/mixer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "plugins/api/files.hpp"
#include "plugins/api/sha1.hpp"
#include "plugins/packs/mix/java_zip.hpp"
#include "plugins/packs/mix/stack.hpp"
#include "protocol/types/strings.hpp"

namespace packs {
namespace fs = std::filesystem;
namespace {

using rampart::lower_case;
using rampart::mebibyte;
using rampart::ZipFiles;
using rampart::ZipLimits;

bool is_named(const MixInput& input, const std::string& entry) {
  return rampart::same_in_any_case(input.name, entry) ||
         rampart::same_in_any_case(input.name, entry + ".zip");
}

void sort_by_priority(std::vector<MixInput>& inputs, const std::vector<std::string>& priority) {
  std::ranges::sort(inputs, {}, [&](const MixInput& input) {
    const std::string name = lower_case(input.name);
    const auto listed = std::ranges::find_if(
        priority, [&](const std::string& entry) { return is_named(input, entry); });
    return std::tuple{listed, name, input.path};
  });
}

ZipFiles read_folder(const fs::path& folder, ZipLimits limits) {
  ZipFiles files;
  std::size_t size = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
    const std::string path = entry.path().lexically_relative(folder).string();
    const bool is_hidden = path.starts_with('.') || path.find("/.") != path.npos;
    // A link could put any file of the server's into a pack that anyone may download.
    if (is_hidden || entry.is_symlink() || !entry.is_regular_file()) continue;
    size += entry.file_size();
    if (size > limits.unpacked_bytes || files.size() == limits.entries) {
      throw std::runtime_error(fmt::format("it has more than {} files or {} MiB", limits.entries,
                                           limits.unpacked_bytes / mebibyte));
    }
    files[path] = rampart::read_file(entry);
  }
  return files;
}

/// Fills in the checksum of `part`, and warns there of damage.
ZipFiles read_source(const fs::path& path, ZipLimits limits, Mix::Part& part) {
  if (fs::is_directory(path)) return read_folder(path, limits);
  if (!fs::exists(path)) throw std::runtime_error(path.string() + " is missing");
  if (fs::file_size(path) > max_zip_size) {
    throw std::runtime_error(fmt::format("it is over {} MiB", max_zip_size / mebibyte));
  }
  const std::string bytes = rampart::read_file(path);
  part.sha1 = rampart::sha1_of(bytes);
  JavaZip zip = read_like_java(bytes, limits);
  // A missing pack.mcmeta is allowed, but a lost one would silently take the overlays with it.
  if (std::ranges::count(zip.unreadable, metadata_file) > 0) {
    throw std::runtime_error(fmt::format("{} is damaged", metadata_file));
  }
  // Protection may add broken entries under names that no client asks for.
  for (auto* paths : {&zip.unreadable, &zip.suspect}) {
    std::erase_if(*paths, [](const std::string& name) {
      return !is_read_by_clients(name.substr(std::min(name.find(Asset::root), name.size())));
    });
  }
  if (!zip.unreadable.empty()) {
    part.warnings.push_back("damaged, and left out: " + some_of(zip.unreadable));
  }
  if (!zip.suspect.empty()) {
    part.warnings.push_back("perhaps damaged, since the checksum is wrong: " +
                            some_of(zip.suspect));
  }
  return std::move(zip.files);
}

void take_room(ZipLimits& room, const ZipFiles& files) {
  for (const auto& [path, content] : files) {
    room.unpacked_bytes -= std::min(room.unpacked_bytes, content.size());
  }
  // The one more is the pack.mcmeta.
  room.entries -= std::min(room.entries, files.size() + 1);
}

/// Returns the merged pack's files, and fills in all of `result` but its zip.
ZipFiles merge_inputs(const std::vector<MixInput>& inputs, Mix& result) {
  std::vector<Pack> packs;
  ZipLimits room = source_limits;
  for (const MixInput& input : inputs) {
    Mix::Part part{.name = input.name};
    try {
      packs.emplace_back(input.name, read_source(input.path, room, part));
      take_room(room, packs.back().files);
    } catch (const std::exception& failure) {
      part = {.name = input.name, .failure = failure.what()};
    }
    result.parts.push_back(std::move(part));
  }

  Stack stack = stack_up(packs);
  for (std::size_t place = 0, rank = 0; place < inputs.size(); ++place) {
    Mix::Part& part = result.parts[place];
    if (!part.failure.empty()) continue;
    if (!inputs[place].may_be_empty || !packs[rank].files.empty()) {
      std::ranges::copy(packs[rank].warnings(stack.is_seen[rank]),
                        std::back_inserter(part.warnings));
    }
    ++rank;
  }
  result.collisions = std::move(stack.collisions);
  return std::move(stack.files);
}

}  // namespace

std::vector<MixInput> inputs_in(const fs::path& folder) {
  std::vector<MixInput> found;
  if (!fs::is_directory(folder)) return found;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
    const std::string name = entry.path().filename().string();
    const bool is_pack = entry.is_directory() || lower_case(name).ends_with(".zip");
    if (is_pack && !name.starts_with('.')) found.push_back({name, entry});
  }
  return found;
}

Mix mix(std::vector<MixInput> inputs, const std::vector<std::string>& priority) {
  sort_by_priority(inputs, priority);
  Mix result;
  // A plugin's name may be listed while the plugin is off, so only files' names are doubted.
  for (const std::string& entry : priority) {
    const auto is_it = [&](const MixInput& input) { return is_named(input, entry); };
    if (lower_case(entry).ends_with(".zip") && std::ranges::none_of(inputs, is_it)) {
      result.unknown_priorities.push_back(entry);
    }
  }
  const ZipFiles files = merge_inputs(inputs, result);
  if (!files.empty()) result.zip = rampart::write_zip(files);
  if (result.zip.size() > max_zip_size) {
    throw std::runtime_error(fmt::format("it would be {} MiB, and clients take at most {}",
                                         result.zip.size() / mebibyte, max_zip_size / mebibyte));
  }
  return result;
}

}  // namespace packs
