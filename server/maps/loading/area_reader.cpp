#include "server/maps/loading/area_reader.hpp"

#include <fmt/core.h>

#include <ranges>
#include <stdexcept>

#include "server/maps/chunks/old_shapes.hpp"
#include "server/maps/loading/refusal.hpp"

namespace rampart::server {

using anvil::ChunkKind;
using anvil::Nbt;

AreaReader::AreaReader(anvil::WorldFiles& files, const DimensionLayout& layout, Box box,
                       const Blueprint& setting, anvil::Warnings& warnings, OnDamage on_damage)
    : box_(box),
      on_damage_(on_damage),
      shown_(files.shown(layout.regions)),
      regions_(files, layout.regions),
      blueprint_(blank_like(setting)),
      chunks_(blueprint_, box, warnings),
      entities_(box, warnings, [&files, world = layout.world](const auto& path, const auto& visit) {
        anvil::visit_data_file(files, world / path, visit);
      }) {
  if (layout.dimension) entity_regions_.emplace(files, *layout.dimension / "entities");
}

Blueprint AreaReader::read(ChunkArea part, Progress* progress) {
  // A part that was refused may have left something behind.
  take();
  part.for_each([&](ChunkPos chunk) {
    read_or_leave_out(on_damage_, [&] { read_blocks(chunk); });
    // A field can be played without its decorations.
    read_or_leave_out(OnDamage::leave_out, [&] { read_entity_file(chunk); });
    naming_faults(shown_, [this] { check_detail_count(blueprint_); });
    if (progress != nullptr) progress->step();
  });
  if (!shapeless_.empty()) shape(part);
  return take();
}

Blueprint AreaReader::read_roughly(ChunkPos chunk) {
  read_for_neighbours(chunk);
  return take();
}

void AreaReader::read_blocks(ChunkPos chunk) {
  regions_.visit_chunk(chunk, [&](const Nbt& root) {
    const ChunkKind kind = chunks_.read(chunk, root);
    if (kind == ChunkKind::unfinished || kind == ChunkKind::too_old) {
      ++(kind == ChunkKind::too_old ? tally_.too_old : tally_.unfinished);
      return;
    }
    ++tally_.finished;
    if (kind == ChunkKind::shapeless) shapeless_.push_back(chunk);
    // Entities were in their chunk until 1.17, and stay there until the game next loads it.
    read_entities(root["Level"] ? root["Level"]["Entities"] : root["entities"],
                  anvil::data_version_of(root));
  });
}

void AreaReader::read_entity_file(ChunkPos chunk) {
  if (!entity_regions_) return;
  entity_regions_->visit_chunk(chunk, [this](const Nbt& root) {
    read_entities(root["Entities"], anvil::data_version_of(root));
  });
}

void AreaReader::read_entities(const Nbt& list, std::int64_t data_version) {
  for (const Nbt& entity : list) entities_.read(entity, data_version);
}

void AreaReader::read_or_leave_out(OnDamage on_damage, const std::function<void()>& read) try {
  read();
} catch (const std::runtime_error& error) {
  constexpr std::size_t most_errors = 3;
  if (on_damage == OnDamage::refuse) throw;
  ++tally_.damaged;
  if (tally_.errors.size() < most_errors) tally_.errors.emplace_back(error.what());
}

void AreaReader::read_for_neighbours(ChunkPos chunk) try {
  regions_.visit_chunk(chunk, [&](const Nbt& root) {
    if (chunks_.read(chunk, root) == ChunkKind::shapeless) shapeless_.push_back(chunk);
  });
} catch (const std::runtime_error&) {
  return;
}

// A fence on the part's edge joins what is beyond it, so the chunks round the part are read too.
void AreaReader::shape(ChunkArea part) {
  const ChunkArea wider =
      part.grown(1).within({chunk_containing(box_.low), chunk_containing(box_.high)});
  if (wider == part) return anvil::shape_old_chunks(blueprint_, shapeless_);
  Blueprint kept = blueprint_;
  wider.for_each([&](ChunkPos chunk) {
    if (!part.contains(chunk)) read_for_neighbours(chunk);
  });
  anvil::shape_old_chunks(blueprint_, shapeless_);
  for (const BlockPos section : kept.sections() | std::views::keys) {
    kept.section(section) = blueprint_.section(section);
  }
  blueprint_ = std::move(kept);
}

std::vector<std::string> AreaReader::report_left_out() {
  chunks_.report_left_out();
  return entities_.report_left_out();
}

Blueprint AreaReader::take() {
  shapeless_.clear();
  blueprint_.entities = entities_.take();
  return std::exchange(blueprint_, blank_like(blueprint_));
}

Blueprint blank_like(const Blueprint& other) {
  Blueprint blank;
  blank.environment = other.environment;
  blank.biome = other.biome;
  return blank;
}

void check_detail_count(const Blueprint& blueprint) {
  constexpr std::size_t max_details = 100'000;
  if (blueprint.details.size() <= max_details) return;
  throw std::runtime_error(fmt::format(
      "the area is over the limit of {} signs, heads, banners and the like", max_details));
}

}  // namespace rampart::server
