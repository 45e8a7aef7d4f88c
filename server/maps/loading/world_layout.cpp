#include "server/maps/loading/world_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

#include "protocol/types/strings.hpp"
#include "protocol/versions/version.hpp"
#include "server/maps/anvil/storage.hpp"
#include "server/maps/loading/refusal.hpp"

namespace rampart::server {
namespace fs = std::filesystem;
namespace {

using anvil::WorldFiles;
using Paths = std::vector<fs::path>;

/// The folders are indexed by Environment.
constexpr std::string_view old_region_folders[] = {"region", "DIM-1/region", "DIM1/region"};

/// A file with such an ending shows why there is no world to read.
constexpr std::pair<std::string_view, std::string_view> foreign_formats[] = {
    {".mcr", "was saved before 1.2; open and save it in a newer game"},
    {".ldb", "is of Bedrock Edition; convert it to Java Edition"},
    {".polar", "is in Minestom's Polar format; export it as an ordinary world"},
    {".slime", "is in the Slime format; export it as an ordinary world"},
    {".schematic", "is in MCEdit's format; save it as a .schem with WorldEdit 7"},
    {".litematic", "is in Litematica's format; export it as a .schem"},
    {".zip", "is a zip within another or in a deeper folder; unpack it"}};

bool has_ending(const fs::path& file, std::string_view ending) {
  return same_in_any_case(file.extension().string(), ending);
}

std::ptrdiff_t depth_of(const fs::path& path) {
  return std::distance(path.begin(), path.end());
}

struct Candidate {
  DimensionLayout layout;
  /// There is none if nothing but the blocks says which it is.
  std::optional<Environment> environment;
  bool is_old_layout = false;
};

std::optional<Environment> environment_called(const fs::path& name) {
  for (const Environment each : {Environment::overworld, Environment::nether, Environment::end}) {
    if (name == protocol::dimension_of(each).name) return each;
  }
  return std::nullopt;
}

Candidate classify(const WorldFiles& files, const fs::path& regions, std::vector<ChunkPos> saved) {
  Candidate found{{.regions = regions, .saved_regions = std::move(saved), .world = regions}};
  if (regions.filename() != "region") return found;
  const fs::path dimension = regions.parent_path(), name = dimension.filename();
  const fs::path above = dimension.parent_path(), dimensions = above.parent_path();
  found.layout.dimension = found.layout.world = dimension;
  if (name == "DIM-1" || name == "DIM1") {
    found.layout.world = above;
    found.environment = name == "DIM1" ? Environment::end : Environment::nether;
    found.is_old_layout = true;
  } else if (dimensions.filename() == "dimensions" || above.filename() == "minecraft") {
    const bool is_whole = dimensions.filename() == "dimensions";
    found.layout.world = is_whole ? dimensions.parent_path() : dimensions;
    if (above.filename() == "minecraft") found.environment = environment_called(name);
    found.layout.is_further = !found.environment;
  } else {
    found.environment =
        files.has(dimension / "level.dat") ? Environment::overworld : environment_called(name);
    found.is_old_layout = true;
  }
  return found;
}

std::vector<Candidate> dimensions_among(const Paths& paths, const WorldFiles& files) {
  std::map<fs::path, std::vector<ChunkPos>> regions;
  for (const fs::path& path : paths) {
    if (const auto region = anvil::region_of_file(path)) {
      regions[path.parent_path()].push_back(*region);
    }
  }
  std::vector<Candidate> found;
  found.reserve(regions.size());
  for (auto& [folder, saved] : regions) found.push_back(classify(files, folder, std::move(saved)));
  return found;
}

/// Returns the one of `options` that ranks lowest, and refuses if two share that rank.
template <class Option>
Option best_of(std::vector<Option> options, const fs::path& root, const auto& rank,
               const auto& path_of) {
  std::ranges::stable_sort(options, {}, rank);
  if (options.size() > 1 && rank(options[0]) == rank(options[1])) {
    refuse_world(root, fmt::format("it has more than one world, such as {} and {}; keep only one "
                                   "there, or give it the name of the one that is meant",
                                   path_of(options[0]).string(), path_of(options[1]).string()));
  }
  return options[0];
}

/// Chooses among the dimensions, schematics and zips in one folder or zip.
class Chooser {
 public:
  explicit Chooser(const WorldFolder& folder)
      : folder_(folder), name_(fs::is_directory(root_) ? root_.filename() : root_.stem()) {}

  WorldLayout choose() {
    if (const std::vector<Candidate> found = dimensions_among(paths_, *files_); !found.empty()) {
      return choose_dimension(found);
    }
    if (const auto file = choose_file(".schem")) return {files_, SchematicLayout{*file}};
    if (const auto file = choose_file(".zip");
        file && depth_of(*file) == 1 && fs::is_directory(root_)) {
      return find_layout({root_ / *file, folder_.environment});
    }
    for (const auto& [ending, cause] : foreign_formats) {
      const auto file = std::ranges::find_if(
          paths_, [wanted = ending](const fs::path& path) { return has_ending(path, wanted); });
      if (file != paths_.end()) refuse_world(root_, fmt::format("{} {}", file->string(), cause));
    }
    refuse_world(root_, "it has no region files and no .schem file");
  }

 private:
  bool is_named(const fs::path& name) const { return same_in_any_case(name.string(), name_); }

  bool is_asked_for(const DimensionLayout& layout) const {
    return layout.is_further && is_named(layout.regions.parent_path().filename());
  }

  std::optional<fs::path> choose_file(std::string_view ending) const {
    Paths files = paths_;
    std::erase_if(files, [ending](const fs::path& file) { return !has_ending(file, ending); });
    if (files.empty()) return std::nullopt;
    const auto rank = [this](const fs::path& file) { return !is_named(file.stem()); };
    return best_of(std::move(files), root_, rank, std::identity{});
  }

  WorldLayout choose_dimension(const std::vector<Candidate>& all) const {
    WorldLayout result{.files = files_};
    // A data pack's dimension must not stand in for a Nether that is missing.
    const bool are_all_further =
        std::ranges::all_of(all, [](const Candidate& each) { return each.layout.is_further; });
    const auto those_of = [&](Environment wanted) {
      std::vector<Candidate> fitting = all;
      std::erase_if(fitting, [&](const Candidate& each) {
        return each.environment.value_or(wanted) != wanted ||
               (each.layout.is_further && !are_all_further && !is_asked_for(each.layout));
      });
      return fitting;
    };
    std::vector<Candidate> fitting = those_of(folder_.environment);
    // Some map-making guides say to keep the End in the Nether's folder.
    if (fitting.empty() && folder_.environment == Environment::end) {
      fitting = those_of(Environment::nether);
      std::erase_if(fitting, [](const Candidate& each) { return !each.is_old_layout; });
      result.warnings.emplace_back("it has no DIM1/region, so the End is read from DIM-1/region");
    }
    if (fitting.empty()) refuse_environment();

    // A world's backup often lies inside it, so the outermost world counts.
    const auto rank = [this](const Candidate& each) {
      const DimensionLayout& layout = each.layout;
      return std::tuple{depth_of(layout.world), !is_asked_for(layout),
                        !is_named(layout.world.filename()), !each.environment, each.is_old_layout};
    };
    const auto regions_of = [](const Candidate& each) { return each.layout.regions; };
    const Candidate best = best_of(fitting, root_, rank, regions_of);
    const auto is_other_world = [&](const Candidate& each) {
      return each.layout.regions != best.layout.regions &&
             (each.layout.is_further || each.layout.world != best.layout.world);
    };
    if (const auto other = std::ranges::find_if(all, is_other_world); other != all.end()) {
      result.notes.push_back(fmt::format("{} is read, and not other worlds such as {}",
                                         regions_of(best).string(), regions_of(*other).string()));
    }
    result.content = best.layout;
    return result;
  }

  [[noreturn]] void refuse_environment() const {
    refuse_world(
        root_,
        fmt::format(
            "it has neither {} nor dimensions/minecraft/{}/region; is the environment right?",
            old_region_folders[static_cast<std::size_t>(folder_.environment)],
            protocol::dimension_of(folder_.environment).name));
  }

  const WorldFolder& folder_;
  fs::path root_ = folder_.path;
  std::string name_;
  std::shared_ptr<WorldFiles> files_ =
      naming_faults(root_, [this] { return std::make_shared<WorldFiles>(root_); });
  Paths paths_ = naming_faults(root_, [this] { return files_->list(); });
};

}  // namespace

WorldLayout find_layout(const WorldFolder& folder) {
  const fs::path& path = folder.path;
  if (!fs::exists(path)) refuse_world(path, "there is no such folder");
  if (folder.environment > Environment::end) {
    refuse_world(path, "no saved world has that environment");
  }
  if (fs::is_directory(path) || has_ending(path, ".zip")) return Chooser{folder}.choose();
  for (const auto& [ending, cause] : foreign_formats) {
    if (has_ending(path, ending)) refuse_world(path, fmt::format("it {}", cause));
  }
  if (!has_ending(path, ".schem")) refuse_world(path, "it is not a folder, a .zip or a .schem");
  return {std::make_shared<WorldFiles>(path.has_parent_path() ? path.parent_path() : "."),
          SchematicLayout{path.filename()}};
}

}  // namespace rampart::server
