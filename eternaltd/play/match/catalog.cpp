#include "eternaltd/play/match/catalog.hpp"

#include "eternaltd/content/arena/arena.hpp"
#include "eternaltd/content/arena/saved_arena.hpp"
#include "eternaltd/content/files/folders.hpp"

namespace etd {
namespace {

content::Content read_data_folder(const rampart::Host& host) {
  if (!host.is_checking()) content::migrate_folders(host.data_folder());
  return content::load_content(host.data_folder());
}

std::shared_ptr<rampart::Map> add_arena(rampart::Host& host, const content::LevelFile& level,
                                        arena::Dimensions dimensions) {
  if (!level.world.empty()) return add_saved_arena(host, level);
  return host.add_map(level.id, [level, dimensions] { return arena::draw(level, dimensions); });
}

}  // namespace

Catalog::Catalog(rampart::Host& host)
    : host_(host),
      content_(read_data_folder(host)),
      tools_(host.messages()),
      dimensions_{host.add_dimension("night", arena::lit_night()),
                  host.add_dimension("nether", arena::lit_nether())} {
  for (const content::Problem& problem : content_.problems) {
    const bool skipped = problem.severity == content::Problem::Severity::error;
    host.log(skipped ? rampart::LogLevel::error : rampart::LogLevel::warning, problem.to_string());
  }
  for (const content::LevelFile& level : content_.levels) levels_.push_back(context_for(level));
}

LevelContext Catalog::context_for(const content::LevelFile& level) const {
  return {.host = host_,
          .tools = tools_,
          .settings = content_.settings,
          .level = level,
          .map = add_arena(host_, level, dimensions_)};
}

const LevelContext* Catalog::find(std::string_view id) const {
  const content::LevelFile* level = content_.find(id);
  return level != nullptr ? &levels_[level - content_.levels.data()] : nullptr;
}

std::optional<LevelTitle> Catalog::title_of(std::string_view id) const {
  if (auto title = generator_ != nullptr ? generator_->title_of(id) : std::nullopt) return title;
  const content::LevelFile* level = content_.find(id);
  if (level == nullptr) return std::nullopt;
  return LevelTitle{level->name, level->icon};
}

void Catalog::load(std::string_view id, rampart::Answer<SharedLevel> then) const {
  if (generator_ != nullptr && generator_->title_of(id)) {
    return generator_->load(id, std::move(then));
  }
  const LevelContext* context = find(id);
  host_.answer(std::move(then), context != nullptr ? hold(*context) : nullptr);
}

}  // namespace etd
