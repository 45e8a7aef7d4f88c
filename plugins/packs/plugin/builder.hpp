#pragma once

#include <map>
#include <string>

#include "plugins/api/host.hpp"
#include "plugins/packs/plugin/merged_pack.hpp"

namespace packs {

inline constexpr const char* sources_file = "sources.yml";

/// Merges the sources into a pack and serves it. It blocks, so use it only in background jobs.
class Builder {
 public:
  /// Throws if `config.yml` is bad.
  Builder(rampart::Host& host, LatestPack& latest_pack);

  /// Reads `config.yml` again, and forgets what was downloaded and logged.
  void reset();
  /// Fetches each URL that has not been fetched since the last reset or `forget`. After a failure
  /// the copy from before stays in use. Returns whether there was any to fetch.
  bool download();
  void forget(const std::string& name) { fetched_.erase(name); }
  void build();
  void warn_if_behind_proxy();

 private:
  std::filesystem::path copy_of(const Source& source) const;
  std::vector<MixInput> gather(const std::vector<Source>& sources) const;
  void fetch(const Source& source);
  void log_faults(Mix& mix);
  void save(const Mix& mix) const;

  rampart::Host& host_;
  LatestPack& latest_pack_;
  Settings settings_;
  /// For each source that was fetched, this says why its download failed, or is empty.
  std::map<std::string, std::string> fetched_;
  std::vector<Mix::Part> logged_;
  rampart::Handle served_;
};

}  // namespace packs
