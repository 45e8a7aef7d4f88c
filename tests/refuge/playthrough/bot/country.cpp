#include "tests/refuge/playthrough/bot/country.hpp"

#include <queue>
#include <unordered_set>

#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/refuge/rules/goods.hpp"

namespace rampart::refuge::bot {
namespace {

struct CellHash {
  std::size_t operator()(BlockPos at) const { return (at.x * 4099 + at.z) * 131 + at.y; }
};

bool is_in_land(BlockPos block) {
  return std::max(std::abs(block.x), std::abs(block.z)) < land_radius - 16;
}

}  // namespace

Country::Country(const Content& content, std::shared_ptr<const Land> land, World& world)
    : content_(content),
      land_(std::move(land)),
      world_(world),
      reader_(world.blocks()),
      drawn_(land_) {
  for (const std::string_view stock : stock_names) {
    barrel_tables_.insert(&content.loot.find(stock)->second);
  }
}

BlockState Country::at(BlockPos block) const {
  return world_.blocks().is_loaded(chunk_containing(block)) ? reader_.at(block) : drawn_.at(block);
}

bool Country::is_in_camp(BlockPos block) const {
  for (std::size_t camp = 0; camp < camp_names.size(); ++camp) {
    if (land_->site(static_cast<Camp>(camp)).contains(block)) return true;
  }
  return false;
}

std::optional<Route> Country::route(Vec3 from, Vec3 toward, const Arrival& has_arrived,
                                    int effort) const {
  struct Visit {
    gameplay::Foothold place;
    std::size_t previous;
    double cost;
  };
  // The way that is left counts for more, which finds a good route long before the best.
  constexpr double haste = 1.6;
  const gameplay::Terrain ground = terrain();
  const gameplay::Foothold start = ground.foothold_under(from + Vec3{.y = 0.3}, 3)
                                       .value_or(gameplay::Foothold{block_containing(from), from});
  std::vector<Visit> visits{{start, 0, 0}};
  std::unordered_set<BlockPos, CellHash> seen{start.cell};
  std::priority_queue<std::pair<double, std::size_t>> open;
  std::vector<gameplay::Step> steps;
  for (open.emplace(0, 0); !open.empty() && effort > 0; --effort) {
    const std::size_t index = open.top().second;
    const Visit visit = visits[index];
    open.pop();
    if (has_arrived(visit.place.feet)) {
      Route route{visit.place.feet};
      for (std::size_t each = visit.previous; each != 0; each = visits[each].previous) {
        route.push_front(visits[each].place.feet);
      }
      return route;
    }
    ground.find_steps_to(visit.place, steps);
    for (const auto& [next, cost] : steps) {
      // It never dives, and gets out of water only where the bank is level with it.
      if (next.is_in_water && at(beside(next.cell, Face::up)).holds_fluid()) continue;
      if (visit.place.is_in_water && next.feet.y > visit.place.cell.y + 1.01) continue;
      if (!is_in_land(next.cell) || !seen.insert(next.cell).second) continue;
      const double sum = visit.cost + cost + (snags_.contains(next.cell) ? 40 : 0);
      open.emplace(-sum - haste * (toward - next.feet).length(), visits.size());
      visits.push_back({next, index, sum});
    }
  }
  return std::nullopt;
}

Country::Sources& Country::sources_in(ChunkPos chunk) {
  const auto [known, is_new] = sources_.try_emplace(chunk);
  Sources& sources = known->second;
  const BlockPos low{chunk.x * 16, 0, chunk.z * 16};
  if (!is_new || !is_in_land(low)) return sources;
  // All the chunks that it ever draws would take too much memory.
  if (sources_.size() % 1000 == 0) drawn_ = test::DrawnLand{land_};

  for (const BlockPos barrel : drawn_.find(Block::barrel, low, low)) {
    const std::optional<Stock> stock = land_->stock_at(barrel);
    if (!stock || stock == Stock::camp) continue;
    sources[&content_.loot.at(name_in(stock_names, *stock))].push_back(barrel);
  }
  const ChunkDraft& draft = drawn_.chunk(chunk);
  for (int column = 0; column < 256; ++column) {
    BlockPos block = low + BlockPos{column % 16, 0, column / 16};
    block.y = land_->ground_at(block.x, block.z);
    // It digs no holes, in which it would be caught.
    for (int height = 1; height <= 3; ++height) {
      ++block.y;
      if (draft.at(block).is_air()) continue;
      const Block type = draft.at(block).block();
      if (type == Block::barrel || is_in_camp(block)) continue;
      if (const auto table = content_.salvage.find(type); table != content_.salvage.end()) {
        sources[&table->second].push_back(block);
      } else if (type == Block::water && draft.at(beside(block, Face::up)).is_air()) {
        sources[&pond_].push_back(block);
      }
    }
  }
  return sources;
}

double Country::seconds_for_one(const LootTable& table, const std::string& item) const {
  double yield = 0;
  for (const LootLine& line : table) {
    const double mean = line.percent / 100.0 * (line.least + line.most) / 2;
    if (line.item == item) yield += mean;
    if (const auto& junk = content_.item(line.item)->junk) {
      for (const Amount& part : junk->gives) yield += part.what == item ? mean * part.count : 0;
    }
  }
  return yield == 0 ? forever : (barrel_tables_.contains(&table) ? 12 : 4) / yield;
}

Source Country::best_source(const std::string& item, int count, Vec3 from, int chunks) {
  std::map<const LootTable*, double> work;
  double least_work = forever;
  const auto weigh = [&](const LootTable& table) {
    const double seconds = count * seconds_for_one(table, item);
    if (seconds < forever) least_work = std::min(least_work, work[&table] = seconds);
  };
  weigh(pond_);
  for (const LootTable* table : barrel_tables_) weigh(*table);
  for (const auto& [block, table] : content_.salvage) weigh(table);

  Source best;
  const auto look_in = [&](ChunkPos chunk) {
    for (const auto& [table, blocks] : sources_in(chunk)) {
      const auto seconds = work.find(table);
      if (seconds == work.end()) continue;
      for (const BlockPos block : blocks) {
        const double way = (gameplay::center_of(block) - from).length() / blocks_a_second;
        if (way + seconds->second < best.seconds) best = {block, way + seconds->second};
      }
    }
  };
  const ChunkPos middle = chunk_containing(block_containing(from));
  for (int ring = 0; ring <= chunks; ++ring) {
    if (least_work + std::max(ring - 1, 0) * 16 / blocks_a_second >= best.seconds) break;
    for (int x = -ring; x <= ring; ++x) {
      for (int z = -ring; z <= ring; z += std::abs(x) == ring ? 1 : 2 * ring) {
        look_in({middle.x + x, middle.z + z});
      }
    }
  }
  return best;
}

std::optional<BlockPos> Country::barrel_near(Vec3 position, double distance) {
  const ChunkPos middle = chunk_containing(block_containing(position));
  std::optional<BlockPos> nearest;
  for (int index = 0; index < 9; ++index) {
    for (const auto& [table, blocks] :
         sources_in({middle.x + index % 3 - 1, middle.z + index / 3 - 1})) {
      if (!barrel_tables_.contains(table)) continue;
      for (const BlockPos block : blocks) {
        const double way = (gameplay::center_of(block) - position).length();
        if (way >= distance) continue;
        distance = way;
        nearest = block;
      }
    }
  }
  return nearest;
}

void Country::strike_off(BlockPos source) {
  for (auto& [table, blocks] : sources_in(chunk_containing(source))) std::erase(blocks, source);
}

}  // namespace rampart::refuge::bot
