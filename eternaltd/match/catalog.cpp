#include "eternaltd/match/catalog.hpp"

#include "eternaltd/arena/arena.hpp"

namespace etd {

Catalog::Catalog(rampart::Host& host)
    : content_(content::load_content(host.data_folder())), kit_(host.messages()) {
  for (const content::Problem& problem : content_.problems) {
    const bool skipped = problem.severity == content::Problem::Severity::error;
    host.log(skipped ? rampart::LogLevel::error : rampart::LogLevel::warning, problem.to_string());
  }
  for (const content::LevelFile& level : content_.levels) {
    venues_.push_back(
        {.host = host, .kit = kit_, .level = level, .map = host.add_map(level.id, [level] {
           return arena::draw(level);
         })});
  }
}

const Venue* Catalog::find(std::string_view id) const {
  const content::LevelFile* level = content_.find(id);
  return level != nullptr ? &venues_[level - content_.levels.data()] : nullptr;
}

}  // namespace etd
