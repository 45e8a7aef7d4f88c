#include "plugins/packs/mix/stack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <set>

#include "plugins/packs/mix/json_files.hpp"

namespace packs {
namespace {

/// Describes one pack's version of a file.
struct Version {
  std::size_t pack;
  const std::string* content;
  /// This says why clients never get it, or is empty.
  std::string obstacle;

  bool operator==(const Version&) const = default;
};

/// Holds what the clients of one release get under one path.
struct Outcome {
  std::optional<std::string> content;
  std::vector<std::string> collisions;
};

class Stacker {
 public:
  explicit Stacker(std::span<const Pack> packs)
      : packs_(packs), stack_{.is_seen = std::vector<bool>(packs.size())} {}

  void add(std::string_view path) {
    std::vector<Outcome> outcomes;
    std::vector<Version> previous;
    const std::size_t filtering = first_to_filter(path);
    for (std::size_t release = 0; release < releases.size(); ++release) {
      std::vector<Version> versions = versions_of(path, release, filtering);
      const bool is_as_before = release > 0 && versions == previous;
      outcomes.push_back(is_as_before ? outcomes.back() : settle(path, versions));
      previous = std::move(versions);
    }
    log(path, outcomes);
    for (std::size_t first = 0, last = 0; first < outcomes.size(); first = ++last) {
      auto& content = outcomes[first].content;
      while (last + 1 < outcomes.size() && outcomes[last + 1].content == content) ++last;
      if (content) stack_.files[folder_for(first, last).append(path)] = std::move(*content);
    }
  }

  Stack finish() && {
    Metadata metadata{.filter = united_filter()};
    for (const Pack& pack : packs_) metadata.include(pack.metadata);
    for (const auto& [directory, formats] : overlays_) {
      metadata.overlays.push_back({directory, formats});
    }
    if (has_assets_ || !metadata.filter.empty()) {
      stack_.files.emplace(metadata_file, write_metadata(metadata));
    } else {
      stack_.files.clear();
    }
    return std::move(stack_);
  }

 private:
  /// Returns the highest pack that hides the file in those below it, or else the lowest pack.
  std::size_t first_to_filter(std::string_view path) const {
    std::size_t pack = 0;
    while (pack + 1 < packs_.size() && !packs_[pack].filter.hides(Asset{path})) ++pack;
    return pack;
  }

  /// A client takes a texture's .mcmeta from the texture's pack or a higher one. A lower pack's
  /// would cut the new texture into frames.
  std::vector<Version> versions_of(std::string_view path, std::size_t release,
                                   std::size_t filtering) const {
    constexpr std::string_view suffix = ".mcmeta";
    std::vector<Version> versions;
    std::string obstacle;
    for (std::size_t rank = 0; rank < packs_.size(); ++rank) {
      const Pack& pack = packs_[rank];
      if (const auto* content = pack.find(path, release)) {
        versions.push_back({rank, content, obstacle});
      }
      if (!obstacle.empty()) continue;
      if (rank == filtering) {
        obstacle = pack.name + " filters out that of";
      } else if (path.ends_with(suffix) &&
                 pack.find(path.substr(0, path.size() - suffix.size()), release) != nullptr) {
        obstacle = pack.name + " has the texture, so it wins over";
      }
    }
    return versions;
  }

  Outcome settle(std::string_view path, const std::vector<Version>& versions) {
    Outcome outcome;
    const Version* top = nullptr;
    for (const Version& version : versions) {
      const std::string& name = packs_[version.pack].name;
      if (top != nullptr && *version.content == *top->content) continue;
      const auto fault = versions.size() > 1 ? fault_in(path, *version.content) : std::nullopt;
      if (!version.obstacle.empty()) {
        outcome.collisions.push_back(version.obstacle + ' ' + name);
      } else if (fault) {
        outcome.collisions.push_back(
            fmt::format("{} is left out, as clients would skip it ({})", name, *fault));
      } else if (top == nullptr) {
        top = &version;
        outcome.content = *version.content;
        mark_seen(path, version);
      } else {
        outcome.collisions.push_back(packs_[top->pack].name + ' ' +
                                     merge(path, *outcome.content, version));
      }
    }
    if (!outcome.content) return outcome;
    if (auto mended = repaired(path, *outcome.content)) outcome.content = std::move(mended);
    has_assets_ = has_assets_ || path.starts_with(Asset::root);
    return outcome;
  }

  /// Returns what became of `lower`, in the words of the log.
  std::string merge(std::string_view path, std::string& higher, const Version& lower) {
    const std::string& name = packs_[lower.pack].name;
    try {
      auto merged = merge_file(path, higher, *lower.content);
      if (!merged) return "wins over " + name;
      higher = std::move(merged->content);
      if (merged->has_grown) mark_seen(path, lower);
      if (merged->overridden.empty()) return "was merged with " + name;
      return fmt::format("was merged with {}, which loses {}", name, some_of(merged->overridden));
    } catch (const std::exception& failure) {
      return fmt::format("cannot be merged ({}), so it wins over {}", failure.what(), name);
    }
  }

  void mark_seen(std::string_view path, const Version& version) {
    if (is_read_by_clients(path)) stack_.is_seen[version.pack] = true;
  }

  void log(std::string_view path, const std::vector<Outcome>& outcomes) {
    std::set<std::string_view> logged;
    for (const Outcome& outcome : outcomes) {
      for (const std::string& line : outcome.collisions) {
        if (!logged.insert(line).second) continue;
        std::vector<std::string_view> names;
        for (std::size_t release = 0; release < releases.size(); ++release) {
          if (std::ranges::count(outcomes[release].collisions, line) == 0) continue;
          names.push_back(releases[release].name);
        }
        const bool is_for_all = names.size() == releases.size();
        stack_.collisions.push_back(
            fmt::format("{}{}: {}", path,
                        is_for_all ? "" : fmt::format(" on {}", fmt::join(names, " and ")), line));
      }
    }
  }

  /// Returns the folder, with its `/`, of the files that the releases from `first` to `last` get.
  /// The ranges leave no gap, so a client that a proxy translates gets a neighbour's files.
  std::string folder_for(std::size_t first, std::size_t last) {
    const bool has_oldest = first == 0, has_newest = last + 1 == releases.size();
    if (has_oldest && has_newest) return "";
    const auto before = [](Format format) {
      return format[1] > 0 ? Format{format[0], format[1] - 1} : Format{format[0] - 1, any_version};
    };
    std::string folder = fmt::format("{}-{}", releases[first].name, releases[last].name);
    std::ranges::replace(folder, '.', '_');
    overlays_[folder] = {
        has_oldest ? Format{} : releases[first].format,
        has_newest ? Format{any_version, any_version} : before(releases[last + 1].format)};
    return folder + '/';
  }

  /// The filters have been applied among the sources, and go on for the packs below the merged one.
  std::vector<FilterPattern> united_filter() const {
    std::vector<FilterPattern> patterns;
    const auto has_filter = [](const Pack& pack) { return !pack.metadata.filter.empty(); };
    const bool is_alone = std::ranges::count_if(packs_, has_filter) == 1;
    for (const Pack& pack : packs_) {
      std::ranges::copy(is_alone ? pack.metadata.filter : pack.filter.for_the_game(),
                        std::back_inserter(patterns));
    }
    return patterns;
  }

  std::span<const Pack> packs_;
  Stack stack_;
  std::map<std::string, FormatRange> overlays_;
  bool has_assets_ = false;
};

}  // namespace

Stack stack_up(std::span<const Pack> packs) {
  std::set<std::string_view> paths;
  for (const Pack& pack : packs) {
    for (const auto& [path, contents] : pack.visible) paths.insert(path);
  }
  Stacker stacker{packs};
  for (const std::string_view path : paths) stacker.add(path);
  return std::move(stacker).finish();
}

}  // namespace packs
