#include <array>
#include <map>

#include "plugins/refuge/files/content_files.hpp"
#include "tests/fuzz/target.hpp"

// The input's first byte says which file of The Last Refuge the rest is. The others are as shipped.
namespace rampart::fuzz {
namespace {

using namespace refuge;

constexpr std::array<std::string_view, 5> content_files{"items.yml", "recipes.yml", "loot.yml",
                                                        "survivors.yml", "story.yml"};

std::string shipped_text(std::string_view name) {
  return committed(std::filesystem::path{"config/refuge"} / name);
}

Entry shipped_file(const std::string& name) {
  static std::map<std::string, Entry> files;
  if (!files.contains(name)) files.emplace(name, Entry::parse(name, shipped_text(name)));
  return files.at(name);
}

}  // namespace

bool accepts(std::string_view input) {
  const std::string_view replaced = content_files.at(take_choice(input, content_files.size()));
  const auto open = [&](const std::string& name) {
    return name == replaced ? Entry::parse(name, input) : shipped_file(name);
  };
  const auto content = unless_refused<std::runtime_error>([&] { return read_content(open); });
  if (!content) return false;
  for (const auto& [id, count] : content->first_items) {
    expect(content->item(id) != nullptr && count > 0, "the first items exist");
  }
  return true;
}

std::vector<std::string> seeds() {
  std::vector<std::string> all;
  all.reserve(content_files.size());
  for (const std::string_view name : content_files) {
    all.push_back(with_choice(all.size(), shipped_text(name)));
  }
  return all;
}

}  // namespace rampart::fuzz
