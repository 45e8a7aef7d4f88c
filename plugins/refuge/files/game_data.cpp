#include "plugins/refuge/files/game_data.hpp"

#include "plugins/api/files.hpp"
#include "plugins/refuge/files/content_files.hpp"

namespace rampart::refuge {
namespace {

Limits read_limits(const Entry& file) {
  file.allow_only({"worlds_per_player", "changed_chunks", "walls", "machines"});
  const Limits usual;
  return {file.whole_or("worlds_per_player", usual.worlds_per_player, 1, 27),
          file.whole_or("changed_chunks", usual.changed_chunks, 64, 16'384),
          file.whole_or("walls", usual.walls, 200, 200'000),
          file.whole_or("machines", usual.machines, 50, 2'000)};
}

}  // namespace

GameData read_game_data(const std::filesystem::path& folder) {
  std::map<std::string, Entry> files;
  const auto open = [&](const std::string& name) {
    if (!files.contains(name))
      files.emplace(name, Entry::parse(name, read_file(folder / name, 1 << 20)));
    return files.at(name);
  };
  GameData data{read_limits(open("config.yml")), read_content(open)};
  data.bestiary = read_bestiary(open("creatures.yml"), [&](const std::string& table) {
    return data.content.loot.contains(table);
  });
  return data;
}

}  // namespace rampart::refuge
