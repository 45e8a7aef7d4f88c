#include "plugins/packs/plugin/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "plugins/api/files.hpp"
#include "plugins/api/sha1.hpp"
#include "plugins/packs/mix/java_zip.hpp"

namespace packs {
namespace fs = std::filesystem;
using rampart::LogLevel;

Builder::Builder(rampart::Host& host, LatestPack& latest_pack)
    : host_(host), latest_pack_(latest_pack) {
  reset();
}

void Builder::reset() {
  settings_ = read_settings(host_.data_folder() / "config.yml");
  if (!settings_.unknown_keys.empty()) {
    // The original plugin's file has many keys that mean nothing here, so they do not fail a check.
    host_.log(host_.is_checking() ? LogLevel::info : LogLevel::warning,
              fmt::format("config.yml: these keys have no effect: {}",
                          fmt::join(settings_.unknown_keys, ", ")));
  }
  fetched_.clear();
  logged_.clear();
}

void Builder::warn_if_behind_proxy() {
  if (!settings_.address.empty()) return;
  host_.edit_settings([this](std::map<std::string, std::string>& properties) {
    const auto forwarding = properties.find("velocity-forwarding");
    // The server has accepted this value at its start, so it is `true` or `false`, in some letter
    // case.
    if (forwarding == properties.end() ||
        forwarding->second.find_first_of("tT") == std::string::npos) {
      return;
    }
    host_.log(LogLevel::warning,
              "Players connect through a proxy, which does not pass downloads on. Set `address` in "
              "plugins/ResourcePackManager/config.yml, or the variable PACK_ADDRESS, to where they "
              "can reach this server's port");
  });
}

fs::path Builder::copy_of(const Source& source) const {
  return host_.data_folder() / "downloads" / (source.name + ".zip");
}

bool Builder::download() {
  bool any = false;
  for (const Source& source : read_sources(host_.data_folder() / sources_file)) {
    if (!is_url(source.location) || !fetched_.emplace(source.name, "").second) continue;
    any = true;
    try {
      fetch(source);
    } catch (const std::exception& failure) {
      const auto cause = fmt::format("cannot download {}: {}", source.location, failure.what());
      fetched_[source.name] = cause;
      if (!fs::exists(copy_of(source))) continue;
      host_.log(LogLevel::warning, fmt::format("Kept the last copy of {}: {}", source.name, cause));
    }
  }
  return any;
}

void Builder::fetch(const Source& source) {
  std::string zip;
  host_.download(source.location, [&](std::string_view bytes, std::optional<std::size_t> total) {
    if (std::max(zip.size() + bytes.size(), total.value_or(0)) > max_zip_size) {
      throw std::runtime_error(fmt::format("it is over {} MiB", max_zip_size / rampart::mebibyte));
    }
    zip += bytes;
  });
  // The download is checked first, so that an error page never replaces a valid copy.
  read_like_java(zip, source_limits);
  rampart::replace_file(copy_of(source), zip);
}

std::vector<MixInput> Builder::gather(const std::vector<Source>& sources) const {
  const fs::path server_folder = host_.data_folder().parent_path().parent_path();
  std::vector<MixInput> inputs = inputs_in(host_.data_folder() / "mixer");
  for (const std::string& folder : settings_.extra_folders) {
    std::ranges::copy(inputs_in(server_folder / folder), std::back_inserter(inputs));
  }
  for (const Source& source : sources) {
    if (!is_url(source.location)) {
      inputs.push_back({source.name, server_folder / source.location, /*may_be_empty=*/true});
    } else if (fetched_.contains(source.name) || fs::exists(copy_of(source))) {
      inputs.push_back({source.name, copy_of(source)});
    }
  }
  return inputs;
}

void Builder::log_faults(Mix& mix) {
  for (Mix::Part& part : mix.parts) {
    const auto download = fetched_.find(part.name);
    const bool download_failed = download != fetched_.end() && !download->second.empty();
    if (download_failed && !part.failure.empty()) part.failure = download->second;
    if (std::ranges::count(logged_, part) > 0) continue;
    for (const std::string& warning : part.warnings) {
      host_.log(LogLevel::warning, fmt::format("{}: {}", part.name, warning));
    }
    if (part.failure.empty()) continue;
    host_.log(LogLevel::warning, fmt::format("Skipped {}: {}", part.name, part.failure));
  }
  logged_ = mix.parts;
  for (const std::string& name : mix.unknown_priorities) {
    host_.log(LogLevel::warning,
              fmt::format("priorityOrder names {}, but no pack is called that", name));
  }
}

void Builder::save(const Mix& mix) const {
  const fs::path zip = host_.data_folder() / "output/ResourcePackManager_RSP.zip";
  std::string log;
  for (const std::string& line : mix.collisions) log += line + '\n';
  try {
    rampart::write_file(host_.data_folder() / "collision_log.txt", log);
    mix.zip.empty() ? static_cast<void>(fs::remove(zip)) : rampart::replace_file(zip, mix.zip);
  } catch (const std::exception& failure) {
    // Writing may fail without harm, since the files are for the operator and players are served
    // from memory.
    host_.log(LogLevel::warning, failure.what());
  }
}

void Builder::build() {
  const auto sources = read_sources(host_.data_folder() / sources_file);
  Mix result = mix(gather(sources), settings_.priority);
  log_faults(result);
  if (host_.is_checking()) return;
  save(result);

  const auto merged = std::make_shared<const MergedPack>(
      MergedPack{result.zip.empty() ? "" : rampart::sha1_of(result.zip), result.zip.size(),
                 result.collisions.size(), std::move(result.parts), sources, settings_});
  const auto last = latest_pack_.get();
  const bool is_new = !last || last->sha1 != merged->sha1;
  if (merged->sha1.empty()) {
    served_ = {};
  } else if (is_new) {
    served_ = host_.serve(
        download_path,
        {"application/zip", std::make_shared<const std::string>(std::move(result.zip))});
    host_.log(LogLevel::info, fmt::format("Built the pack: {} bytes, {} collisions, SHA-1 {}",
                                          merged->size, merged->collisions, merged->sha1));
  }
  latest_pack_.set(merged);
}

}  // namespace packs
